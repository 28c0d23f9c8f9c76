local looks = require("spec.support.looks")
local visits = require("spec.survival.visit")

local function spawn(visit, id, x, change)
  visit:arrange(function(arena, module)
    change(module("foes/spawn").spawnFoe(arena, id, x, 0), arena)
  end)
end

local function frail(foe) foe.hp = 1 end

describe("creatures in the arena", function()
  it("sway as they walk, and topple and fade when they die", function()
    local visit = visits.start()
    local function degrees()
      local sprite = visit:sprites("halberdier")[1]
      return sprite and math.floor(sprite.degrees + 0.5) or "gone"
    end
    spawn(visit, "halberdier", 5, frail)
    assert.is_true(#looks.film(visit.world, 20, degrees) >= 3)
    visit.player:pointerDown(visit:towards(1, 0))
    visit.world:advanceUntil(function() return visit:arena().tally.kills == 1 end, 3)
    local fall = looks.film(visit.world, 22, degrees)
    assert.same({ 270, "gone" }, { fall[#fall - 1], fall[#fall] })
  end)

  it("play their clips where they have them", function()
    local resources, poses = looks.clips_of("thralledGuard")
    local visit = visits.start({ world = { resources = resources } })
    spawn(visit, "halberdier", 5, function(foe) foe.hp = 20 end)
    visit.world:advance(0.2)
    local entity, seen = visit:sprites()[1].entity, {}
    local function ruid_of(each) return visit.player:eval("return (...).SpriteRendererComponent.SpriteRUID", each) end
    for _, sprite in ipairs(visit:sprites()) do
      if poses[ruid_of(sprite.entity)] then entity = sprite.entity end
    end
    local function watch()
      seen[poses[ruid_of(entity)]] = true
      return visit:arena().hero.hp < 100
    end
    visit.world:advanceUntil(watch, 5)
    visit.player:pointerDown(visit:towards(1, 0))
    visit.world:advanceUntil(function() return watch() and visit:arena().tally.kills == 1 end, 5)
    for _, sprite in ipairs(visit:sprites()) do seen[poses[ruid_of(sprite.entity)] or "stand"] = true end
    assert.same({ stand = true, move = true, attack = true, hit = true, die = true }, seen)
  end)

  it("stop for a moment at an explosion, with a flash and numbers, each as the player allows", function()
    local visit = visits.start()
    local function explode()
      spawn(visit, "halberdier", 3, function(_, arena) arena.corpses, arena.explodeReadyAt = 3, 0 end)
      local seen, first = { flash = false, number = false }, visit:arena().tick
      visit.player:press("E")
      for _ = 1, 9 do
        visit.world:step()
        seen.flash = seen.flash or visit:shows("GravehandArena/Hurt")
        seen.number = seen.number or #visit.player:look("GravehandArena/Popups").texts > 0
      end
      local ticks = visit:arena().tick - first
      visit.world:advance(1)
      assert.equal(0, visit:arena().corpses)
      return seen, ticks
    end
    local usual, stopped = explode()
    looks.prefer(visit.player, { flashes = false, damageNumbers = false, shake = false })
    local calm, unstopped = explode()
    assert.same({ { flash = true, number = true }, { flash = false, number = false } }, { usual, calm })
    assert.is_true(stopped <= unstopped - 2)
  end)

  it("are led by the player's avatar if they choose it", function()
    local visit = visits.start()
    local function avatar_x()
      for _, entity in ipairs(visit:stageEntities()) do
        local x = visit.player:eval(
          "local e = ... return e.AvatarRendererComponent and e.Enable and e.TransformComponent.Position.x", entity)
        if x then return x end
      end
    end
    looks.prefer(visit.player, { avatar = true })
    visit.player:hold("D", 0.5)
    visit.world:advance(0.3)
    assert.near(visit:arena().hero.x, avatar_x(), 0.01)
    assert.same({}, visit:sprites("necromancer"))
    looks.prefer(visit.player, { avatar = false })
    visit.world:advance(0.2)
    assert.same({ 1 }, { #visit:sprites("necromancer"), avatar_x() })
  end)
end)
