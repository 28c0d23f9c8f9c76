-- Players hop between three servers and play, while storage fails and servers crash.
local Boards = require("scripts.soak.boards")
local Bot = require("scripts.soak.bot")
local History = require("scripts.soak.history")
local outages = require("scripts.soak.outages")
local play = require("spec.support.play")
local saves = require("spec.support.saves")

local codec = play.module("core/codec")

local SERVERS, SEATS, FAULT_RATE = 3, 16, 0.15
local FRAME, SECONDS_A_DECISION, SECONDS_A_CRASH = 0.2, 2, 90
--- Long enough to earn a coin. The bot then stands still, and is paid on leaving.
local ARENA_TICKS = 75
local META = { "hp", "corpses", "xp", "defense" }

local HEAR_PAYOUTS = "local hear = ... _Gravehand:ConnectEvent(GravehandRunEndedEvent, hear)"

local Campaign = {}
Campaign.__index = Campaign

function Campaign:count(what)
  self.report[what] = self.report[what] + 1
end

function Campaign:startServer(index)
  local world = saves.server(self.store, { seed = math.random(1e9), fps = 1 / FRAME, drop = 0.02, reorder = 0.05 })
  world.server:eval(HEAR_PAYOUTS, function(event)
    local visit = self.visits[world][event.UserId]
    if visit.state then
      visit.state.earned = visit.state.earned + event.Coins
      self.report.coinsPaid = self.report.coinsPaid + event.Coins
    end
  end)
  self.servers[index], self.visits[world] = world, {}
end

function Campaign:crash(index)
  local world = self.servers[index]
  world:kill()
  self.visits[world] = nil
  self:count("crashes")
  self:startServer(index)
end

--- Follows a visit's profile on the server, and each time that its player is told "saved".
function Campaign:watch(visit, history)
  local session = saves.sessionOf(visit.bot.player)
  local publish, joined_at, status = session.publish, self.now, nil
  session.publish = function(_, topic, value)
    if topic == "save" then
      status = value
      if value == "saved" and visit.state then
        history:acknowledge(visit.state)
        self:count("acknowledged")
      elseif value == "elsewhere" or value == "unreachable" or value == "corrupt" then
        self:count(value)
      end
    end
    publish(session, topic, value)
  end
  session:whenReady(function(profile)
    if status ~= "saved" and status ~= "saving" and status ~= "failing" then
      return
    end
    self.loadSeconds[#self.loadSeconds + 1] = self.now - joined_at
    visit.state = history:judge(profile)
    session:whenChanged(function()
      visit.state = history:record(visit.state, profile)
      self.boards:record(session.userId, profile)
    end)
  end)
end

function Campaign:join(seat)
  if seat.name == nil or math.random() < 0.04 then
    self:count("players")
    seat.name, seat.history = "Player" .. self.report.players, History.new(self.report.faults)
  end
  local world = self.servers[math.random(SERVERS)]
  if seat.id and seat.idOf == seat.name and world:clientOf(seat.id) then
    return
  end
  local bot = Bot.join(world, seat.name, math.random(1e6))
  local stay = math.random() < 0.15 and math.random() or 2 + math.random() * 45
  local visit = { bot = bot, world = world, leavesAt = self.now + stay, actsAt = self.now }
  seat.id, seat.idOf = bot.player.user.id, seat.name
  self.histories["user/" .. seat.id], self.visits[world][seat.id] = seat.history, visit
  self:watch(visit, seat.history)
  self.present[#self.present + 1] = visit
  -- Now and then the next server has the player before this one hears that they left.
  seat.joinsAt = visit.leavesAt + (math.random() < 0.1 and -math.random() * stay or math.random() ^ 3 * 5)
  self:count("joins")
end

local function decide(bot)
  local roll, profile = math.random(), bot.views.profile
  if roll > 0.97 then
    bot:request("showBoard", { board = Boards.any() })
  elseif roll < 0.02 and not bot.pilot then
    bot:request("beginSurvival", { weapon = "staff", daily = roll < 0.01 or nil })
  elseif roll < 0.04 then
    bot:request("command", { kind = "abandon" })
  elseif roll < 0.1 then
    local id = META[math.random(#META)]
    bot:request("buyMeta", { id = id, rank = (profile.meta[id] or 0) + 1 })
  else
    bot:playCards(roll < 0.7 and "hardcore" or "adventure")
  end
end

--- False once the visit is over.
function Campaign:playVisit(visit)
  local bot = visit.bot
  if not bot.player.running then
    return false
  elseif self.now >= visit.leavesAt then
    visit.world:disconnect(bot.player)
    self.visits[visit.world][bot.player.user.id] = nil
    return false
  end
  if bot.pilot and bot.pilot.arena.tick < ARENA_TICKS then
    bot:playArena(FRAME)
  end
  if self.now >= visit.actsAt and bot.views.profile then
    visit.actsAt = self.now + SECONDS_A_DECISION
    decide(bot)
    if visit.state then
      self.boards:sometimesScore(bot.player, self.now)
    end
  end
  return true
end

function Campaign:frame(joins)
  self.now = self.now + FRAME
  for _, seat in ipairs(self.seats) do
    if self.report.joins < joins and self.now >= seat.joinsAt then
      self:join(seat)
    end
  end
  local staying = {}
  for _, visit in ipairs(self.present) do
    staying[#staying + 1] = self:playVisit(visit) and visit or nil
  end
  self.present = staying
  if math.random() < FRAME / SECONDS_A_CRASH then
    self:crash(math.random(SERVERS))
  end
  self.servers[1]:step(FRAME)
end

local function new_report()
  local report = { faults = { lost = 0, forked = 0, invented = 0, duplicated = 0 } }
  report.boardFaults = { invented = 0, lowered = 0, dropped = 0 }
  local counts = "joins players crashes writes posts largestSave acknowledged coinsPaid elsewhere unreachable corrupt"
  for name in counts:gmatch("%a+") do
    report[name] = 0
  end
  return report
end

function Campaign:openStore(seed)
  local function on_write(storage, key, text, old)
    if storage:find("^sortable/") then
      self:count("posts")
      return self.boards:judgePost(storage, key, text, old)
    end
    self:count("writes")
    self.report.largestSave = math.max(self.report.largestSave, #text)
    local profile = codec.decode(text, math.huge).profile
    self.histories[storage]:judge(profile)
    self.boards:judgeSave(storage:match("/(.*)"), profile)
  end
  local missing_code = seed % 2 == 0 and 0 or 1000002
  self.store = play.store({ seed = seed, faultRate = FAULT_RATE, missingCode = missing_code, onWrite = on_write })
end

function Campaign:conclude()
  local report, seconds = self.report, self.loadSeconds
  table.sort(seconds)
  report.loads, report.simulatedMinutes = #seconds, self.now / 60
  report.loadSeconds = {
    median = seconds[#seconds // 2],
    p95 = seconds[#seconds * 95 // 100],
    most = seconds[#seconds],
  }
  report.refusedForCredits = self.store.spent.refused
  report.passed = report.outages.passed and report.corrupt == 0 and report.acknowledged > 0 and report.posts > 0
  for _, faults in ipairs({ report.faults, report.boardFaults }) do
    for _, count in pairs(faults) do
      report.passed = report.passed and count == 0
    end
  end
  return report
end

--- `size` is the number of joins. `tamper` gets the store, to show that the campaign notices a loss.
return function(size, seed, tamper)
  math.randomseed(seed)
  local campaign = setmetatable({ now = 0, report = new_report(), seats = {}, servers = {} }, Campaign)
  campaign.visits, campaign.present, campaign.histories, campaign.loadSeconds = {}, {}, {}, {}
  campaign.boards = Boards.new(campaign.report.boardFaults)
  campaign:openStore(seed)
  if tamper then
    tamper(campaign.store)
  end
  for index = 1, SERVERS do
    campaign:startServer(index)
  end
  for index = 1, SEATS do
    campaign.seats[index] = { joinsAt = math.random() * 10 }
  end
  while campaign.report.joins < size or #campaign.present > 0 do
    campaign:frame(size)
  end
  campaign.servers[1]:advance(30, 4)
  campaign.report.outages = outages(size // 5)
  return campaign:conclude()
end
