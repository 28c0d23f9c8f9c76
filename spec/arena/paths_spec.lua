local stage = require("spec.support.arena")
local harm = stage.module("arena/harm")
local wounds = stage.module("arena/hero/wounds")
local levels = stage.module("arena/hero/levels")
local offers = stage.module("arena/hero/offers")
local pickups = stage.module("arena/world/pickups")
local attack_of = stage.module("arena/legion/minion-attacks").attackOf
local UPGRADES = stage.module("content/arena/upgrades").UPGRADES

local function with(...)
  local scene = stage.empty():formation("none")
  for _, id in ipairs({ ... }) do
    scene:upgrade(id)
  end
  return scene
end

local function offer(scene)
  scene.arena.growth.offer, scene.arena.growth.xp = {}, levels.levelCost(scene.arena.growth.level)
  local cards = scene:step().arena.growth.offer
  scene.arena.growth.offer = {}
  return cards
end

local function ever_offered(scene)
  local seen = {}
  for _ = 1, 80 do
    for _, id in ipairs(offer(scene)) do
      seen[id] = true
    end
  end
  return seen
end

--- A hazard is the one way to hurt a minion in the course of a tick.
local function fell(scene, minion)
  local killer = scene:foe("halberdier", minion.x + 0.6, minion.y)
  killer.attack, killer.speed, killer.hp = 9999, 0, stage.TOUGH
  scene:next_cue("minionDied")
  killer.touchReadyAt = stage.NEVER
  return scene
end

local function rest(scene)
  scene.arena.wave.resting, scene.arena.wave.endsAt = false, scene.arena.tick
  scene:step().arena.wave.endsAt = stage.NEVER
  return scene
end

describe("a line", function()
  it("opens its next card only once the one before is taken", function()
    local before, after = ever_offered(with()), ever_offered(with("capacity"))
    for id, card in pairs(UPGRADES) do
      assert.is_false(card.needs ~= nil and before[id] == true, id)
    end
    assert.same({ true }, { after.explodeDamage, after.chainBlast })
  end)

  it("brings two capstones after five picks of a category, the best followed first, among three cards", function()
    local scene = with():upgrade("legionHp", 3):upgrade("legionAttack")
    assert.is_false(offers.isCapstone(offer(scene)[3]))
    local cards = offer(scene:upgrade("legionHp"))
    assert.same({ 3, "oldGuard", "theFew", "summoning" }, { #cards, cards[3], cards[1], UPGRADES[cards[2]].category })
  end)

  it("brings passed capstones back after two more picks", function()
    local scene = with():upgrade("slot", 5)
    assert.equal("tideOfBones", offer(scene)[2])
    assert.is_false(offers.isCapstone(offer(scene:upgrade("slot"))[2]))
    assert.equal("tideOfBones", offer(scene:upgrade("slot"))[2])
  end)

  it("gives a run one capstone of a category, and two in all", function()
    local scene = with("theFew"):upgrade("legionHp", 9)
    assert.is_nil(ever_offered(scene).oldGuard)
    assert.is_nil(ever_offered(scene:upgrade("reaper"):upgrade("slot", 5)).tideOfBones)
  end)
end)

describe("a line's card", function()
  it("Chain Blast bursts Explode's victims, and theirs in turn", function()
    local scene = with("chainBlast")
    scene.arena.corpses = 1
    scene:foe("peasant", 3, 0)
    scene:foe("peasant", 4.8, 0)
    local far = scene:dummy(6.6, 0)
    scene:step(1, { explode = true }):step()
    assert.same({ 2, 25 }, { scene.arena.tally.kills, stage.harm(far) })
  end)

  it("Grave Touch adds a corpse to the weapon's kills", function()
    local scene = with("graveTouch")
    scene:foe("swarmer", 1.9, 0).speed = 0
    scene:step(1, { attack = true }):step(5)
    assert.equal(2, scene.arena.corpses + #stage.live(scene.arena.pickups, "kind", "corpse"))
  end)

  it("Funeral Feast heals for each corpse gathered", function()
    local scene = with("feast")
    scene.hero.hp = 50
    pickups.dropCorpses(scene.arena, scene.hero, 4)
    assert.equal(52, scene:step(10).hero.hp)
  end)

  it("Pride of the Rabble strengthens tier 1 alone", function()
    local scene = with("rabble")
    assert.same({ 48, 100 }, { scene:minion("skeletonWarrior", 1, 0).hp, scene:minion("graveKnight", 2, 0).hp })
  end)

  it("Steady Hands halves Refine and keeps it through a hit, and Masterwork improves the result", function()
    local scene = with("steadyHands", "masterwork")
    scene:minion("skeletonWarrior", 3, 0)
    scene:minion("skeletonWarrior", 4, 0)
    scene.arena.corpses = 2
    wounds.hurtHero(scene:order("refine", "graveKnight").arena, 5, "swarmer", "stab")
    assert.equal(24, scene:next_cue("refined").tick)
    assert.near(165, scene.arena.minions.items[1].maxHp, 1e-9)
  end)

  it("Bursting Graves hurts and throws back what stands at a summon", function()
    local scene = with("eruption")
    local foe = scene:dummy(3.5, 0)
    scene.arena.corpses = 1
    assert.equal(40, scene:order("repeat") and stage.harm(foe))
    assert.near(4.5, scene:step(6) and foe.x, 1e-9)
  end)

  it("Last Gift heals the others when a minion falls", function()
    local scene = with("lastGift")
    local survivor = scene:statue("graveKnight", -9, 0)
    survivor.hp = 10
    assert.equal(25, fell(scene, scene:statue("zombie", 9, 0)) and survivor.hp)
  end)

  it("Wide Swings carries a blow to the enemies beside its target", function()
    local scene = with("cleave")
    scene:minion("skeletonWarrior", 1.3, 0)
    local target, beside, clear = scene:dummy(2.5, 0), scene:dummy(3.4, 0), scene:dummy(5, 0)
    scene:step()
    assert.same({ 12, 0 }, { stage.harm(target), stage.harm(clear) })
    assert.near(9, stage.harm(beside), 1e-6)
  end)
end)

describe("a capstone", function()
  it("Walking Pyre bursts a corpse gathered while full", function()
    local scene = with("walkingPyre")
    local foe = scene:dummy(3, 0)
    scene.arena.corpses = 9
    pickups.dropCorpses(scene.arena, scene.hero, 3)
    assert.same({ 10, 120 }, { scene:step(10).arena.corpses, stage.harm(foe) })
  end)

  it("Reaper adds the corpses held to the weapon", function()
    local scene = with("reaper")
    local foe = scene:dummy(1.5, 0)
    scene.arena.corpses = 10
    assert.equal(105, scene:step(1, { attack = true }):step(8) and stage.harm(foe))
  end)

  it("Shared Grave passes half of a hit to the sturdiest minion", function()
    local scene = with("sharedGrave")
    local frail, sturdy = scene:statue("skeletonWarrior", 5, 0), scene:statue("boneGolem", -5, 0)
    wounds.hurtHero(scene.arena, 40, "knight", "slash")
    assert.same({ 80, 30, 160 }, { scene.hero.hp, frail.hp, sturdy.hp })
  end)

  it("Tide of Bones raises a tier 1 minion's victim for a time, in no slot, and forbids Refine", function()
    local scene = with("tideOfBones")
    scene:minion("skeletonWarrior", 1.3, 0)
    scene:foe("peasant", 2.5, 0)
    assert.same({ 2, 1 }, { scene:step().arena.minions.count, scene.arena.legion.slotsUsed })
    assert.equal(1, #scene:order("refine", "graveKnight"):cues("refused", "forsworn"))
    assert.same({ 451, 1 }, { scene:next_cue("crumbled").tick, scene.arena.minions.count })
  end)

  it("Second Death breaks a fallen minion into its ingredients, as thralls where slots lack", function()
    local scene = with("secondDeath")
    scene:statue("skeletonWarrior", -9, 0)
    fell(scene, scene:statue("boneGolem", 9, 0))
    assert.same({ 3, 3 }, { #stage.live(scene.arena.minions, "id", "zombie"), scene.arena.legion.slotsUsed })
  end)

  it("Blood Rite summons stronger minions for HP, but never for the last", function()
    local scene = with("bloodRite"):order("repeat")
    assert.same({ 99, 0, 39 }, { scene.hero.hp, scene.arena.corpses, scene.arena.minions.items[1].hp })
    scene.hero.hp = 1
    assert.equal(1, #scene:step(60):order("repeat"):cues("refused", "hp"))
  end)

  it("The Few strengthens minions for each empty slot", function()
    local scene = with("theFew")
    local knight = scene:minion("graveKnight", 2, 0)
    assert.near(124, scene:step() and knight.maxHp, 1e-9)
    assert.near(18 * 1.24, attack_of(scene.arena, knight), 1e-9)
    scene:minion("zombie", 3, 0)
    assert.near(112, scene:step() and knight.maxHp, 1e-9)
    scene:upgrade("slot", 7)
    assert.near(100 * 1.96 * 1.3, scene:step() and knight.maxHp, 1e-9, "its ten slots count as filled")
  end)

  it("Old Guard grows a minion with each wave that it outlives", function()
    local scene = with("oldGuard")
    local knight = scene:minion("graveKnight", 2, 0)
    assert.near(120, rest(rest(scene)) and knight.hp, 1e-9)
  end)

  it("War Horn makes a change of formation instant, and a blow", function()
    local scene = with("warHorn")
    scene:statue("skeletonWarrior", 6, 0)
    local foe = scene:dummy(8, 0)
    assert.near(12 * 1.1 * 1.5, scene:order("formation") and stage.harm(foe), 1e-6)
  end)
end)

describe("a lasting legion", function()
  it("heals in full at a rest", function()
    local scene = with()
    local zombie = scene:minion("zombie", 2, 0)
    zombie.hp = 1
    assert.equal(60, rest(scene) and zombie.hp)
  end)

  it("grows with its master's level", function()
    local scene = with()
    scene.arena.growth.level = 11
    local knight = scene:minion("graveKnight", 2, 0)
    assert.near(300, knight.hp, 1e-9)
  end)

  it("gains 30% for each filled slot past the ninth", function()
    local scene = with()
    local knight = scene:minion("graveKnight", 2, 0)
    for place = 1, 10 do
      scene:minion("zombie", -place, 0)
    end
    assert.near(160, scene:step() and knight.hp, 1e-9)
    assert.near(18 * 1.6, attack_of(scene.arena, knight), 1e-9)
  end)

  it("leaves its place for a boss, past a nearer enemy, but not while one is at the hero", function()
    for x, goes in pairs({ [2.4] = true, [0.5] = false }) do
      local scene = with():formation("phalanx")
      scene:minion("graveKnight", 1.3, 0)
      local boss = scene:dummy(5, 0, "paladin")
      scene:dummy(x, 1.2)
      assert.equal(goes, scene:step(45) and stage.harm(boss) > 0)
    end
  end)

  it("leaves a corpse for about half of its fallen", function()
    local scene = with()
    for _ = 1, 200 do
      harm.hurtMinion(scene.arena, scene:minion("zombie", 20, 0), 999)
    end
    assert.near(100, scene.arena.pickups.count, 20)
  end)

  it("takes half from a boss's marked ground", function()
    local scene = with():invulnerable()
    local golem = scene:statue("boneGolem", 0, 0.9)
    scene:foe("dragon", 8, 0).speed = 0
    assert.equal(15, scene:next_cue("minionHit").amount, golem.id)
  end)

  it("gives half its corpses back for a dismissed minion, in no time and within the capacity", function()
    for id, refund in pairs({ skeletonWarrior = 0, wraith = 2, deathKnight = 6 }) do
      local scene = with()
      local arena = scene:step(1, { order = "dismiss", choice = scene:minion(id, 2, 0).slot }).arena
      assert.same({ refund, 0, 0, 0 }, { arena.corpses, arena.minions.count, arena.legion.slotsUsed, arena.tick })
      assert.equal(refund,
        scene:step(1, { order = "dismiss" }):step(1, { order = "dismiss", choice = 63 }).arena.corpses)
    end
    local scene = with()
    scene.arena.corpses = 9
    assert.equal(10, scene:step(1, { order = "dismiss", choice = scene:minion("lich", 2, 0).slot }).arena.corpses)
  end)

  it("tramples what is in its way in Charge alone", function()
    for formation, damage in pairs({ charge = 12 * 1.1 * 0.1, circle = 0 }) do
      local scene = stage.empty():formation(formation)
      scene:minion("skeletonWarrior", -9, 0).attackReadyAt = stage.NEVER
      local foe = scene:dummy(-8, 0.5)
      assert.near(damage, scene:step(3) and stage.harm(foe), 1e-6)
    end
  end)

  it("gathers the corpses inside the ring in Circle alone", function()
    for formation, corpses in pairs({ circle = 1, phalanx = 0 }) do
      local scene = stage.empty():formation(formation)
      scene:minion("zombie", 2, 0)
      pickups.dropCorpses(scene.arena, { x = -2.5, y = 0 }, 1)
      pickups.dropCorpses(scene.arena, { x = 0, y = 3 }, 1)
      assert.equal(corpses, scene:step(20).arena.corpses)
    end
  end)

  it("is credited with the HP that it really takes", function()
    local scene = with()
    scene:minion("skeletonWarrior", 1.3, 0)
    scene:foe("peasant", 2.5, 0)
    scene:dummy(-1.5, 0)
    scene:step(1, { attack = true, aim = 128 }):step(8)
    assert.same({ skeletonWarrior = 5, weapon = 15 }, scene:order("quit").arena.outcome.damage)
  end)
end)
