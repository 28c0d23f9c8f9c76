local stage = require("spec.support.arena")
local digests = stage.module("arena/stream/digest")
local heading = stage.module("arena/world/heading")
local outboxes = stage.module("arena/stream/outbox")
local packets = stage.module("arena/stream/packet")
local pilots = stage.module("arena/stream/pilot")
local replays = stage.module("arena/stream/replay")

local RUN = 7
local SETUP = stage.survival({ seed = 5, meta = { hp = 5, defense = 5, corpses = 3 } })

--- A player whose input depends on the tick alone.
local function steer(pilot)
  local tick = pilot.arena.tick
  local controls = {
    move = 1 + tick // 10 % 32,
    aim = tick * 7 % 256,
    autoAim = tick % 200 < 100,
    attack = true,
    explode = tick % 300 > 280,
  }
  pilots.holdControls(pilot, controls)
  if #pilot.orders == 0 and (#pilot.arena.growth.offer > 0 or tick % 45 == 0) then
    pilots.giveOrder(pilot, #pilot.arena.growth.offer > 0 and "pick" or tick % 180 == 0 and "formation" or "repeat", 0)
  end
end

local function frame(pilot, seconds, on_step)
  pilots.beginFrame(pilot, seconds)
  steer(pilot)
  while pilots.playStep(pilot) do
    steer(pilot)
    if on_step then
      on_step()
    end
  end
end

--- A client and a server with a network between them; `delays()` gives each copy of a message its delay.
local function connect(delays)
  local link =
    { pilot = pilots.createPilot(SETUP, RUN), replay = replays.createReplay(SETUP, RUN, 100), now = 100, bytes = 0 }
  local flying = {}
  local function post(deliver)
    for _, delay in ipairs(link.is_cut and {} or delays and delays() or { 0.05 }) do
      flying[#flying + 1] = { at = link.now + delay, deliver = deliver }
    end
  end
  local function send(packet)
    link.bytes = link.bytes + #packet
    post(function()
      replays.receivePacket(link.replay, packet, link.now)
      local count = link.replay.received
      post(function()
        outboxes.acknowledge(link.pilot.outbox, RUN, count)
      end)
    end)
  end
  function link.play(seconds, client_speed)
    for _ = 1, seconds * 30 do
      link.now = link.now + 1 / 30
      frame(link.pilot, (client_speed or 1) / 30)
      local packet = outboxes.nextPacket(link.pilot.outbox)
      if packet then
        send(packet)
      end
      for place = #flying, 1, -1 do
        if flying[place].at <= link.now then
          table.remove(flying, place).deliver()
        end
      end
      link.outcome = replays.advanceReplay(link.replay, 4)
    end
    return link
  end
  function link.quit()
    pilots.giveOrder(link.pilot, "quit", 0)
    return link.play(20)
  end
  return link
end

local function first_packets(count)
  local pilot, sent = pilots.createPilot(SETUP, RUN), {}
  while #sent < count do
    frame(pilot, 1 / 30)
    sent[#sent + 1] = outboxes.nextPacket(pilot.outbox)
    outboxes.acknowledge(pilot.outbox, RUN, #sent)
  end
  return sent
end

describe("the arena's trigonometry", function()
  it("agrees with the C library's, and finds every heading again", function()
    for degrees = -720, 720, 7.5 do
      assert.near(math.sin(math.rad(degrees)), heading.sine(degrees), 1e-12)
    end
    for index = 0, 255 do
      local angle = (index + (index % 2 - 0.5) * 0.98) * math.pi / 128
      assert.equal(index, heading.headingOf(3 * math.cos(angle), 3 * math.sin(angle)))
    end
  end)
end)

describe("the pilot", function()
  it("gives the same digest at 30, 60 and 144 frames a second", function()
    local found = {}
    for place, rate in ipairs({ 30, 60, 144 }) do
      local pilot = pilots.createPilot(SETUP, RUN)
      for _ = 1, 19 * rate do
        outboxes.nextPacket(pilot.outbox)
        outboxes.acknowledge(pilot.outbox, RUN, pilot.outbox.sent)
        frame(pilot, 1 / rate, function()
          found[place] = pilot.arena.tick == 540 and digests.digestOf(pilot.arena) or found[place]
        end)
      end
      assert.equal(570, pilot.arena.tick)
    end
    assert.is_number(found[1])
    assert.same({ found[1], found[1] }, { found[2], found[3] })
  end)

  it("keeps a click that began and ended between two ticks", function()
    local pilot = pilots.createPilot(SETUP, RUN)
    for _, attack in ipairs({ true, false }) do
      pilots.holdControls(pilot, { move = 0, aim = 0, autoAim = false, attack = attack, explode = false })
    end
    pilots.beginFrame(pilot, 1.5 / 30)
    assert.same({ true, false }, { pilots.playStep(pilot), pilots.playStep(pilot) })
    assert.same({ 1, false }, { pilot.arena.hero.struckAt, pilot.input.attack })
    assert.near(0.5, pilots.blendOf(pilot), 1e-9)
  end)

  it("plays no tick while paused, and 0.25 s at most after a long frame", function()
    local pilot = pilots.createPilot(SETUP, RUN)
    pilot.paused = true
    frame(pilot, 5)
    assert.equal(0, pilot.arena.tick)
    pilot.paused = false
    frame(pilot, 5)
    assert.equal(7, pilot.arena.tick)
  end)

  it("shows a death for 0.5 s at time scale 0.2", function()
    local pilot = pilots.createPilot(SETUP, RUN)
    stage.module("arena/hero/wounds").hurtHero(pilot.arena, 999, "swarmer", "stab")
    for _ = 1, 30 do
      assert.is_false(pilots.isOver(pilot))
      frame(pilot, 1 / 60)
    end
    frame(pilot, 1)
    assert.same({ true, 3 }, { pilots.isOver(pilot), pilot.arena.tick })
  end)
end)

describe("a packet", function()
  it("carries every input unchanged, in 5 bytes a step", function()
    math.randomseed(3)
    local orders = { "none", "summon", "repeat", "refine", "formation", "pick", "quit" }
    for _ = 1, 300 do
      local input = {
        move = math.random(0, 32),
        aim = math.random(0, 255),
        order = orders[math.random(7)],
        choice = math.random(0, 63),
        attack = math.random(2) == 1,
        explode = math.random(2) == 1,
        autoAim = math.random(2) == 1,
      }
      local chunk = {
        run = math.random(0, 262143),
        number = math.random(0, 99999),
        digest = math.random(0, 4294967295),
        steps = { input },
      }
      local packet = packets.writePacket(chunk.run, chunk.number, chunk.digest, packets.writeStep(input))
      assert.same({ 18, chunk }, { #packet, packets.readPacket(packet) })
    end
  end)

  it("changes nothing when it is malformed", function()
    local good, replay = first_packets(1)[1], replays.createReplay(SETUP, RUN, 0)
    local header = good:sub(1, 13)
    local bad = {
      7,
      0 / 0,
      true,
      {},
      "",
      header,
      good .. "A",
      good .. "AAAAA",
      ("A"):rep(1000000),
      ("가"):rep(6),
      header .. "zAAAA",
      header .. "A__AA",
      header .. "AAAzA",
    }
    for place = 1, #good do
      bad[#bad + 1] = good:sub(1, place - 1) .. ({ "\0", "%", "\255", "." })[place % 4 + 1] .. good:sub(place + 1)
    end
    assert.equal("malformed", replays.receivePacket(replay, nil, 1))
    for _, packet in ipairs(bad) do
      assert.equal("malformed", replays.receivePacket(replay, packet, 1))
    end
    assert.same(replays.createReplay(SETUP, RUN, 0), replay)
  end)

  it("is played once and in order, however it comes", function()
    local sent, replay = first_packets(3), replays.createReplay(SETUP, RUN, 0)
    local receipts = {}
    for place, number in ipairs({ 3, 3, 1, 2, 1 }) do
      receipts[place] = replays.receivePacket(replay, sent[number], 5) .. replay.received
      replays.advanceReplay(replay, 100)
    end
    assert.same({ "accepted0", "duplicate0", "accepted1", "accepted3", "duplicate3" }, receipts)
    assert.same({ 45, false }, { replay.arena.tick, replay.disagrees })
  end)

  it("is ignored when it is of another run or too far ahead", function()
    local replay = replays.createReplay(SETUP, RUN, 0)
    assert.equal("ignored", replays.receivePacket(replay, packets.writePacket(RUN - 1, 0, 0, "AAAAA"), 1))
    assert.equal("ignored", replays.receivePacket(replay, packets.writePacket(RUN, 40, 0, "AAAAA"), 1))
    assert.same({}, replay.arrivals)
  end)
end)

describe("the server's replay", function()
  it("reaches the client's outcome through a network that loses, doubles and reorders, on under 2 KB/s", function()
    math.randomseed(11)
    local link = connect(function()
      return ({ {}, { math.random() * 1.5 }, { math.random(), math.random() * 3 } })[math.random(3)]
    end)
    link.play(180).quit()
    assert.same(link.pilot.arena.outcome, link.outcome)
    assert.is_true(link.outcome.level > 1 and link.outcome.coins > 30 and not link.replay.disagrees)
    assert.equal(0, #link.pilot.outbox.parcels)
    assert.is_true(link.bytes / link.outcome.seconds < 800)
  end)

  it("makes the client wait within 3 s of silence, and catches up afterwards", function()
    local link = connect()
    link.is_cut = true
    assert.equal(75, link.play(25).pilot.arena.tick)
    link.is_cut = false
    link.play(15).quit()
    assert.same(link.pilot.arena.outcome, link.outcome)
    assert.is_true(link.outcome.seconds > 15)
  end)

  it("sends the steps before a pause without waiting for more", function()
    local link = connect().play(1.2)
    link.pilot.paused = true
    assert.equal(36, link.play(2).replay.arena.tick)
  end)

  it("refuses a run that is ahead of its clock, and pays for the part before", function()
    local outcome = connect().play(6, 2).outcome
    assert.same({ "tooFast", 4, 2 }, { outcome.ending, outcome.seconds, outcome.coins })
  end)

  it("ends the run at a digest mismatch, and pays its own result", function()
    local link = connect().play(10)
    link.pilot.arena.tally.kills, link.pilot.arena.tally.paidKills = 5000, 5000
    link.play(2)
    assert.same({ "mismatch", true, 5 }, { link.outcome.ending, link.replay.disagrees, link.outcome.coins })
  end)

  it("pays for what it saw when the player leaves, and the same if asked again", function()
    local link = connect().play(10.2)
    local outcome = replays.stopReplay(link.replay, "quit")
    assert.same({ "quit", 10 }, { outcome.ending, outcome.seconds })
    assert.equal(outcome, link.play(2).outcome)
  end)

  it("believes no acknowledgement of another run, or of what was never sent", function()
    local link = connect()
    link.is_cut = true
    local outbox = link.play(1.2).pilot.outbox
    outboxes.acknowledge(outbox, RUN + 1, 1)
    outboxes.acknowledge(outbox, RUN, 3)
    assert.equal(2, #outbox.parcels)
  end)
end)
