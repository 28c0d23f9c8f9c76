local adventure = require("spec.support.adventure")
local play = require("spec.support.play")
local saves = require("spec.support.saves")

local function with_run(run)
  local store = saves.storeWith({ run = run })
  local ann, profile = saves.enter(saves.server(store))
  return ann, profile, store
end

local function obey(player, serial, command)
  player:forge("GravehandLink", "Request", serial, "command", adventure.encode(command))
  player.world:advance(1)
end

describe("a run in progress", function()
  it("comes back at the same turn of its fight, and draws the same cards from there", function()
    local ann, profile, store = with_run(adventure.start({ node = "fight" }))
    obey(ann, 1, { kind = "endTurn" })
    local shown, twin = saves.published(ann, "fight").view, adventure.reloaded(profile.run)
    ann:leave()
    local again, loaded = saves.enter(saves.server(store))
    assert.equal(2, shown.turn)
    assert.same(shown, saves.published(again, "fight").view)
    obey(again, 1, { kind = "endTurn" })
    adventure.give(twin, "endTurn")
    assert.same(twin, loaded.run)
  end)

  it("stores a death and a revival each whole and at once, so a crash dodges neither", function()
    local run = adventure.start({ node = "fight", gear = adventure.fullSet("common", 1), with = { gold = 1000 } })
    run.fight.hero.hp = 1
    local ann, profile, store = with_run(run)
    local written = {}
    store.settings.onWrite = function()
      local stored = saves.stored(store).profile.run
      written[#written + 1] = { stored.phase, adventure.count(stored.worn), stored.gold < 1000 }
    end
    while profile.run.phase == "fight" do
      ann:forge("SlayCombatManager", "EndTurn")
      ann.world:advance(1)
    end
    obey(ann, 1, { kind = "revive" })
    assert.same({ { "dead", 0, false }, { "receipt", 7, true } }, written)
  end)

  it("stores a purchase with its price, at once", function()
    local ann, _, store = with_run(adventure.start({ with = { gold = 1000 } }))
    obey(ann, 1, { kind = "buy", index = 0 })
    local stored = saves.stored(store).profile.run
    assert.same({ 950, { weapon = "weapon-common-1" } }, { stored.gold, stored.worn })
  end)

  it("is put back as it was when a script error cuts a purchase short", function()
    local store = saves.storeWith({ run = adventure.start({ with = { gold = 1000 } }) })
    local world = saves.server(store, { tolerateErrors = true })
    local ann, profile = saves.enter(world)
    local before = adventure.encode(profile.run)
    -- The price has been taken by the time that the sale is noted here.
    setmetatable(profile.run.shop.sold, { __newindex = error })
    obey(ann, 1, { kind = "buy", index = 0 })
    assert.equal(1, #world.errors)
    assert.equal(before, adventure.encode(profile.run))
    obey(ann, 2, { kind = "buy", index = 0 })
    assert.equal(950, profile.run.gold)
  end)

  for moment, foe_hp in pairs({ ["a card play"] = 40, ["the payment for a win"] = 1 }) do
    it("is put back as it was when a script error cuts short " .. moment, function()
      local run = adventure.start({ node = "fight", deck = { "strike" } })
      for index, foe in ipairs(run.fight.foes) do foe.hp = index == 1 and foe_hp or 0 end
      local world = saves.server(saves.storeWith({ run = run }), { tolerateErrors = true })
      local ann, profile = saves.enter(world)
      local before = adventure.encode(profile.run)
      local holder = foe_hp == 1 and profile.run or profile.run.fight.discard
      setmetatable(holder, { __newindex = error })
      local manager = world.server:component(ann, "SlayCombatManager")
      world.server:call(function() manager:PlayCard(1, 1) end)
      assert.equal(1, #world.errors)
      assert.equal(before, adventure.encode(profile.run))
    end)
  end
end)

describe("the player", function()
  local function enter(store, language)
    local world = saves.server(store, { properties = { Gravehand = { Language = language or "en" } } })
    return world:join("Ann", { settle = 1 }), world
  end

  it("keeps their settings", function()
    local store = play.store()
    local ann, world = enter(store)
    ann:click("GravehandTitle/Sound")
    ann:click("GravehandTitle/Language")
    world:advance(0.2)
    ann:leave()
    world:advance(1)
    assert.is_true(enter(store):sees("소리 꺼짐"))
  end)

  it("reads on the title screen that the save is loading, being written, and saved", function()
    local ann, world = enter(saves.storeWith({}, { delay = 1 }))
    assert.is_true(ann:sees("Loading your save"))
    world:advance(3)
    ann:click("GravehandTitle/Hints")
    world:advance(0.3)
    assert.is_true(ann:sees("Saving…"))
    world:advance(3)
    assert.is_true(ann:sees("All progress is saved"))
  end)

  it("is told of a damaged save, and reminded in play that nothing is saved", function()
    local ann, world = enter(saves.storeWith("?"))
    assert.matches("Your save is damaged", ann:look("GravehandNotice/Banner/Words").text)
    assert.matches("Your save is damaged", ann:look("GravehandTitle/SaveStatus").text)
    ann:click("GravehandTitle/Survival")
    world:advance(4)
    assert.is_true(ann:sees("Not saving"))
  end)

  it("is told of a newer save in their language", function()
    assert.is_true(enter(saves.storeWith('{"format":99}'), "ko"):sees("더 새로운 버전"))
  end)
end)
