local play = require("spec.support.play")

--- A player whose Adventure the test start has begun, if a mode is given. The screens stay shut.
local function enter(test)
  local settings = test or {}
  settings.AutoStart = false
  local world = play.world({ properties = { Gravehand = settings } })
  local player = world:join("Mina")
  local state = world.server:component(player, "SlayRunState")
  local session = world.server:module("server/session").sessionOf(state)
  world:advanceUntil(function()
    return session.profile
  end)
  return { world = world, player = player, state = state, profile = session.profile }
end

local function call(game, component, method, ...)
  local own = game.player:component(game.player, component)
  game.player:call(own[method], own, ...)
  game.world:advance(0.3)
end

local function close_run(game)
  game.player:call(game.player:module("client/link/requests").request, "closeRun", {})
  game.world:advance(0.3)
end

local function summary(game)
  return game.world.server:call(game.state.GetSummary, game.state)
end

local function loseFight(game)
  game.profile.run.fight.hero.hp = 1
  while summary(game).phase == "fight" do
    call(game, "SlayCombatManager", "EndTurn")
  end
end

local function hear(game, eventName)
  return game.world.server:eval(
    "local heard = {} _Gravehand:ConnectEvent(" .. eventName .. ", function(e) heard[#heard + 1] = e end) return heard"
  )
end

describe("SlayRunState", function()
  it("starts a run for its owner, and tells both sides of it", function()
    local game = enter()
    assert.same({ active = false }, summary(game))
    call(game, "SlayRunState", "StartRun", "survival")
    assert.is_false(summary(game).active)
    call(game, "SlayRunState", "StartRun", "hardcore")
    local seen = summary(game)
    assert.same({ true, "hardcore", 1, 100, 11 }, { seen.active, seen.mode, seen.level, seen.hp, #seen.deck })
    local own = game.player:component(game.player, "SlayRunState")
    assert.same(seen, game.player:call(own.GetSummary, own))
  end)

  it("never replaces a run in progress, and seeds each new one afresh", function()
    local game = enter()
    call(game, "SlayRunState", "StartRun", "adventure")
    local first = game.profile.run
    call(game, "SlayRunState", "StartRun", "hardcore")
    close_run(game)
    assert.equal(first, game.profile.run)
    call(game, "SlayRunState", "Send", { kind = "abandon" })
    call(game, "SlayRunState", "StartRun", "adventure")
    for _, seed in ipairs({ "map", "arena", "deck" }) do
      assert.not_same(first.seeds[seed], game.profile.run.seeds[seed])
    end
  end)

  it("obeys a command once, and says why it refuses one", function()
    local game = enter({ TestMode = "adventure", TestSeed = 1, TestNode = "shop", TestGold = 1 })
    game.profile.run.bag.gear = { "ring-common-1", "ring-common-1" }
    call(game, "SlayRunState", "Send", { kind = "sell", gear = "ring-common-1" })
    game.player:forge("GravehandLink", "Request", 1, "command", '{"gear":"ring-common-1","kind":"sell"}')
    call(game, "SlayRunState", "Send", { kind = "buy", index = 0 })
    assert.equal(16, summary(game).gold)
    assert.is_true(game.player:sees("골드가 부족합니다"))
  end)

  it("takes no order from another player, or from text that is no command", function()
    local game = enter({ TestMode = "adventure", TestSeed = 1, TestNode = "elite" })
    loseFight(game)
    local other = game.world:join("Dodo", { silent = true })
    other:forge({ game.player, "SlayRunState" }, "Revive")
    other:forge({ game.player, "GravehandLink" }, "Request", 1, "command", '{"kind":"abandon"}')
    local oversized = ('{"kind":"revive","x":"%s"}'):format(("x"):rep(300))
    for serial, text in ipairs({ "", "{", "7", '{"kind":[]}', oversized }) do
      game.player:forge("GravehandLink", "Request", serial, "command", text)
    end
    game.world:advance(0.5)
    assert.equal("dead", summary(game).phase)
  end)

  it("revives once for a double click", function()
    local game = enter({ TestMode = "adventure", TestSeed = 1, TestNode = "elite", TestGold = 400 })
    local deaths = hear(game, "GravehandHeroDiedEvent")
    local killer = game.profile.run.fight.foes[1].id
    loseFight(game)
    assert.same({ 1, "adventure", killer }, { #deaths, deaths[1].Mode, deaths[1].KillerId })
    assert.is_true(summary(game).isDead)
    game.player:forge("SlayRunState", "Revive")
    call(game, "SlayRunState", "Revive")
    local seen = summary(game)
    assert.same({ "receipt", 1, 0, seen.maxHp }, { seen.phase, seen.deaths, seen.gold, seen.hp })
    assert.equal(400, game.profile.run.receipt.totalCost)
  end)

  it("plays its fights through SlayCombatManager, and pays Hardcore's coins once", function()
    local game = enter({ TestMode = "hardcore", TestSeed = 1, TestNode = "boss", TestDeck = "strike" })
    local wins, endings = hear(game, "GravehandFightWonEvent"), hear(game, "GravehandRunEndedEvent")
    local fight = game.profile.run.fight
    for place, foe in ipairs(fight.foes) do foe.hp = place == 1 and 1 or 0 end
    game.world:advance(4)
    call(game, "SlayCombatManager", "PlayCard", 1, 1)
    assert.same({ "reward", fight.encounter }, { summary(game).phase, wins[1].EncounterId })
    for _ = 1, 2 do
      call(game, "SlayRunState", "Send", { kind = "abandon" })
    end
    assert.same({ 35, 1, 35, false }, { game.profile.coins, #endings, endings[1].Coins, endings[1].Won })
    assert.same({ 0, 1, 1 }, { endings[1].Wave, endings[1].Floors, endings[1].Kills })
    assert.near(5, endings[1].Seconds, 1)
    close_run(game)
    assert.same({ active = false }, summary(game))
    assert.equal(35, game.profile.coins)
  end)

  it("warns of a test start that names no node or no card", function()
    local game = enter({ TestMode = "adventure", TestNode = "tavern", TestDeck = "strike, smite" })
    local logs = table.concat(game.world.journal.warnings, "\n")
    assert.matches('TestNode "tavern" is no kind of node', logs)
    assert.matches('TestDeck names "smite"', logs)
    assert.same({ "strike" }, summary(game).deck)
  end)
end)
