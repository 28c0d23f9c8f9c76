local stage = require("spec.support.arena")
local harm = stage.module("arena/harm")
local pool = stage.module("arena/world/pool")
local waves = stage.module("arena/foes/waves")

--- A real wave, without its mob or the level-ups of a test start.
local function wave(number, seed, boss)
  local scene = stage.run(stage.survival({ wave = number, seed = seed or 1, boss = boss })):invulnerable()
  scene.arena.growth.xp, scene.arena.wave.mobAt = 0, stage.NEVER
  return scene
end

--- Takes out all enemies but the boss, and returns what they were.
local function clear(scene)
  local group = {}
  for _, foe in ipairs(stage.live(scene.arena.foes)) do
    if foe ~= scene.arena.boss then
      group[#group + 1] = { id = foe.id, rank = foe.stats.rank, x = foe.prevX, y = foe.prevY }
      pool.release(scene.arena.foes, foe)
    end
  end
  pool.sweep(scene.arena.foes)
  return group
end

local function spawns(scene, count)
  local groups = {}
  for place = 1, count do
    scene.arena.wave.spawnAt = 0
    groups[place] = clear(scene:step())
  end
  return groups
end

local function pass(scene, ticks)
  for _ = 1, ticks do
    clear(scene:step())
  end
  return scene
end

local function slay_boss(scene)
  local boss = scene.arena.boss
  stage.extra(boss).phase = #boss.stats.phases - 1
  stage.extra(boss).guardUntil = 0
  harm.hurtFoe(scene.arena, boss, 99999, nil)
  return scene
end

describe("a wave", function()
  it("lasts 60 s, and 10 s of rest without spawns follow", function()
    local scene = pass(wave(1), 1801)
    assert.equal(1801, scene:cues("rest")[1].tick)
    assert.same({ 30 <= scene.arena.foes.serials, 0 }, { true, scene:step(299).arena.foes.count })
    assert.equal(2, scene:step().arena.wave.number)
  end)

  it("spawns every 2 s in wave 1, 1 s in wave 10 and 0.5 s in wave 20, faster in each", function()
    for number, ticks in pairs({ [1] = 60, [10] = 30, [20] = 15 }) do
      local scene = wave(number, 1, "dragon")
      assert.is_true(#clear(scene:step()) > 0 and #clear(scene:step(ticks - 1)) == 0 and #clear(scene:step()) > 0)
    end
    for number = 2, 20 do
      assert.is_true(waves.spawnInterval(number) < waves.spawnInterval(number - 1))
    end
  end)

  it("sends 70% alone, 20% in packs of 5 to 8 and 10% elites", function()
    local shares, sizes = { alone = 0, pack = 0, elite = 0 }, {}
    for _, group in ipairs(spawns(wave(6), 1000)) do
      local kind = group[1].rank == "elite" and "elite" or #group > 1 and "pack" or "alone"
      shares[kind], sizes[#group] = shares[kind] + 0.001, true
    end
    assert.near(0.7, shares.alone, 0.04)
    assert.near(0.2, shares.pack, 0.04)
    assert.near(0.1, shares.elite, 0.03)
    assert.same({ true, [5] = true, [6] = true, [7] = true, [8] = true }, sizes)
  end)

  it("brings each kind from its first wave on", function()
    local expected = {}
    for number, added in ipairs({
      { "swarmer" },
      { "halberdier" },
      { "archer" },
      { "shielder" },
      { "knight", "mage", "assassin" },
    }) do
      local seen = {}
      for _, id in ipairs(added) do
        expected[id] = true
      end
      for _, group in ipairs(spawns(pass(wave(number), 1), 300)) do
        seen[group[1].id] = true
      end
      assert.same(expected, seen)
    end
  end)

  it("lets enemies in off screen and inside the walls, also when the hero is in a corner", function()
    for _, at in ipairs({ { 0, 0 }, { 37, 37 }, { -37, 20 } }) do
      local scene = wave(4):place_hero(at[1], at[2])
      for _, group in ipairs(spawns(scene, 100)) do
        for _, foe in ipairs(group) do
          assert.is_true(math.abs(foe.x - scene.hero.x) > 13.5 or math.abs(foe.y - scene.hero.y) > 8)
          assert.is_true(math.abs(foe.x) < 38 and math.abs(foe.y) < 38)
        end
      end
    end
  end)

  it("scales HP, attack and speed a little each wave, but a boss's HP alone", function()
    local FACTORS = {
      [1] = { 1, 1, 1 },
      [5] = { 1.3, 1.2, 1.05 },
      [9] = { 2.42, 1.44, 1.09 },
      [10] = { 2.7, 1.5, 1.1 },
      [15] = { 10, 2.5, 1.15 },
      [19] = { 16.4, 3.06, 1.19 },
      [20] = { 18, 3.2, 1.2 },
    }
    for number, factors in pairs(FACTORS) do
      local scene = wave(number)
      local foe, boss = scene:foe("knight", 9, 9), scene:foe("paladin", 9, 9)
      local actual =
        { foe.hp / 150, foe.attack / 20, foe.speed * 30 / 4, boss.hp / 500, boss.attack / 20, boss.speed * 30 / 5 }
      for place, factor in ipairs({ factors[1], factors[2], factors[3], factors[1], 1, 1 }) do
        assert.near(factor, actual[place], 1e-9)
      end
    end
  end)

  it("that is enraged makes every enemy hit half as hard again", function()
    local scene = stage.empty()
    scene.arena.wave.enraged = true
    scene:foe("knight", 0.8, 0).actUntil = stage.NEVER
    assert.equal(30, scene:next_cue("heroHit").amount)
  end)
end)

describe("the mob", function()
  local function rings(number, ticks, x, y)
    local scene, sizes = stage.run(stage.survival({ wave = number })):invulnerable():place_hero(x or 0, y or 0), {}
    scene.arena.growth.xp, scene.arena.wave.spawnAt = 0, stage.NEVER
    for tick = 1, ticks do
      local ring = clear(scene:step())
      sizes[tick] = #ring > 0 and #ring or nil
      for _, foe in ipairs(ring) do
        assert.equal("peasant", foe.id)
        assert.is_true(math.abs(foe.x - scene.hero.x) > 13.5 or math.abs(foe.y - scene.hero.y) > 8)
      end
    end
    return sizes
  end

  it("rings the hero off screen with 12 + 5 x wave peasants every 12 s, also in a corner", function()
    assert.same({ 17, [361] = 17, [721] = 17, [1081] = 17, [1441] = 17 }, rings(1, 2000))
    assert.same({ 57 }, rings(9, 10, 37, -37))
  end)

  it("stays out of a boss wave", function()
    assert.same({}, rings(5, 700))
  end)

  it("leaves a corpse one time in four", function()
    local scene = stage.empty()
    for _ = 1, 400 do
      harm.hurtFoe(scene.arena, scene:foe("peasant", 20, 0), 5, nil)
    end
    assert.equal(400, scene.arena.tally.kills)
    assert.near(100, #stage.live(scene.arena.pickups, "kind", "corpse"), 20)
  end)
end)

describe("a boss wave", function()
  it("comes as wave 5, 10, 15 and 20, and the last boss's fall wins the run", function()
    for number, id in pairs({ [5] = "paladin", [10] = "dragon", [15] = "archmage", [20] = "champion" }) do
      local scene = wave(number, 1, id):step()
      assert.equal(id, scene.arena.boss.id)
      local arena = slay_boss(scene):step().arena
      assert.equal(
        number == 20 and "won" or "rest",
        arena.victory and arena.victory.ending or arena.wave.resting and "rest"
      )
      assert.equal(1, arena.tally.paidBosses)
    end
  end)

  it("goes on while the boss lives; after 120 s the boss enrages, and neither XP nor coins are paid", function()
    local scene = pass(wave(5, 1, "paladin"), 3601)
    assert.same({ 3601, false }, { scene:cues("enraged")[1].tick, scene.arena.wave.resting })
    assert.equal(30, stage.module("arena/foes/foe-powers").damageOf(scene.arena, scene.arena.boss, 1))
    harm.hurtFoe(pass(scene, 300).arena, scene:foe("swarmer", 9, 9), 99, nil)
    assert.equal(0, #stage.live(slay_boss(scene).arena.pickups, "kind", "orb"))
    local outcome = scene:order("quit").arena.outcome
    assert.same({ 130, 2, 60 }, { outcome.seconds, outcome.kills, outcome.coins })
  end)
end)

describe("the field", function()
  it("has obstacles that come from the seed, and an open start", function()
    local obstacles = wave(1, 3).arena.field.obstacles
    assert.same(obstacles, wave(1, 3).arena.field.obstacles)
    assert.are_not.same(obstacles, wave(1, 4).arena.field.obstacles)
    assert.is_true(#obstacles > 15)
    for _, obstacle in ipairs(obstacles) do
      assert.is_true(stage.distance(obstacle, { x = 0, y = 0 }) >= 6)
    end
  end)
end)

describe("an ambush", function()
  it("is one wave with the given stats, HP, weapon and minions, won by outlasting it", function()
    local setup = stage.ambush({
      wave = 6,
      hp = 41,
      weapon = "arrow",
      minions = { "wraith", "lich" },
      perks = { startCorpses = 4, weaponDamage = 2 },
    })
    setup.stats.maxHp, setup.stats.defense = 130, 4
    local scene = stage.run(setup):invulnerable()
    assert.same(setup.stats, scene.arena.stats)
    assert.same({ wraith = true }, scene.arena.legion.unlocked)
    assert.equal(12, scene:step(1, { attack = true, order = "repeat" }).arena.shots.items[1].damage)
    assert.equal("wraith", scene:cues("summoned")[1].subject)
    local outcome = pass(scene, 1800).arena.outcome
    assert.same(
      { "won", 6, 41, 0, false },
      { outcome.ending, outcome.wave, outcome.hp, outcome.coins, #outcome.passives > 0 }
    )
  end)

  it("drops no orbs, so it has no level-ups", function()
    local scene = stage.empty(stage.ambush())
    harm.hurtFoe(scene.arena, scene:foe("knight", 1, 0), 999, nil)
    assert.same({ 0, 3 }, { scene:step(30).arena.growth.xp, scene.arena.corpses })
  end)

  it("refuses a summon when the deck raises nothing", function()
    assert.equal(1, #stage.empty(stage.ambush({ minions = {} })):order("repeat"):cues("refused", "locked"))
  end)

  it("leaves 1 HP once with Undying, and then names the killer and its attack", function()
    local scene = stage.empty(stage.ambush({ hp = 10, passives = { "undying" } }))
    scene:foe("mage", 6, 0)
    scene:next_cue("undying")
    assert.same({ 1 }, { scene.hero.hp, scene.arena.outcome })
    scene:next_cue("ended")
    local outcome = scene.arena.outcome
    assert.same({ "died", 0, {}, "mage" }, { outcome.ending, outcome.hp, outcome.passives, outcome.killer.foe })
    assert.equal("Arcane Blast", stage.module("content/arena/attacks").ATTACKS[outcome.killer.attack].name.en)
  end)
end)
