-- Random play of Strikes, Defends and Bash against one enemy: on the bare rules, and through the server in an
-- Adventure. Both include the set-up, enemy turns and the bot's own time. Rounds alternate, and are timed in CPU time.
local ROUNDS, BARE_FIGHTS, SERVER_FIGHTS = 9, 1500, 200

local world = emulator.createWorld(image, {
  loopLimit = false,
  properties = { Gravehand = { TestMode = "adventure", TestSeed = 1 } },
})
local player = world:join("Ada")
world:advance(1)

local server = world.server
local manager = server:component(player, "SlayCombatManager")
local profile = server:module("server/session").sessionOf(manager).profile
local bots, random_move = server:module("bots/combat-sim"), server:module("bots/combat-random").randomMove
local begin_fight, copy_of = server:module("run/fights").beginFight, server:module("server/whole-changes").snapshotOf

local at_first_fight = copy_of(profile.run)
at_first_fight.deck, at_first_fight.shop = bots.PLAIN_DECK, nil

--- From PlayCard and EndTurn to the encoded views. A fight's last move also pays for it and shows the reward.
local function play_through_server(fights, seed)
  local random, plays = server:module("core/random").createRandom({ seed }), 0
  for count = 1, fights do
    local run = copy_of(at_first_fight)
    run.rolls, profile.run = seed * fights + count, run
    begin_fight(run, "fight", "sentry")
    local fight = run.fight
    while fight.phase == "playing" do
      local move = random_move(fight, random)
      if move.kind == "play" then
        manager:PlayCard(move.index + 1, move.target + 1)
      else
        manager:EndTurn()
      end
    end
    plays = plays + fight.tally.cardsPlayed
  end
  return plays
end

local function rate(play, fights, seed)
  collectgarbage()
  local started = os.clock()
  return play(fights, seed) / (os.clock() - started)
end

local function median(values)
  table.sort(values)
  return values[(#values + 1) // 2]
end

local bare, served, ratios = {}, {}, {}
for round = 1, ROUNDS do
  bare[round] = rate(bots.playRandomFights, BARE_FIGHTS, round)
  server:call(function()
    served[round] = rate(play_through_server, SERVER_FIGHTS, round)
  end)
  ratios[round] = bare[round] / served[round]
end

return emulator.encodeJson({
  cardPlaysPerSecond = math.floor(median(bare)),
  serverCardPlaysPerSecond = math.floor(median(served)),
  serverVsBareRules = math.floor(median(ratios) * 10 + 0.5) / 10,
})
