-- A client with no screens. It knows only what the server sends it, and answers with the calls that the real one makes.
local play = require("spec.support.play")

local codec = play.module("core/codec")
local letters = play.module("protocol/letters")
local pilots = play.module("arena/stream/pilot")
local outboxes = play.module("arena/stream/outbox")
local inputs = play.module("arena/stream/input")
local randoms = play.module("core/random")
local arena_player = play.module("bots/survival-player")
local adventurer = play.module("bots/adventure-sensible")
local fighter = play.module("bots/combat-sensible")
local tastes = play.module("bots/adventure-taste")

local BUILDS = { "swarm", "explosion", "plague" }

local Bot = {}
Bot.__index = Bot

function Bot.join(world, name, seed)
  local taste = tastes.newTaste(BUILDS[seed % #BUILDS + 1], randoms.createRandom({ seed }))
  local bot = setmetatable({ views = {}, inbox = {}, serial = 0 }, Bot)
  bot.mind = { taste = taste, chores = 0, refitting = false }
  local function hear(_, method, ...)
    if method == "Receive" then
      bot:receive(...)
    elseif method == "Acknowledge" and bot.pilot then
      outboxes.acknowledge(bot.pilot.outbox, ...)
    end
  end
  bot.player = world:join(name, { silent = true, settle = 0, onCall = hear })
  return bot
end

function Bot:receive(topic, revision, base, patch)
  self.inbox[topic] = self.inbox[topic] or letters.newReceiver()
  local payload = letters.openLetter(self.inbox[topic], { revision = revision, base = base, patch = patch })
  self.player:forge("GravehandLink", "Acknowledge", topic, self.inbox[topic].revision)
  if payload then
    self:read(topic, payload)
  end
end

function Bot:read(topic, payload)
  local view = codec.decode(payload, math.huge)
  self.views[topic] = view
  if topic == "arena" then
    self.pilot = view.setup and not view.outcome and pilots.createPilot(view.setup, view.run) or nil
    self.input = inputs.createInput()
  end
end

function Bot:request(kind, body)
  self.serial = self.serial + 1
  self.player:forge("GravehandLink", "Request", self.serial, kind, codec.encode(body))
end

--- One sensible decision in a card run of the mode, which it starts if there is none.
function Bot:playCards(mode)
  local run, fight = self.views.run, self.views.fight
  if run == nil then
    self:request("startRun", { mode = mode })
  elseif run.phase == "over" then
    self:request("closeRun", {})
  elseif run.phase == "fight" then
    if fight and fight.view.phase == "playing" then
      self:request("move", { step = fight.step, move = fighter.sensibleMove(fight.view) })
    end
  elseif run.phase ~= "ambush" and self.views.runMap and self.views.runMap.act == run.act then
    self:request("command", adventurer.sensibleCommand(self.mind, run, self.views.runMap))
  end
end

local function steer(self)
  local pilot, input = self.pilot, self.input
  arena_player.decide(pilot.arena, "competent", input)
  pilots.holdControls(pilot, input)
  if input.order ~= "none" and #pilot.orders == 0 then
    pilots.giveOrder(pilot, input.order, input.choice)
  end
end

--- One frame of the arena, if the server has dealt one.
function Bot:playArena(delta)
  local pilot = self.pilot
  if pilot == nil then
    return
  end
  pilots.beginFrame(pilot, delta)
  while pilot.arena.outcome == nil and (pilot.ticksDue > 0.999 or #pilot.arena.growth.offer > 0) do
    steer(self)
    if not pilots.playStep(pilot) then
      break
    end
  end
  local packet = outboxes.nextPacket(pilot.outbox)
  if packet then
    self.player:forge("NecromancerController", "Stream", packet)
  end
end

return Bot
