local stage = require("spec.support.arena")
local harm = stage.module("arena/harm")
local wounds = stage.module("arena/hero/wounds")
local pickups = stage.module("arena/world/pickups")
local refine = stage.module("arena/legion/refine")
local summon = stage.module("arena/legion/summon")

local function with_corpses(corpses)
  local scene = stage.empty()
  scene.arena.corpses = corpses
  return scene
end

local function ids_of(scene)
  local ids = {}
  for place, minion in ipairs(stage.live(scene.arena.minions)) do
    ids[place] = minion.id
  end
  return ids
end

describe("summoning", function()
  local COSTS = { skeletonWarrior = 1, zombie = 1, skeletonArcher = 2, graveKnight = 3, wraith = 4, boneGolem = 5 }

  it("raises a minion beside the hero for its corpses", function()
    for id, cost in pairs(COSTS) do
      local scene = with_corpses(10):upgrade("newMinion", 5):order("summon", id)
      assert.same({ id }, ids_of(scene))
      assert.equal(10 - cost, scene.arena.corpses)
      assert.is_true(stage.distance(scene.hero, scene.arena.minions.items[1]) < 1.5)
    end
  end)

  it("waits 2 s between summons, 0.3 s less a rank", function()
    for rank, ticks in pairs({ [0] = 60, [1] = 51, [5] = 15 }) do
      local scene = with_corpses(10):upgrade("quickRite", rank):order("repeat")
      assert.equal(1 + ticks, scene:next_cue("summoned", nil, { order = "repeat" }).tick)
    end
  end)

  it("repeats the last minion summoned, at first the Skeleton Warrior", function()
    local scene = with_corpses(10):upgrade("newMinion"):order("repeat")
    scene:step(60):order("summon", "zombie"):step(60):order("repeat")
    assert.same({ "skeletonWarrior", "zombie", "zombie" }, ids_of(scene))
  end)

  it(
    "is refused, with the reason and at no cost, when locked, short of corpses, cooling down or out of slots",
    function()
      local scene = with_corpses(0):order("summon", "zombie"):order("repeat")
      scene.arena.corpses = 10
      scene:order("repeat"):order("repeat"):step(60):order("repeat"):step(60):order("repeat"):step(60):order("repeat")
      local reasons = {}
      for place, cue in ipairs(scene:cues("refused")) do
        reasons[place] = cue.subject
      end
      assert.same({ "locked", "corpses", "cooldown", "slots" }, reasons)
      assert.same({ 7, 3 }, { scene.arena.corpses, scene.arena.minions.count })
      assert.equal("슬롯 부족", stage.module("content/arena/messages").REFUSALS.slots.ko)
    end
  )

  it("ignores a choice that names no minion", function()
    local scene = with_corpses(10):step(1, { order = "summon", choice = 63 }):step(1, { order = "refine", choice = 9 })
    assert.same({ 10, 0 }, { scene.arena.corpses, scene.arena.minions.count })
  end)

  it("counts a tier-3 minion as two slots, and frees them when it dies", function()
    local scene = with_corpses(10)
    local knight = scene:minion("deathKnight", 2, 0)
    scene:order("repeat"):step(60)
    assert.equal("slots", summon.summonRefusal(scene.arena, "skeletonWarrior"))
    harm.hurtMinion(scene.arena, knight, 9999)
    assert.equal(1, scene.arena.legion.slotsUsed)
  end)

  it("unlocks the rows down to the Bone Golem in order, and never tier 3", function()
    local scene = with_corpses(10)
    for _, id in ipairs({ "zombie", "skeletonArcher", "graveKnight", "wraith", "boneGolem" }) do
      assert.equal("locked", summon.summonRefusal(scene.arena, id))
      assert.is_nil(summon.summonRefusal(scene:upgrade("newMinion").arena, id))
    end
    assert.equal("locked", summon.summonRefusal(scene:upgrade("newMinion").arena, "deathKnight"))
  end)

  it("costs 1 less with each discount, but at least 1", function()
    local arena = with_corpses(0):upgrade("discount", 2).arena
    assert.same(
      { 3, 1, 1 },
      {
        summon.summonCost(arena, "boneGolem"),
        summon.summonCost(arena, "skeletonArcher"),
        summon.summonCost(arena, "zombie"),
      }
    )
  end)

  it("fills the slots by itself with auto-summon", function()
    local scene = with_corpses(10):upgrade("autoSummon"):step(200)
    assert.same({ 3, 7, 0 }, { scene.arena.minions.count, scene.arena.corpses, #scene:cues("refused") })
  end)

  it("brings a free twin about half the time, if a slot is free", function()
    local twins = 0
    for seed = 1, 40 do
      local scene =
        stage.empty(stage.survival({ seed = seed, meta = { corpses = 1 } })):upgrade("twinSummon"):order("repeat")
      twins = twins + scene.arena.minions.count - 1
      assert.equal(2, scene.arena.corpses)
      assert.is_true(scene:step(60):order("repeat").arena.legion.slotsUsed <= 3)
    end
    assert.near(20, twins, 8)
  end)
end)

describe("corpses", function()
  it("lie for 5 s and blink for the last 1.5", function()
    local scene = with_corpses(0)
    local corpse = pickups.drop(scene.arena, "corpse", 5, 0, 1)
    assert.equal(105, corpse.blinksAt)
    assert.equal(1, scene:step(149).arena.pickups.count)
    assert.equal(0, scene:step().arena.pickups.count)
  end)

  it("are drawn in from 1.5, and from 0.5 further a rank of pickup range", function()
    for _, case in ipairs({ { 0, 1.49, 1 }, { 0, 1.51, 0 }, { 1, 1.99, 1 }, { 1, 2.01, 0 } }) do
      local scene = with_corpses(0):upgrade("magnet", case[1])
      pickups.drop(scene.arena, "corpse", case[2], 0, 1)
      assert.equal(case[3], scene:step(10).arena.corpses)
    end
  end)

  it("stay on the ground when the hero is full", function()
    local scene = with_corpses(9)
    pickups.dropCorpses(scene.arena, { x = 0.5, y = 0 }, 3)
    assert.same({ 10, 2 }, { scene:step(10).arena.corpses, scene.arena.pickups.count })
  end)
end)

describe("Refine", function()
  local RECIPES = {
    graveKnight = { { "skeletonWarrior", "skeletonWarrior" }, 2, 1.5 },
    wraith = { { "skeletonArcher", "skeletonArcher" }, 3, 1.5 },
    boneGolem = { { "zombie", "zombie", "zombie" }, 3, 2 },
    deathKnight = { { "graveKnight", "wraith" }, 5, 3 },
    boneDragon = { { "boneGolem", "skeletonArcher", "skeletonArcher", "skeletonArcher" }, 8, 3 },
    lich = { { "wraith", "wraith" }, 10, 4 },
  }

  local function refining(result)
    local scene = with_corpses(10):upgrade("slot")
    for place, id in ipairs(RECIPES[result][1]) do
      scene:minion(id, -3, 2 * place)
    end
    return scene:order("refine", result)
  end

  for result, recipe in pairs(RECIPES) do
    it(("makes a %s for %d corpses in %g s"):format(result, recipe[2], recipe[3]), function()
      local scene = refining(result)
      assert.equal(1 + recipe[3] * 30, scene:next_cue("refined").tick)
      assert.same({ result }, ids_of(scene))
      assert.equal(10 - recipe[2], scene.arena.corpses)
    end)
  end

  it("unlocks what it makes", function()
    local scene = refining("wraith"):step(45)
    assert.is_nil(summon.summonRefusal(scene.arena, "wraith"))
  end)

  it("holds the ingredients still and forbids summoning, while the hero plays on", function()
    local scene = refining("graveKnight"):step(30, { move = stage.move(1, 0), order = "repeat" })
    assert.same({ -3, 2 }, { scene.arena.minions.items[1].x, scene.arena.minions.items[1].y })
    assert.equal(30, #scene:cues("refused", "refining"))
    assert.is_true(scene.hero.x > 4)
  end)

  it("is cancelled by a hit on the hero, with everything refunded and the capacity kept", function()
    local scene = refining("deathKnight")
    pickups.dropCorpses(scene.arena, scene.hero, 3)
    wounds.hurtHero(scene:step(20).arena, 5, "swarmer", "stab")
    scene:step(100)
    assert.same({ "graveKnight", "wraith" }, ids_of(scene))
    assert.equal(10, scene.arena.corpses)
    assert.are_not.equal(-3, scene.arena.minions.items[1].x)
  end)

  it("is cancelled when an ingredient dies", function()
    local scene = refining("graveKnight")
    harm.hurtMinion(scene.arena, scene.arena.minions.items[1], 999)
    assert.same({ "skeletonWarrior" }, ids_of(scene:step(60)))
    assert.equal(10, scene.arena.corpses)
  end)

  it("says why it cannot start", function()
    local scene = with_corpses(1)
    scene:minion("skeletonWarrior", 1, 0)
    assert.equal("ingredients", refine.refineRefusal(scene.arena, "graveKnight"))
    scene:minion("skeletonWarrior", 2, 0)
    assert.equal("corpses", refine.refineRefusal(scene.arena, "graveKnight"))
    assert.equal("locked", refine.refineRefusal(scene.arena, "zombie"))
    assert.equal("refining", refine.refineRefusal(refining("lich").arena, "lich"))
  end)

  local function damage_dealt(ids, seed)
    local scene = stage.run(stage.ambush({ seed = seed, wave = 6 })):invulnerable()
    for place, id in ipairs(ids) do
      scene:minion(id, 1.3, place - 1)
    end
    scene:until_(function()
      return scene.arena.minions.count == 0 or scene.arena.tick >= 900
    end)
    local total = 0
    for _, cue in ipairs(scene:cues("foeHit")) do
      total = total + cue.amount
    end
    return total
  end

  for _, result in ipairs({ "deathKnight", "boneDragon", "lich" }) do
    it(("makes a %s that outfights its ingredients in wave 6"):format(result), function()
      local refined, ingredients = 0, 0
      for seed = 1, 4 do
        refined = refined + damage_dealt({ result }, seed)
        ingredients = ingredients + damage_dealt(RECIPES[result][1], seed)
      end
      assert.is_true(refined > 1.2 * ingredients, ("%d against %d"):format(refined, ingredients))
    end)
  end
end)
