local T = require("spec.combat.table")
local lay, hit = T.lay, T.hit
local legion = T.load("combat/legion")
local RECIPES = T.load("content/arena/recipes").RECIPES

local function raise(id)
  return { kind = "raise", id = id, amount = 1 }
end

describe("a minion", function()
  it("has a fifth of its arena HP and a quarter of its attack, rounded up", function()
    local numbers = {
      skeletonWarrior = { 6, 3 },
      zombie = { 12, 2 },
      skeletonArcher = { 4, 2 },
      graveKnight = { 20, 5 },
      wraith = { 8, 7 },
      boneGolem = { 36, 3 },
      deathKnight = { 56, 11 },
      boneDragon = { 60, 16 },
      lich = { 32, 11 },
    }
    for id, expected in pairs(numbers) do
      local t = lay({})
      t:play_effects({ raise(id) })
      assert.same(expected, { t.fight.minions[1].hp, t.fight.minions[1].attack }, id)
    end
  end)

  it("fills a slot, or two at tier 3", function()
    local t = lay({ corpses = 9 })
    t:play_effects({ raise("lich"), raise("boneDragon"), raise("zombie"), raise("zombie") })
    assert.same({ "lich", "zombie" }, t:line())
    assert.equal("noSlot", t:play("raise"))
  end)

  it("acts at the end of the turn, on the front enemy, the weakest or all", function()
    local t = lay({
      foes = { { hp = 0 }, {}, { hp = 100, maxHp = 100 } },
      minions = { { attack = 1 }, { id = "skeletonArcher", attack = 10 }, { id = "wraith", attack = 20 } },
    })
    t:end_turn()
    assert.same({ 21, 30 }, { t:dealt(2), t:dealt(3) })
  end)

  it("feels the enemy's Vulnerable, but not the hero's Strength or Weak", function()
    local t = lay({
      hero = { statuses = { strength = 9, weak = 1 } },
      foes = { { statuses = { vulnerable = 1 } } },
      minions = { { attack = 4 } },
    })
    t:end_turn()
    assert.equal(6, t:dealt())
  end)

  it("takes enemy attacks first, front one first, and passes on what is left", function()
    for damage, expected in pairs({ [4] = { 2, 0 }, [8] = { 1, 0 }, [12] = { 0, 0 }, [17] = { 0, 5 } }) do
      local t = lay({ foes = { { move = { hit(damage) } } }, minions = { {}, {} } })
      t:end_turn()
      assert.same(expected, { #t.fight.minions, t:taken() })
    end
  end)

  it("leaves the hero's Vulnerable, defense and block to what gets through", function()
    local hero = { defense = 2, block = 3, statuses = { vulnerable = 1 } }
    local t = lay({ hero = hero, foes = { { move = { hit(16) } } }, minions = { {} } })
    t:end_turn()
    assert.equal(10, t:taken())
  end)

  it("is struck with all the others by a smite, which spares the hero", function()
    local smite = { { kind = "smite", amount = 7 } }
    local t = lay({ foes = { { move = smite } }, minions = { {}, { hp = 12 }, {} } })
    t:end_turn()
    assert.same({ 1, 5, 0 }, { #t.fight.minions, t.fight.minions[1].hp, t:taken() })
  end)

  it("poisons for 1 as a Zombie, burns all for 3 as a Death Knight, and gives the line 2 HP as a Lich", function()
    local minions = { { id = "zombie", attack = 0 }, { id = "deathKnight", attack = 0 }, { id = "lich", attack = 0 } }
    local t = lay({ foes = { {}, {} }, minions = minions })
    t:end_turn()
    assert.same({ 1 + 3, 3, 6 + 2 }, { t:dealt(1), t:dealt(2), t.fight.minions[1].hp })
  end)

  it("leaves corpses only if it is a Lich", function()
    for id, corpses in pairs({ zombie = 1, lich = 4 }) do
      local t = lay({ foes = { { move = { hit(50) } } }, minions = { { id = id } } })
      t:end_turn()
      assert.equal(corpses, t.fight.corpses)
    end
  end)
end)

describe("corpses", function()
  it("come one from each kill, up to the hero's capacity", function()
    local t = lay({ corpses = 9, foes = { { hp = 1 }, { hp = 1 }, {} } })
    t:play("strike", 1)
    assert.equal(10, t.fight.corpses)
    t:play("strike", 2)
    assert.equal(10, t.fight.corpses)
  end)

  it("all go into one explosion, whose kills give new ones", function()
    local t = lay({ corpses = 4, hero = { statuses = { strength = 2 } }, foes = { {}, { hp = 5 } } })
    t:play_effects({ { kind = "explode", amount = 5 } })
    assert.same({ 22, 1, 4 }, { t:dealt(1), t.fight.corpses, t.fight.tally.corpsesSpent })
  end)
end)

describe("Refine", function()
  local function ingredients(...)
    local minions = {}
    for _, result in ipairs({ ... }) do
      for _, id in ipairs(RECIPES[result].from) do minions[#minions + 1] = { id = id } end
    end
    return minions
  end

  for result, recipe in pairs(RECIPES) do
    it("makes " .. result .. " by the arena's recipe", function()
      local t = lay({ corpses = 10, hero = { summonSlots = 4 }, minions = ingredients(result) })
      t:play_effects({ { kind = "refine", amount = 1 } })
      assert.same({ { result }, 11 - recipe.corpses }, { t:line(), t.fight.corpses })
      assert.same({ legion.minionHp(result), 0 }, { t.fight.minions[1].hp, t.fight.tally.fallen })
    end)
  end

  it("takes the most advanced recipe that the corpses pay for", function()
    for corpses, result in pairs({ [10] = "deathKnight", [2] = "graveKnight" }) do
      local t = lay({ corpses = corpses, minions = ingredients("graveKnight", "deathKnight") })
      assert.equal(result, legion.bestRefinement(t.fight, 0).result)
    end
  end)
end)
