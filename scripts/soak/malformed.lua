-- Bad calls to every Server method, for a player in every state. They are paced, so that no rate limit hides a fault.
local METHODS = require("scripts.soak.server-methods")
local tables = require("scripts.soak.tables")

--- Long enough for one request of every kind.
local SECONDS_A_ROUND = 3
local ROUNDS_A_CHECK = 5

local function method_names()
  local names = {}
  for name in pairs(METHODS) do
    names[#names + 1] = name
  end
  table.sort(names)
  return names
end

--- A stranger's honest call, the owner's with one bad argument, or the owner's out of turn.
local function send(name, parts, stranger)
  local method = METHODS[name]
  local component, method_name = name:match("(%a+)%.(%a+)")
  local arguments = { table.unpack(method.honest(parts)) }
  local count, sender = #arguments, parts.player
  if math.random() < 0.15 or method.isDue and method.isDue(parts) then
    sender = stranger
  elseif method.bad then
    local index = math.random(count)
    arguments[index] = method.bad[index](parts)
  end
  sender:forge({ parts.player, component }, method_name, table.unpack(arguments, 1, count))
end

local function count_admissions(parts, report)
  local admits = parts.session.admits
  parts.session.admits = function(session, sender, ...)
    local is_admitted = admits(session, sender, ...)
    local outcome = is_admitted and "admitted" or sender == session.userId and "overRate" or "fromStrangers"
    report[outcome] = report[outcome] + 1
    return is_admitted
  end
end

local function count_changes(seats, states, report)
  for index, parts in ipairs(seats) do
    local state = tables.stateOf(parts)
    report.changes = report.changes + (states[index] and states[index] ~= state and 1 or 0)
    states[index] = state
  end
end

--- `size` is the least number of calls.
return function(size, seed)
  math.randomseed(seed)
  local world, seats = tables.open({ tolerateErrors = true })
  local names, states, rounds = method_names(), {}, 0
  local report = { calls = 0, admitted = 0, overRate = 0, fromStrangers = 0, changes = 0, states = #seats }
  for _, parts in ipairs(seats) do
    count_admissions(parts, report)
  end
  count_changes(seats, states, report)
  while report.calls < size do
    for index, parts in ipairs(seats) do
      for _, name in ipairs(names) do
        send(name, parts, seats[index % #seats + 1].player)
      end
    end
    report.calls, rounds = report.calls + #seats * #names, rounds + 1
    world:advance(SECONDS_A_ROUND, 1 / SECONDS_A_ROUND)
    if rounds % ROUNDS_A_CHECK == 0 then
      count_changes(seats, states, report)
    end
  end
  world:advance(25, 2)
  count_changes(seats, states, report)
  report.methods, report.errors, report.firstError = #names, #world.errors, world.errors[1]
  report.passed = report.changes == 0 and report.errors == 0 and report.admitted + report.fromStrangers == report.calls
  return report
end
