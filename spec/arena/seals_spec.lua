local stage = require("spec.support.arena")

local seals = stage.module("arena/hero/seals")
local shieldOf = stage.module("arena/hero/shield").shieldOf
local wounds = stage.module("arena/hero/wounds")
local SEALS = stage.module("content/arena/seals").SEALS

local HAND = { "strike", "defend", "rot", "shambler", "dig+", "wound", "darkMight" }
local SECOND = 30

local function at_the_gate()
  local scene = stage.empty(stage.ambush({ hand = HAND, hp = 50 }))
  scene.arena.corpses = 10
  return scene
end

local function seal(scene, action, card)
  for place, key in ipairs(HAND) do
    if key == card then scene:step(1, { order = "seal", choice = seals.sealChoice(action, place - 1) }) end
  end
  return scene
end

local function sealed(scene)
  local cards = {}
  for action, held in pairs(scene.arena.carried.seals) do cards[action] = held.card end
  return cards
end

describe("sealing", function()
  it("takes no time, gives a card one seal and a seal one card, and can be taken back", function()
    local scene = seal(seal(at_the_gate(), "summon", "strike"), "explode", "defend")
    assert.same({ { summon = "strike", explode = "defend" }, 0 }, { sealed(scene), scene.arena.tick })
    assert.same({ explode = "strike" }, sealed(seal(scene, "explode", "strike")))
    assert.same({}, sealed(seal(scene, "explode", "strike")))
  end)

  it("refuses a card with no form in the arena, a place past the hand, and any card once the wave is on", function()
    local scene = seal(seal(at_the_gate(), "summon", "wound"), "explode", "darkMight")
    scene:step(1, { order = "seal", choice = seals.sealChoice("summon", #HAND) })
    assert.same({}, sealed(seal(scene:step(1), "summon", "strike")))
  end)

  it("keeps the part of a card that has a form, with its upgrade", function()
    assert.same({ { kind = "shield", amount = 14, seconds = 20 } }, seals.sealedEffects("dig+"))
  end)
end)

describe("a sealed card", function()
  it("deals a multiple of its damage to enemies in reach, once for each cooldown", function()
    local scene = seal(at_the_gate(), "formation", "strike"):invulnerable()
    local near, far = scene:dummy(SEALS.radius - 0.5, 0), scene:dummy(SEALS.radius + 1.5, 0)
    local blow = 6 * SEALS.damageFactor
    scene:order("formation")
    assert.same({ blow, 0 }, { stage.harm(near), stage.harm(far) })
    scene:step(SEALS.cooldown * SECOND - 2):order("formation")
    assert.same({ 2, blow }, { #scene:cues("formation"), stage.harm(near) })
    scene:step(SEALS.cooldown * SECOND):order("formation")
    assert.equal(2 * blow, stage.harm(near))
  end)

  it("turns block into a shield that stops blows for 20 seconds", function()
    local scene = seal(at_the_gate(), "summon", "defend"):order("summon", "skeletonWarrior")
    local shield = shieldOf(scene.arena)
    wounds.hurtHero(scene.arena, 3, "swarmer", "stab")
    assert.same({ 10, 50, 7 }, { shield, scene.hero.hp, shieldOf(scene.arena) })
    assert.equal(7, shieldOf(scene:step(19 * SECOND).arena))
    assert.equal(0, shieldOf(scene:step(SECOND).arena))
  end)

  it("turns Poison into a cloud that lasts four seconds", function()
    local scene = seal(at_the_gate(), "formation", "rot"):invulnerable()
    local dummy = scene:dummy(2, 0)
    scene:order("formation"):step(6 * SECOND)
    assert.equal(4 * 4, stage.harm(dummy))
  end)

  it("raises its minion for nothing, and only on its own action", function()
    local scene = seal(at_the_gate(), "explode", "shambler"):order("formation")
    assert.equal(0, scene.arena.minions.count)
    scene:step(1, { explode = true }):step(1)
    assert.equal(1, #stage.live(scene.arena.minions, "id", "zombie"))
  end)
end)

describe("an ambush's outcome", function()
  it("lists the survivors, strongest first and without thralls, and the corpses held", function()
    local scene = at_the_gate()
    scene:statue("skeletonWarrior", 1, 0)
    scene:statue("graveKnight", 2, 0)
    stage.module("arena/legion/thralls").raiseThrall(scene.arena, "wraith", scene.hero, 30)
    local outcome = stage.module("arena/ending").outcomeOf(scene.arena, "won")
    assert.same({ { "graveKnight", "skeletonWarrior" }, 10 }, { outcome.legion, outcome.corpses })
  end)
end)
