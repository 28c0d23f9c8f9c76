local METHODS = require("scripts.soak.server-methods")
local adventure = require("spec.support.adventure")
local play = require("spec.support.play")
local saves = require("spec.support.saves")
local tables = require("scripts.soak.tables")

local scripts = play.world({ begin = false }).catalog.image.scripts

local function call(name, parts, sender)
  local component, method = name:match("(%a+)%.(%a+)")
  sender:forge({ parts.player, component }, method, table.unpack(METHODS[name].honest(parts)))
end

local function states_of(seats)
  local states = {}
  for index, parts in ipairs(seats) do
    states[index] = tables.stateOf(parts)
  end
  return states
end

describe("every Server method", function()
  it("is listed in scripts/soak/server-methods.lua, with a bad value for each argument", function()
    local built, listed = {}, {}
    for _, script in ipairs(scripts) do
      for _, method in ipairs(script.methods) do
        built[script.name .. "." .. method.name] = method.execSpace == "Server" and #method.params or nil
      end
    end
    for name, method in pairs(METHODS) do
      listed[name:match("%a+%.%a+")] = #(method.bad or {})
    end
    assert.same(built, listed)
  end)

  it("is listed there once for each kind of request", function()
    local source = io.open("src/protocol/requests.ts"):read("a"):match("interface Requests (%b{})")
    for kind in source:gmatch("\n  (%a+):") do
      assert.is_table(METHODS["GravehandLink.Request " .. kind], kind)
    end
  end)

  it("asks the session about its sender, and does nothing when turned away", function()
    local world, seats = tables.open()
    local before, asked, expected = states_of(seats), {}, {}
    for _, parts in ipairs(seats) do
      parts.session.admits = function(_, sender)
        asked[#asked + 1] = sender
        return false
      end
      for name in pairs(METHODS) do
        call(name, parts, parts.player)
        expected[#expected + 1] = parts.player.user.id
      end
    end
    world:advance(1)
    assert.same(expected, asked)
    assert.same(before, states_of(seats))
  end)

  for name in pairs(METHODS) do
    -- An acknowledgement only stops a view from being sent again.
    if name ~= "GravehandLink.Acknowledge" then
      it("is obeyed for the owner, unlike for a stranger: " .. name, function()
        local world, seats = tables.open()
        local before = states_of(seats)
        for index, parts in ipairs(seats) do
          call(name, parts, seats[index % #seats + 1].player)
        end
        world:advance(0.2)
        assert.same(before, states_of(seats))
        for _, parts in ipairs(seats) do
          call(name, parts, parts.player)
        end
        world:advance(0.2)
        assert.are_not.same(before, states_of(seats))
      end)
    end
  end

  it("is safe to call while the save is still loading", function()
    local world = saves.server(saves.storeWith({ coins = 500 }, { delay = 3 }))
    local ann = world:join("Ann", { silent = true })
    local parts = { player = ann, serial = 0, session = saves.sessionOf(ann), arena = { Host = { run = 0 } } }
    for name in pairs(METHODS) do
      call(name, parts, ann)
    end
    saves.waitFor(ann, "saved")
    assert.same(saves.stored(saves.storeWith({ coins = 500 })).profile, saves.sessionOf(ann).profile)
  end)
end)

describe("a replayed call", function()
  it("buys, plays and starts nothing twice", function()
    local store = saves.storeWith({ coins = 500, run = adventure.start({ node = "fight" }) })
    local ann, profile = saves.enter(saves.server(store))
    local requests = {
      { "buyMeta", { id = "hp", rank = 1 } },
      { "beginSurvival", { weapon = "staff" } },
      { "move", { step = saves.published(ann, "fight").step, move = { kind = "endTurn" } } },
      { "command", { kind = "endTurn" } },
      { "startRun", { mode = "hardcore" } },
    }
    for last = 1, #requests do
      for serial = last, 1, -1 do
        ann:forge("GravehandLink", "Request", serial, requests[serial][1], adventure.encode(requests[serial][2]))
        ann:forge("GravehandLink", "Request", last, requests[last][1], adventure.encode(requests[last][2]))
      end
      ann.world:advance(0.5)
    end
    assert.same({ 490, 3, "adventure" }, { profile.coins, profile.run.fight.turn, profile.run.mode })
    assert.equal(1, saves.published(ann, "arena").run)
  end)
end)

describe("one player", function()
  it("who floods is held to a rate, and takes nothing from the others' rates", function()
    local world = saves.server(play.store())
    local ann, bob = saves.enter(world), saves.enter(world, "Bob")
    local obeyed = 0
    saves.sessionOf(ann):whenChanged(function()
      obeyed = obeyed + 1
    end)
    for _ = 1, 1000 do
      saves.request(ann, "changeSettings", { language = "ko", sound = true, hints = true })
      saves.request(bob, "changeSettings", { language = "ko", sound = true, hints = true }, ann)
    end
    saves.request(bob, "changeSettings", { language = "en", sound = true, hints = true })
    world:advance(0.2)
    assert.same({ 30, "en" }, { obeyed, saves.sessionOf(bob).profile.settings.language })
  end)

  it("whose scripts fail in every frame does not stop the others from playing and saving", function()
    local store = saves.storeWith({})
    local world = saves.server(store, { tolerateErrors = true })
    local bob, ann = saves.enter(world, "Bob"), saves.enter(world)
    world.server:component(bob, "NecromancerController").Host.replay = {}
    saves.sessionOf(bob).profile.meta = setmetatable({}, { __pairs = error })
    saves.earn(bob, 1)
    ann:forge("SlayRunState", "StartRun", "adventure")
    world:advance(2)
    assert.is_true(#world.errors > 20)
    assert.equal("weapon", saves.stored(store).profile.run.phase)
  end)
end)
