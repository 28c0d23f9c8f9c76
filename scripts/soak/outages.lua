-- Storage breaks down around the moment that a player leaves, and the player comes back. No server crashes.
local Bot = require("scripts.soak.bot")
local play = require("spec.support.play")
local saves = require("spec.support.saves")

local codec = play.module("core/codec")

local FRAME, SHORTEST_SECONDS, LONGEST_SECONDS = 0.2, 0.2, 600
--- On another server, nothing may be lost once storage has answered for this long.
local PROMISED_SECONDS = 3
local FAULTS = {
  { code = "InternalError" },
  { code = "ResourceExhausted" },
  { code = "InternalError", operation = "write" },
  { code = "TimedOut", delay = 4 },
  { code = "TimedOut", delay = 20 },
  { code = "TimedOut", lands = true, late = 5 },
}

local function new_server(store)
  return saves.server(store, { seed = math.random(1e9), fps = 1 / FRAME })
end

local Trial = {}
Trial.__index = Trial

--- The bot makes a move in most frames, and the outage begins and ends when it is due.
function Trial:pass(seconds, bot)
  for _ = 1, math.ceil(seconds / FRAME) do
    self.now = self.now + FRAME
    if self.fault and self.now >= self.beginsAt then
      self.store:fail(self.fault)
      self.fault = nil
    end
    if self.now >= self.endsAt then
      self.store:heal()
    end
    if bot and bot.views.profile and math.random() < 0.6 then
      bot:playCards("hardcore")
    end
    self.home:step(FRAME)
  end
end

function Trial:leave(player)
  local profile = saves.sessionOf(player).profile
  saves.earn(player, 1, math.random() < 0.5)
  player.world:disconnect(player)
  self:pass(FRAME)
  return codec.encode(profile)
end

function Trial:rejoin(world)
  local player = world:join("Ann", { silent = true, settle = 0 })
  local session = saves.sessionOf(player)
  while session.profile == nil do
    self:pass(FRAME)
  end
  return player, codec.encode(session.profile)
end

local function new_trial()
  local trial = setmetatable({ now = 0, store = saves.storeWith({ coins = 7 }, { seed = math.random(1e6) }) }, Trial)
  trial.home, trial.fault = new_server(trial.store), { times = 1e9 }
  for name, value in pairs(FAULTS[math.random(#FAULTS)]) do
    trial.fault[name] = value
  end
  trial.length = SHORTEST_SECONDS * (LONGEST_SECONDS / SHORTEST_SECONDS) ^ math.random()
  trial.beginsAt = 1.5 + math.random() * 5
  trial.endsAt = trial.beginsAt + trial.length
  return trial
end

local function try(report)
  local trial = new_trial()
  local bot = Bot.join(trial.home, "Ann", math.random(1e6))
  trial:pass(6, bot)
  local left_with = trial:leave(bot.player)
  local to_end = math.max(0, trial.endsAt - trial.now)
  local way = ({ "sameServer", "otherServer", "otherServerTooSoon" })[math.random(3)]
  trial:pass(way == "otherServer" and to_end + PROMISED_SECONDS or math.random() * (to_end + PROMISED_SECONDS))
  local player, loaded = trial:rejoin(way == "sameServer" and trial.home or new_server(trial.store))
  -- A player whose save did not load is told so, and plays unsaved. Storage must still get what they left with.
  local is_unsaved = saves.status(player) == "unreachable"
  local last = is_unsaved and left_with or trial:leave(player)
  trial:pass(math.max(0, trial.endsAt - trial.now) + 25)
  local is_whole = (is_unsaved or loaded == left_with) and codec.encode(saves.stored(trial.store).profile) == last
  local is_logged = table.concat(trial.home.journal.warnings):find(player.user.id, 1, true) ~= nil
  local excused = way == "otherServerTooSoon" and is_logged
  for _, name in ipairs({ way, is_whole and "whole" or excused and "droppedAndLogged" or "lost" }) do
    report[name] = report[name] + 1
  end
  report.longestSeconds = math.max(report.longestSeconds, trial.length)
end

return function(trials)
  local report = {}
  for name in ("sameServer otherServer otherServerTooSoon whole droppedAndLogged lost longestSeconds"):gmatch("%a+") do
    report[name] = 0
  end
  for _ = 1, trials do
    try(report)
  end
  report.passed = report.lost == 0
  return report
end
