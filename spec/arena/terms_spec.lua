local stage = require("spec.support.arena")
local harm = stage.module("arena/harm")
local pickups = stage.module("arena/world/pickups")

local function under(changes)
  return stage.empty(stage.survival(changes)):formation("none")
end

describe("a lineage", function()
  it("the Powder Monk's full charge spends tier 1 minions as 2 corpses each, and a shorter one spares them", function()
    for ticks, expected in pairs({ [60] = { 3 + 0.3 * 6, 1 }, [59] = { 3 + 0.3 * 1, 3 } }) do
      local scene = under({ lineage = "powderMonk" })
      for _, id in ipairs({ "zombie", "skeletonArcher", "graveKnight" }) do
        scene:minion(id, 2, 0)
      end
      scene.arena.corpses = 2
      scene:step(ticks, { explode = true }):step()
      assert.same(expected, { scene:cues("explosion")[1].amount, scene.arena.minions.count })
    end
  end)

  it("the Leech starts with Zombies, whose bite goes on for 3 s", function()
    local scene = under({ lineage = "leech" })
    assert.same({ zombie = true }, scene.arena.legion.unlocked)
    local zombie, foe = scene:minion("zombie", 1.3, 0), scene:dummy(2.5, 0)
    scene:step()
    zombie.attackReadyAt = stage.NEVER
    assert.equal(6 + 3 * 6 * 0.75, scene:step(150) and stage.harm(foe))
  end)

  it("the Widow's consort grows on spare corpses, cannot be dismissed, and returns at the rest as he was", function()
    local scene = under({ lineage = "widow" })
    local arena, consort = scene.arena, scene.arena.legion.consort
    arena.corpses = 10
    pickups.dropCorpses(arena, consort, 5)
    scene:step(90):step(1, { order = "dismiss", choice = consort.slot })
    assert.near(33, consort.maxHp, 1e-9)
    harm.hurtMinion(arena, consort, 999)
    assert.same({ 0, 1 }, { scene:step().arena.minions.count, arena.legion.slotsUsed })
    arena.wave.endsAt = arena.tick
    assert.near(33, scene:step().arena.legion.consort.hp, 1e-9)
  end)
end)

describe("a Toll", function()
  it("adds 4% to enemies' HP, 15% to their attack and 20% to coins for each level", function()
    local scene = under({ toll = 5 })
    local knight = scene:foe("knight", 30, 30)
    assert.equal(180, knight.hp)
    assert.near(35, knight.attack, 1e-9)
    assert.equal(10, under({ toll = 5 }):step(300):order("quit").arena.outcome.coins)
  end)

  local RULES = {
    { 1, "brings elites from wave 3", { 0, 3 }, function(toll)
      local waves = stage.module("arena/foes/waves")
      return math.min(3, #waves.createWave(3, 1, under({ toll = toll }).arena.terms).elite)
    end },
    { 2, "shortens rests", { 300, 150 }, function(toll)
      local scene = under({ toll = toll })
      scene.arena.wave.endsAt = 0
      return scene:step().arena.wave.endsAt - 1
    end },
    { 5, "rots corpses sooner", { 150, 90 }, function(toll)
      return pickups.drop(under({ toll = toll }).arena, "corpse", 9, 9, 1).endsAt
    end },
    { 6, "halves the hearts", { 2, 1 }, function(toll)
      local scene = under({ toll = toll })
      local foe = scene:foe("swarmer", 9, 9)
      for _ = 1, 2000 do
        pickups.dropHeartByChance(scene.arena, foe)
      end
      return math.floor(scene.arena.pickups.count / 100 + 0.5)
    end },
    { 8, "shields bosses from Explode", { 70, 50 }, function(toll)
      local scene = under({ toll = toll }):invulnerable()
      scene:dummy(0.9, 0, "paladin")
      scene.arena.corpses = 4
      return scene:step(1, { explode = true }):next_cue("foeHit").amount
    end },
  }
  for _, row in ipairs(RULES) do
    local level, what, expected, measure = table.unpack(row)
    it(("%s from level %d on"):format(what, level), function()
      assert.same({ expected[1], expected[2], expected[2] }, { measure(level - 1), measure(level), measure(10) })
    end)
  end
end)
