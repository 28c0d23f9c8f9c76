local stage = require("spec.support.arena")
local harm = stage.module("arena/harm")
local wounds = stage.module("arena/hero/wounds")
local ATTACKS = stage.module("content/arena/attacks").ATTACKS
local FOES = stage.module("content/arena/foes").FOES

--- A boss, already in a phase (from 1), 4 units from a hero who outlives it.
local function facing(id, phase)
  local scene = stage.empty()
  scene.hero.hp = stage.TOUGH
  local boss = scene:foe(id, 4, 0)
  stage.extra(boss).phase = phase - 1
  boss.hp = boss.maxHp * boss.stats.phases[phase].from
  return scene, boss
end

describe("a boss", function()
  local PHASES = {
    paladin = { { "holyCharge", "cleave" }, { "holyShield", "lightPillars" } },
    dragon = { { "breath" }, { "tailSweep", "burningGround" }, { "fireRain" } },
    archmage = { { "homingBolts" }, { "teleportBlast" }, { "wardens" } },
    champion = { { "bladeFan" }, { "cleave" }, { "companions" }, { "heroicCharge" } },
  }

  for id, phases in pairs(PHASES) do
    it(("named %s shows the attacks of its %d phases, and signals each before it hurts"):format(id, #phases), function()
      assert.equal(#phases, #FOES[id].phases)
      for phase, attacks in ipairs(phases) do
        local scene = facing(id, phase):step(450)
        for _, attack in ipairs(attacks) do
          assert.is_true(#scene:cues("signal", attack) > 0, attack)
        end
        for _, hit in ipairs(scene:cues("heroHit")) do
          local signal = scene:cues("signal", hit.subject)[1]
          assert.is_true(ATTACKS[hit.subject].kind == "touch" or hit.tick - signal.tick >= 12, hit.subject)
        end
      end
    end)
  end

  it("has only area attacks that last over 0.5 s", function()
    for id in pairs(PHASES) do
      for _, phase in ipairs(FOES[id].phases) do
        for _, attack in ipairs(phase.attacks) do
          assert.is_true((ATTACKS[attack].lasts or 1) > 0.5, attack)
        end
      end
    end
  end)

  it("still hits a hero who brushed a weak enemy just before the blow", function()
    local scene = facing("dragon", 2)
    scene:next_cue("signal", "tailSweep")
    local sweep = stage.live(scene.arena.hazards, "attack", "tailSweep")[1]
    scene:place_hero(sweep.x + 3, 0):step(sweep.activeAt - scene.arena.tick - 1)
    assert.is_true(wounds.hurtHero(scene.arena, 1, "swarmer", "stab"))
    assert.equal(1, #scene:step(16):cues("heroHit", "tailSweep"))
  end)

  it("ignores knockback", function()
    local scene = stage.empty()
    local boss = scene:dummy(2, 0, "paladin")
    scene:step(20, { attack = true })
    assert.same({ 15, 2 }, { stage.harm(boss), boss.x })
  end)

  it("loses no phase to one great blow: it holds each for 6 s, then roars unhurt for 1.5 s", function()
    local scene, boss = facing("dragon", 1)
    scene:until_(function()
      harm.hurtFoe(scene.arena, boss, 9999, nil)
      return boss.extra.phase > 0
    end)
    assert.same({ 181, 840, "roar" }, { scene.arena.tick, boss.hp, boss.act })
    harm.hurtFoe(scene:step(44).arena, boss, 100, nil)
    assert.same({ 840, 0 }, { boss.hp, scene.arena.hazards.count })
    harm.hurtFoe(scene:step().arena, boss, 100, nil)
    assert.equal(740, boss.hp)
  end)
end)

describe("a boss's special", function()
  it("halves damage behind the paladin's shield for 5 s", function()
    local scene, boss = facing("paladin", 2)
    harm.hurtFoe(scene:step(10).arena, boss, 20, nil)
    harm.hurtFoe(scene:step(150).arena, boss, 20, nil)
    assert.equal(220, boss.hp)
  end)

  it("keeps the dragon's ground burning, once a second for 5 s", function()
    local scene, boss = facing("dragon", 2)
    scene:next_cue("signal", "burningGround")
    stage.extra(boss).readyAt = { burningGround = stage.NEVER, tailSweep = stage.NEVER, breath = stage.NEVER }
    assert.equal(5, #scene:step(240):cues("heroHit", "burningGround"))
  end)

  it("turns the archmage's three bolts after the hero", function()
    local scene = facing("archmage", 1)
    scene:next_cue("shot")
    assert.equal(3, scene.arena.shots.count)
    assert.equal(30, scene:place_hero(-2, 4):next_cue("heroHit", "homingBolts").amount)
  end)

  it("brings the archmage to its marked circle", function()
    local scene, boss = facing("archmage", 2)
    scene:step():place_hero(-9, 0):step(36)
    assert.same({ 0, 0 }, { boss.x, boss.y })
  end)

  it("shields the archmage until its four wardens are dead, and gives 15 s before the next", function()
    local scene, boss = facing("archmage", 3)
    local wardens = stage.live(scene:step(600).arena.foes, "master", boss)
    assert.equal(4, #wardens)
    for _, warden in ipairs(wardens) do
      harm.hurtFoe(scene.arena, boss, 10, nil)
      harm.hurtFoe(scene.arena, warden, 999, nil)
    end
    assert.equal(240, boss.hp)
    harm.hurtFoe(scene:step(360).arena, boss, 10, nil)
    assert.equal(230, boss.hp)
  end)

  it("weakens minions within 6 of the Hero by 30%", function()
    local attacks = stage.module("arena/legion/minion-attacks")
    local scene = facing("champion", 2)
    assert.near(8.4, attacks.attackOf(scene.arena, scene:minion("skeletonWarrior", -1.9, 0)), 1e-9)
    assert.equal(12, attacks.attackOf(scene.arena, scene:minion("skeletonWarrior", -2.1, 0)))
  end)

  it("makes the Hero's frenzy 1.5 times as fast and as hard, with half the cooldowns", function()
    local scene, boss = facing("champion", 4)
    stage.extra(boss).readyAt.companions = stage.NEVER
    assert.near(7.5, scene:place_hero(-30, 0):step() and boss.pace * 30, 1e-9)
    local signal = scene:place_hero(0, 0):next_cue("signal", "heroicCharge")
    assert.equal(75, boss.extra.readyAt.heroicCharge - signal.tick)
    assert.equal(105, scene:next_cue("heroHit", "heroicCharge").amount)
  end)
end)
