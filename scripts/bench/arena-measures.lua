-- Times the built arena in CPU seconds. The two sides of a ratio take turns, so a busy machine slows both.
local server, rival = ...

local arenas, steps = server:module("arena/create"), server:module("arena/step")
local inputs, crowds = server:module("arena/stream/input"), server:module("arena/foes/crowd")

local NEVER, UNDYING_HP = 1000000000, 1e9
local GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
--- Enemies a square unit: shoulder to shoulder, and 5,000 of them just fit inside the walls.
local DENSITY = 1.2
--- A horde closes in, so it is spread out again after this many ticks.
local TICKS_A_ROUND = 10
--- The shares of a wave from the fifth on.
local HORDE = { swarmer = 30, halberdier = 9, archer = 9, shielder = 6, knight = 1, mage = 1, assassin = 1 }
local LEGION = { "skeletonWarrior", "zombie", "skeletonArcher", "graveKnight", "wraith", "boneGolem" }

local function median(values)
  table.sort(values)
  return values[(#values + 1) // 2]
end

local function timed(body)
  local started = os.clock()
  body()
  return os.clock() - started
end

--- The place of the nth point of an evenly filled disc.
local function disc_point(n)
  local radius = math.sqrt((n + 4) / (math.pi * DENSITY))
  return radius * math.cos(n * GOLDEN_ANGLE), radius * math.sin(n * GOLDEN_ANGLE)
end

--- Plays a round of a kernel, and returns its seconds and a digest of every bit of the places.
local function kernel_round(move, crowd, count)
  crowd.count = count
  for i = 1, count do
    crowd.x[i], crowd.y[i] = disc_point(i)
    crowd.pace[i], crowd.hold[i] = (2.5 + i % 6 * 0.5) / 30, 0.6
  end
  local seconds, digest = 0, 0
  for tick = 1, TICKS_A_ROUND do
    seconds = seconds + timed(function()
      move(crowd, tick / 30, 0.0, 0.8)
    end)
    for i = 1, count do
      crowd.x[i], crowd.y[i] = crowd.sortedX[crowd.place[i]], crowd.sortedY[crowd.place[i]]
    end
  end
  for i = 1, count do
    local x_bits, y_bits = string.unpack("i8i8", string.pack("dd", crowd.x[i], crowd.y[i]))
    digest = (digest * 31 + x_bits) * 31 + y_bits
  end
  return seconds, digest
end

local function kernel_ratio()
  local ours, theirs, ratios = crowds.createCrowd(), crowds.createCrowd(), {}
  for round = 1, 41 do
    local our_seconds, our_digest = kernel_round(crowds.moveCrowd, ours, 500)
    local their_seconds, their_digest = kernel_round(rival, theirs, 500)
    assert(our_digest == their_digest, "The shipped kernel and scripts/bench/arena-rival.lua give different places.")
    ratios[round] = our_seconds / their_seconds
  end
  return median(ratios)
end

--- A mixed horde against 15 minions and a shooting hero. Nobody dies, so the load stays as it is.
local function siege(count)
  local arena = arenas.createArena({ mode = "survival", seed = 1, weapon = "arrow", meta = {} })
  arena.wave.beganAt, arena.wave.spawnAt, arena.wave.endsAt, arena.hero.hp = 0, NEVER, NEVER, UNDYING_HP
  local kinds = {}
  for _, id in ipairs(server:module("core/records").idsOf(HORDE)) do
    for _ = 1, HORDE[id] do
      kinds[#kinds + 1] = id
    end
  end
  local spawnFoe, raiseMinion =
    server:module("arena/foes/spawn").spawnFoe, server:module("arena/legion/legion").raiseMinion
  for n = 1, count do
    spawnFoe(arena, kinds[n * 17 % #kinds + 1], disc_point(n)).hp = UNDYING_HP
  end
  for n = 1, 15 do
    local minion = raiseMinion(arena, LEGION[n % #LEGION + 1], disc_point(n))
    minion.hp, minion.maxHp = UNDYING_HP, UNDYING_HP
  end
  return arena
end

local function play_round(arena)
  local input, stepArena = inputs.createInput(), steps.stepArena
  input.attack, input.autoAim = true, true
  return timed(function()
    for _ = 1, TICKS_A_ROUND do
      stepArena(arena, input)
    end
  end) * 1000 / TICKS_A_ROUND
end

local function spread_round(arena)
  for n = 1, arena.foes.count do
    arena.foes.items[n].x, arena.foes.items[n].y = disc_point(n)
  end
  return play_round(arena)
end

local function tick_figures(figures)
  local small, large, times, large_times, piled = siege(500), siege(5000), {}, {}, {}
  collectgarbage()
  for round = 1, 21 do
    times[round], large_times[round] = spread_round(small), spread_round(large)
  end
  for round = 1, 41 do
    piled[round] = play_round(small)
  end
  collectgarbage("stop")
  local before = collectgarbage("count")
  for _ = 1, 10 do
    play_round(small)
  end
  figures.arenaTickBytes = (collectgarbage("count") - before) * 1024 / (10 * TICKS_A_ROUND)
  collectgarbage("restart")
  figures.arenaTickMs, figures.arenaPiledTickMs = median(times), median(piled)
  -- Other programs' use of the cache hurts the large horde more, so each side's best round is the fairest.
  figures.arenaScaling = math.min(table.unpack(large_times)) / math.min(table.unpack(times))
end

--- A minute at most of a bot's play from a wave, as the server sees it: CPU seconds, game seconds and bytes.
local function replay_wave(wave)
  local pilots, outboxes = server:module("arena/stream/pilot"), server:module("arena/stream/outbox")
  local replays, decide = server:module("arena/stream/replay"), server:module("bots/survival-player").decide
  local meta = server:module("bots/survival").fullMeta()
  local setup = { mode = "survival", seed = wave, weapon = "staff", wave = wave, meta = meta }
  local pilot, replay, input = pilots.createPilot(setup, 1), replays.createReplay(setup, 1, 0), inputs.createInput()
  local cpu, bytes = 0, 0
  while pilot.arena.tick < 1800 and pilot.arena.outcome == nil do
    decide(pilot.arena, "competent", input)
    pilots.holdControls(pilot, input)
    pilots.giveOrder(pilot, input.order, input.choice)
    pilots.beginFrame(pilot, 1 / 30)
    pilots.playStep(pilot)
    local packet = outboxes.nextPacket(pilot.outbox)
    if packet then
      bytes = bytes + #packet
      cpu = cpu + timed(function()
        replays.receivePacket(replay, packet, pilot.outbox.clock)
        replays.advanceReplay(replay, 15)
      end)
      outboxes.acknowledge(pilot.outbox, 1, replay.received)
    end
  end
  assert(not replay.disagrees, "The replay differs from the run.")
  return cpu, replay.arena.tick / 30, bytes
end

local function replay_figures(figures)
  local cpu, seconds, bytes = 0, 0, 0
  for _, wave in ipairs({ 10, 11, 13, 15, 16, 18, 19, 20 }) do
    local wave_cpu, wave_seconds, wave_bytes = replay_wave(wave)
    cpu, seconds, bytes = cpu + wave_cpu, seconds + wave_seconds, bytes + wave_bytes
  end
  figures.arenaEightReplaysCorePercent, figures.arenaStreamBytesPerSecond = 800 * cpu / seconds, bytes / seconds
end

local figures = { arenaVsHandLua = kernel_ratio() }
tick_figures(figures)
replay_figures(figures)
return figures
