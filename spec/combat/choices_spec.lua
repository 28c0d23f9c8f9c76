local T = require("spec.combat.table")
local encode, decode = T.codec.encode, T.codec.decode
local card_of, text = T.cards.cardOf, T.load("combat/card-text")

local ZOMBIE = { id = "zombie", hp = 12, maxHp = 12, attack = 2 }

describe("a card that asks", function()
  local function at_question()
    local t = T.lay({ minions = { {}, ZOMBIE, {} } })
    t:begin("spareParts+")
    return t
  end

  it("waits for the answer, and refuses every other move and any option that is not there", function()
    local t = at_question()
    local before = encode(t.fight)
    assert.same({ "skeletonWarrior", "zombie", "skeletonWarrior" }, t.fight.choice.options)
    assert.equal("mustChoose", t:end_turn().refusal)
    for _, option in ipairs({ 0, 4, 1.5, 0 / 0 }) do assert.equal("noSuchOption", t:choose(option)) end
    t.fight.foes[1].intent = decode(before, 50000).foes[1].intent
    assert.equal(before, encode(t.fight))
    assert.equal("noSuchOption", T.lay({}):choose(1))
  end)

  it("goes on from a save made between two questions", function()
    local t = at_question()
    t:choose(2)
    t.fight.foes[1].intent = "thrust"
    local loaded = decode(encode(t.fight), 50000)
    assert.is_nil(T.load("profile/fight-shape").FIGHT(loaded))
    assert.is_true(T.load("profile/mend-fight").mendFight(loaded))
    T.rules.applyMove(loaded, { kind = "choose", index = 1 })
    local heir = loaded.minions[2]
    assert.same({ 18, 5, 7, { "spareParts+" } }, { heir.hp, heir.attack, #loaded.hand, loaded.discard })
  end)

  it("is discarded if the content has changed under its saved question", function()
    local t = at_question()
    t.fight.choice.kind = "bury"
    T.load("profile/mend-fight").mendFight(t.fight)
    assert.same({ nil, { "spareParts+" } }, { t.fight.choice, t.fight.discard })
  end)

  it("does not ask when there is one thing to choose", function()
    local t = T.lay({ hand = { "strike", "strike" } })
    t:begin("paupersPlot")
    assert.same({ nil, { "strike" } }, { t.fight.choice, t.fight.buried })
  end)

  it("is refused with nothing to work on", function()
    local t = T.lay({ hand = {}, minions = { {} }, corpses = 9 })
    for card, refusal in pairs({ spareParts = "tooFewMinions", dugUpAgain = "noCard", turncoat = "noneSlain" }) do
      assert.equal(refusal, t:begin(card))
    end
  end)

  it("offers three different raising cards, and the one taken is free for this turn only", function()
    local t = T.lay({ hand = {} })
    t:begin("askTheDead")
    local options = t.fight.choice.options
    assert.is_true(#options == 3 and options[1] ~= options[2] and options[2] ~= options[3])
    for _, key in ipairs(options) do assert.truthy(text.cardText(key, "en"):find("Raise")) end
    t:choose(3)
    assert.same({ options[3], 0 }, { card_of(t.fight.hand[1]).id, card_of(t.fight.hand[1]).cost })
    t:end_turn()
    assert.same({ options[3] }, t.fight.discard)
  end)

  it("takes one formation in place of another", function()
    local t = T.lay({})
    t:play("lockShields")
    t:begin("closeRanks")
    t:choose(3)
    assert.same({ charge = 2 }, t.hero.statuses)
  end)
end)

describe("a buried card", function()
  it("returns free when a minion dies in the enemy's turn, and is paid for again afterwards", function()
    local t = T.lay({ hand = { "bash" }, minions = { {} }, foes = { { move = { T.hit(6) } } } })
    t:play("paupersPlot")
    t:end_turn()
    assert.equal("Deal 10\nFree this turn", text.cardText(t.fight.hand[1], "en"))
    t:apply({ kind = "play", index = 0, target = 0 })
    assert.same({ 3, { "paupersPlot", "bash" } }, { t.fight.energy, t.fight.discard })
  end)

  it("is counted by Headstone", function()
    local t = T.lay({ buried = { "strike", "bash" } })
    t:play("headstone")
    assert.equal(21, t:dealt())
  end)
end)

describe("an X cost", function()
  it("turns the minions that find no slot into corpses", function()
    local t = T.lay({ minions = { {}, {} }, corpses = 1 })
    t:play("openThePits")
    assert.same({ 3, 4, 0 }, { #t.fight.minions, t.fight.corpses, t.fight.energy })
  end)

  it("deals nothing for no energy, whatever the Strength", function()
    local t = T.lay({ energy = 0, hero = { statuses = { strength = 5 } } })
    t:play("boneStorm")
    assert.equal(0, t:dealt())
  end)
end)

describe("a raised enemy", function()
  it("makes its own moves against its own side, and is raised once", function()
    local t = T.lay({ corpses = 9, energy = 9, foes = { {}, { id = "archer", intent = "mark", hp = 1 } } })
    t:play("strike", 2)
    t:play("turncoat")
    assert.equal("noneSlain", t:begin("turncoat"))
    t:end_turn()
    t:end_turn()
    assert.same({ 22, 4 + 4 * 2 }, { t.fight.minions[1].hp, t:dealt() })
  end)
end)

describe("a card that grows", function()
  it("keeps its gain through an upgrade, and hands it to the run even from the last blow", function()
    local t = T.lay({ foes = { { hp = 1 } } })
    t:play("heirloomFemur#4")
    assert.same({ { from = "heirloomFemur#4", to = "heirloomFemur#6" } }, T.rules.outcomeOf(t.fight).grown)
    assert.equal("Deal 13\nOn kill: +3 for good", text.cardText(T.cards.upgradeOf("heirloomFemur#6"), "en"))
  end)

  it("has no key but the one that the rules write", function()
    for _, key in ipairs({ "strike#", "strike#0", "strike#61", "strike#1.5", "strike#01", "strike#1#1", "strike!!",
      "#1" }) do
      assert.is_false(T.cards.isCardKey(key), key)
    end
  end)
end)

describe("after a death in the same turn", function()
  for card, read in pairs({
    carrionCall = function(t) return t.fight.energy == 4 end,
    seance = function(t) return t.fight.energy == 3 end,
    ghostStep = function(t) return t.hero.block == 9 end,
    requiem = function(t) return #t.fight.minions == 1 end,
    gleaner = function(t) return t.fight.hand[#t.fight.hand] == "renderDown" end,
    familyShroud = function(t) return t.fight.exhausted[1] == "familyShroud#2" end,
    oldPowder = function(t) return t.fight.exhausted[1] == "oldPowder#1" end,
  }) do
    it(card .. " does more", function()
      local t = T.lay({ minions = { {} } })
      t:play("renderDown")
      t:play(card)
      assert.is_true(read(t))
    end)
  end
end)
