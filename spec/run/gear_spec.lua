local adventure = require("spec.support.adventure")

local give, refusal, view = adventure.give, adventure.refusal, adventure.view
local gear = adventure.module("run/gear")

local RARITIES = { "common", "uncommon", "rare", "epic", "legendary" }

local function withSpares(spares, options)
  local run = adventure.start(options)
  run.bag.gear = spares
  return run
end

describe("a piece of gear", function()
  it("costs level x 50 x 1, 2, 5, 15 or 50, and sells for 30%", function()
    for index, factor in ipairs({ 1, 2, 5, 15, 50 }) do
      for level = 1, 99 do
        local piece = gear.makeGear("ring", RARITIES[index], level)
        -- As text, so that 750.0 would not pass for 750.
        assert.equal(level * 50 * factor .. " " .. level * 15 * factor, piece.price .. " " .. gear.salePriceOf(piece))
      end
    end
    assert.equal(16, gear.salePriceOf({ price = 55 }))
  end)

  it("has a whole power that grows with level and rarity", function()
    for index, rarity in ipairs(RARITIES) do
      for level = 1, 99 do
        local power = gear.powerOf(rarity, level)
        assert.equal("integer", math.type(power))
        assert.is_true(power > gear.powerOf(rarity, level - 1))
        assert.is_true(index == 1 or power > gear.powerOf(RARITIES[index - 1], level))
      end
    end
  end)

  it("raises a stat, even at its poorest", function()
    for _, id in ipairs(adventure.fullSet("common", 1)) do
      assert.is_true(gear.statsOfGear(gear.gearOf(id)).maxHp > 0)
    end
  end)

  it("brings a triggered effect to a fight only if it is epic or legendary", function()
    for index, rarity in ipairs(RARITIES) do
      local run = adventure.start({ gear = adventure.fullSet(rarity, 1), node = "fight" })
      assert.equal(index >= 4 and 7 or 0, #run.fight.triggers)
    end
  end)

  it("is named by one spelling only", function()
    assert.is_true(gear.isGearId("cape-epic-99"))
    for _, id in ipairs({ "cape-epic-0", "cape-epic-100", "cape-epic-1.0", "cape-epic-0x1", "hat-epic-1", "", 7 }) do
      assert.is_false(gear.isGearId(id))
    end
  end)
end)

describe("worn gear", function()
  it("raises the same stats in fights and ambushes", function()
    local set = adventure.fullSet("rare", 10)
    local hero = adventure.start({ gear = set, node = "fight" }).fight.hero
    local ambush = view(adventure.start({ gear = set, node = "ambush" })).ambush
    for stat, base in pairs({ maxHp = 100, defense = 0, summonSlots = 3, corpseCapacity = 10 }) do
      assert.is_true(hero[stat] > base)
      assert.equal(hero[stat], ambush.stats[stat])
    end
    assert.is_true(hero.statuses.strength > 0 and hero.statuses.dexterity > 0 and hero.maxMp > 3)
    assert.is_true(ambush.perks.weaponDamage > 0 and ambush.stats.moveSpeed > 5 and ambush.stats.summonCooldown < 2)
  end)

  it("gives at most 2 defense an act, and stays within the stat caps", function()
    local run = adventure.start({ gear = adventure.fullSet("legendary", 99) })
    for act = 1, 3 do
      run.act = act
      local stats = view(run).hero.stats
      assert.same(
        { 2 * act, 300, 8, 30, 0.5 },
        { stats.defense, stats.maxHp, stats.moveSpeed, stats.corpseCapacity, stats.summonCooldown }
      )
    end
  end)
end)

describe("changing gear", function()
  it("swaps a spare piece with the worn one, by the difference that the comparison showed", function()
    local run = withSpares({ "armor-rare-5" }, { gear = { "armor-common-2" } })
    local before = view(run)
    local comparison = before.bag.gear[1].comparison
    assert.same({ 10, { maxHp = 5, defense = 1 } }, { comparison.power, comparison.stats })
    give(run, "equip", { gear = "armor-rare-5" })
    assert.same({ { armor = "armor-rare-5" }, { "armor-common-2" } }, { run.worn, run.bag.gear })
    assert.equal(before.hero.stats.maxHp + 5, view(run).hero.stats.maxHp)
    comparison = view(run).bag.gear[1].comparison
    assert.same({ -10, { maxHp = -5, defense = -1 } }, { comparison.power, comparison.stats })
  end)

  it("heals nothing when a piece is taken off and put on again", function()
    local run = adventure.start({ gear = { "armor-rare-9" } })
    run.hp = 50
    give(run, "unequip", { gear = "armor-rare-9" })
    give(run, "equip", { gear = "armor-rare-9" })
    assert.equal(50, run.hp)
  end)

  it("never takes the last HP", function()
    local run = withSpares({ "armor-common-1" }, { gear = { "armor-rare-9" } })
    run.hp = 3
    assert.equal("tooWounded", refusal(run, "unequip", { gear = "armor-rare-9" }))
    assert.equal("tooWounded", refusal(run, "equip", { gear = "armor-common-1" }))
    assert.equal("tooWounded", refusal(run, "sell", { gear = "armor-rare-9" }))
  end)

  it("is refused from entering a node until it is cleared", function()
    for _, node in ipairs({ "fight", "elite", "ambush", "rest", "quest", "boss" }) do
      local run = withSpares({ "cape-common-1" }, { node = node, gear = { "ring-common-1" } })
      assert.equal("gearLocked", refusal(run, "equip", { gear = "cape-common-1" }))
      assert.equal("gearLocked", refusal(run, "unequip", { gear = "ring-common-1" }))
      adventure.clear(run)
      give(run, "equip", { gear = "cape-common-1" })
    end
  end)

  it("needs room in the bag to take a piece off", function()
    local spares = {}
    for level = 1, 12 do
      spares[level] = "cape-common-" .. level
    end
    local run = withSpares(spares, { gear = { "ring-common-1" } })
    assert.equal("bagFull", refusal(run, "unequip", { gear = "ring-common-1" }))
    give(run, "discardGear", { gear = "cape-common-3" })
    give(run, "unequip", { gear = "ring-common-1" })
    assert.equal(12, #run.bag.gear)
  end)
end)

describe("a shop", function()
  it("sells a piece once, at its price, and puts it on if the slot is empty", function()
    local run = adventure.start({ level = 4, gold = 200 })
    give(run, "buy", { index = 0 })
    assert.same({ 0, "weapon-common-4" }, { run.gold, run.worn.weapon })
    run.gold = 199
    assert.equal("soldOut", refusal(run, "buy", { index = 0 }))
    assert.equal("noGold", refusal(run, "buy", { index = 1 }))
  end)

  it("puts a second piece for a slot in the bag, unless asked to wear it", function()
    local run = adventure.start({ level = 4, gold = 200, gear = { "weapon-common-1" } })
    local wearer = adventure.reloaded(run)
    give(run, "buy", { index = 0 })
    give(wearer, "buy", { index = 0, wear = true })
    assert.same({ "weapon-common-1", { "weapon-common-4" } }, { run.worn.weapon, run.bag.gear })
    assert.same({ "weapon-common-4", { "weapon-common-1" } }, { wearer.worn.weapon, wearer.bag.gear })
  end)

  it("stocks nothing above the hero's level, and no card twice", function()
    for seed = 1, 10 do
      local cards = {}
      for _, offer in ipairs(view(adventure.start({ node = "shop", level = 6, seed = seed })).shop.offers) do
        if offer.prize.kind == "gear" then
          assert.is_true(gear.gearOf(offer.prize.id).level <= 6)
        elseif offer.prize.kind == "card" then
          cards[offer.prize.id] = true
        end
      end
      assert.equal(5, adventure.count(cards))
    end
  end)

  it("buys spare and worn gear for 30%, and nowhere else does", function()
    local run = withSpares({ "cape-rare-2", "cape-rare-3" }, { gold = 0, gear = { "ring-epic-1" } })
    give(run, "sell", { gear = "cape-rare-2" })
    give(run, "sell", { gear = "ring-epic-1" })
    assert.same({ 150 + 225, {}, { "cape-rare-3" } }, { run.gold, run.worn, run.bag.gear })
    assert.equal("noSuchThing", refusal(run, "sell", { gear = "cape-rare-2" }))
    give(run, "leave")
    assert.equal("notNow", refusal(run, "sell", { gear = "cape-rare-3" }))
  end)

  it("removes one card a visit, each dearer than the last", function()
    local run = adventure.start({ gold = 1000 })
    local price = view(run).shop.removalPrice
    assert.equal("noSuchThing", refusal(run, "removeCard", { card = "hex" }))
    give(run, "removeCard", { card = "strike" })
    assert.same({ 10, 1000 - price }, { #run.deck, run.gold })
    assert.equal("soldOut", refusal(run, "removeCard", { card = "strike" }))
    assert.is_true(view(run).shop.removalPrice > price)
  end)

  it("removes no card from a deck of five, or for too little gold", function()
    local five = { "strike", "strike", "strike", "strike", "strike" }
    assert.equal("deckTooSmall", refusal(adventure.start({ deck = five }), "removeCard", { card = "strike" }))
    assert.equal("noGold", refusal(adventure.start({ gold = 1 }), "removeCard", { card = "strike" }))
  end)

  it("fills the empty slots on request, with a receipt", function()
    local run = adventure.start({ gold = 360 })
    give(run, "autoBuy")
    assert.same({ 7, 350, 10 }, { #run.receipt.purchased, run.receipt.totalCost, run.gold })
    give(run, "leave")
    assert.equal("nothingToBuy", refusal(run, "autoBuy"))
  end)
end)

describe("what is promised next to a cap", function()
  it("is the Defense that the act allows, on offer and once worn", function()
    local run = adventure.start()
    run.bag.gear = { "armor-rare-20" }
    assert.equal(2, adventure.view(run).bag.gear[1].comparison.gives.defense)
    adventure.give(run, "equip", { gear = "armor-rare-20" })
    assert.same({ 2, 2 }, { adventure.view(run).wornGives.armor.defense, adventure.view(run).hero.stats.defense })
  end)

  it("is the max HP that still fits", function()
    local run = adventure.start({ node = "treasure", with = { bonusHp = 197 } })
    run.reward.choices[1].prizes[1] = { kind = "maxHp", amount = 8 }
    assert.equal(3, adventure.view(run).reward.choices[1].offers[1].prize.amount)
  end)
end)
