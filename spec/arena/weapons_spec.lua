local stage = require("spec.support.arena")
local weapons = stage.module("arena/hero/staff")

local ATTACK = { attack = true }

local function at_angle(scene, degrees, distance)
  return scene:dummy(distance * math.cos(math.rad(degrees)), distance * math.sin(math.rad(degrees)))
end

local function archer()
  return stage.empty(stage.survival({ weapon = "arrow" }))
end

describe("the staff", function()
  it("hits for 15 within 1.8 and 45 degrees either side of the aim", function()
    for _, case in ipairs({
      { 44, 1.5, 15 },
      { -44, 1.5, 15 },
      { 46, 1.5, 0 },
      { 180, 1, 0 },
      { 0, 2.14, 15 },
      { 0, 2.16, 0 },
    }) do
      local scene = stage.empty()
      local foe = at_angle(scene, case[1], case[2])
      scene:step(10, ATTACK)
      assert.equal(case[3], stage.harm(foe))
    end
  end)

  it("follows the aim", function()
    local scene = stage.empty()
    local foe = scene:dummy(0, -1.5)
    scene:step(10, { attack = true, aim = stage.aim(0, -3) })
    assert.equal(15, stage.harm(foe))
  end)

  it("winds up for 0.1 s, is active until 0.25 s and recovers until 0.3 s", function()
    local scene, phases = stage.empty(), {}
    scene:dummy(1, 0)
    for tick = 1, 10 do
      phases[tick] = weapons.swingPhase(scene:step(1, ATTACK).arena) or "none"
    end
    assert.equal("windUp windUp windUp active active active active active recovery none", table.concat(phases, " "))
    assert.equal(4, scene:cues("foeHit")[1].tick)
  end)

  it("hits every enemy in the sector, each once a swing, and swings once a second", function()
    local scene = stage.empty()
    local foes = { at_angle(scene, -40, 1.8), at_angle(scene, 0, 1), at_angle(scene, 40, 1.8) }
    for _, foe in ipairs(foes) do
      foe.firm = true
    end
    scene:step(30, ATTACK)
    assert.same({ 15, 15, 15 }, { stage.harm(foes[1]), stage.harm(foes[2]), stage.harm(foes[3]) })
    assert.equal(31, scene:next_cue("swing", nil, ATTACK).tick)
  end)

  it("knocks back by 1.5, and gains 5 damage and 0.5 knockback a rank", function()
    for rank = 0, 3 do
      local scene = stage.empty():upgrade("staff", rank)
      local foe = scene:dummy(1, 0)
      scene:step(20, ATTACK)
      assert.equal(15 + 5 * rank, stage.harm(foe))
      assert.near(2.5 + 0.5 * rank, foe.x, 1e-9)
    end
  end)
end)

describe("the soul arrow", function()
  it("flies 12 a second for 8 units, every 0.8 s", function()
    local scene = archer():step(1, ATTACK)
    local shot = scene.arena.shots.items[1]
    assert.near(12 / 30, shot.x, 1e-9)
    scene:until_(function()
      return not shot.active
    end)
    assert.near(8, shot.x, 1e-9)
    assert.equal(25, scene:next_cue("shot", nil, ATTACK).tick)
  end)

  it("is 0.3 wide", function()
    for aside, damage in pairs({ [0.49] = 10, [0.51] = 0 }) do
      local scene = archer():step(1, ATTACK)
      local foe = scene:dummy(4, aside)
      scene:step(20)
      assert.equal(damage, stage.harm(foe))
    end
  end)

  it("stops at the first enemy, and gains 3 damage and 1 pierce a rank", function()
    for rank = 0, 3 do
      local scene, foes = archer():upgrade("arrow", rank), {}
      for place = 5, 1, -1 do
        foes[place] = scene:dummy(place == 1 and 1 or 1 + place, 0)
      end
      scene:step(1, ATTACK):step(22)
      for place, foe in ipairs(foes) do
        assert.equal(place <= 1 + rank and 10 + 3 * rank or 0, stage.harm(foe))
      end
    end
  end)

  it("shatters on its first hit: half damage within 1.5, and all pushed back 1", function()
    local scene = archer()
    local struck, beside, clear = scene:dummy(4, 0), scene:dummy(4, 1.5), scene:dummy(4, -2)
    scene:step(1, ATTACK):step(22)
    assert.same({ 10, 5, 0 }, { stage.harm(struck), stage.harm(beside), stage.harm(clear) })
    assert.near(5, struck.x, 1e-9)
    assert.near(1, stage.distance(beside, { x = 4, y = 1.5 }), 1e-9)
    assert.equal(4, clear.x)
  end)

  it("bends towards an enemy within 15 degrees of the aim, and no other", function()
    for degrees, damage in pairs({ [14] = 10, [-14] = 10, [16] = 0, [-16] = 0 }) do
      local scene = archer()
      local foe = at_angle(scene, degrees, 6)
      scene:step(1, ATTACK):step(22)
      assert.equal(damage, stage.harm(foe))
    end
  end)

  it("prefers the nearer of two, and never bends further than 15 degrees", function()
    local scene = archer()
    at_angle(scene, -10, 7)
    local near = at_angle(scene, 10, 5)
    local shot = scene:step(1, ATTACK).arena.shots.items[1]
    assert.equal(near, shot.target)
    near.y = 6
    scene:step(15)
    assert.near(15, math.deg(math.atan(shot.dirY, shot.dirX)), 3.001)
    assert.is_true(shot.dirX >= math.cos(math.rad(15.001)))
  end)

  it("never tunnels, however fast, and hits the nearer enemy first", function()
    local scene = archer():step(1, ATTACK)
    local far, near = scene:dummy(5, 0), scene:dummy(3, 0)
    scene.arena.shots.items[1].speed = 7
    scene:step()
    assert.same({ 10, 0 }, { stage.harm(near), stage.harm(far) })
  end)

  it("is stopped by an obstacle", function()
    local scene = archer():obstacle(4, 4, 0.5):place_hero(1, 4)
    local foe = scene:dummy(7, 4)
    scene:step(1, ATTACK):step(22)
    assert.equal(0, stage.harm(foe))
  end)
end)

describe("auto-aim", function()
  it("holds fire with nobody in range, then attacks the nearest enemy", function()
    local scene, input = archer(), { attack = true, autoAim = true }
    local far = scene:dummy(12, 0)
    assert.equal(0, #scene:step(5, input):cues("shot"))
    local near = scene:dummy(-3, 3)
    far.x = 6
    scene:step(20, input)
    assert.same({ 10, 0 }, { stage.harm(near), stage.harm(far) })
  end)
end)
