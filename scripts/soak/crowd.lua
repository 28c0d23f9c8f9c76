-- A full server at 60 ticks a second: 8 bots in late Survival waves and 8 in card runs, all of them saving.
local Bot = require("scripts.soak.bot")
local play = require("spec.support.play")
local saves = require("spec.support.saves")

local FPS, EACH = 60, 8
local FIRST_WAVES = { 10, 11, 12, 13, 14, 16, 17, 19 }
--- One card or choice a second, with no pause to think: faster than a person keeps up.
local FRAMES_A_DECISION = 60
local LIMITS = { coreShare = 0.25, bytesPerSecond = 2000, memoryGrowth = 0.1 }
local SAMPLES = 30

--- A released world has no test start, so the server deals the late wave directly.
local function deal_wave(world, bot, wave)
  local host = world.server:component(bot.player, "NecromancerController").Host
  if host.replay == nil and bot.views.profile and not bot.pilot then
    local meta = play.module("bots/survival").fullMeta()
    local setup = { mode = "survival", seed = math.random(1e9), weapon = "arrow", meta = meta, wave = wave }
    world.server:call(host.begin, host, setup)
    return true
  end
  return false
end

local function play_frame(world, bots, frame, report)
  for index, bot in ipairs(bots) do
    bot:playArena(1 / FPS)
    local is_due = (frame + index * 7) % FRAMES_A_DECISION == 0
    if is_due and index > EACH then
      bot:playCards(index % 2 == 0 and "hardcore" or "adventure")
    elseif is_due then
      local last = bot.views.arena
      if deal_wave(world, bot, FIRST_WAVES[index]) then
        report.arenaRuns = report.arenaRuns + 1
        report.arenaFaults = report.arenaFaults + (last and last.fault and 1 or 0)
      end
    end
  end
  world:step(1 / FPS)
end

local function kilobytes_in_use()
  collectgarbage()
  collectgarbage()
  return collectgarbage("count")
end

local function mean(values, first, last)
  local sum = 0
  for index = first, last do
    sum = sum + values[index]
  end
  return sum / (last - first + 1)
end

local function busiest(bots, first, last, seconds)
  local most = 0
  for index = first, last do
    local traffic = bots[index].player.traffic
    most = math.max(most, (traffic.up + traffic.down) / seconds)
  end
  return most
end

local function conclude(world, bots, seconds, memory, report)
  local third = SAMPLES // 3
  report.coreShare = world.server:cpuSeconds() / seconds
  report.bytesPerSecond = { arena = busiest(bots, 1, EACH, seconds), cards = busiest(bots, EACH + 1, #bots, seconds) }
  -- The first third warms the caches and pools up.
  report.kilobytes = {
    middleThird = mean(memory, third + 1, 2 * third),
    lastThird = mean(memory, 2 * third + 1, SAMPLES),
  }
  report.creditsPerPlayerMinute = world.store.spent.Set / #bots / (seconds / 60)
  report.refusedForCredits = world.store.spent.refused
  report.withinBudgets = math.max(report.bytesPerSecond.arena, report.bytesPerSecond.cards) < LIMITS.bytesPerSecond
    and report.kilobytes.lastThird < report.kilobytes.middleThird * (1 + LIMITS.memoryGrowth)
    and report.refusedForCredits + report.arenaFaults == 0
  report.passed = report.withinBudgets and report.coreShare < LIMITS.coreShare
  return report
end

--- `size` is the simulated seconds.
return function(size, seed)
  math.randomseed(seed)
  local world, bots, memory = saves.server(play.store({ seed = seed }), { seed = seed, fps = FPS }), {}, {}
  local report = { seconds = size, arenaRuns = 0, arenaFaults = 0, worstCoreShare = 0, furthestAct = 0 }
  for index = 1, 2 * EACH do
    bots[index] = Bot.join(world, "Bot" .. index, seed + index)
  end
  local frames = size * FPS // SAMPLES
  for sample = 1, SAMPLES do
    local before = world.server:cpuSeconds()
    for frame = (sample - 1) * frames + 1, sample * frames do
      play_frame(world, bots, frame, report)
    end
    report.worstCoreShare = math.max(report.worstCoreShare, (world.server:cpuSeconds() - before) * FPS / frames)
    for _, bot in ipairs(bots) do
      report.furthestAct = math.max(report.furthestAct, bot.views.run and bot.views.run.act or 0)
    end
    memory[sample] = kilobytes_in_use()
  end
  return conclude(world, bots, size, memory, report)
end
