local saves = require("spec.support.saves")

local OUTAGES = {
  ["fails at once"] = { code = "InternalError" },
  ["refuses for lack of credits"] = { code = "ResourceExhausted" },
  ["hangs for 20 s and times out"] = { code = "TimedOut", delay = 20 },
  ["times out, yet takes the write later"] = { code = "TimedOut", lands = true, late = 6 },
}
local LENGTHS = { 0.5, 3, 17, 29, 125 }

local function server(store)
  return saves.server(store, { fps = 5 })
end

local function break_down(store, fault)
  local staged = { times = 1e9 }
  for name, value in pairs(fault or OUTAGES["fails at once"]) do
    staged[name] = value
  end
  store:fail(staged)
end

--- Ann has 100 coins in storage, earns 5 more as it breaks down, and leaves.
local function leave_in_outage(fault)
  local store = saves.storeWith({ coins = 100 })
  local world = server(store)
  local ann = saves.enter(world)
  break_down(store, fault)
  saves.earn(ann, 5)
  world:advance(0.4)
  ann:leave()
  return store, world
end

describe("a player who leaves while storage", function()
  for name, fault in pairs(OUTAGES) do
    it(name .. " loses nothing on another server, 3 s after it heals", function()
      for _, seconds in ipairs(LENGTHS) do
        local store, world = leave_in_outage(fault)
        world:advance(seconds)
        store:heal()
        world:advance(3)
        local _, profile = saves.enter(server(store))
        assert.same({ seconds, 105, {} }, { seconds, profile.coins, world.journal.warnings })
      end
    end)

    it(name .. " plays on at the same server before it heals, and all of it is saved", function()
      for _, seconds in ipairs({ 0, 17 }) do
        local store, world = leave_in_outage(fault)
        world:advance(seconds)
        for _ = 1, 2 do
          local again = saves.enter(world)
          saves.earn(again, 1)
          again:leave()
        end
        store:heal()
        local last, profile = saves.enter(world)
        saves.waitFor(last, "saved")
        assert.same({ seconds, 107, 107 }, { seconds, profile.coins, saves.stored(store).profile.coins })
      end
    end)
  end

  it("is down, and comes and goes again before it heals, has the second visit saved too", function()
    local store = saves.storeWith({ coins = 100 })
    local world = server(store)
    local ann = saves.enter(world)
    break_down(store)
    ann:leave()
    ann = saves.enter(world)
    saves.earn(ann, 1)
    ann:leave()
    store:heal()
    world:advance(3)
    assert.equal(101, saves.stored(store).profile.coins)
  end)

  it("is down for an hour still gets the last write", function()
    local store, world = leave_in_outage()
    world:advance(3600, 1)
    store:heal()
    world:advance(3)
    assert.equal(105, saves.stored(store).profile.coins)
    assert.is_nil(saves.stored(store).holder)
  end)

  it("is down, and is already waiting at another server when it heals, loses nothing", function()
    local store, world = leave_in_outage()
    local ann = server(store):join("Ann", { silent = true, settle = 7 })
    store:heal()
    world:advance(15)
    assert.equal(105, saves.sessionOf(ann).profile.coins)
  end)
end)

describe("sixteen players who leave in one outage", function()
  it("share one try every 2 s, and are all saved within 3 s of its end", function()
    local store = saves.storeWith({})
    local world, players = server(store), {}
    for number = 1, 16 do
      store:put(saves.storageOf("P" .. number), saves.KEY, saves.textOf({ coins = 100 }))
      players[number] = saves.enter(world, "P" .. number)
    end
    break_down(store)
    for _, player in ipairs(players) do
      saves.earn(player, 5, false)
      player:leave()
    end
    world:advance(10)
    local before = store.spent.Set
    world:advance(120)
    assert.is_true(store.spent.Set - before <= 61)
    store:heal()
    world:advance(3, 30)
    for number = 1, 16 do
      assert.equal(105, saves.stored(store, "P" .. number).profile.coins)
    end
  end)
end)

describe("progress that is dropped is logged with the user and the cause", function()
  local function warning_of(world)
    local text = table.concat(world.journal.warnings, "\n")
    assert.matches(saves.storageOf():match("user/(.*)"), text, 1, true)
    return text
  end

  it("when another server takes the save first", function()
    local store = saves.storeWith({ coins = 100 })
    local world = server(store)
    local ann = saves.enter(world)
    saves.earn(ann, 5, false)
    saves.enter(server(store))
    ann:leave()
    world:advance(2)
    assert.matches("another server took it over", warning_of(world))
  end)

  it("when the server stops during the outage", function()
    local _, world = leave_in_outage()
    world:advance(5)
    world:stop()
    assert.matches("the server stopped before storage had them", warning_of(world))
  end)

  it("when the save never loaded", function()
    local store = saves.storeWith({ coins = 100 })
    local world = server(store)
    break_down(store)
    local ann = saves.enter(world)
    saves.earn(ann, 5)
    ann:leave()
    world:advance(1)
    assert.matches("none of this visit's play: it was unreachable", warning_of(world))
  end)
end)

describe("a claim whose player has gone", function()
  local FAULTS = {
    ["is slow"] = { delay = 3 },
    ["times out and has landed"] = { code = "TimedOut", delay = 3, lands = true },
    ["times out and lands much later"] = { code = "TimedOut", delay = 1.5, lands = true, late = 20 },
    ["never lands"] = { code = "TimedOut", delay = 3 },
  }
  for name, fault in pairs(FAULTS) do
    it("leaves the save free and whole if it " .. name, function()
      local store = saves.storeWith({ coins = 40 })
      local world = server(store)
      fault.operation = "Update"
      store:fail(fault)
      world:join("Ann", { silent = true, settle = 1 }):leave()
      world:advance(40)
      assert.is_nil(saves.stored(store).holder)
      assert.equal(40, saves.stored(store).profile.coins)
    end)
  end
end)

describe("a server that stops in order", function()
  it("saves its players, and leaves no timer running and no warning", function()
    local store = saves.storeWith({ coins = 100 })
    local world = server(store)
    saves.earn(saves.enter(world), 5, false)
    world:stop()
    server(store):advance(1)
    assert.same({ 105, {} }, { saves.stored(store).profile.coins, world.journal.warnings })
  end)
end)
