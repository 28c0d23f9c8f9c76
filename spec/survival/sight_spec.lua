local visits = require("spec.survival.visit")

local function spawn(visit, id, x, y)
  visit:arrange(function(arena, module)
    module("foes/spawn").spawnFoe(arena, id, x, y)
  end)
  return visit:arena().foes.items[visit:arena().foes.count]
end

--- The different values that `read` gives in some seconds of frames, as a count.
local function variety(visit, seconds, read)
  local seen, count = {}, 0
  for _ = 1, seconds * 30 do
    visit.world:step()
    local value = read()
    count = count + (seen[value] and 0 or 1)
    seen[value] = true
  end
  return count
end

describe("the arena's HUD", function()
  it("keeps each row in its corner, clear of the platform's buttons", function()
    local visit = visits.start({ crowded = true, inspector = { TestWave = 5 } })
    visit.world:advance(0.2)
    local quarters = {
      Hp = { -1, 1 },
      Corpses = { -1, 1 },
      Wave = { 1, 1 },
      PauseButton = { 1, 1 },
      Formation = { -1, -1 },
      Minions = { 1, -1 },
      Explode = { 1, -1 },
    }
    for name, quarter in pairs(quarters) do
      local rect = visit.player:look("Hud/" .. name).rect
      assert.is_true(rect.x * quarter[1] > 300 and rect.y * quarter[2] > 250, name)
      assert.is_true(rect.top <= 540 - 170 or rect.left >= -960 + 260, name)
      assert.is_true(rect.top <= 540 - 130 or rect.right <= 960 - 220, name)
    end
    local boss = visit.player:look("Hud/Boss")
    assert.is_true(boss.shown and math.abs(boss.rect.x) < 50 and boss.rect.y > 400)
    assert.same({ "Paladin · Crusade" }, boss.texts)
  end)

  it("turns the HP bar from green through yellow to red", function()
    local visit = visits.start()
    local colors = visit.player:module("content/arena/looks").HP_COLORS
    assert.is_false(visit:shows("Hud/Boss"))
    for hp, color in pairs({ [61] = colors.healthy, [60] = colors.wounded, [30] = colors.dying }) do
      visit:arrange(function(arena)
        arena.hero.hp = hp
      end)
      local fill = visit.player:look("Hud/Hp/Fill")
      assert.equal(color, fill.color)
      assert.near(hp / 100, fill.fill, 0.001)
    end
  end)

  it("counts corpses with a pop-up, lights Explode while it can be used, and shows the cooldowns", function()
    local visit = visits.start()
    assert.is_false(visit:shows("Explode/Glow"))
    visit:arrange(function(arena, module)
      module("world/pickups").dropCorpses(arena, arena.hero, 3)
    end)
    visit.world:advance(0.2)
    assert.same({ "Corpses 3/10", "+3" }, visit.player:look("Hud/Corpses").texts)
    assert.is_true(visit:shows("Explode/Glow"))
    visit.player:click(visit:towards(1, 0), "right")
    visit.player:press("E")
    visit.player:press("Q")
    visit.world:advance(1.2)
    assert.same({ "Corpses 0/10" }, visit.player:look("Hud/Corpses").texts)
    assert.same({ "Charge", "[Q] Change", "2 s" }, visit.player:look("Hud/Formation").texts)
    assert.is_true(visit.player:sees("Attack +10%"))
    assert.same({ "7 s", false }, { visit:text("Explode/Timer"), visit:shows("Explode/Glow") })
    assert.equal("Minions 1/3", visit:text("Minions/Count/Value"))
    assert.equal(("0:%02d"):format(visit:arena().tick // 30), visit:text("Wave/Clock"))
  end)

  it("follows every boss through every phase, into its rage and to its fall", function()
    local visit = visits.start()
    local foes = visit.player:module("content/arena/foes").FOES
    visit:arrange(function(arena, module)
      arena.hero.hp, arena.hero.maxHp, arena.growth.level = 99999, 99999, 999
      for place, id in ipairs({ "lich", "boneDragon", "boneGolem", "wraith" }) do
        local minion = module("legion/legion").raiseMinion(arena, id, place / 3, 1)
        minion.hp, minion.maxHp = 99999, 99999
      end
    end)
    local function weaken(share)
      visit:arrange(function(arena, module)
        local extra = module("foes/extra").ownExtra(arena.boss)
        arena.boss.hp, extra.phaseHoldsUntil, extra.warded = share * arena.boss.maxHp + 1, 0, false
      end)
    end
    for _, id in ipairs({ "paladin", "dragon", "archmage", "champion" }) do
      visit:arrange(function(arena, module)
        arena.setup.boss, arena.carried.graves = id, {}
        arena.wave = module("foes/waves").createWave(foes[id].wave, arena.tick + 1, arena.terms)
        arena.wave.spawnAt = math.huge
      end)
      for place = 2, #foes[id].phases do
        local phase = foes[id].phases[place]
        weaken(phase.from)
        visit.world:advanceUntil(function()
          return visit:text("Hud/Headline") == phase.name.en
        end)
        assert.matches(phase.name.en, visit:text("Boss/Name"))
        visit.world:advance(3)
      end
      visit:arrange(function(arena, module)
        arena.wave.beganAt, module("foes/extra").ownExtra(arena.boss).warded = arena.tick - 120 * 30, false
      end)
      assert.matches("Enraged", visit:text("Boss/Name"))
      weaken(0)
      visit.world:advanceUntil(function()
        return not visit:shows("Hud/Boss")
      end)
    end
    visit:waitFor("Victory/Panel")
    visit:click("Victory/Panel/Retire")
    visit:awaitResult()
    assert.equal("Victory", visit:text("Result/Panel/Heading"))
  end)

  it("fills a ring under the hero's feet with XP", function()
    local visit = visits.start()
    visit:arrange(function(arena, module)
      arena.growth.xp = module("hero/levels").levelCost(1) / 4
    end)
    visit.player:hold("D", 0.5)
    local lit, all = 0, 0
    for _, sprite in ipairs(visit:sprites("square")) do
      if sprite.width < 1 and math.abs(sprite.x - visit:arena().hero.x) < 1.1 then
        all, lit = all + 1, lit + (sprite.blue == 1 and 1 or 0)
      end
    end
    assert.same({ 5, 20 }, { lit, all })
  end)
end)

local function encloses(corners, x, y)
  local isInside, last = false, corners[#corners]
  for _, corner in ipairs(corners) do
    local crosses = (corner.y > y) ~= (last.y > y)
    if crosses and x < corner.x + (last.x - corner.x) * (y - corner.y) / (last.y - corner.y) then
      isInside = not isInside
    end
    last = corner
  end
  return isInside
end

describe("the arena on the stage", function()
  it("is seen at 50% zoom from over the hero, who moves as far in every frame at any rate", function()
    for _, fps in ipairs({ 24, 60, 144 }) do
      local visit = visits.start({ world = { fps = fps } })
      visit.player:hold("D")
      visit.world:advance(0.3)
      local last = visit.player.camera:view()
      for _ = 1, 12 do
        visit.world:step()
        local view = visit.player.camera:view()
        assert.near(5 / fps, view.x - last.x, 0.001)
        last = view
      end
      assert.near(75, last.pixelsPerUnit, 0.001)
      assert.near(last.x - 1000, visit:sprites("necromancer")[1].x, 0.001)
    end
  end)

  it("shows a phone as far above and below as a PC", function()
    local phone = visits.start({ join = { mobile = true, width = 2340, height = 1080 } })
    assert.near(75, phone.player.camera:view().pixelsPerUnit, 0.001)
  end)

  it("points from the edge of the screen at a shooter just beyond it, and at no one else", function()
    local visit = visits.start()
    visit:arrange(function(arena, module)
      local put = module("foes/spawn").spawnFoe
      put(arena, "archer", 0, 9.5)
      put(arena, "archer", 0, -14)
      put(arena, "shielder", 15, 0)
    end)
    local arrows = {}
    for _, arrow in ipairs(visit:sprites("arrowHead")) do
      local isTheHerosAim = math.abs(arrow.x) + math.abs(arrow.y) < 3
      arrows[#arrows + 1] = not isTheHerosAim and arrow or nil
    end
    assert.equal(1, #arrows)
    assert.near(90, arrows[1].degrees, 10)
    assert.near(4.6, arrows[1].y, 0.01)
  end)

  it("points at a boss from any distance", function()
    local visit = visits.start()
    local before = #visit:sprites("arrowHead")
    visit:arrange(function(arena, module)
      module("foes/spawn").spawnFoe(arena, "paladin", -30, 0)
    end)
    assert.equal(before + 1, #visit:sprites("arrowHead"))
  end)

  it("has floor under the whole of a wide screen, and draws the obstacles where they block", function()
    local visit = visits.start({ join = { width = 2520, height = 1080 } })
    visit.player:hold("A", 1.3)
    local hero, tiles = visit:arena().hero, {}
    for _, square in ipairs(visit:sprites("square")) do
      tiles[#tiles + 1] = math.abs(square.width - 4.03) < 0.001 and square or nil
    end
    for x = -16.8, 16.8, 2.1 do
      for y = -7.2, 7.2, 2.4 do
        local under = 0
        for _, tile in ipairs(tiles) do
          under = under + (math.max(math.abs(hero.x + x - tile.x), math.abs(hero.y + y - tile.y)) <= 2.01 and 1 or 0)
        end
        assert.is_true(under >= 1)
      end
    end
    local inSight, sprites = 0, visit:sprites()
    for _, obstacle in ipairs(visit:arena().field.obstacles) do
      if math.abs(obstacle.x - hero.x) < 16.8 and math.abs(obstacle.y) < 7.2 then
        local nearest = math.huge
        for _, sprite in ipairs(sprites) do
          nearest = math.min(nearest, math.abs(sprite.x - obstacle.x) * 100 + math.abs(sprite.y - obstacle.y))
        end
        assert.is_true(nearest < obstacle.radius / 2)
        inSight = inSight + 1
      end
    end
    assert.is_true(inSight > 0)
  end)

  it("gives no sprite to what is out of sight", function()
    local visit = visits.start()
    spawn(visit, "shielder", 30, 0)
    spawn(visit, "shielder", 12, 0)
    assert.same({ 2, 1 }, { visit:arena().foes.count, #visit:sprites("shielder") })
  end)

  it("marks exactly the ground that an attack will hurt", function()
    for id, shape in pairs({ mage = "circle", dragon = "lane", paladin = "sector", assassin = "sector" }) do
      local visit = visits.start()
      spawn(visit, id, 0, 6)
      local hazards, hazard = visit:arena().hazards, nil
      visit.world:advanceUntil(function()
        hazard = hazards.items[hazards.count]
        return hazard and hazard.shape == shape
      end)
      local touches = visit.player:module("arena/world/hazards").touchesHazard
      local fewestWrong = math.huge
      for _, corners in ipairs(visit:polygons()) do
        local wrong = 0
        for x = hazard.x - hazard.reach - 0.313, hazard.x + hazard.reach + 0.5, hazard.reach / 9.7 do
          for y = hazard.y - hazard.reach - 0.271, hazard.y + hazard.reach + 0.5, hazard.reach / 9.7 do
            local point = { x = x, y = y }
            local isOnTheEdge =
              touches(hazard, hazard.reach, point, 0) and not touches(hazard, hazard.reach * 0.998, point, 0)
            if not isOnTheEdge and touches(hazard, hazard.reach, point, 0) ~= encloses(corners, x, y) then
              wrong = wrong + 1
            end
          end
        end
        fewestWrong = math.min(fewestWrong, wrong)
      end
      assert.equal(0, fewestWrong, id)
    end
  end)

  it("blinks a corpse before it goes, and the hero while invulnerable", function()
    local visit = visits.start()
    visit:arrange(function(arena, module)
      arena.ground = nil -- Corpses last longer on some.
      module("world/pickups").dropCorpses(arena, { x = 4, y = 0 }, 1)
    end)
    local function alphaOf(id)
      local entity = visit:sprites(id)[1].entity
      return function()
        return visit.player:eval("return (...).SpriteRendererComponent.Color.a", entity)
      end
    end
    assert.equal(1, variety(visit, 3, alphaOf("corpse")))
    assert.equal(2, variety(visit, 1.5, alphaOf("corpse")))
    assert.equal(1, variety(visit, 0.5, alphaOf("necromancer")))
    assert.same({}, visit:sprites("corpse"))
    spawn(visit, "swarmer", 1, 0)
    assert.equal(2, variety(visit, 0.4, alphaOf("necromancer")))
  end)

  it("answers a hit with a flash, a number and a sound", function()
    local visit = visits.start()
    local foe = spawn(visit, "halberdier", 2.6, 0)
    local sounds = visit.player.cueCount
    visit.player:click(visit:towards(1, 0))
    visit.world:advanceUntil(function()
      return foe.hp < foe.maxHp
    end, 1)
    assert.is_true(visit:sprites("halberdier")[1].blue < 0.5)
    assert.matches("15", table.concat(visit.player:look("GravehandArena/Popups").texts, " "))
    assert.is_true(visit.player.cueCount > sounds)
    visit.world:advance(0.2)
    assert.equal(1, visit:sprites("halberdier")[1].blue)
  end)

  it("gives each minion a MinionController, and takes it back at its death", function()
    local visit = visits.start()
    visit:arrange(function(arena, module)
      module("legion/legion").raiseMinion(arena, "zombie", 1, 0).hp = 7
    end)
    local entity = visit:sprites("zombie")[1].entity
    local body = visit.player:eval("return (...):GetComponent('script.MinionController')", entity)
    assert.same({ "zombie", 7, 60 }, { body.MinionId, body.Hp, body.MaxHp })
    visit:arrange(function(arena, module)
      module("harm").hurtMinion(arena, arena.minions.items[1], 99)
    end)
    assert.same({ "", {} }, { body.MinionId, visit:sprites("zombie") })
  end)

  it("spawns and destroys nothing once its pools are warm", function()
    local visit = visits.start()
    visit:arrange(function(arena, module)
      arena.hero.hp, arena.hero.maxHp, arena.growth.level = 99999, 99999, 999
      arena.wave = module("foes/waves").createWave(20, arena.tick + 1, arena.terms)
      for place, id in ipairs(arena.legion.roster) do
        module("legion/legion").raiseMinion(arena, id, place / 3, 1)
      end
    end)
    visit.world:advance(5)
    local warm = visit:stageEntities()
    visit.player:pointerDown(visit:towards(1, 0))
    for _, key in ipairs({ "W", "D", "S", "A" }) do
      visit.player:hold(key, 4)
      visit.player:press("E")
    end
    local after = visit:stageEntities()
    assert.is_true(visit:arena().tally.kills > 5 and visit:arena().outcome == nil)
    assert.equal(#warm, #after)
    assert.equal(warm[#warm], after[#after])
  end)
end)
