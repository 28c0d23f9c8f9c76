local T = require("spec.combat.table")
local lay, hit, status, times = T.lay, T.hit, T.status, T.times

describe("damage", function()
  it("makes 10 of 6 with Strength 3 and Weak on a Vulnerable enemy, rounding once", function()
    local t = lay({ hero = { statuses = { strength = 3, weak = 1 } }, foes = { { statuses = { vulnerable = 1 } } } })
    t:play("strike")
    assert.equal(10, t:dealt())
  end)

  it("takes 8 HP with 5 twice and Strength 2 from a Vulnerable enemy with 12 block", function()
    local t = lay({ hero = { statuses = { strength = 2 } }, foes = { { block = 12, statuses = { vulnerable = 1 } } } })
    t:play_effects({ hit(5, 2) })
    assert.same({ 8, 0 }, { t:dealt(), t.fight.foes[1].block })
  end)

  it("deals 12 and 8 with 8 to all when only the first enemy is Vulnerable", function()
    local t = lay({ foes = { { statuses = { vulnerable = 1 } }, {} } })
    t:play_effects({ { kind = "damage", amount = 8, to = "all" } })
    assert.same({ 12, 8 }, { t:dealt(1), t:dealt(2) })
  end)

  it("takes 10 HP from a Vulnerable hero with 5 block, by a hit of 11 with Strength 3 and Weak", function()
    local t = lay({
      hero = { block = 5, statuses = { vulnerable = 1 } },
      foes = { { statuses = { strength = 3, weak = 1 }, move = { hit(11) } } },
    })
    t:end_turn()
    assert.equal(10, t:taken())
  end)

  it("never goes below 0", function()
    local t = lay({ hero = { statuses = { strength = -9 } }, foes = { { block = 2 } } })
    t:play("strike")
    assert.same({ 0, 2 }, { t:dealt(), t.fight.foes[1].block })
  end)

  it("takes defense off each hit before block, leaving at least 1 of a hit above 0", function()
    for _, case in ipairs({ { 10, 0, 12 }, { 10, 5, 7 }, { 3, 0, 2 }, { 3, 2, 0 }, { 0, 0, 0 } }) do
      local t = lay({ hero = { defense = 4, block = case[2] }, foes = { { move = { hit(case[1], 2) } } } })
      t:end_turn()
      assert.equal(case[3], t:taken())
    end
  end)
end)

describe("block", function()
  it("is 5 from 5 with Dexterity 2 and Frail, and 0 with Dexterity -6", function()
    for block, statuses in pairs({ [5] = { dexterity = 2, frail = 1 }, [0] = { dexterity = -6 } }) do
      local t = lay({ hero = { statuses = statuses } })
      t:play("defend")
      assert.equal(block, t.hero.block)
    end
  end)

  it("skips Dexterity and Frail when it comes from a power", function()
    local statuses = { dexterity = 5, frail = 1, boneArmor = 4 }
    local t = lay({ hero = { statuses = statuses }, foes = { { move = { hit(10) } } } })
    t:end_turn()
    assert.equal(6, t:taken())
  end)

  it("clears for the hero as their turn starts, and for enemies as the enemy phase starts", function()
    local guard = { { kind = "block", amount = 7, to = "allies" } }
    local t = lay({ hero = { block = 9 }, foes = { { move = guard }, { block = 20 } }, minions = { {} } })
    t.fight.foes[1].block = 3
    t:end_turn()
    assert.same({ 0, 7, 7, 0 }, { t.hero.block, t.fight.foes[1].block, t.fight.foes[2].block, t:dealt(1) })
  end)
end)

describe("the piles", function()
  it("start with 5 cards in hand, 3 energy and 1 corpse", function()
    local fight = T.rules.startFight(T.setup())
    assert.same({ 5, 15, 3, 1, 1 }, { #fight.hand, #fight.draw, fight.energy, fight.corpses, fight.turn })
  end)

  it("leave hand 10, draw 5 and discard 0 after drawing 4 with hand 8, draw 1 and discard 6", function()
    local t = lay({ hand = times(8, "strike"), draw = { "bash" }, discard = times(6, "defend") })
    T.load("combat/piles").drawCards({ fight = t.fight, events = {} }, 4)
    assert.same({ 10, 5, 0 }, { #t.fight.hand, #t.fight.draw, #t.fight.discard })
  end)

  it("are shuffled only when a draw needs a card", function()
    local t = lay({ hand = { "bash" }, draw = times(5, "strike") })
    t:end_turn()
    assert.same({ {}, { "bash" } }, { t.fight.draw, t.fight.discard })
  end)

  it("are shuffled fairly: each of 12 cards comes to each place about as often", function()
    local shuffle, random, counts = T.random.shuffle, T.random.createRandom({ 1 }), {}
    for _ = 1, 6000 do
      local cards = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 }
      shuffle(random, cards)
      for place, card in ipairs(cards) do counts[place * 12 + card] = (counts[place * 12 + card] or 0) + 1 end
    end
    for cell = 13, 156 do assert.near(500, counts[cell], 85) end
  end)

  it("never let a card draw itself", function()
    local t = lay({ hand = {}, draw = {} })
    t:play("seance")
    assert.same({ {}, { "seance" } }, { t.fight.hand, t.fight.discard })
  end)

  it("send created cards past the hand limit to the discard pile", function()
    local t = lay({ hand = times(9, "defend") })
    t:play_effects({ { kind = "create", id = "boneChip", amount = 3 } })
    assert.equal(10, #t.fight.hand)
    assert.same({ "boneChip", "boneChip", "strike" }, t.fight.discard)
  end)

  it("exhaust Ethereal cards, keep Retain cards and discard the rest as the turn ends", function()
    local t = lay({ hand = { "ghostStep", "coffin", "bash" } })
    t:end_turn()
    assert.same({ { "ghostStep" }, { "bash" } }, { t.fight.exhausted, t.fight.discard })
    assert.same({ "coffin", 6 }, { t.fight.hand[1], #t.fight.hand })
  end)

  it("charge for a card that does nothing, and discard it", function()
    local t = lay({})
    assert.is_nil(t:play("danseMacabre"))
    assert.same({ 0, 1, { "danseMacabre" } }, { t:dealt(), t.fight.energy, t.fight.discard })
  end)
end)

describe("timed statuses", function()
  it("stand at 1, 1 and 0 when an enemy applies Weak 1, and 1 more next round", function()
    local t = lay({ foes = { { move = { status("weak", 1) } } } })
    local seen = {}
    for round = 1, 3 do
      t:end_turn()
      seen[round] = t.hero.statuses.weak or 0
      if round == 2 then t.moves[1] = {} end
    end
    assert.same({ 1, 1, 0 }, seen)
  end)

  it("fall on an enemy only after it has acted", function()
    local t = lay({ foes = { { statuses = { weak = 1, vulnerable = 2, frail = 1 }, move = { hit(8) } } } })
    t:end_turn()
    assert.same({ 6, { vulnerable = 1 } }, { t:taken(), t.fight.foes[1].statuses })
  end)
end)

describe("Poison", function()
  it("takes its stacks in HP through block as the victim's turn starts, then falls by 1", function()
    local t = lay({
      hero = { block = 50, defense = 5, statuses = { poison = 3, bulwark = 1 } },
      foes = { { block = 50, statuses = { poison = 4, bulwark = 1, plating = 3, veil = 1 } } },
    })
    t:end_turn()
    assert.same({ 3, 2 }, { t:taken(), t.hero.statuses.poison })
    assert.same({ 4, 3 }, { t:dealt(), t.fight.foes[1].statuses.poison })
  end)

  it("kills an enemy before it can act", function()
    local t = lay({ foes = { { hp = 4, statuses = { poison = 4 }, move = { hit(10) } } } })
    t:end_turn()
    assert.same({ "won", 0 }, { t.fight.phase, t:taken() })
  end)
end)

describe("MP", function()
  it("buys 1 energy for 1 MP, once a turn, and does not come back", function()
    local t = lay({ hero = { mp = 2 } })
    local mana = { kind = "mana" }
    t:apply(mana)
    assert.same({ 4, 1, "manaUsed" }, { t.fight.energy, t.hero.mp, t:apply(mana).refusal })
    t:end_turn()
    t:apply(mana)
    t:end_turn()
    assert.same({ 3, 0, "noMana" }, { t.fight.energy, t.hero.mp, t:apply(mana).refusal })
  end)
end)

describe("the end of a fight", function()
  local names = T.load("combat/names")

  it("hands back HP, MP, potions and the tally", function()
    local t = lay({ hero = { hp = 40, mp = 2 }, potions = { "boneMilk" }, foes = { { hp = 6 } } })
    assert.is_nil(T.rules.outcomeOf(t.fight))
    t:play("strike")
    local outcome = T.rules.outcomeOf(t.fight)
    assert.same({ true, 40, 2, { "boneMilk" } }, { outcome.won, outcome.hp, outcome.mp, outcome.potions })
    assert.same({ 1, 1 }, { outcome.tally.kills, outcome.tally.cardsPlayed })
  end)

  it("names the killer and its attack", function()
    local fight = T.rules.startFight(T.setup({ hero = { hp = 1 } }))
    T.rules.applyMove(fight, { kind = "endTurn" })
    local killer = T.rules.outcomeOf(fight).killer
    assert.same({ "Halberdier", "Thrust" }, { names.killerName(killer).en, names.attackName(killer).en })
  end)

  it("names the poisoner, or the hero's own card", function()
    local poisoned = lay({ hero = { hp = 2 }, foes = { { move = { status("poison", 2) } } } })
    poisoned:end_turn()
    assert.same({ foe = "halberdier", attack = "poison" }, poisoned.fight.killer)
    local bled = lay({ hero = { hp = 1 } })
    bled:play("bloodTithe")
    assert.same({ "lost", "Blood Tithe" }, { bled.fight.phase, names.attackName(bled.fight.killer).en })
  end)

  it("is a loss when the last enemy's death kills the hero", function()
    local t = lay({ hero = { hp = 3 }, foes = { { hp = 1, statuses = { flare = 5 } } } })
    t:play("strike")
    assert.equal("lost", t.fight.phase)
  end)

  it("is put off once by Undying, which leaves 1 HP", function()
    local t = lay({ hero = { hp = 9, statuses = { undying = 1 } }, foes = { { move = { hit(50) } } } })
    t:end_turn()
    assert.same({ "playing", 1, {} }, { t.fight.phase, t.hero.hp, t.hero.statuses })
    t:end_turn()
    assert.same({ "lost", {} }, { t.fight.phase, T.rules.outcomeOf(t.fight).passives })
  end)

  it("keeps Undying that was not needed", function()
    local fight = T.rules.startFight(T.setup({ passives = { "undying" }, hero = { strength = 999 } }))
    T.rules.applyMove(fight, { kind = "play", index = 0, target = 0 })
    assert.same({ "undying" }, T.rules.outcomeOf(fight).passives)
  end)
end)
