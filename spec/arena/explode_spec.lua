local stage = require("spec.support.arena")
local pickups = stage.module("arena/world/pickups")

local HOLD = { explode = true }

local function with_corpses(corpses)
  local scene = stage.empty():upgrade("capacity", 4)
  scene.arena.corpses = corpses
  return scene
end

local function tap(scene)
  return scene:step(1, HOLD):step()
end

describe("Explode", function()
  it("spends every corpse on a tap, for 25 damage and 0.3 radius each, beyond a radius of 3", function()
    for _, corpses in ipairs({ 1, 10, 30 }) do
      local scene = with_corpses(corpses)
      local foe = scene:dummy(1, 0)
      assert.near(3 + 0.3 * corpses, tap(scene):cues("explosion")[1].amount, 1e-9)
      assert.same({ 25 * corpses, 0 }, { stage.harm(foe), scene.arena.corpses })
    end
  end)

  it("falls in a line from 100% at 1 to 70% at 2 and 40% at the rim", function()
    for distance, share in pairs({ [0.8] = 1, [1.5] = 0.85, [2] = 0.7, [4] = 0.55, [6] = 0.4, [6.4] = 0 }) do
      local scene = with_corpses(10)
      local foe = scene:dummy(0, distance)
      assert.near(250 * share, tap(scene) and stage.harm(foe), 1e-6)
    end
  end)

  it("charges half of the corpses a second while held, at 30% less speed", function()
    for ticks, left in pairs({ [15] = 15, [30] = 10, [60] = 0, [90] = 0 }) do
      local scene = with_corpses(20):step(ticks, { explode = true, move = stage.move(1, 0) })
      assert.near(3.5, scene.hero.velocityX, 1e-9)
      assert.equal(left, scene:step().arena.corpses)
    end
  end)

  it("cools down for 8 s, or for 4 with its upgrade", function()
    for rank, ticks in pairs({ [0] = 240, [1] = 120 }) do
      local scene = tap(with_corpses(5):upgrade("explodeHaste", rank))
      scene.arena.corpses = 5
      assert.equal(5, tap(scene:step(ticks - 2)).arena.corpses)
      assert.equal(0, tap(scene).arena.corpses)
    end
  end)

  it("does nothing, and starts no cooldown, without a corpse", function()
    local scene = tap(with_corpses(0))
    assert.same({ 0, 0 }, { #scene:cues("explosion"), scene.arena.explodeReadyAt })
  end)

  it("bursts the corpses that lie inside, once, for 15 within 2", function()
    local scene = with_corpses(1)
    pickups.drop(scene.arena, "corpse", 3, 0, 1)
    pickups.drop(scene.arena, "corpse", 4.5, 0, 1)
    local inside, outside = scene:dummy(5.3, 0), scene:dummy(3, 2.4)
    scene:dummy(-1, 0).hp = 1
    tap(scene)
    assert.same({ 15, 0, 1 }, { stage.harm(inside), stage.harm(outside), #scene:cues("burst") })
    assert.equal(2, #stage.live(scene.arena.pickups, "kind", "corpse"))
  end)

  it("deals 70% to a boss, all of it past a shield, and 50% more a rank", function()
    local scene = with_corpses(4):upgrade("explodeDamage")
    local boss, shielder = scene:dummy(-1, 0, "paladin"), scene:dummy(1, 0, "shielder")
    tap(scene)
    assert.near(105, stage.harm(boss), 1e-6)
    assert.near(150, stage.harm(shielder), 1e-6)
  end)
end)
