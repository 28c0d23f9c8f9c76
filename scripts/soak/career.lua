-- A new player, with keys and mouse alone: runs, the meta shop between them, a win, and the endless waves after it.
local Hands = require("scripts.soak.hands")
local play = require("spec.support.play")
local visits = require("spec.survival.visit")

-- One frame for each of the bot's decisions.
local FPS = 5
local WAVES = play.module("content/arena/waves").WAVES
local FIELD = play.module("content/arena/rules").FIELD
--- Bosses and captains do not wait for room.
local LIMITS = { foes = FIELD.mostFoes + 10, bytesPerSecond = 2000, memoryGrowth = 0.25 }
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

local function reading(visit, arena)
  collectgarbage()
  collectgarbage()
  local traffic = visit.player.traffic
  return { kilobytes = collectgarbage("count"), bytes = traffic.up + traffic.down, seconds = arena.tick / 30 }
end

--- What the endless waves have cost since the victory.
local function endless_costs(visit, arena, at_victory, most_foes)
  local now = reading(visit, arena)
  local seconds = now.seconds - at_victory.seconds
  return {
    seconds = seconds,
    foes = most_foes,
    bytesPerSecond = (now.bytes - at_victory.bytes) / seconds,
    memoryGrowth = now.kilobytes / at_victory.kilobytes - 1,
  }
end

local function play_run(visit, weapon)
  visit:choose(weapon)
  local hands, arena = Hands.new(visit), visit:arena()
  local at_victory, most_foes = nil, 0
  while arena.outcome == nil do
    most_foes = math.max(most_foes, arena.foes.count)
    if arena.asksToGoOn and #arena.growth.offer + #arena.carried.offer == 0 then
      at_victory = reading(visit, arena)
      hands:letGo()
      visit.world:advance(1)
      visit.player:press("Return")
    else
      hands:act(arena)
    end
    visit.world:step(1 / FPS)
  end
  local costs = at_victory and endless_costs(visit, arena, at_victory, most_foes)
  hands:letGo()
  visit:awaitResult()
  return visit:feed().report, costs
end

return function(most_runs, seed)
  local visit = visits.enter({ world = { fps = FPS, seed = seed } })
  local report = { passed = false, waves = {}, faults = 0 }
  visit:click("GravehandTitle/Survival")
  for run = 1, most_runs do
    local ended, costs = play_run(visit, run % 2 == 0 and "Staff" or "Arrow")
    report.waves[run], report.faults = ended.outcome.wave, report.faults + (ended.fault and 1 or 0)
    io.stderr:write(("Run %d ended in wave %d.\n"):format(run, ended.outcome.wave))
    if ended.outcome.wave > WAVES.count then
      report.endless, report.passed = costs, report.faults == 0
      for name, limit in pairs(LIMITS) do
        report.passed = report.passed and costs[name] <= limit
      end
      break
    end
    visit:click("Result/Panel/MetaShop")
    shop(visit)
    visit:click("GravehandMetaShop/Play")
  end
  return report
end
