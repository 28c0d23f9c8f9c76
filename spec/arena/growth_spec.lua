local stage = require("spec.support.arena")
local coins = stage.module("arena/coins")
local harm = stage.module("arena/harm")
local levels = stage.module("arena/hero/levels")
local pickups = stage.module("arena/world/pickups")
local UPGRADES = stage.module("content/arena/upgrades").UPGRADES

local function level_up(scene)
  scene.arena.growth.xp = levels.levelCost(scene.arena.growth.level)
  return scene:step().arena.growth.offer
end

describe("orbs and hearts", function()
  it("give the enemy's XP times 1 + 0.2 x wave, and 10% more a meta rank", function()
    local scene = stage.empty(stage.survival({ wave = 10, meta = { xp = 2 } }))
    harm.hurtFoe(scene.arena, scene:foe("swarmer", 1, 0), 999, nil)
    assert.near(3 * 3 * 1.2, scene:step(10).arena.growth.xp, 1e-9)
  end)

  it("fly to the hero from anywhere when a wave ends", function()
    local scene = stage.empty()
    pickups.drop(scene.arena, "orb", 30, 30, 7)
    scene.arena.wave.endsAt = 1
    assert.equal(7, scene:step(120).arena.growth.xp)
  end)

  it("heal 15, and come from about a tenth of the legion's kills and none of the hero's", function()
    local scene = stage.empty()
    local function hearts()
      return stage.live(scene.arena.pickups, "kind", "heart")
    end
    for _ = 1, 200 do
      harm.hurtFoe(scene.arena, scene:foe("swarmer", 20, 20), 99, nil)
    end
    assert.equal(0, #hearts())
    for _ = 1, 200 do
      harm.minionHurtsFoe(scene.arena, nil, scene:foe("swarmer", 20, 20), 99, scene.hero, "zombie")
    end
    assert.near(20, #hearts(), 10)
    scene.hero.hp, hearts()[1].drawn = 50, true
    assert.equal(65, scene:step(100).hero.hp)
  end)
end)

describe("a level-up", function()
  it("stops the run until a card is picked", function()
    local scene = stage.empty()
    local picked = level_up(scene)[2]
    scene:step(10, { move = stage.move(1, 0), order = "repeat" }):step(1, { order = "pick", choice = 3 })
    assert.same({ 1, 0, 3 }, { scene.arena.tick, scene.hero.x, #scene.arena.growth.offer })
    scene:step(1, { order = "pick", choice = 1 }):step()
    assert.same({ 2, 2, { [picked] = 1 } }, { scene.arena.tick, scene.arena.growth.level, scene.arena.growth.ranks })
  end)

  it("offers one card of each category, for the hero's own weapon", function()
    for seed = 1, 30 do
      local categories = {}
      for place, id in ipairs(level_up(stage.empty(stage.survival({ seed = seed })))) do
        categories[place] = UPGRADES[id].category
        assert.are_not.equal("arrow", id)
      end
      assert.same({ "necromancer", "summoning", "legion" }, categories)
    end
  end)

  it("comes again at once when the XP pays for two", function()
    local scene = stage.empty()
    scene.arena.growth.xp = levels.levelCost(1) + levels.levelCost(2)
    local growth = scene:step():step(1, { order = "pick" }).arena.growth
    assert.same({ 3, 3, 1 }, { growth.level, #growth.offer, scene.arena.tick })
  end)

  it("never offers a capped choice, and goes on without cards once all are taken", function()
    local scene = stage.empty(stage.survival({ meta = { hp = 5, slot = 3, defense = 5 } }))
    while #level_up(scene) > 0 do
      scene:step(1, { order = "pick", choice = scene.arena.growth.level % #scene.arena.growth.offer })
    end
    local ranks = scene.arena.growth.ranks
    assert.same({ 8, 15, 3, 5, 3 },
      { ranks.vitality, scene.arena.stats.summonSlots, ranks.armor, ranks.newMinion, ranks.staff })
    for id, rank in pairs(ranks) do
      assert.is_true(rank <= UPGRADES[id].topRank)
    end
    local tick = scene.arena.tick
    assert.equal(tick + 1, scene:step().arena.tick)
  end)

  it("gives 20 HP, 0.5 speed, 5 capacity, a slot, 0.3 s of cooldown or 4 defense", function()
    local scene = stage.empty()
    for _, id in ipairs({ "vitality", "swiftness", "capacity", "slot", "quickRite", "armor" }) do
      scene:upgrade(id)
    end
    local expected =
      { maxHp = 120, moveSpeed = 5.5, corpseCapacity = 15, summonSlots = 4, summonCooldown = 1.7, defense = 4 }
    assert.same(expected, scene.arena.stats)
    assert.equal(120, scene.hero.hp)
  end)
end)

describe("necro coins", function()
  it("are 0.5 a second, 0.1 a kill and 10 a boss, rounded down", function()
    assert.same({ 0, 3, 186 }, { coins.coinsFor(1, 4, 0), coins.coinsFor(0, 30, 0), coins.coinsFor(301, 159, 2) })
  end)

  it("do not grow while cards are offered", function()
    local scene = stage.empty():step(59)
    level_up(scene)
    assert.equal(1, scene:step(600):order("quit").arena.outcome.coins)
  end)
end)

describe("the meta shop", function()
  it("doubles each price, up to the top rank", function()
    local PRICES = {
      hp = { 10, 20, 40, 80, 160 },
      slot = { 30, 60, 120 },
      corpses = { 15, 30, 60 },
      xp = { 20, 40, 80, 160, 320 },
      magnet = { 25, 50, 100 },
      defense = { 15, 30, 60, 120, 240 },
    }
    assert.same({ "hp", "slot", "corpses", "xp", "magnet", "defense" }, coins.metaInOrder())
    for id, prices in pairs(PRICES) do
      local purse, paid = { coins = 10000, meta = {} }, {}
      while coins.metaPrice(purse.meta, id) do
        local before = purse.coins
        assert.is_true(coins.buyMeta(purse, id))
        paid[#paid + 1] = before - purse.coins
      end
      assert.same(prices, paid)
      assert.is_false(coins.buyMeta(purse, id))
    end
  end)

  it("refuses too few coins and an unknown id, and changes nothing", function()
    local purse = { coins = 9, meta = {} }
    for _, id in ipairs({ "hp", "wings", 1, {}, true }) do
      assert.is_false(coins.buyMeta(purse, id))
    end
    assert.same({ coins = 9, meta = {} }, purse)
  end)

  it("gives 10 HP, a slot, 3 corpses, 0.5 pickup range and 2 defense a rank", function()
    local arena = stage.run(stage.survival({ meta = { hp = 2, slot = 2, corpses = 2, magnet = 2, defense = 2 } })).arena
    assert.same(
      { 120, 5, 6, 1, 4 },
      { arena.hero.hp, arena.stats.summonSlots, arena.corpses, arena.perks.pickupRange, arena.stats.defense }
    )
  end)

  it("ignores ranks past the top, and those of an upgrade that is gone", function()
    assert.equal(150, stage.run(stage.survival({ meta = { hp = 9, wings = 2 } })).hero.hp)
  end)
end)

describe("the text of a level-up choice", function()
  local choices = stage.module("content/arena/upgrades").UPGRADES

  local function text_of(scene, id, language)
    local gains =
      stage.module("arena/hero/gains").gainsOf(choices[id], scene.arena.growth.boons, scene.arena.setup.weapon)
    return stage.module("core/text").say(choices[id].text, language or "en", gains)
  end

  it("gives the brief's numbers", function()
    local scene = stage.empty()
    for id, text in pairs({
      vitality = "체력 +20", capacity = "Corpse 수용량 +5", quickRite = "소환 쿨타임 -0.3초",
      legionSpeed = "전체 미니언 이동속도 +15%", staff = "지팡이 피해 +5, 넉백 +0.5",
    }) do
      assert.equal(text, text_of(scene, id, "ko"))
    end
  end)

  it("says what taking it then adds, at every rank and next to a cap", function()
    for id, choice in pairs(choices) do
      local scene = stage.empty(stage.survival({ weapon = choice.weapon, meta = { hp = 1 } }))
      for _ = 1, math.min(choice.topRank, 12) do
        local text, before = text_of(scene, id), scene.arena.stats
        scene:upgrade(id)
        assert.is_nil(text:find("{"), text)
        for stat in pairs(choice.stats or {}) do
          assert.near(math.abs(scene.arena.stats[stat] - before[stat]), tonumber(text:match("%d[%d.]*")), 1e-9, id)
        end
      end
    end
    assert.equal("Max HP +10",
      text_of(stage.empty(stage.survival({ meta = { hp = 1 } })):upgrade("vitality", 9), "vitality"))
  end)
end)
