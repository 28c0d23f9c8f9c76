local play = require("spec.support.play")
local saves = require("spec.support.saves")
local seat = require("spec.support.fight")
local encode = play.module("core/codec").encode

local STRIKES = { "strike", "strike", "strike", "strike", "strike", "strike" }

describe("SlayCardCatalog", function()
  local server = play.world({}).server

  it("lists the cards, and describes one in the world's language", function()
    assert.truthy(table.concat(server:eval("_SlayCardCatalog:GetCardIds()"), " "):match("bash .* defend .* strike"))
    assert.same(
      { id = "bash", name = "강타", cost = 2, type = "attack", rarity = "starter", text = "피해 10" },
      server:eval('_SlayCardCatalog:GetCard("bash")')
    )
    assert.equal("타격+", server:eval('_SlayCardCatalog:GetCard("strike+").name'))
  end)

  it("gives nil for a card that does not exist", function()
    assert.is_nil(server:eval('_SlayCardCatalog:GetCard("nothing")'))
  end)
end)

describe("SlayCombatManager", function()
  local function forge_move(s, move, step)
    saves.request(s.player, "move", ('{"move":%s,"step":%d}'):format(move, step or s.session.fightStep))
  end

  local function as_owner(s, code)
    return s.player:eval('local manager = _UserService.LocalPlayer:GetComponent("script.SlayCombatManager") ' .. code)
  end

  it("plays the owner's card and ends their turn, counting from 1", function()
    local s = seat({ deck = STRIKES, encounter = "militia" })
    as_owner(s, "manager:PlayCard(5, 2)")
    s:settle()
    local seen = as_owner(s, "return manager:GetFight()")
    assert.same({ 2, 4, 6 }, { seen.energy, #seen.hand, seen.foes[2].maxHp - seen.foes[2].hp })
    as_owner(s, "manager:EndTurn()")
    s:settle()
    assert.equal(2, s:fight().turn)
  end)

  it("plays a card that asks for a choice whole, with the first option", function()
    local s = seat({})
    s:arrange(function(fight) fight.hand = { "paupersPlot", "bash", "defend" } end)
    as_owner(s, "manager:PlayCard(1, 1)")
    s:settle()
    assert.same({ nil, { "bash" }, 7 }, { s:fight().choice, s:fight().buried, s:fight().hero.block })
  end)

  it("ignores bad arguments, a stale request and another player", function()
    local s = seat({ deck = STRIKES })
    local stranger, before = s.world:join("Eve"), encode(s:fight())
    for _, args in ipairs({ { 0, 1 }, { 6, 1 }, { 1.5, 1 }, { 1, 2 }, { 0 / 0, 1 }, { "1", 1 }, { 1 }, {} }) do
      s.player:forge("SlayCombatManager", "PlayCard", args[1], args[2])
    end
    for _, request in ipairs({ "", "7", "{", '{"kind":"abandon"}', '{"kind":"play","index":[]}', ("x"):rep(999) }) do
      forge_move(s, request)
    end
    forge_move(s, '{"kind":"endTurn"}', s.session.fightStep - 1)
    stranger:forge({ s.player, "SlayCombatManager" }, "EndTurn")
    stranger:forge({ s.player, "SlayCombatManager" }, "PlayCard", 1, 1)
    s:settle()
    assert.equal(before, encode(s:fight()))
  end)

  it("never sends a client the streams", function()
    local heard = {}
    seat({ join = { onCall = function(...) heard[#heard + 1] = encode({ ... }) end } })
    assert.truthy(table.concat(heard):find("halberdier", 1, true))
    assert.falsy(table.concat(heard):find("shuffles", 1, true))
  end)

  it("lets a script start a fight in a closed module, announces the win, and closes again", function()
    local s = seat({ inspector = { TestMode = "", AutoStart = false } })
    local won = s.world.server:eval([[
      local won, manager = {}, ...
      _Gravehand:ConnectEvent(GravehandFightWonEvent, function(event) won[#won + 1] = event.EncounterId end)
      manager:StartFight("strayMilitia")
      return won]], s.manager)
    s:settle()
    assert.equal("Victory", s:click_until_over())
    s:settle()
    s.player:click("Result/Leave")
    s:settle()
    assert.same({ { "strayMilitia" }, false }, { won, s.player:eval("_Gravehand:IsOpen()") })
    assert.is_false(s.player:look("CardHand").shown)
  end)

  it("lets the player leave a script's fight before its end, which closes the module again", function()
    local s = seat({ inspector = { TestMode = "", AutoStart = false } })
    s.world.server:call(s.manager.StartFight, s.manager, "militia")
    s:settle()
    s.player:click("GravehandFight/Quit")
    s:settle()
    assert.is_nil(s:fight())
    assert.same({ false, false }, { s.player:eval("_Gravehand:IsOpen()"), s.player:look("CardHand").shown })
  end)

  it("lets a run's fight wait at the title, unchanged, but never be left", function()
    local s = seat({ inspector = { TestMode = "adventure", TestNode = "fight" } })
    saves.request(s.player, "leaveExhibition")
    s:settle()
    local run = s.world.server:component(s.player, "GravehandLink").Session.profile.run
    local before, hand = encode(run.fight), s.player:look("CardHand").texts
    s.player:click("GravehandFight/Quit")
    s:settle()
    assert.same({ true, false }, { s.player:look("/ui/GravehandTitle").shown, s.player:look("CardHand").shown })
    s.player:click("GravehandTitle/Adventure")
    s:settle()
    assert.same({ before, hand }, { encode(run.fight), s.player:look("CardHand").texts })
    assert.is_true(s.player:look("CardHand").shown)
  end)

  it("takes no command of the run for a move", function()
    local s = seat({ inspector = { TestMode = "adventure", TestNode = "fight" } })
    forge_move(s, '{"kind":"abandon"}')
    s:settle()
    assert.equal("fight", s.session.profile.run.phase)
  end)

  it("plays a run's fight through the run, then gives up the screen", function()
    local s = seat({ deck = STRIKES, inspector = { TestMode = "adventure", TestNode = "fight" } })
    local run = s.world.server:component(s.player, "GravehandLink").Session.profile.run
    for _, foe in ipairs(run.fight.foes) do foe.hp = 1 end
    for foe = 1, #run.fight.foes do
      s.player:click("CardHand/Card1")
      if run.phase == "fight" then s.player:click("Foes/Foe" .. foe) end
      s:settle()
    end
    s:settle()
    assert.same({ "reward", false }, { run.phase, s.player:look("/ui/GravehandFight").shown })
  end)

  it("names the encounters when asked for one that does not exist", function()
    local s = seat({ encounter = "nobody" })
    assert.is_nil(s:fight())
    assert.truthy(table.concat(s.world.journal.warnings, "\n"):match('"nobody" is no encounter. Use one of: .*militia'))
  end)

  it("plays each click once when calls are lost and reordered", function()
    local s = seat({ deck = STRIKES })
    s.world.settings.drop, s.world.settings.reorder = 0.4, 0.4
    for played = 1, 3 do
      s.player:click("CardHand/Card1")
      s.world:advanceUntil(function() return s:text("GravehandFight/Energy") == tostring(3 - played) end)
      s:settle(8)
      assert.equal(played, s:fight().tally.cardsPlayed)
    end
  end)
end)
