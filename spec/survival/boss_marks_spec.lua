-- What a player must know of a boss is told by shape or by words, and never by a tint alone.
local visits = require("spec.survival.visit")

--- An unkillable hero, 5 to the right of that boss.
local function facing(id)
  local visit = visits.start({ world = { fps = 10 } })
  visit:arrange(function(arena, module)
    arena.hero.hp, arena.hero.maxHp, arena.setup.boss = 9999, 9999, id
    local wave = visit.player:module("content/arena/foes").FOES[id].wave
    arena.wave = module("foes/waves").createWave(wave, arena.tick + 1, arena.terms)
    arena.wave.spawnAt = math.huge
  end)
  visit:arrange(function(arena) arena.boss.x, arena.boss.y = arena.hero.x - 5, arena.hero.y end)
  return visit, visit:arena().boss
end

local function wound_to(visit, share)
  visit:arrange(function(arena, module)
    arena.boss.hp = share * arena.boss.maxHp + 1
    module("foes/extra").ownExtra(arena.boss).phaseHoldsUntil = 0
    module("harm").hurtFoe(arena, arena.boss, 5)
  end)
  visit.world:advance(2)
end

local function order_of(sprite)
  return sprite.entity.SpriteRendererComponent.OrderInLayer
end

describe("a boss", function()
  it("has a shield over itself and each of its wardens, and says why it is immune", function()
    local visit, boss = facing("archmage")
    wound_to(visit, 0.7)
    wound_to(visit, 0.3)
    visit.world:advanceUntil(function() return boss.extra.warded end)
    visit.world:advance(0.2)
    assert.equal(5, #visit:sprites("shield"))
    assert.matches("[Ww]ardens", visit:text("Boss/Name"))
  end)

  it("marks a lane for each shot of a volley", function()
    for id, attack in pairs({ archmage = "homingBolts", champion = "bladeFan" }) do
      local visit, boss = facing(id)
      visit.world:advanceUntil(function() return boss.act ~= "windUp" end)
      visit.world:advanceUntil(function() return boss.act == "windUp" and boss.extra.using == attack end)
      local shots = visit.player:module("content/arena/attacks").ATTACKS[attack].count
      local lanes = 0
      for _, corners in ipairs(visit:polygons()) do lanes = lanes + (#corners == 4 and 1 or 0) end
      assert.equal(shots, lanes)
    end
  end)

  it("shows its harmless guard as a shield, which no harmful ground has", function()
    local visit, boss = facing("paladin")
    assert.equal(0, #visit:sprites("shield"))
    wound_to(visit, 0.5)
    visit.world:advanceUntil(function() return visit:arena().tick < boss.extra.guardUntil end)
    assert.equal(1, #visit:sprites("shield"))
  end)

  it("is drawn over a crowd, and pointed at from under its name by an arrow with a crown", function()
    local visit = facing("paladin")
    visit:arrange(function(arena, module) module("foes/spawn").spawnFoe(arena, "swarmer", arena.boss.x, -1) end)
    local boss, swarmer = visit:sprites("paladin")[1], visit:sprites("swarmer")[1]
    assert.is_true(visit.player:call(function() return order_of(boss) > order_of(swarmer) end))
    visit:arrange(function(arena) arena.boss.x, arena.boss.y = arena.hero.x, arena.hero.y + 20 end)
    local tip = -math.huge
    for _, arrow in ipairs(visit:sprites("arrowHead")) do tip = math.max(tip, arrow.y + arrow.height / 2) end
    local bar = visit.player:look("Hud/Boss").rect
    assert.is_true(visit.player:screenPointOf(1000, 1000 + tip).y < 540 + bar.y - bar.height / 2)
    assert.equal(1, #visit:sprites("crown"))
  end)
end)

it("an enemy that looks like a minion has a sword over it", function()
  local visit = visits.start({ world = { fps = 10 } })
  visit:arrange(function(arena, module)
    module("legion/legion").raiseMinion(arena, "skeletonWarrior", -2, 0)
    module("foes/spawn").spawnFoe(arena, "risenSoldier", 7, 0)
  end)
  local swords = visit:sprites("sword")
  assert.same({ 1, true }, { #swords, swords[1].x > 4 })
end)
