local stage = require("spec.support.arena")
local harm = stage.module("arena/harm")
local wounds = stage.module("arena/hero/wounds")
local shots = stage.module("arena/world/fire")

local EAST = { move = stage.move(1, 0) }

local function speed_of(hero)
  return math.sqrt((hero.x - hero.prevX) ^ 2 + (hero.y - hero.prevY) ^ 2) * 30
end

describe("the hero's stats", function()
  it("start at 100 HP, speed 5, 3 slots, 10 corpses, a 2 s cooldown and no defense", function()
    local scene = stage.run()
    local expected =
      { maxHp = 100, moveSpeed = 5, summonSlots = 3, corpseCapacity = 10, summonCooldown = 2, defense = 0 }
    assert.same(expected, scene.arena.stats)
    assert.equal(100, scene.hero.hp)
  end)

  it("stop at 300, 8, 15, 30, 0.5 s and 20, meta upgrades and level-ups together", function()
    local scene = stage.empty(stage.survival({ meta = { hp = 5, slot = 3, defense = 5 } }))
    for _, id in ipairs({ "vitality", "swiftness", "slot", "capacity", "quickRite", "armor" }) do
      scene:upgrade(id, 12)
    end
    local caps =
      { maxHp = 300, moveSpeed = 8, summonSlots = 15, corpseCapacity = 30, summonCooldown = 0.5, defense = 20 }
    assert.same(caps, scene.arena.stats)
    assert.equal(300, scene.hero.hp)
  end)

  it("take max(1, attack - defense) from a hit", function()
    for attack, lost in pairs({ [20] = 12, [9] = 1, [8] = 1, [2] = 1 }) do
      local scene = stage.empty():upgrade("armor", 2)
      wounds.hurtHero(scene.arena, attack, "swarmer", "stab")
      assert.equal(100 - lost, scene.hero.hp)
    end
  end)

  it("are sheltered by Phalanx and Circle, by 4% and 3% of an attack for each filled slot", function()
    for formation, lost in pairs({ phalanx = 30, circle = 35, charge = 50 }) do
      local scene = stage.empty():formation(formation)
      for place = 1, 10 do
        scene:minion("zombie", place, 0)
      end
      wounds.hurtHero(scene.arena, 50, "swarmer", "stab")
      assert.equal(100 - lost, scene.hero.hp)
    end
  end)
end)

describe("the hero's movement", function()
  it("reaches full speed in 0.1 s", function()
    local scene = stage.empty():step(2, EAST)
    assert.near(10 / 3, speed_of(scene.hero), 1e-9)
    assert.near(5, speed_of(scene:step(1, EAST).hero), 1e-9)
    assert.near(5, speed_of(scene:step(10, EAST).hero), 1e-9)
  end)

  it("stops in 0.05 s, a tick and a half", function()
    local scene = stage.empty():step(5, EAST)
    assert.near(5 / 3, speed_of(scene:step().hero), 1e-9)
    assert.equal(0, speed_of(scene:step().hero))
  end)

  it("is as fast in all eight directions, at 0.707 an axis on a diagonal", function()
    for x = -1, 1 do
      for y = -1, 1 do
        local hero = stage.empty():step(5, { move = stage.move(x, y) }).hero
        local share = x ~= 0 and y ~= 0 and 0.7071 or 1
        assert.near(5 * share * x, hero.velocityX, 0.001)
        assert.near(5 * share * y, hero.velocityY, 0.001)
      end
    end
  end)

  it("slides along a wall", function()
    local scene = stage.empty():place_hero(37.5, 0):step(30, { move = stage.move(1, 1) })
    assert.near(37.6, scene.hero.x, 1e-9)
    assert.near(5 * 0.7071 / 30, scene.hero.y - scene.hero.prevY, 0.001)
  end)

  it("slides round an obstacle without entering it", function()
    local scene = stage.empty():obstacle(4, 4, 1):place_hero(1, 4.3)
    for _ = 1, 60 do
      assert.is_true(stage.distance(scene:step(1, EAST).hero, { x = 4, y = 4 }) >= 1.4 - 1e-9)
    end
    assert.is_true(scene.hero.x > 6)
  end)

  it("goes on during an attack, a summon and Explode", function()
    local scene = stage.empty():step(5, EAST)
    scene.arena.corpses = 5
    scene:step(1, { move = EAST.move, attack = true, explode = true, order = "repeat" }):step(1, EAST)
    assert.same({ 1, 1, 1 }, { #scene:cues("swing"), #scene:cues("summoned"), #scene:cues("explosion") })
    assert.near(5, speed_of(scene.hero), 1e-9)
  end)
end)

describe("hits on the hero", function()
  local function standing_foe(scene, x, id)
    local foe = scene:dummy(x, 0, id)
    foe.touchReadyAt = 0
    return foe
  end

  it("need contact with a circle of radius 0.4", function()
    for gap, hp in pairs({ [0.39] = 95, [0.41] = 100 }) do
      local scene = stage.empty()
      standing_foe(scene, gap + 0.35)
      assert.equal(hp, scene:step(3).hero.hp)
    end
  end)

  it("come from one enemy every 0.5 s at most, even without invulnerability", function()
    local scene = stage.empty()
    standing_foe(scene, 0.7)
    for _ = 1, 31 do
      scene:step().hero.invulnerableUntil = 0
    end
    local hits = scene:cues("heroHit")
    assert.same({ 1, 16, 31 }, { hits[1].tick, hits[2].tick, hits[3].tick })
  end)

  it("give 0.5 s of invulnerability against touches, shots and marked ground", function()
    local scene = stage.empty()
    scene:foe("mage", 0, 6)
    scene:step(24)
    wounds.hurtHero(scene.arena, 1, "swarmer", "stab")
    standing_foe(scene, 0.7)
    local arrow = shots.fire(scene.arena, "arrow", { x = -2, y = 0 }, 1, 0, 10, 9)
    arrow.foe, arrow.damage = "archer", 8
    assert.equal(99, scene:step(14).hero.hp)
    assert.same({ 0, 0 }, { scene.arena.shots.count, scene.arena.hazards.count })
    assert.equal(94, scene:step().hero.hp)
  end)

  it("never move the hero", function()
    local scene = stage.empty()
    scene:foe("knight", 4, 0)
    scene:foe("swarmer", -2, 0)
    scene:next_cue("heroHit", "lance")
    scene:step(10)
    assert.same({ 0, 0 }, { scene.hero.x, scene.hero.y })
  end)

  it("fall on a minion that stands in between", function()
    local scene = stage.empty():formation("none")
    local guard = scene:statue("zombie", 0.6, 0)
    standing_foe(scene, 1.4, "halberdier")
    assert.same({ 100, 48 }, { scene:step().hero.hp, guard.hp })
  end)

  it("pass a minion that stands behind the hero", function()
    local scene = stage.empty()
    scene:statue("zombie", -0.6, 0)
    standing_foe(scene, 1.4, "halberdier")
    assert.equal(88, scene:step().hero.hp)
  end)

  it("are taken by a minion in an arrow's path", function()
    local scene = stage.empty():formation("none")
    local guard = scene:statue("zombie", 2, 0)
    scene:foe("archer", 6, 0)
    scene:next_cue("minionHit")
    assert.same({ 100, 52 }, { scene:step(15).hero.hp, guard.hp })
  end)
end)

describe("death", function()
  it("ends the run at once, with its time, kills, largest legion, coins and killer", function()
    local scene = stage.empty()
    local minions = { scene:statue("zombie", 5, 5), scene:statue("zombie", 7, 5) }
    for _ = 1, 10 do
      harm.hurtFoe(scene.arena, scene:foe("swarmer", 20, 20), 99, nil)
    end
    scene:step(299)
    harm.hurtMinion(scene.arena, minions[1], 999)
    scene.hero.hp = 5
    scene:foe("swarmer", 0.7, 0)
    local outcome = scene:step().arena.outcome
    assert.same(
      { "died", 10, 10, 2, 6, 0 },
      { outcome.ending, outcome.seconds, outcome.kills, outcome.mostMinions, outcome.coins, outcome.hp }
    )
    assert.same({ foe = "swarmer", attack = "stab" }, outcome.killer)
  end)

  it("leaves the hero deaf to input, and the outcome as it was", function()
    local scene = stage.empty()
    wounds.hurtHero(scene.arena, 100, "swarmer", "stab")
    scene:step(90, { move = EAST.move, attack = true })
    assert.same({ 0, 0, 0 }, { scene.hero.x, #scene:cues("swing"), scene.arena.outcome.seconds })
  end)
end)
