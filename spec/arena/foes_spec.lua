local stage = require("spec.support.arena")
local harm = stage.module("arena/harm")

local function gap_between(cues)
  return cues[2].tick - cues[1].tick
end

describe("enemies", function()
  -- HP, attack, speed, corpses, XP
  local TABLE = {
    swarmer = { 15, 5, 5, 1, 3 },
    halberdier = { 40, 12, 3.5, 1, 3 },
    archer = { 25, 8, 3, 1, 3 },
    shielder = { 80, 6, 2.5, 2, 3 },
    knight = { 150, 20, 4, 3, 15 },
    mage = { 80, 30, 3, 3, 15 },
    assassin = { 60, 35, 6, 3, 15 },
    paladin = { 500, 20, 5, 10, 50 },
    dragon = { 1200, 25, 4, 10, 50 },
    archmage = { 800, 30, 3, 10, 50 },
    champion = { 2000, 35, 5, 10, 50 },
  }

  for id, row in pairs(TABLE) do
    it(("give the %s its HP, attack, speed, corpses and XP"):format(id), function()
      local scene = stage.empty()
      local foe = scene:foe(id, -20, 0)
      assert.same({ row[1], row[2] }, { foe.hp, foe.attack })
      assert.near(row[3], scene:step(30) and foe.x + 20, 1e-9)
      stage.extra(foe).phase = foe.stats.phases and #foe.stats.phases - 1 or 0
      harm.hurtFoe(scene.arena, foe, 9999, nil)
      assert.equal(row[4], #stage.live(scene.arena.pickups, "kind", "corpse"))
      assert.near(row[5] * 1.2, stage.live(scene.arena.pickups, "kind", "orb")[1].amount, 1e-9)
    end)
  end

  it("keep apart in a crowd, even from the same spots", function()
    local scene = stage.empty()
    for place = 1, 30 do
      scene:dummy(10 + place % 5 * 0.1, 10 + place % 3 * 0.1)
    end
    local foes = stage.live(scene:step(90).arena.foes)
    for i, a in ipairs(foes) do
      for j = i + 1, #foes do
        assert.is_true(stage.distance(a, foes[j]) > 0.75)
      end
    end
  end)

  it("get round an obstacle that they meet head-on", function()
    local scene = stage.empty():obstacle(4, 4, 1.6):place_hero(0, 4)
    local foe = scene:foe("swarmer", 9, 4)
    scene:until_(function()
      assert.is_true(stage.distance(foe, { x = 4, y = 4 }) > 1.94)
      return scene.hero.hp < 100
    end)
    assert.is_true(scene.arena.tick < 120)
  end)

  it("are all found by a look around a point, wherever they stand", function()
    local nearby, scene = stage.module("arena/world/nearby"), stage.empty():invulnerable()
    math.randomseed(7)
    for _ = 1, 150 do
      scene:foe("halberdier", math.random() * 30 - 15, math.random() * 30 - 15)
    end
    for _ = 1, 100 do
      local centre, radius, expected =
        { x = math.random() * 36 - 18, y = math.random() * 36 - 18 }, math.random() * 9, 0
      for _, foe in ipairs(stage.live(scene:step().arena.foes)) do
        expected = expected + (stage.distance(foe, centre) <= radius + foe.radius and 1 or 0)
      end
      assert.equal(expected, nearby.findFoesNear(scene.arena, centre, radius))
    end
  end)
end)

describe("an enemy's behaviour", function()
  it("lets the halberdier strike from further than a swarmer", function()
    for id, least in pairs({ halberdier = 1.35, swarmer = 0.55 }) do
      local scene = stage.empty()
      local foe = scene:foe(id, 4, 0)
      assert.near(least + 0.1, scene:next_cue("heroHit") and foe.x, 0.11)
    end
  end)

  it("keeps the archer between 5 and 7 away, shooting", function()
    for _, start in ipairs({ 2, 14 }) do
      local scene = stage.empty()
      local foe = scene:foe("archer", start, 0)
      assert.near(6, scene:step(180) and foe.x, 1)
      assert.equal(8, scene:cues("heroHit", "arrow")[1].amount)
    end
  end)

  it("halves blows on the shielder's front, but not its back, and turns it to the hero", function()
    local scene = stage.empty()
    local foe = scene:dummy(4, 0, "shielder")
    harm.hurtFoe(scene.arena, foe, 20, scene.hero)
    assert.equal(10, stage.harm(foe))
    harm.hurtFoe(scene:place_hero(8, 0).arena, foe, 20, scene.hero)
    assert.equal(30, stage.harm(foe))
    harm.hurtFoe(scene:step(75).arena, foe, 20, scene.hero)
    assert.equal(40, stage.harm(foe))
  end)

  it("makes the knight signal a dash every 3 s, for 1.5 times its attack", function()
    local scene = stage.empty()
    scene:foe("knight", 5, 0)
    local lane = scene:step().arena.hazards.items[1]
    assert.same({ "lane", -1, 18 }, { lane.shape, lane.dirX, lane.activeAt - lane.bornAt })
    assert.equal(30, scene:next_cue("heroHit").amount)
    assert.equal(90, gap_between(scene:step(80):cues("signal")))
  end)

  it("lets a step aside dodge the dash", function()
    local scene = stage.empty()
    scene:foe("knight", 5, 0)
    assert.equal(100, scene:step(8):step(27, { move = stage.move(0, 1) }).hero.hp)
  end)

  it("makes the mage mark a radius-2 blast every 2 s, 1 s ahead", function()
    local scene = stage.empty():formation("none")
    scene:foe("mage", 6, 0)
    local inside, outside = scene:statue("zombie", 0, 2.39), scene:statue("zombie", 0, -2.41)
    local hit = scene:next_cue("heroHit")
    assert.same({ 31, 30, 30, 60 }, { hit.tick, hit.amount, inside.hp, outside.hp })
    assert.equal(60, gap_between(scene:step(35):cues("signal")))
  end)

  it("takes a mark away when its maker dies", function()
    local scene = stage.empty()
    local mage = scene:foe("mage", 6, 0)
    harm.hurtFoe(scene:step(10).arena, mage, 999, nil)
    assert.same({ 0, 100 }, { scene:step().arena.hazards.count, scene:step(30).hero.hp })
  end)

  it("fades the assassin past the legion to the hero's side, for a double first hit", function()
    local scene = stage.empty():upgrade("vitality", 5)
    scene:minion("skeletonArcher", 1.3, 0)
    local foe = scene:foe("assassin", 9.9, 0)
    local stab = scene:next_cue("signal", "backstab")
    assert.is_true(foe.x < 0.1 and #scene:cues("signal", "fade") == 1)
    assert.equal(0, #scene:cues("foeHit"))
    local first, second = scene:next_cue("heroHit"), scene:next_cue("heroHit")
    assert.same({ 70, 35, 18 }, { first.amount, second.amount, first.tick - stab.tick })
  end)
end)
