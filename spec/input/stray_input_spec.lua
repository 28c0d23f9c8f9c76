local play = require("spec.support.play")
local seat = require("spec.support.fight")
local traveller = require("spec.adventure.traveller")
local visits = require("spec.survival.visit")

local PHONE = { mobile = true, width = 2340, height = 1080 }

local function holding(cards, options)
  local s = seat(options or {})
  s:arrange(function(fight) fight.hand, fight.potions = cards, { "viperVial" } end)
  return s
end

local function with_corpses(options)
  local visit = visits.start(options)
  visit:arrange(function(arena) arena.corpses, arena.legion.unlocked.zombie = 9, true end)
  return visit
end

describe("in a fight", function()
  it("keys pressed faster than the server answers are played in order, and end the turn last", function()
    local s = holding({ "defend", "wound", "strike", "defend" }, { world = { latency = 0.2 } })
    for _, key in ipairs({ "Alpha3", "Keypad1", "Alpha4", "E" }) do s.player:press(key) end
    s:settle(4)
    local fight = s:fight()
    assert.same({ 3, 6, 2 }, { fight.tally.cardsPlayed, fight.foes[1].maxHp - fight.foes[1].hp, fight.turn })
  end)

  it("a finger that reads a card or a potion, and then an enemy, spends nothing", function()
    local s = holding({ "strike" }, { join = PHONE, encounter = "militia" })
    for _, path in ipairs({ "CardHand/Card1", "Foes/Foe1", "Potions/Potion1", "Foes/Foe1" }) do
      s.player:click(path)
      s:settle()
    end
    assert.same({ 0, 1 }, { s:fight().tally.cardsPlayed, #s:fight().potions })
    for _, path in ipairs({ "CardHand/Card1", "GravehandFight/Use", "Foes/Foe2" }) do
      s.player:click(path)
      s:settle()
    end
    assert.equal(6, s:fight().foes[2].maxHp - s:fight().foes[2].hp)
  end)

  it("keys drink a potion and open a pile, and each card shows its own", function()
    local s = holding({ "strike", "defend" })
    assert.equal("2", s:text("CardHand/Card2/Key"))
    for _, key in ipairs({ "F", "Return", "A" }) do
      s.player:press(key)
      s:settle()
    end
    assert.same({ 0, true }, { #s:fight().potions, s.player:look("GravehandFight/Piles").shown })
  end)
end)

describe("in the arena", function()
  it("a burst of clicks or digits takes no level-up card until it has stopped", function()
    local visit = visits.start()
    local growth = visit:arena().growth
    visit:arrange(function(arena, module) arena.growth.xp = module("hero/levels").levelCost(1) end)
    for beat = 1, 12 do
      if beat % 3 == 0 then visit.player:press("Alpha1") else visit.player:click(visit:towards(beat % 2 * 2, 0)) end
      visit.world:advance(0.3)
    end
    assert.same({}, growth.ranks)
    visit:click("LevelUp/Card1")
    assert.is_not_nil(next(growth.ranks))
  end)

  it("a press that began before the cards came takes none", function()
    local visit = visits.start()
    visit.player:pointerDown(visit:towards(0, 0))
    visit:arrange(function(arena, module) arena.growth.xp = module("hero/levels").levelCost(1) end)
    visit.world:advance(2)
    visit.player:pointerUp()
    assert.same({}, visit:arena().growth.ranks)
  end)

  it("Explode held into a pause does not go off after it, on either side", function()
    local visit = with_corpses()
    visit.player:hold("E")
    visit.world:advance(0.5)
    visit.player:press("Escape")
    visit.player:release("E")
    visit.player:press("Escape")
    visit.world:advance(0.5)
    visit.player:press("Escape")
    visit:catchUp()
    assert.same({ 9, 9 }, { visit:arena().corpses, visit:replay().arena.corpses })
  end)

  it("the keys that switch windows pause", function()
    local visit = visits.start()
    visit.player:press("LeftAlt")
    visit.player:press("Tab")
    assert.is_true(visit:shows("Pause/Panel"))
  end)

  it("the keyboard alone attacks and summons from the wheel", function()
    local visit = with_corpses({ weapon = "Arrow" })
    visit:arrange(function(arena, module) module("foes/spawn").spawnFoe(arena, "shielder", -7, 0) end)
    visit.player:press("J")
    visit.world:advance(0.1)
    assert.equal(1, visit:arena().shots.count)
    visit.player:hold("K", 0.5)
    visit.player:press("Alpha2")
    visit.world:advance(0.1)
    assert.equal("zombie", visit:arena().minions.items[1].id)
  end)

  it("the stick rises anywhere, and a second finger neither kills it nor is lost", function()
    local visit = visits.start({ join = PHONE })
    local player, hero = visit.player, visit:arena().hero
    player:pointerDown({ x = 1500, y = 600 }, 1)
    player:movePointer({ x = 1600, y = 600 }, 1)
    player:pointerDown({ x = 300, y = 400 }, 2)
    player:movePointer({ x = 300, y = 500 }, 2)
    visit.world:advance(0.2)
    assert.same({ 1, 0 }, { hero.dirX, hero.dirY })
    player:pointerUp(nil, 1)
    visit.world:advance(0.2)
    assert.same({ 0, 1 }, { hero.dirX, hero.dirY })
  end)

  it("a finger that slides from Summon to a minion summons it", function()
    local visit = with_corpses({ join = PHONE })
    visit.player:pointerDown("Hud/Summon")
    visit.world:advance(0.5)
    visit.player:movePointer("Wheel/Seat2")
    visit.player:pointerUp()
    visit.world:advance(0.1)
    assert.equal("zombie", visit:arena().minions.items[1].id)
  end)
end)

describe("in a shop", function()
  it("Sell takes the worn piece and not its twin, and a rare sale can be undone", function()
    local ann = traveller({ mode = "adventure", node = "shop", gold = 100 })
    ann:arrange(function(run) run.worn, run.bag.gear = { weapon = "weapon-rare-1" }, { "weapon-rare-1" } end)
    ann:click("TopBar/Gear")
    ann:press("Sell")
    assert.same({ {}, { "weapon-rare-1" } }, { ann:run().worn, ann:run().bag.gear })
    ann.player:press("Z")
    ann:settle()
    assert.same({ { weapon = "weapon-rare-1" }, 100 }, { ann:run().worn, ann:run().gold })
  end)
end)

describe("the keyboard", function()
  it("leads from the title to the first node of an Adventure", function()
    local ann = traveller()
    for _, key in ipairs({ "Alpha2", "Alpha1", "X", "Alpha1" }) do
      ann.player:press(key)
      ann:settle()
    end
    assert.equal(2, #ann:run().path)
  end)

  it("is the host's while the game is closed, but for the key that comes back", function()
    local ann = traveller()
    for _, key in ipairs({ "X", "DownArrow", "Return", "Alpha2" }) do
      ann.player:press(key)
      ann.world:advance(play.READING_SECONDS)
    end
    assert.same({ false }, { ann.player:eval("return _Gravehand:IsOpen()"), ann:run() })
    ann.player:press("F2")
    assert.is_true(ann.player:eval("return _Gravehand:IsOpen()"))
  end)
end)

describe("a host that turns our groups off", function()
  it("leaves the game on screen", function()
    local s = seat({})
    local before = s.player:texts()
    for _ = 1, 2 do
      s.player:eval([[
        for _, group in ipairs(_EntityService:GetEntityByPath("/ui").Children:ToTable()) do group.Enable = false end]])
      s:settle(2)
      assert.same(before, s.player:texts())
    end
  end)
end)
