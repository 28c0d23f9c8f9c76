local adventure = require("spec.support.adventure")

local give, refusal, view = adventure.give, adventure.refusal, adventure.view
local loot = adventure.module("run/loot")
local cardOf = adventure.module("cards/cards").cardOf
local PAY = adventure.module("content/run/rewards").BATTLE_PAY

local function won(options)
  local run = adventure.start(options)
  adventure.win(run)
  return run, view(run).reward
end

describe("a won battle", function()
  for node, pay in pairs({ fight = { 80, 20 }, ambush = { 120, 30 }, elite = { 240, 45 }, boss = { 800, 100 } }) do
    local perLevel, xp = table.unpack(pay)
    it(("pays about %d gold a level, and %d XP, for the %s"):format(perLevel, xp, node), function()
      for seed = 1, 10 do
        local run, reward = won({ node = node, level = 5, gold = 0, seed = seed })
        assert.near(perLevel * 5, reward.gold, perLevel * 5 / 10)
        assert.equal(reward.gold, run.gold)
        assert.equal(adventure.module("run/levels").xpForLevel(5) + xp, run.xp)
      end
    end)
  end

  it("says how many levels it gave", function()
    local run, reward = won({ node = "boss" })
    assert.equal(2, reward.levelsGained)
    assert.equal(3, view(run).hero.level)
  end)

  it("gives one of three cards, once", function()
    local run, reward = won({ node = "fight" })
    local offers = reward.choices[1].offers
    assert.equal(3, #offers)
    give(run, "take", { choice = 0, index = 2 })
    assert.same({ 12, offers[3].prize.id }, { #run.deck, run.deck[12] })
    assert.equal("alreadyTaken", refusal(run, "take", { choice = 0, index = 2 }))
    assert.equal("alreadyTaken", refusal(run, "take", { choice = 0, index = 0 }))
  end)

  it("lets the hero take no card", function()
    local run = won({ node = "fight" })
    give(run, "leave")
    assert.same({ "map", 11 }, { run.phase, #run.deck })
  end)

  it("keeps a potion waiting while the bag is full", function()
    local run, reward = won({ node = "boss" })
    local take = { choice = #reward.choices - 1, index = 0 }
    run.bag.potions = { "boneMilk", "boneMilk", "boneMilk" }
    assert.equal("potionsFull", refusal(run, "take", take))
    give(run, "discardPotion", { potion = "boneMilk" })
    give(run, "take", take)
    assert.equal(reward.choices[#reward.choices].offers[1].prize.id, run.bag.potions[3])
  end)
end)

describe("card rewards", function()
  local function odds(offset, battle)
    local counts = { rare = 0, uncommon = 0, common = 0 }
    for roll = 0, 99 do
      local rarity = loot.rarityOfRoll(roll, offset, PAY[battle].cardOdds)
      counts[rarity] = counts[rarity] + 1
    end
    return { counts.rare, counts.uncommon, counts.common }
  end

  it("are rare, uncommon and common 0, 35 and 65 times in 100 at offset +5, and 6, 37 and 57 at -3", function()
    assert.same({ 0, 35, 65 }, odds(5, "fight"))
    assert.same({ 6, 37, 57 }, odds(-3, "fight"))
  end)

  it("have odds of 3 and 37 after a fight and 10 and 40 after an elite, and are all rare after a boss", function()
    assert.same({ 3, 37, 60 }, odds(0, "fight"))
    assert.same({ 10, 40, 50 }, odds(0, "elite"))
    assert.same({ 100, 0, 0 }, odds(5, "boss"))
  end)

  it("are three different cards, with an offset that starts at +5, falls per common and resets on a rare", function()
    local run, random = adventure.start(), adventure.module("core/random").createRandom({ 9 })
    local offset, rares = 5, 0
    for _ = 1, 300 do
      local ids = {}
      for _, prize in ipairs(loot.rollCardReward(run, random, PAY.fight.cardOdds)) do
        local card = cardOf(prize.id)
        ids[card.id] = true
        offset = ({ rare = 5, uncommon = offset, common = offset - 1 })[card.rarity]
        rares = rares + (card.rarity == "rare" and 1 or 0)
      end
      assert.equal(3, adventure.count(ids))
      assert.equal(offset, run.rareOffset)
    end
    assert.is_true(rares > 10)
  end)

  it("never let the offset fall below -40", function()
    local run = adventure.start({ with = { rareOffset = -39 } })
    loot.rollCardReward(run, adventure.module("core/random").createRandom({ 1 }), { rare = -100, uncommon = 0 })
    assert.equal(-40, run.rareOffset)
  end)
end)

describe("a chest", function()
  it("gives one of three things", function()
    local run = adventure.start({ node = "treasure" })
    local index, offer = adventure.offerOf(view(run).reward.choices[1].offers, "gear")
    assert.equal(3, #view(run).reward.choices[1].offers)
    give(run, "take", { choice = 0, index = index })
    assert.equal(offer.prize.id, select(2, next(run.worn)))
    assert.equal("alreadyTaken", refusal(run, "take", { choice = 0, index = (index + 1) % 3 }))
  end)

  it("holds max HP in place of a ward that the hero already has", function()
    local consolations = 0
    for seed = 1, 12 do
      local run = adventure.start({ node = "treasure", seed = seed, with = { passives = { "soulWard", "undying" } } })
      local offers = view(run).reward.choices[1].offers
      assert.is_nil(adventure.offerOf(offers, "soulWard") or adventure.offerOf(offers, "undying"))
      local index = adventure.offerOf(offers, "maxHp")
      if index then
        consolations = consolations + 1
        give(run, "take", { choice = 0, index = index })
        assert.same({ 108, 108 }, { run.hp, view(run).hero.stats.maxHp })
      end
    end
    assert.is_true(consolations > 0)
  end)
end)
