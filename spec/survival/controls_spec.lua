local visits = require("spec.survival.visit")

local PHONE = { mobile = true, width = 2340, height = 1080 }

local function startWith(corpses, unlocked, options)
  local visit = visits.start(options)
  visit:arrange(function(arena)
    arena.corpses = corpses
    for _, id in ipairs(unlocked or {}) do
      arena.legion.unlocked[id] = true
    end
  end)
  return visit
end

local function legionOf(visit)
  local minions, ids = visit:arena().minions, {}
  for place = 1, minions.count do
    ids[place] = minions.items[place].id
  end
  return ids
end

local function openWheel(visit, x, y)
  visit.player:pointerDown(visit:towards(x, y), "right")
  visit.world:advance(0.6)
end

local function letGo(visit)
  visit.player:pointerUp(nil, "right")
  visit.world:advance(0.1)
end

local function raise(visit, ids)
  visit:arrange(function(arena, module)
    for place, id in ipairs(ids) do
      module("legion/legion").raiseMinion(arena, id, 1, place)
    end
  end)
end

local function levelUp(visit)
  visit:arrange(function(arena, module)
    arena.growth.xp = module("hero/levels").levelCost(arena.growth.level)
  end)
  return visit:arena().growth.offer
end

describe("keys and mouse in the arena", function()
  it("move the hero with WASD and with the arrows", function()
    local visit = visits.start()
    local hero = visit:arena().hero
    local ways = { W = { 0, 1 }, A = { -1, 0 }, S = { 0, -1 }, D = { 1, 0 } }
    for key, arrow in pairs({ W = "UpArrow", A = "LeftArrow", S = "DownArrow", D = "RightArrow" }) do
      for _, name in ipairs({ key, arrow }) do
        visit.player:hold(name, 0.2)
        assert.same(ways[key], { hero.dirX, hero.dirY }, name)
      end
    end
    visit.player:hold("W")
    visit.player:hold("RightArrow")
    assert.near(hero.dirX, hero.dirY, 0.001)
  end)

  it("attack towards the cursor on the shortest click, and not through a button", function()
    local visit = visits.start({ weapon = "Arrow", world = { fps = 144 } })
    local shots = visit:arena().shots
    visit.player:click("Hud/Formation")
    visit.world:advance(0.1)
    assert.equal(0, shots.count)
    visit.player:click(visit:towards(0, 1))
    visit.world:advance(0.1)
    assert.same({ 1, 0, 1 }, { shots.count, shots.items[1].dirX, shots.items[1].dirY })
  end)

  it("repeat the last minion on a short right click, which opens no wheel", function()
    local visit = startWith(5, { "zombie" })
    openWheel(visit, -1, 0)
    letGo(visit)
    visit.world:advance(2)
    visit.player:pointerDown(visit:towards(0, -1), "right")
    assert.is_false(visit:shows("Hud/Wheel"))
    letGo(visit)
    assert.same({ "zombie", "zombie" }, legionOf(visit))
  end)

  it("explode with E: all corpses on a tap, a share on a hold", function()
    local tapped, held = startWith(10), startWith(10)
    tapped.player:press("E")
    held.player:hold("E")
    held.world:advance(1)
    assert.equal("5", held:text("Explode/Count"))
    local around_hero = {}
    for _, ring in ipairs(held:sprites("ring")) do
      around_hero[#around_hero + 1] = math.abs(ring.x) + math.abs(ring.y) < 0.01 and ring.width or nil
    end
    assert.near(2 * (3 + 0.3 * 5), around_hero[1], 0.001)
    held.player:release("E")
    for _, visit in ipairs({ tapped, held }) do
      visit.world:advance(0.1)
    end
    assert.same({ 0, 5 }, { tapped:arena().corpses, held:arena().corpses })
  end)

  it("refine from Space's menu while play goes on", function()
    local visit = startWith(2)
    raise(visit, { "skeletonWarrior", "skeletonWarrior" })
    visit.player:press("Space")
    local tick = visit:arena().tick
    visit.world:advance(0.2)
    assert.is_true(visit:arena().tick > tick)
    assert.equal(6, #visit.player:look("Hud/Recipes").children)
    assert.matches("Skeleton Warrior 2/2", visit:text("Recipe1/From"))
    visit.player:press("Alpha1")
    visit.world:advance(1.7)
    assert.same({ "graveKnight" }, legionOf(visit))
    assert.is_false(visit:shows("Hud/Recipes"))
  end)

  it("list the legion on Tab and on its button", function()
    local visit = startWith(0)
    raise(visit, { "zombie", "lich" })
    visit.player:press("Tab")
    assert.same({ "Minion1", "Minion2" }, visit.player:look("Legion/Panel/Minions").children)
    assert.same({ "Zombie", "HP 60/60 · Attack 6" }, visit.player:look("Minions/Minion2").texts)
    visit.player:press("Tab")
    assert.is_false(visit:shows("Legion/Panel"))
    visit.player:click("LegionButton")
    visit:click("Legion/Panel/Close")
    assert.is_false(visit:shows("Legion/Panel"))
  end)

  it("take a level-up card by its number, or by a click that was meant for it", function()
    local visit = visits.start()
    local ranks = visit:arena().growth.ranks
    local offer = levelUp(visit)
    visit.world:advance(0.6)
    visit.player:press("Alpha3")
    assert.same({ [offer[3]] = 1 }, ranks)
    offer = levelUp(visit)
    visit.player:click("LevelUp/Card1")
    assert.is_true(visit:shows("LevelUp/Card1"))
    visit:click("LevelUp/Card2")
    assert.equal(1, ranks[offer[2]])
    assert.is_false(visit:shows("LevelUp/Card1"))
  end)
end)

describe("the summon wheel", function()
  it("is laid out as the design has it, around the hero", function()
    local visit = startWith(0, {}, { inspector = { Language = "ko" } })
    openWheel(visit, 0, 1)
    local found = {}
    for _, name in ipairs(visit.player:look("Hud/Wheel").children) do
      if name ~= "Rim" then
        local seat = visit.player:look("Wheel/" .. name)
        found[seat.texts[1]] = { (seat.rect.x + 150) // 300, (seat.rect.y + 150) // 300, seat.texts[2] }
      end
    end
    assert.same({
      ["스켈레톤 아처"] = { 0, 1, "Corpse: 2" },
      ["좀비"] = { -1, 0, "Corpse: 1" },
      ["그래브 나이트"] = { 1, 0, "Corpse: 3" },
      ["스켈레톤 워리어"] = { 0, -1, "Corpse: 1" },
    }, found)
  end)

  it("greys what costs too much, locks what is locked, and warns of full slots", function()
    local visit = startWith(1, { "skeletonArcher" }, { inspector = { Language = "ko" } })
    local function state(seat)
      local isGrey = visit.player:look(seat .. "/Portrait").color ~= "#ffffff"
      return { isGrey = isGrey, isLocked = visit:shows(seat .. "/Lock") }
    end
    openWheel(visit, 0, 1)
    assert.same({ isGrey = false, isLocked = false }, state("Seat1"))
    assert.same({ isGrey = true, isLocked = true }, state("Seat2"))
    assert.same({ isGrey = true, isLocked = false }, state("Seat3"))
    letGo(visit)
    assert.is_true(visit.player:sees("시체 부족"))
    raise(visit, { "zombie", "zombie", "zombie" })
    openWheel(visit, 0, -1)
    assert.equal("슬롯 부족", visit:text("Seat1/Warning"))
    letGo(visit)
    assert.same({ 3, 1 }, { #legionOf(visit), visit:arena().corpses })
  end)

  it("grows with unlocks, and summons nothing from its hub", function()
    local visit = startWith(9, { "boneGolem" })
    openWheel(visit, 0.1, 0)
    assert.equal("Bone Golem", visit:text("Seat5/Name"))
    letGo(visit)
    assert.same({}, legionOf(visit))
    openWheel(visit, -1, 1)
    letGo(visit)
    assert.same({ "boneGolem" }, legionOf(visit))
  end)
end)

describe("a phone in the arena", function()
  it("moves with the stick while another finger summons, and aims by itself", function()
    local visit = startWith(3, {}, { join = PHONE, weapon = "Arrow" })
    local arena = visit:arena()
    visit.player:pointerDown({ x = 300, y = 400 }, 1)
    visit.player:movePointer({ x = 300, y = 500 }, 1)
    visit.player:click("Hud/Summon", 2)
    visit.world:advance(0.5)
    assert.same({ 0, true, 1 }, { arena.hero.x, arena.hero.y > 2, arena.minions.count })
    visit.player:pointerUp(nil, 1)
    visit:arrange(function(both, module)
      module("foes/spawn").spawnFoe(both, "shielder", -7, both.hero.y)
    end)
    assert.same({ 0, -1 }, { arena.hero.velocityY, math.floor(arena.shots.items[1].dirX + 0.5) })
  end)

  it("reaches every action by touch", function()
    local visit = startWith(9, { "zombie" }, { join = PHONE })
    local arena = visit:arena()
    raise(visit, { "skeletonWarrior", "skeletonWarrior" })
    visit.player:pointerDown("Hud/Summon")
    visit.world:advance(0.4)
    visit.player:pointerUp()
    visit:click("Wheel/Seat2")
    visit.player:click("Hud/Refine")
    visit:click("Recipes/Recipe1")
    visit.player:click("Hud/Formation")
    visit.player:click("Hud/Explode")
    visit.world:advance(1.7)
    assert.same({ "zombie", "graveKnight" }, legionOf(visit))
    assert.same({ "charge", 0 }, { arena.legion.formation, arena.corpses })
  end)

  it("has no target under 88 px", function()
    local visit = startWith(0, {}, { join = PHONE })
    local function assertLarge(...)
      visit.world:advance(0.5)
      for _, path in ipairs({ ... }) do
        local rect = visit.player:look(path).rect
        assert.is_true(visit.player:canClick(path) and math.min(rect.width, rect.height) >= 88, path)
      end
    end
    assertLarge("Hud/Pad", "Hud/Summon", "Hud/Explode", "Hud/Refine", "Hud/Formation", "PauseButton", "LegionButton")
    visit.player:click("Hud/Refine")
    assertLarge("Recipe1", "Recipe6", "PauseButton")
    visit.player:pointerDown("Hud/Summon")
    assertLarge("Seat1", "Seat2", "Seat3", "Seat4")
    visit.player:pointerUp()
    visit.player:click("PauseButton")
    assertLarge("Pause/Panel/Resume", "Pause/Panel/Quit")
  end)
end)

describe("the first minute", function()
  it("teaches each control when it becomes of use, in the words of the device", function()
    local visit = startWith(0)
    visit.world:advance(7)
    assert.is_false(visit.player:sees("right-click to summon"))
    visit:arrange(function(arena)
      arena.corpses = 1
    end)
    visit.world:advance(0.5)
    assert.is_true(visit.player:sees("right-click to summon"))
  end)

  local function armed(options)
    local visit = visits.enter(options)
    visit:click("GravehandTitle/Survival")
    visit:arm("Staff")
    return visit
  end

  it("holds the first run, and no later one, under the briefing until the player moves", function()
    local visit = armed()
    visit.player:click(visit:towards(1, 0))
    visit.world:advance(3)
    assert.same({ 0, true }, { visit:arena().tick, visit.player:sees("Move with WASD") })
    visit.player:hold("D", 0.5)
    assert.same({ true, false }, { visit:arena().hero.x > 1, visit:shows("Hud/Briefing") })
    visit:giveUp()
    visit:awaitResult()
    visit:click("Result/Panel/Restart")
    visit:arm("Staff")
    visit.world:advance(0.5)
    assert.is_true(visit:arena().tick > 0)
  end)

  it("briefs a phone in its own words, and begins with the stick", function()
    local visit = armed({ join = PHONE })
    assert.is_true(visit.player:sees("Drag anywhere"))
    visit.player:pointerDown({ x = 400, y = 400 })
    visit.player:movePointer({ x = 500, y = 400 })
    visit.world:advance(0.5)
    assert.is_true(visit:arena().hero.x > 1)
  end)
end)
