local stage = require("spec.support.arena")
local harm = stage.module("arena/harm")

local function bare()
  return stage.empty():formation("none")
end

--- The damage of a minion's first hit on a dummy in front of it, and the ticks between its attacks.
local function first_blows(scene, id)
  local minion = scene:minion(id, 1.3, 0)
  minion.bornAt = 15
  scene:dummy(2.5, 0)
  local damage = scene:next_cue("foeHit").amount
  return damage, minion.attackReadyAt - minion.struckAt, minion
end

local function pace_of(scene, id)
  local minion = scene:minion(id, -2.5, 0)
  scene:step()
  return stage.distance(minion, { x = minion.prevX, y = minion.prevY }) * 30
end

describe("minions", function()
  -- HP, attack, seconds between attacks, speed, range, slots
  local TABLE = {
    skeletonWarrior = { 30, 12, 1, 4.5, 1.5, 1 },
    zombie = { 60, 6, 1.5, 3, 1.2, 1 },
    skeletonArcher = { 20, 8, 1.2, 4, 7, 1 },
    graveKnight = { 100, 18, 1.2, 5, 1.8, 1 },
    wraith = { 40, 25, 2, 5.5, 8, 1 },
    boneGolem = { 180, 10, 2.5, 2, 2, 1 },
    deathKnight = { 280, 44, 1, 5, 1.8, 2 },
    boneDragon = { 300, 64, 2, 6, 5, 2 },
    lich = { 160, 44, 1.4, 4, 8, 2 },
  }

  local function strikes_at(id, gap)
    local scene = stage.empty()
    local minion = scene:minion(id, 1.3, 0)
    scene:dummy(1.3 + gap + 0.35, 0)
    return scene:step(10) and minion.struckAt > 0
  end

  for id, row in pairs(TABLE) do
    it(("give the %s its HP, attack, rate, speed, range and slots"):format(id), function()
      local scene = bare()
      local damage, ticks, minion = first_blows(scene, id)
      assert.same({ row[1], row[2], row[6] }, { minion.maxHp, damage, scene.arena.legion.slotsUsed })
      assert.near(row[3] * 30, ticks, 1e-9)
      assert.near(row[4], pace_of(bare(), id), 1e-9)
      assert.same({ true, false }, { strikes_at(id, row[5] - 0.01), strikes_at(id, row[5] + 0.01) })
    end)
  end

  it("go for an enemy within 1.5 times their range, the one nearest the hero first", function()
    local scene = bare()
    local minion = scene:minion("skeletonWarrior", 1.3, 0)
    local outside = scene:dummy(1.3 + 2.26 + 0.35, 0)
    assert.is_nil(scene:step(10) and minion.target)
    outside.x = outside.x - 0.02
    assert.equal(outside, scene:step(6) and minion.target)
    local nearer_hero = scene:dummy(0, 1.2)
    assert.equal(nearer_hero, scene:step(6) and minion.target)
  end)

  it("return from 5 away at 1.2 times the hero's speed, and strike on the way", function()
    local scene = bare()
    local zombie = scene:minion("zombie", 6.31, 0)
    local foe = scene:dummy(6.31, 1.2)
    scene:step()
    assert.near(6, (zombie.prevX - zombie.x) * 30, 1e-9)
    assert.equal(6, stage.harm(foe))
    local nearer = bare()
    local idle = nearer:minion("zombie", 6.29, 0)
    assert.is_false(nearer:step() and idle.returning)
  end)

  it("keep up with a running hero", function()
    local scene = bare():place_hero(-30, 0)
    local golem = scene:minion("boneGolem", -29, 0)
    scene:step(300, { move = stage.move(1, 0) })
    assert.is_true(stage.distance(golem, scene.hero) < 4.5)
  end)

  it("block enemies", function()
    local scene = bare()
    scene:statue("boneGolem", 3, 0)
    local foe = scene:foe("swarmer", 6, 0)
    assert.equal(100, scene:step(90).hero.hp)
    assert.is_true(foe.x > 3.7)
  end)

  it("do not overlap", function()
    local scene = bare()
    for _ = 1, 15 do
      scene:minion("skeletonWarrior", 1, 1)
    end
    local minions = stage.live(scene:step(90).arena.minions)
    for i, a in ipairs(minions) do
      for j = i + 1, #minions do
        assert.is_true(stage.distance(a, minions[j]) > 0.75)
      end
    end
  end)

  it("leave no corpses, but for the Lich's 3", function()
    for id in pairs(TABLE) do
      local scene = bare()
      harm.hurtMinion(scene.arena, scene:minion(id, 9, 0), 999)
      assert.equal(id == "lich" and 3 or 0, scene.arena.pickups.count)
    end
  end)
end)

describe("a minion's special", function()
  it("sends the archer's arrow at 10 a second to where its target will be", function()
    local scene = bare():invulnerable():place_hero(0, 0)
    scene:statue("zombie", -9, -9)
    local archer = scene:minion("skeletonArcher", 1.3, 0)
    archer.attackReadyAt = 5
    local foe = scene:dummy(6, -2)
    foe.shoveY, foe.shoveTicks = 0.15, 60
    scene:next_cue("shot")
    assert.near(10, scene.arena.shots.items[1].speed * 30, 1e-9)
    assert.equal(8, scene:step(20) and stage.harm(foe))
  end)

  it("sends the wraith's bolt at 8 a second through every enemy", function()
    local scene, foes = bare(), {}
    scene:minion("wraith", 1.3, 0)
    for place = 1, 6 do
      foes[place] = scene:dummy(2 + place, 0)
    end
    assert.near(8, scene:step().arena.shots.items[1].speed * 30, 1e-9)
    scene:step(40)
    for _, foe in ipairs(foes) do
      assert.equal(25, stage.harm(foe))
    end
  end)

  it("lets the golem hit all round and knock back by 0.8", function()
    local scene = bare()
    scene:minion("boneGolem", 1.3, 0)
    local above, below = scene:dummy(1.3, 1.5), scene:dummy(1.3, -1.5)
    scene:step(10)
    assert.same({ 10, 10 }, { stage.harm(above), stage.harm(below) })
    assert.near(2.3, above.y, 1e-9)
  end)

  it("gives the death knight an aura of 3 a second within 3", function()
    local scene = stage.empty()
    scene:minion("deathKnight", 1.3, 0)
    local inside, outside = scene:dummy(1.3, 3.3), scene:dummy(1.3, -3.4)
    scene:step(120)
    assert.same({ 12, 0 }, { stage.harm(inside), stage.harm(outside) })
  end)

  it("gives the bone dragon a 60-degree breath", function()
    local scene = bare()
    scene:minion("boneDragon", 1.3, 0)
    scene:dummy(3, 0)
    local inside, outside = scene:dummy(4.3, 3 * math.tan(math.rad(29))), scene:dummy(4.3, -3 * math.tan(math.rad(31)))
    scene:step()
    assert.same({ 64, 0 }, { stage.harm(inside), stage.harm(outside) })
  end)

  it("lets only the bone dragon over an obstacle", function()
    for id, passes in pairs({ boneDragon = true, deathKnight = false }) do
      local scene = bare():obstacle(4, 4, 1)
      local minion = scene:statue(id, 4.2, 4)
      assert.equal(passes, scene:step() and minion.x == 4.2)
    end
  end)

  it("lets the lich heal others within 5 by 5 a second", function()
    local scene = bare()
    local lich, near, far = scene:statue("lich", 0, 2), scene:statue("zombie", 4.9, 2), scene:statue("zombie", -5.1, 2)
    lich.hp, near.hp, far.hp = 10, 10, 10
    scene:step(60)
    assert.same({ 10, 20, 10 }, { lich.hp, near.hp, far.hp })
  end)
end)

describe("formations", function()
  local function places(id, count)
    local scene = stage.empty():formation(id)
    for place = 1, count do
      scene:minion("skeletonWarrior", place % 4, place // 4)
    end
    return stage.live(scene:step().arena.minions), scene
  end

  it("cycle from Phalanx through Charge and Circle, every 3 s at most", function()
    local scene, seen = stage.empty(), {}
    scene:step(181, { order = "formation" })
    for place, cue in ipairs(scene:cues("formation")) do
      seen[place] = cue.subject .. cue.tick
    end
    assert.same({ "charge1", "circle91", "phalanx181" }, seen)
  end)

  it("give nothing in their first second, and keep each minion's share of HP", function()
    local scene = stage.empty()
    local knight = scene:minion("graveKnight", 1, 0)
    knight.hp = 50
    assert.same({ 0, 100 }, { scene:order("formation"):step(29).arena.legion.effect.defense, knight.maxHp })
    assert.near(85, scene:step() and knight.maxHp, 1e-9)
    assert.near(42.5, knight.hp, 1e-9)
  end)

  it("put a Phalanx in rows of 5, 5, 3 and 2 in front", function()
    local rows = {}
    for _, minion in ipairs((places("phalanx", 15))) do
      local row = math.floor(5.4 - minion.ahead)
      rows[row] = (rows[row] or 0) + 1
    end
    assert.same({ 5, 5, 3, 2 }, rows)
  end)

  it("put a Charge in a wedge with its tip 3 ahead", function()
    local wedge = places("charge", 5)
    assert.same({ 3, 0 }, { wedge[1].ahead, math.abs(wedge[1].aside) })
    assert.same({ wedge[2].ahead, wedge[2].aside }, { wedge[3].ahead, -wedge[3].aside })
    assert.is_true(wedge[4].ahead < wedge[2].ahead and wedge[4].aside > wedge[2].aside)
  end)

  it("put a Circle on a ring of radius min(2.5 + 0.15 n, 4)", function()
    for count, radius in pairs({ [4] = 3.1, [15] = 4 }) do
      local ring, scene = places("circle", count)
      scene:step(120)
      for _, minion in ipairs(ring) do
        assert.near(radius, stage.distance(minion, scene.hero), 0.01)
      end
    end
  end)

  it("face the way the hero last moved, with ranged minions behind", function()
    local scene = stage.empty():formation("charge")
    local archer, warrior = scene:minion("skeletonArcher", 0, 0), scene:minion("skeletonWarrior", 1, 1)
    scene:step(3, { move = stage.move(0, -1) }):step(60)
    assert.near(scene.hero.y - 3, warrior.y, 0.01)
    assert.is_true(archer.y > warrior.y)
  end)

  it("change attack, rate and speed as their table says", function()
    for id, row in pairs({ phalanx = { 12, 30, 4.05 }, charge = { 13, 30, 5.175 }, circle = { 12, 30, 4.5 } }) do
      local damage, ticks = first_blows(stage.empty():formation(id), "skeletonWarrior")
      assert.same({ row[1], row[2] }, { damage, ticks })
      assert.near(row[3], pace_of(stage.empty():formation(id):place_hero(-2, 0), "skeletonWarrior"), 1e-9)
    end
  end)

  it("give a Phalanx 3 defense and no knockback, and hold it in place", function()
    local scene = stage.empty()
    local zombie = scene:minion("zombie", 1.3, 0)
    scene:dummy(3.2, 0)
    harm.hurtMinion(scene.arena, zombie, 10)
    harm.hurtMinion(scene.arena, zombie, 2)
    harm.knockMinion(scene.arena, zombie, scene.hero, 2)
    assert.same({ 52, 1.3 }, { scene:step(3) and zombie.hp, zombie.x })
  end)
end)

describe("the legion's upgrades", function()
  it("add 10% attack, 25% rate, 25% HP and 15% speed a rank", function()
    local scene = bare():upgrade("legionAttack", 5):upgrade("legionRate", 5):upgrade("legionHp", 2)
    local damage, ticks, minion = first_blows(scene, "skeletonWarrior")
    assert.same({ 18, 13, 45 }, { damage, ticks, minion.maxHp })
    assert.near(4.5 * 1.15, pace_of(bare():upgrade("legionSpeed"), "skeletonWarrior"), 1e-9)
  end)

  it("steal 15% of the damage as life", function()
    local scene = bare():upgrade("lifeSteal")
    local minion = scene:minion("skeletonWarrior", 1.3, 0)
    minion.hp = 10
    scene:dummy(2.5, 0)
    assert.near(11.8, scene:step() and minion.hp, 1e-9)
  end)

  it("make about 30% of the hits critical, for double damage", function()
    local scene = bare():upgrade("critical")
    first_blows(scene, "skeletonWarrior")
    local criticals = scene:step(3000):cues("foeCrit")
    assert.near(30, #criticals, 10)
    assert.equal(24, criticals[1].amount)
  end)
end)

describe("an enemy at the hero's back", function()
  for _, formation in ipairs({ "phalanx", "charge", "circle" }) do
    it("is fought off by minions in " .. formation .. ", who then go back to their places", function()
      local scene = stage.empty():formation(formation)
      local guard = scene:minion("skeletonWarrior", 1, 0)
      scene:step(60)
      local place = { x = guard.x, y = guard.y }
      local swarmer = scene:foe("swarmer", -1, 0)
      scene:until_(function() return not swarmer.active end)
      assert.is_true(#scene:cues("heroHit") <= 6, #scene:cues("heroHit") .. " stabs")
      assert.is_true(stage.distance(scene:step(90) and guard, place) < 0.1)
    end)
  end
end)
