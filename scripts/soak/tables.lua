-- One server with a player in each state of the game, and all that the server holds of each.
local adventure = require("spec.support.adventure")
local play = require("spec.support.play")
local saves = require("spec.support.saves")

local tables = {}

local function run_at(node, after)
  local run = adventure.start({ node = node, gear = { "cape-common-1" }, with = { gold = 5000 } })
  run.bag.gear, run.bag.potions = { "ring-common-1" }, { "redPotion" }
  if after then
    after(run)
  end
  return run
end

local function abandon(run)
  adventure.give(run, "abandon")
end

local function saved_runs()
  local seeds = { map = { 1 }, arena = { 2 }, deck = { 3 } }
  return {
    { "Title" },
    { "Survival" },
    { "Exhibition" },
    { "Weapon", play.module("run/run").startRun({ mode = "hardcore", seeds = seeds }) },
    { "Town", run_at() },
    { "Pedlar", run_at("shop") },
    { "Fight", run_at("fight") },
    { "Ambush", run_at("ambush") },
    { "Rest", run_at("rest") },
    { "Quest", run_at("quest") },
    { "Reward", run_at("fight", adventure.win) },
    { "Dead", run_at("fight", adventure.lose) },
    { "Over", run_at("fight", abandon) },
  }
end

local function seat(world, name, run)
  local settings = { sound = true, hints = true, keys = { map = "T" } }
  local ledger = play.module("profile/ledger/ledger").openLedger({})
  ledger.colours = { "frost" }
  local save = { coins = 500, run = run, settings = settings, ledger = ledger }
  world.store:put(saves.storageOf(name), saves.KEY, saves.textOf(save))
  local player, profile = saves.enter(world, name)
  local parts = { player = player, serial = 0, profile = profile, session = saves.sessionOf(player) }
  parts.combat = world.server:component(player, "SlayCombatManager")
  parts.arena = world.server:component(player, "NecromancerController")
  if name == "Survival" then
    player:forge("NecromancerController", "BeginSurvival", 0, "staff")
  elseif name == "Exhibition" then
    world.server:call(parts.combat.StartFight, parts.combat, "")
  end
  local fight = parts.session.exhibition or profile.run and profile.run.fight
  if fight then
    -- A card that needs no target ignores a bad one.
    fight.hand[1] = "strike"
  end
  return parts
end

function tables.open(options)
  local world, seats = saves.server(play.store(), options), {}
  for index, entry in ipairs(saved_runs()) do
    seats[index] = seat(world, entry[1], entry[2])
  end
  world:advance(1)
  return world, seats
end

function tables.stateOf(parts)
  local host = parts.arena.Host
  return adventure.encode({
    profile = parts.profile,
    exhibition = parts.session.exhibition,
    isOpen = parts.player.world.server:component(parts.player, "GravehandLink").Player.isOpen,
    step = parts.session.fightStep,
    arenaRun = host.run,
    shown = { saves.published(parts.player, "ledger") ~= nil, saves.published(parts.player, "board") ~= nil },
    replay = host.replay and { host.replay.arena.tick, host.replay.received, adventure.count(host.replay.arrivals) },
    stored = saves.text(parts.player.world.store, parts.player.user.nickname),
  })
end

return tables
