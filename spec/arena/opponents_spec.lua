local stage = require("spec.support.arena")
local harm = stage.module("arena/harm")
local line_up = stage.module("arena/foes/line-up")
local pickups = stage.module("arena/world/pickups")

local function corpses(scene)
  return #stage.live(scene.arena.pickups, "kind", "corpse")
end

--- The first tick of a wave, with its leaders alone.
local function opening(setup)
  local scene = stage.empty(stage.survival(setup)):invulnerable()
  scene.arena.wave.beganAt = 1
  return scene:step()
end

local function slay(scene, foe)
  stage.extra(foe).phase = foe.stats.phases and #foe.stats.phases - 1 or 0
  harm.hurtFoe(scene.arena, foe, 1e15, nil)
end

describe("the line-up", function()
  it("is one of 16, and its next boss is known from the start", function()
    local seen, count = {}, 0
    for seed = 1, 120 do
      local arena, ids = { setup = stage.survival({ seed = seed }), terms = {} }, {}
      for place = 1, 4 do
        ids[place] = line_up.bossesOf(arena, 5 * place)[1]
      end
      count, seen[table.concat(ids)] = count + (seen[table.concat(ids)] and 0 or 1), true
    end
    assert.equal(16, count)
    assert.same({ wave = 5, id = opening({ wave = 5 }).arena.boss.id }, opening({}).arena.nextBoss)
  end)
end)

describe("a boss that bends corpses", function()
  it("buries 3 held and 2 lying as 60 block, and returns 10 when it breaks: the Undertaker", function()
    local scene = stage.empty():invulnerable()
    local boss = scene:foe("undertaker", 3, 0)
    scene.arena.corpses = 4
    pickups.dropCorpses(scene.arena, { x = 5, y = 0 }, 2)
    scene:next_cue("robbed")
    harm.hurtFoe(scene.arena, boss, 59, nil)
    assert.same({ 1, 0, 420 }, { scene.arena.corpses, corpses(scene), boss.hp })
    harm.hurtFoe(scene.arena, boss, 11, nil)
    assert.same({ 10, 410 }, { corpses(scene), boss.hp })
  end)

  it("rises after 8 s unless its remains are spent, and counts once: the Bell Choir", function()
    local scene = opening({ wave = 10, boss = "bellChoir" })
    local arena = scene.arena
    slay(scene, arena.boss)
    assert.equal(241, scene:next_cue("foeRose", "bellChoir").tick)
    assert.equal(540, arena.bosses[3].hp)
    slay(scene, arena.boss)
    scene:place_hero(arena.remains[1].x, arena.remains[1].y):step()
    assert.same({ 0, 2, 0 }, { #arena.remains, #arena.bosses, arena.tally.bosses })
    slay(scene, arena.boss)
    slay(scene, arena.boss)
    assert.same({ true, 0, 1 }, { scene:step().arena.wave.resting, #arena.remains, arena.tally.bosses })
  end)

  it("raises a fallen minion on her side: the Rival", function()
    local scene = stage.empty():invulnerable()
    scene:dummy(20, 0, "rival")
    scene:statue("graveKnight", 3, 0).hp = 1
    scene:foe("swarmer", 3.5, 0)
    assert.equal("risenChampion", scene:next_cue("foeRose").subject)
  end)

  it("sheds Poison and half of each wound onto a pilgrim, who leaves 3 corpses: Saint Incorrupt", function()
    local scene = stage.empty():invulnerable()
    local boss = scene:foe("saint", 20, 0)
    local pilgrim = stage.live(scene:step(20).arena.foes, "id", "pilgrim")[1]
    harm.poisonFoe(scene.arena, boss, 5, "rite")
    harm.hurtFoe(scene.arena, boss, 100, nil)
    assert.same({ 0, 5, 1750, 3 }, { boss.extra.poison, pilgrim.extra.poison, boss.hp, corpses(scene) })
  end)
end)

describe("an enemy with a trick", function()
  for _, row in ipairs({
    { "hound", "pounce", 9 },
    { "sapper", "powderKeg", 21 },
    { "plagueDoctor", "fumes", 5 },
    { "exorcist", "banish", 6 },
    { "ironGolem", "quake", 22 },
  }) do
    it(("named %s signals %s for over 0.5 s, and deals %d"):format(table.unpack(row)), function()
      local scene = stage.empty()
      scene:foe(row[1], 4, 0)
      local hit = scene:next_cue("heroHit", row[2])
      assert.same({ row[3], true }, { hit.amount, hit.tick - scene:cues("signal")[1].tick > 15 })
      assert.equal(row[1] == "sapper" and 0 or 1, scene:step(5).arena.foes.count)
    end)
  end

  it("heals 30% as an acolyte, and halves damage as a standard bearer", function()
    local scene = stage.empty()
    local friend = scene:dummy(5, 2)
    friend.hp = 100
    scene:foe("acolyte", 5, 0)
    scene:foe("standardBearer", 4, 1)
    harm.hurtFoe(scene:step(30).arena, friend, 100, nil)
    assert.equal(30050, friend.hp)
  end)

  it("carries corpses off as a grave robber, and drops them with his own", function()
    local scene = stage.empty()
    local robber = scene:foe("gravedigger", 4, 0)
    pickups.dropCorpses(scene.arena, robber, 3)
    assert.equal(0, corpses(scene:step(25)))
    slay(scene, robber)
    assert.equal(4, corpses(scene))
  end)
end)

describe("captains", function()
  it("are two elites at 1.3 times their stats, and leave six corpses each", function()
    local scene = opening({ wave = 3 })
    local captains = stage.live(scene.arena.foes, "captain", true)
    assert.equal(2, #captains)
    assert.near(1.3, captains[1].attack / scene:foe(captains[1].id, 9, 9).attack, 1e-9)
    slay(scene, captains[1])
    local cue = scene.arena.cues.items[scene.arena.cues.count]
    assert.same({ 6, "captainFell", 1 }, { corpses(scene), cue.kind, cue.amount })
  end)

  it("lead waves 3, 7, 12 and 17, and from Toll 4 every other one without a boss", function()
    for toll, expected in pairs({ [0] = "3 7 12 17", [4] = "3 7 9 11 12 13 17 19" }) do
      local arena, led = stage.run(stage.survival({ toll = toll })).arena, {}
      for wave = 1, 20 do
        led[#led + 1] = stage.module("arena/foes/captains").hasCaptains(arena, wave) and wave or nil
      end
      assert.equal(expected, table.concat(led, " "))
    end
  end)
end)

describe("a Toll", function()
  it("teaches bosses an attack at 3, and priests to burn corpses at 7", function()
    local scene = stage.empty(stage.survival({ toll = 7 })):invulnerable()
    scene:foe("paladin", -12, 0)
    pickups.dropCorpses(scene.arena, scene:foe("acolyte", 5, 0), 2)
    assert.same({ 0, 1 }, { corpses(scene:step(30)), #scene:cues("signal", "knell") })
  end)

  it("brings the first boss back beside the last at 10, and the wave waits for both", function()
    local scene = opening({ wave = 20, toll = 10 })
    assert.same({ 20, 5 }, { scene.arena.bosses[1].stats.wave, scene.arena.bosses[2].stats.wave })
    slay(scene, scene.arena.boss)
    assert.is_nil(scene:step(2).arena.victory)
  end)
end)

describe("an omen", function()
  local function resting(setup)
    local scene = stage.empty(stage.survival(setup)):invulnerable()
    scene.arena.wave.endsAt = 0
    return scene:step()
  end

  local function next_wave(scene)
    scene.arena.wave.endsAt = 0
    return scene:step().arena.wave
  end

  it("is picked by a second in its circle, and never before a boss or captains", function()
    local scene = resting({})
    local circle = scene.arena.circles[2]
    assert.is_false(scene:place_hero(circle.x, circle.y):step(29) and circle.chosen)
    assert.same({ circle.omen }, next_wave(scene:step()).omens)
    assert.same({ {}, {} }, { resting({ wave = 2 }).arena.circles, resting({ wave = 4 }).arena.circles })
  end)

  it("stays away when none is picked, but from Toll 9 both come", function()
    assert.same({ 0, 2 }, { #next_wave(resting({})).omens, #next_wave(resting({ toll = 9 })).omens })
  end)

  -- Each row: how many enter at once, and what its prize has changed.
  local function prizes(arena)
    local minion = stage.live(arena.minions)[1]
    return {
      refines = arena.favours.refines,
      rerolls = arena.favours.rerolls,
      thralls = arena.favours.thralls,
      hp = arena.hero.hp,
      level = arena.growth.level,
      might = minion.might,
      tier = minion.stats.tier,
      sure = arena.foes.items[1].extra.corpses,
      fallen = arena.pickups.serials,
    }
  end
  for id, row in pairs({
    shieldLine = { 14, "refines", 1 },
    pilgrimage = { 86, "sure", 1 },
    nightHunt = { 2, "rerolls", 1 },
    loosedHounds = { 8, "thralls", 4 },
    blackRain = { 7, "hp", 70 },
    bodySnatchers = { 5, "fallen", 15 },
    powderPlot = { 6, "might", 1.15 },
    procession = { 14, "level", 2 },
    quarantine = { 4, "tier", 2 },
  }) do
    it(("named %s sends %d, and pays in %s"):format(id, row[1], row[2]), function()
      local scene = stage.empty():invulnerable()
      local arena = scene.arena
      arena.wave.omens, arena.wave.chosenOmen, arena.hero.hp = { id }, id, 10
      scene:minion("zombie", 1, 0)
      assert.equal(row[1], scene:step(90).arena.foes.count)
      arena.wave.endsAt = 0
      assert.equal(row[3], prizes(scene:step().arena)[row[2]])
    end)
  end

  it("marches its wall across the field and off it, for no kill", function()
    local scene = stage.empty():invulnerable()
    scene.arena.wave.omens = { "shieldLine" }
    assert.same({ 14, 0 }, { #scene:step(540):cues("foeLeft"), scene.arena.tally.kills })
  end)

  it("pays one free Refine, and one reroll of a level-up", function()
    local scene = stage.empty()
    local arena = scene.arena
    arena.favours.refines, arena.favours.rerolls = 1, 1
    scene:minion("skeletonWarrior", 1, 0)
    scene:minion("skeletonWarrior", 2, 0)
    scene:order("refine", "graveKnight"):next_cue("refined")
    arena.growth.xp = 100
    local first = scene:step().arena.growth.offer
    local second = scene:order("reroll").arena.growth.offer
    assert.are_not.same(first, second)
    assert.equal(second, scene:order("reroll").arena.growth.offer)
    assert.equal(0, arena.favours.refines)
  end)
end)

describe("a ground", function()
  local function at_landmark(ground)
    local scene = stage.empty(stage.survival({ ground = ground }))
    return scene:place_hero(scene.arena.site.x, scene.arena.site.y), scene.arena.site
  end

  it("keeps corpses 6 s, and draws them from 3.5 at the well: the Churchyard", function()
    local scene, site = at_landmark("churchyard")
    assert.equal(180, pickups.drop(scene.arena, "corpse", site.x + 3.6, site.y, 1).endsAt)
    pickups.drop(scene.arena, "corpse", site.x + 3.4, site.y, 1)
    assert.equal(1, scene:step(30).arena.corpses)
  end)

  it("slows everyone by 30% in the bog, where 2 corpses become 3: the Old Front", function()
    local scene, site = at_landmark("oldFront")
    local foe = scene:foe("shielder", site.x - 3, site.y)
    scene:step(5, { move = stage.move(1, 0) })
    assert.near(3.5, (scene.hero.x - scene.hero.prevX) * 30, 1e-6)
    assert.near(1.75, (foe.x - foe.prevX) * 30, 1e-6)
    slay(scene, foe)
    assert.equal(3, corpses(scene))
  end)

  it("refines 30% sooner, and raises a slotless minion for 15 corpses: the Catacomb", function()
    local scene = at_landmark("catacomb")
    local arena = scene.arena
    assert.near(7, stage.module("arena/legion/refine").refineSeconds(arena, { seconds = 10 }), 1e-9)
    arena.corpses = 10
    scene:step(90).arena.corpses = 5
    scene:next_cue("risen")
    assert.same({ 2, 0, 0 }, { arena.minions.items[1].stats.tier, arena.legion.slotsUsed, arena.corpses })
  end)
end)

describe("endless waves", function()
  it("wait for the victor's answer, and grow by 1.15 each", function()
    local scene = opening({ wave = 20 })
    local arena = scene.arena
    slay(scene, arena.boss)
    arena.pickups.count = 0
    assert.same({ 2, true }, { scene:step(9).arena.tick, arena.asksToGoOn })
    scene:order("goOn"):next_cue("wave")
    assert.same({ 21, 3105 }, { arena.wave.number, scene:foe("knight", 9, 9).hp })
    assert.equal("won", scene:order("quit").arena.outcome.ending)
  end)

  it("bring two bosses every fifth, and keep to the cap and to finite numbers", function()
    for _, wave in ipairs({ 100, 101, 9999 }) do
      local scene = stage.run(stage.survival({ wave = 20 })):invulnerable()
      local arena = scene.arena
      arena.growth.xp, arena.wave = 0, stage.module("arena/foes/waves").createWave(wave, 1, arena.terms)
      assert.equal(wave == 100 and 2 or 0, #scene:step(30):cues("boss"))
      assert.is_true(arena.foes.count <= 300 and arena.foes.items[1].maxHp < 2 ^ 36)
      assert.is_true(stage.module("arena/stream/digest").digestOf(arena) < 2 ^ 32)
    end
  end)
end)
