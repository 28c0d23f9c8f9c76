local Bot = require("scripts.soak.bot")
local adventure = require("spec.support.adventure")
local play = require("spec.support.play")
local saves = require("spec.support.saves")

local scripts = play.world({ begin = false }).catalog.image.scripts

--- Everything that reaches a client, as one text.
local function overhear(world, name)
  local heard = {}
  local function note(...)
    heard[#heard + 1] = table.concat({ ... }, " ")
  end
  return world:join(name, { silent = true, settle = 1, onCall = note }), heard
end

describe("a client", function()
  it("is sent the same whatever the order of its draw pile and the state of its streams", function()
    local function heard_with(change)
      local run = adventure.start({ node = "fight" })
      change(run)
      local _, heard = overhear(saves.server(saves.storeWith({ run = run })), "Ann")
      table.sort(heard)
      return heard
    end
    local heard = heard_with(function(run)
      run.fight.draw = { "bash", "strike", "defend" }
    end)
    assert.matches('"draw"', table.concat(heard))
    assert.same(
      heard,
      heard_with(function(run)
        run.fight.draw = { "defend", "bash", "strike" }
        run.fight.shuffles.a0, run.fight.chances.b1, run.seeds.arena = 1, 2, { 99 }
      end)
    )
  end)

  it("is sent no word of its seeds or streams in the course of a run", function()
    local world = saves.server(play.store())
    local bot = Bot.join(world, "Ann", 1)
    local read, heard, secrets = bot.read, {}, {}
    bot.read = function(self, topic, payload)
      for number in payload:gmatch("%d+") do
        heard[number] = true
      end
      read(self, topic, payload)
    end
    local session = saves.sessionOf(bot.player)
    for _ = 1, 80 do
      -- An arena's client is told its seed.
      if bot.pilot then bot:request("command", { kind = "abandon" }) else bot:playCards("adventure") end
      world:advance(0.3)
      local run = session.profile and session.profile.run or {}
      local fight = run.fight or {}
      local hidden = adventure.encode({ run.seeds or {}, run.origin or {}, fight.shuffles or {}, fight.chances or {} })
      for number in hidden:gmatch("%d%d%d%d%d+") do
        secrets[number] = true
      end
    end
    assert.is_true(adventure.count(secrets) > 30)
    for number in pairs(secrets) do
      assert.is_nil(heard[number])
    end
  end)

  it("hears nothing of another player's game", function()
    local world = saves.server(play.store())
    local bob, heard = overhear(world, "Bob")
    for topic, letter in pairs(world.server:component(bob, "GravehandLink").Outbox) do
      bob:forge("GravehandLink", "Acknowledge", topic, letter.revision)
    end
    world:advance(0.5)
    local count, ann = #heard, Bot.join(world, "Ann", 1)
    ann.player:forge("SlayRunState", "StartRun", "survival")
    for _ = 1, 20 do
      ann:playCards("adventure")
      ann.player:forge("NecromancerController", "BeginSurvival", 0, "staff")
      ann:playArena(0.25)
      world:advance(0.25)
    end
    assert.is_true(ann.pilot.outbox.acknowledged > 0 and ann.views.fight ~= nil)
    assert.equal(count, #heard)
  end)

  it("gets nothing by Sync or Multicast, which would reach everyone on the map", function()
    for _, script in ipairs(scripts) do
      for _, property in ipairs(script.properties) do
        assert.is_nil(property.sync, script.name .. "." .. property.name)
      end
      for _, method in ipairs(script.methods) do
        assert.are_not.equal("Multicast", method.execSpace)
      end
    end
  end)
end)

describe("a player's name", function()
  it("is read only for the boards, whose labels take no markup", function()
    local readings = {}
    for _, script in ipairs(scripts) do
      assert.is_nil(script.code:match("NameTag%w*%.Name"), script.name)
      for line in script.code:gmatch("[^\n]+") do
        readings[#readings + 1] = line:find("Nickname", 1, true) and line
      end
    end
    assert.equal(1, #readings)
    assert.matches("boardKey(", readings[1], 1, true)
  end)
end)
