-- A new player, with keys and mouse alone: runs, the meta shop between them, a win, and the endless waves after it.
local Hands = require("scripts.soak.hands")
local play = require("spec.support.play")
local visits = require("spec.survival.visit")

-- One frame for each of the bot's decisions.
local FPS = 5
local WAVES = play.module("content/arena/waves").WAVES
local coins = play.module("arena/coins")

--- Buys the cheapest rank for as long as one can be paid for.
local function shop(visit)
  while true do
    local cheapest, least = nil, visit.profile.coins + 1
    for place, id in ipairs(coins.metaInOrder()) do
      local price = coins.metaPrice(visit.profile.meta, id)
      if price and price < least then
        cheapest, least = place, price
      end
    end
    if cheapest == nil then
      return
    end
    visit.world:advance(1)
    visit:click("Offers/Offer" .. cheapest)
    visit.world:advance(1)
  end
end

local function play_run(visit, weapon)
  visit:choose(weapon)
  local hands, arena = Hands.new(visit), visit:arena()
  while arena.outcome == nil do
    if arena.asksToGoOn and #arena.growth.offer + #arena.carried.offer == 0 then
      hands:letGo()
      visit.world:advance(1)
      visit.player:press("Return")
    else
      hands:act(arena)
    end
    visit.world:step(1 / FPS)
  end
  hands:letGo()
  visit:awaitResult()
  return visit:feed().report
end

return function(most_runs, seed)
  local visit = visits.enter({ world = { fps = FPS, seed = seed } })
  local report = { passed = false, waves = {}, faults = 0 }
  visit:click("GravehandTitle/Survival")
  for run = 1, most_runs do
    local ended = play_run(visit, run % 2 == 0 and "Staff" or "Arrow")
    report.waves[run], report.faults = ended.outcome.wave, report.faults + (ended.fault and 1 or 0)
    io.stderr:write(("Run %d ended in wave %d.\n"):format(run, ended.outcome.wave))
    if ended.outcome.wave > WAVES.count then
      report.passed = report.faults == 0
      break
    end
    visit:click("Result/Panel/MetaShop")
    shop(visit)
    visit:click("GravehandMetaShop/Play")
  end
  return report
end
