local play = require("spec.support.play")
local saves = require("spec.support.saves")

local function returning_player(options)
  local store = saves.storeWith({ coins = 100 })
  local world = saves.server(store, options)
  return saves.enter(world), store, world
end

describe("a first visit", function()
  for _, code in ipairs({ 0, 1000002 }) do
    it("makes a save when a missing key gives the code " .. code, function()
      local store = play.store({ missingCode = code })
      local ann = saves.enter(saves.server(store))
      saves.earn(ann, 7)
      ann:leave()
      ann.world:advance(1)
      assert.equal(7, saves.stored(store).profile.coins)
    end)
  end

  it("acknowledges nothing while another server's attempt to make the key could still land", function()
    local store = play.store()
    local first, second = saves.server(store), saves.server(store)
    store:fail({ operation = "Set", code = "TimedOut", lands = true, late = 20 })
    local gone = first:join("Ann", { silent = true, settle = 0.3 })
    gone:leave()
    local ann = saves.enter(second)
    saves.earn(ann, 7)
    second:advance(5)
    assert.equal(7, saves.stored(store).profile.coins)
    assert.equal("saving", saves.status(ann))
    second:advance(18)
    assert.equal(0, saves.stored(store).revision)
    saves.waitFor(ann, "saved")
    assert.equal(7, saves.stored(store).profile.coins)
  end)

  it("does not make the key on the word of a slow read", function()
    local store = play.store()
    local world = saves.server(store)
    store:fail({ operation = "Get", delay = 6 })
    world:join("Ann", { silent = true, settle = 0 })
    world:advanceUntil(function()
      return store.spent.Get == 2
    end)
    assert.equal(0, store.spent.Set)
  end)

  it("leaves a creator's own keys alone", function()
    local store = play.store()
    store:put(saves.storageOf(), "save", "theirs")
    saves.enter(saves.server(store)):leave()
    assert.same({ save = "theirs", GravehandSave = saves.text(store) }, store:export().contents[saves.storageOf()])
  end)
end)

describe("loading", function()
  it("tries again after a failure", function()
    local store = saves.storeWith({ coins = 100 })
    store:fail({ code = "InternalError", times = 4 })
    local _, profile = saves.enter(saves.server(store))
    assert.equal(100, profile.coins)
  end)

  it("finds that a claim which timed out has landed", function()
    local store = saves.storeWith({ coins = 100 })
    store:fail({ operation = "Update", code = "TimedOut", lands = true })
    local ann, _, seconds = saves.enter(saves.server(store))
    assert.equal("saved", saves.status(ann))
    assert.is_true(seconds < 2)
  end)

  local unloadable = {
    { "storage that keeps failing", "unreachable", saves.textOf({ coins = 100 }), { code = "Unknown", times = 7 } },
    { "a save that is cut short", "corrupt", saves.textOf({ coins = 100 }):sub(1, -9) },
    { "a save with negative coins", "corrupt", saves.textOf({ coins = -1 }) },
    { "a save from a newer build", "newer", '{"format":99,"purse":{}}' },
  }
  for _, case in ipairs(unloadable) do
    local name, status, text, fault = table.unpack(case)
    it("never writes after " .. name .. ", and lets the player play", function()
      local store = saves.storeWith(text)
      if fault then
        store:fail(fault)
      end
      local world = saves.server(store)
      local ann, profile = saves.enter(world)
      ann:forge("SlayRunState", "StartRun", "adventure")
      world:advance(25, 4)
      assert.equal(status, saves.status(ann))
      assert.equal("weapon", profile.run.phase)
      ann:leave()
      world:advance(2)
      assert.equal(text, saves.text(store))
      assert.equal(0, store.spent.Set)
      assert.matches("plays unsaved", world.journal.warnings[1])
    end)
  end

  it("writes nothing for a player who leaves before it returns", function()
    for _, store in ipairs({ play.store({ delay = 2 }), saves.storeWith({ coins = 100 }, { delay = 2 }) }) do
      local world = saves.server(store)
      world:join("Ann", { silent = true, settle = 0.5 }):leave()
      world:advance(10)
      assert.same({ 1, 0 }, { store.spent.Get, store.spent.Set })
    end
  end)

  it("touches no storage under a test start", function()
    local store = saves.storeWith({ coins = 100 })
    local world = saves.server(store, { published = false, properties = { Gravehand = { TestMode = "hardcore" } } })
    local ann, profile = saves.enter(world)
    assert.same({ 0, "testStart" }, { profile.coins, saves.status(ann) })
    saves.earn(ann, 5)
    ann:leave()
    world:advance(2)
    assert.same({ 0, 0 }, { store.spent.Get, store.spent.Set })
  end)
end)

describe("saving", function()
  it("writes a checkpoint at once, and only then says that it is saved", function()
    local ann, store = returning_player()
    saves.earn(ann, 5)
    assert.equal("saving", saves.status(ann))
    assert.is_true(saves.waitFor(ann, "saved") < 1)
    assert.equal(105, saves.stored(store).profile.coins)
  end)

  it("writes any other change within 21 s, and nothing when nothing has changed", function()
    local ann, store, world = returning_player()
    saves.earn(ann, 5, false)
    assert.near(20.5, saves.waitFor(ann, "saved"), 0.5)
    local spent = store.spent.Set
    world:advance(60, 4)
    assert.equal(spent, store.spent.Set)
  end)

  it("does not acknowledge a change made while a write is under way", function()
    local ann, store, world = returning_player()
    store:fail({ operation = "Update", delay = 2 })
    saves.earn(ann, 5)
    world:advance(1)
    saves.earn(ann, 1, false)
    world:advance(3)
    assert.same({ 105, "saving" }, { saves.stored(store).profile.coins, saves.status(ann) })
  end)

  it("backs off through an outage, says so, and catches up", function()
    local ann, store, world = returning_player()
    store:fail({ code = "InternalError", times = 1000 })
    saves.earn(ann, 5)
    world:advance(120, 4)
    assert.equal("failing", saves.status(ann))
    assert.is_true(store.spent.Set <= 15)
    saves.earn(ann, 1)
    store:heal()
    saves.waitFor(ann, "saved")
    assert.equal(106, saves.stored(store).profile.coins)
  end)

  for name, late in pairs({ ["at once"] = false, ["after later writes"] = 3 }) do
    it("survives a write that times out and lands " .. name, function()
      local ann, store, world = returning_player()
      store:fail({ operation = "Update", code = "TimedOut", lands = true, late = late or nil })
      saves.earn(ann, 5)
      saves.waitFor(ann, "saved")
      saves.earn(ann, 1)
      world:advance(5)
      assert.same({ 106, "saved" }, { saves.stored(store).profile.coins, saves.status(ann) })
    end)
  end

  local unfit = {
    ["coins that are not a number"] = function(profile)
      profile.coins = 0.5
    end,
    ["over 50,000 bytes"] = function(profile)
      for index = 1, 5000 do
        profile.meta["upgrade" .. index] = 1
      end
    end,
  }
  for name, spoil in pairs(unfit) do
    it("keeps the last good save from a profile with " .. name, function()
      local ann, store, world = returning_player()
      local good = saves.text(store)
      saves.change(ann, spoil)
      saves.waitFor(ann, "failing")
      ann:leave()
      world:advance(2)
      assert.equal(good, saves.text(store))
      assert.matches("was not written", world.journal.warnings[1])
    end)
  end

  it("spends 6 credits a minute a player, however often 16 players reach checkpoints", function()
    local store = play.store()
    local world, players = saves.server(store), {}
    for index = 1, 16 do
      players[index] = saves.enter(world, "Player" .. index)
      -- Every other save is over 4,000 bytes, and costs two credits.
      saves.change(players[index], function(profile)
        for upgrade = 1, index % 2 * 300 do
          profile.meta["upgrade" .. upgrade] = 1
        end
      end)
    end
    local function credits_in_a_minute()
      local before = store.spent.Set
      for _ = 1, 30 do
        for _, player in ipairs(players) do
          saves.earn(player, 1)
        end
        world:advance(2, 4)
      end
      return (store.spent.Set - before) / #players
    end
    assert.is_true(credits_in_a_minute() <= 10)
    assert.near(6, credits_in_a_minute(), 0.5)
    assert.equal(0, store.spent.refused)
  end)
end)

describe("leaving", function()
  it("writes the last change through failures, and frees the save", function()
    local ann, store, world = returning_player()
    saves.earn(ann, 5, false)
    store:fail({ code = "ResourceExhausted", times = 6 })
    ann:leave()
    world:advance(10)
    assert.equal(105, saves.stored(store).profile.coins)
    assert.is_nil(saves.stored(store).holder)
  end)

  it("waits for a write that is under way", function()
    local ann, store, world = returning_player()
    store:fail({ operation = "Update", delay = 2 })
    saves.earn(ann, 5)
    world:advance(0.5)
    saves.earn(ann, 1, false)
    ann:leave()
    world:advance(3)
    assert.equal(106, saves.stored(store).profile.coins)
  end)

  it("pays a Survival run into the last write, even if another script fails just then", function()
    local store = saves.storeWith({ coins = 100 })
    local world = saves.server(store, { tolerateErrors = true })
    local ann = saves.enter(world)
    saves.sessionOf(ann):whenLeaving(function()
      error("a creator's mistake")
    end)
    ann:forge("NecromancerController", "BeginSurvival", 0, "staff")
    world:advance(0.5)
    world.server:component(ann, "NecromancerController").Host.replay.arena.tally.paidTicks = 30 * 60
    ann:leave()
    world:advance(1)
    assert.equal(130, saves.stored(store).profile.coins)
    assert.equal(1, #world.errors)
  end)
end)

describe("moving to another server", function()
  it("waits for a slow last write", function()
    local ann, store = returning_player()
    saves.earn(ann, 5, false)
    store:fail({ operation = "Update", delay = 4 })
    ann:leave()
    local _, profile = saves.enter(saves.server(store))
    assert.equal(105, profile.coins)
  end)

  it("takes over from a crashed server within 10 s, with all that was acknowledged", function()
    local ann, store, world = returning_player()
    saves.earn(ann, 5)
    saves.waitFor(ann, "saved")
    saves.earn(ann, 1, false)
    world:kill()
    local _, profile, seconds = saves.enter(saves.server(store))
    assert.equal(105, profile.coins)
    assert.is_true(seconds < 7)
  end)

  it("fails a last write that comes after the takeover, so that spent coins stay spent", function()
    local ann, store = returning_player()
    saves.earn(ann, 5, false)
    store:fail({ operation = "Update", delay = 15, times = 3 })
    ann:leave()
    local again = saves.enter(saves.server(store))
    saves.request(again, "buyMeta", { id = "hp", rank = 1 })
    again.world:advance(20, 10)
    local profile = saves.stored(store).profile
    assert.same({ 90, { hp = 1 }, "saved" }, { profile.coins, profile.meta, saves.status(again) })
  end)

  it("stops a server that still has the player, and tells them", function()
    local ann, store = returning_player()
    local again, _, seconds = saves.enter(saves.server(store))
    assert.is_true(seconds < 7)
    saves.earn(ann, 5)
    saves.waitFor(ann, "elsewhere")
    ann:leave()
    saves.earn(again, 1)
    saves.waitFor(again, "saved")
    assert.equal(101, saves.stored(store).profile.coins)
  end)

  it("is the same on coming straight back to the same server", function()
    local ann, store, world = returning_player()
    saves.earn(ann, 5, false)
    store:fail({ operation = "Update", delay = 2 })
    ann:leave()
    local again, profile = saves.enter(world)
    saves.earn(again, 1)
    saves.waitFor(again, "saved")
    assert.same({ 106, 106 }, { profile.coins, saves.stored(store).profile.coins })
  end)
end)
