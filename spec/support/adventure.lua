-- Adventures played on the built rule modules, with shortcuts through the fights.
local play = require("spec.support.play")

local adventure = { module = play.module }

local rules = adventure.module("run/run")
local views = adventure.module("run/view")
local atlas = adventure.module("run/atlas")
local ambush = adventure.module("run/ambush")
local codec = adventure.module("core/codec")

adventure.view = views.viewOf
adventure.map = views.mapViewOf
adventure.apply = rules.applyCommand
adventure.encode = codec.encode

function adventure.reloaded(run)
  return codec.decode(codec.encode(run), 50000)
end

function adventure.give(run, kind, arguments)
  local command = arguments or {}
  command.kind = kind
  local result = rules.applyCommand(run, command)
  assert(result.refusal == nil, kind .. " was refused: " .. tostring(result.refusal))
  return result
end

--- Why the command is refused; an error if it is accepted or changes anything.
function adventure.refusal(run, kind, arguments)
  local command = arguments or {}
  command.kind = kind
  local before = codec.encode(run)
  local refusal = rules.applyCommand(run, command).refusal
  assert(refusal ~= nil, kind .. " was accepted")
  assert(codec.encode(run) == before, "a refused " .. kind .. " changed the run")
  return refusal
end

--- Puts gear on without buying it, and heals the hero.
function adventure.dress(run, ids)
  for _, id in ipairs(ids) do
    run.worn[id:match("^%a+")] = id
  end
  adventure.module("run/hero").restoreHero(run)
end

--- A run in town, or in the first act's lowest `node` of a kind. `with` sets any field of the run beforehand.
function adventure.start(options)
  options = options or {}
  local seed = options.seed or 1
  local seeds = options.seeds or { map = { seed }, arena = { seed + 1 }, deck = { seed + 2, seed + 3 } }
  local run = rules.startRun({ mode = options.mode or "adventure", seeds = seeds })
  adventure.give(run, "chooseWeapon",
    { weapon = options.weapon or "staff", lineage = options.lineage, toll = options.toll })
  run.xp = adventure.module("run/levels").xpForLevel(options.level or 1)
  for field, value in pairs(options.with or {}) do
    run[field] = value
  end
  adventure.dress(run, options.gear or {})
  for _ = 1, options.charms or 0 do
    table.insert(run.passives, "charm")
  end
  assert(adventure.module("run/shortcut").takeShortcut(run, options), "the map has no such node")
  return run
end

function adventure.kindOf(run, node)
  return atlas.nodeOf(run, node).kind
end

--- Ends the battle with one blow.
function adventure.win(run)
  if run.phase == "ambush" then
    return ambush.reportAmbush(run, { ending = "won", hp = run.hp, kills = 10, passives = run.passives })
  end
  for index, foe in ipairs(run.fight.foes) do
    foe.hp, foe.block, foe.statuses = index == 1 and 1 or 0, 0, {}
  end
  run.fight.hand[1], run.fight.energy = "strike", 1
  return adventure.give(run, "play", { index = 0, target = 0 })
end

--- Stands still at 1 HP until the battle is lost.
function adventure.lose(run)
  if run.phase == "ambush" then
    local killer = { foe = "swarmer", attack = "stab" }
    local outcome = { ending = "died", hp = 0, kills = 2, passives = run.passives, killer = killer }
    return ambush.reportAmbush(run, outcome)
  end
  run.fight.hero.hp = 1
  local result
  while run.phase == "fight" do
    result = adventure.give(run, run.fight.choice and "choose" or "endTurn", { index = 0 })
  end
  return result
end

--- Wins or leaves whatever is open, taking nothing, until the hero may travel or the run is over.
function adventure.clear(run)
  while run.phase ~= "map" and run.phase ~= "over" do
    if run.battle then
      adventure.win(run)
    else
      adventure.give(run, "leave")
    end
  end
end

--- Enters the rightmost node ahead, or after a revival the node that killed.
function adventure.advance(run)
  local reachable = adventure.view(run).reachable
  adventure.give(run, "travel", { node = reachable[#reachable] })
end

--- Clears nodes until the hero has entered one of the kind.
function adventure.reach(run, kind)
  repeat
    adventure.clear(run)
    adventure.advance(run)
  until adventure.kindOf(run, run.path[#run.path]) == kind
end

--- The index that commands use, from 0, of the first offer with a prize of that kind or id.
function adventure.offerOf(offers, kind)
  for index, offer in ipairs(offers) do
    if offer.prize.kind == kind or offer.prize.id == kind then
      return index - 1, offer
    end
  end
end

function adventure.held(run, passive)
  return adventure.module("run/passives").countHeld(run.passives, passive)
end

function adventure.fullSet(rarity, level)
  local ids = {}
  for index, slot in ipairs(adventure.module("content/run/gear").SLOTS) do
    ids[index] = slot .. "-" .. rarity .. "-" .. level
  end
  return ids
end

function adventure.count(values)
  local count = 0
  for _ in pairs(values) do
    count = count + 1
  end
  return count
end

return adventure
