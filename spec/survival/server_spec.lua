local saves = require("spec.support.saves")
local visits = require("spec.survival.visit")

--- A run that has earned 50 coins with its kills.
local function startRich(options)
  local visit = visits.start(options)
  visit:arrange(function(arena)
    arena.tally.paidKills = 500
  end)
  return visit, visit:hear("GravehandRunEndedEvent")
end

--- Keeps a copy of every packet that the client sends.
local function tap(visit)
  local feed, packets = visit:feed(), {}
  local stream = feed.stream
  feed.stream = function(packet)
    packets[#packets + 1] = packet
    stream(packet)
  end
  return packets
end

describe("the server's side of Survival", function()
  it("deals a new seed for every run", function()
    local visit = visits.enter()
    visit:click("GravehandTitle/Survival")
    visit:choose("Staff")
    local first = visit:replay().arena.setup.seed
    visit:giveUp()
    visit:awaitResult()
    visit:click("Result/Panel/Restart")
    visit:choose("Staff")
    assert.are_not.equal(first, visit:replay().arena.setup.seed)
  end)

  it("pays a death once, announces it, and ignores the same packets sent again", function()
    local visit, ended = startRich()
    local died, packets = visit:hear("GravehandHeroDiedEvent"), tap(visit)
    visit:doom()
    visit:awaitResult()
    local coins = visit:arena().outcome.coins
    for _, packet in ipairs(packets) do
      visit.player:forge("NecromancerController", "Stream", packet)
    end
    visit.player:forge("NecromancerController", "BeginSurvival", visit:feed().report.run - 1, "staff")
    visit.world:advance(1)
    assert.is_nil(visit:replay())
    visit.player:leave()
    assert.is_true(coins >= 50)
    assert.equal(coins, visit.profile.coins)
    assert.same({ 1, "survival", "swarmer" }, { #died, died[1].Mode, died[1].KillerId })
    assert.same({ 1, "survival", false, coins }, { #ended, ended[1].Mode, ended[1].Won, ended[1].Coins })
  end)

  it("tells the creator the score", function()
    local visit, ended = startRich()
    visit:arrange(function(arena)
      arena.tally.kills = 42
    end)
    visit.world:advance(2)
    visit:giveUp()
    visit:awaitResult()
    local event, outcome = ended[1], visit:arena().outcome
    assert.same({ 1, 0, outcome.seconds, outcome.kills }, { event.Wave, event.Floors, event.Seconds, event.Kills })
    assert.is_true(event.Seconds >= 2 and event.Kills >= 42)
  end)

  for _, ending in ipairs({ "crashes", "goes on" }) do
    it("saves the earnings as a wave ends, and pays them once if the server then " .. ending, function()
      local store = saves.storeWith({ coins = 7 })
      local visit = visits.enter({ world = { published = true, store = store } })
      visit:click("GravehandTitle/Survival")
      visit:choose("Staff")
      visit:arrange(function(arena)
        arena.tally.paidKills = 500
        arena.wave.endsAt = arena.tick + 10
      end)
      visit.world:advance(2)
      assert.equal(57, saves.stored(store).profile.coins)
      local total = 57
      if ending == "crashes" then
        visit.world:kill()
      else
        visit:giveUp()
        visit:awaitResult()
        total = 7 + visit:arena().outcome.coins
        visit.player:leave()
      end
      local _, profile = saves.enter(saves.server(store))
      assert.equal(total, profile.coins)
    end)
  end

  it("pays a player who gives up", function()
    local visit, ended = startRich()
    visit:giveUp()
    visit:awaitResult()
    assert.equal("You gave up the run.", visit:text("Result/Panel/Why"))
    assert.same({ 1, visit:arena().outcome.coins }, { #ended, visit.profile.coins })
  end)

  it("pays a player who leaves in the middle, and saves it", function()
    local visit = visits.enter({ world = { published = true } })
    local ended = visit:hear("GravehandRunEndedEvent")
    visit:click("GravehandTitle/Survival")
    visit:choose("Staff")
    visit.world:advance(5)
    visit.player:leave()
    visit.world:advance(2)
    assert.same({ 1, 2 }, { #ended, visit.profile.coins })
    local again = visit.world:join("Ann")
    visit.world:advanceUntil(function()
      return again:look("GravehandTitle/Coins/Value").text == "2"
    end)
  end)

  it("follows a run to the same end although a third of all calls are lost and many overtaken", function()
    local visit = visits.start({ crowded = true, world = { drop = 0.33, reorder = 0.4, latency = 0.15 } })
    visit.player:pointerDown(visit:towards(1, 0))
    for _, key in ipairs({ "W", "A", "S", "D" }) do
      visit.player:hold(key, 1)
    end
    visit.world:advanceUntil(function()
      return visit:feed().report.outcome
    end, 90)
    assert.is_nil(visit:feed().report.fault)
    assert.same(visit:arena().outcome, visit:feed().report.outcome)
  end)

  it("holds the game, and says why, while the server is silent, then replays the backlog a little a frame", function()
    local visit = visits.start()
    visit.world.settings.drop = 1
    visit:waitFor("Hud/Waiting")
    visit.world.settings.drop = 0
    local arena = visit:replay().arena
    local last, most = arena.tick, 0
    visit.world:advanceUntil(function()
      most, last = math.max(most, arena.tick - last), arena.tick
      return visit:arena().tick - arena.tick < 30
    end)
    assert.is_true(most <= 4, "steps in one frame: " .. most)
    assert.is_false(visit:shows("Hud/Waiting"))
  end)

  it("ends a run that differs from its own, says why, and pays its own result", function()
    local visit, ended = startRich()
    visit:arena().tally.kills, visit:arena().tally.paidKills = 99999, 99999
    visit:awaitResult()
    assert.matches("disagreed", visit:text("Result/Panel/Why"))
    assert.equal("0", visit:text("Result/Panel/Kills/Value"))
    assert.equal("+" .. visit.profile.coins, visit:text("Result/Panel/Coins/Value"))
    assert.same({ 1, true }, { #ended, visit.profile.coins < 55 })
  end)

  it("ends a run that is ahead of its clock", function()
    local visit = visits.start()
    visit:feed().pilot.ticksDue = 5 * 30
    visit:awaitResult()
    assert.matches("ahead of the server's clock", visit:text("Result/Panel/Why"))
  end)

  it("takes no start and no packet from a stranger, and no malformed one from the owner", function()
    local visit = visits.enter()
    local bob = visit.world:join("Bob")
    local target = { visit.player, "NecromancerController" }
    bob:forge(target, "BeginSurvival", 0, "staff")
    for _, bad in ipairs({ { 0, "sword" }, { 0, {} }, { 1, "staff" }, { 0 / 0, "staff" }, { "0", "staff" }, {} }) do
      visit.player:forge("NecromancerController", "BeginSurvival", bad[1], bad[2])
    end
    visit.world:advance(0.3)
    assert.is_nil(visit:replay())
    visit:click("GravehandTitle/Survival")
    visit:choose("Staff")
    visit:feed().stream = function(packet)
      bob:forge(target, "Stream", packet)
      for _, bad in ipairs({ packet .. "A", packet:rep(500), 7, {}, "" }) do
        visit.player:forge("NecromancerController", "Stream", bad)
      end
    end
    visit.world:advance(1.5)
    assert.equal(0, visit:replay().received)
  end)
end)

describe("an ambush", function()
  local function ambush()
    local visit = visits.enter({ inspector = { TestMode = "adventure", TestNode = "ambush", TestSeed = 3 } })
    visit:waitFor("Pause/Panel")
    return visit, visit.profile.run
  end

  local function bleed(visit)
    visit:click("Pause/Panel/Resume")
    visit.world:advanceUntil(function()
      return visit.profile.run.hp < 90
    end)
  end

  it("can be put aside for the title before it begins, and waits there", function()
    local visit = ambush()
    local function press(path)
      visit.player:click(path)
      visit.world:advance(0.5)
    end
    press("Pause/Panel/Quit")
    press("GravehandTitle/Survival")
    assert.is_true(visit.player:sees("Finish or give up the run in progress first."))
    press("GravehandTitle/Adventure")
    assert.same({ 0, true }, { visit:arena().tick, visit.player:look("Pause/Panel/Resume").shown })
  end)

  it("waits for the player, and hands a win to the Adventure", function()
    local visit, run = ambush()
    visit.world:advance(1)
    assert.same({ 0, "Ambush! Last for 60 seconds" }, { visit:arena().tick, visit:text("Pause/Panel/Heading") })
    visit:click("Pause/Panel/Resume")
    visit:arrange(function(arena)
      arena.wave.endsAt = arena.tick + 10
    end)
    visit.world:advanceUntil(function()
      return not visit:shows("/ui/GravehandArena")
    end)
    assert.same({ "reward", 0 }, { run.phase, visit.profile.coins })
    assert.is_false(visit:shows("GravehandArenaMenus/Result"))
  end)

  it("hands a death to the Adventure, which announces it once", function()
    local visit, run = ambush()
    local died = visit:hear("GravehandHeroDiedEvent")
    visit:click("Pause/Panel/Resume")
    visit:doom()
    visit.world:advanceUntil(function()
      return not visit:shows("/ui/GravehandArena")
    end)
    assert.same({ "dead", 1, "adventure" }, { run.phase, #died, died[1].Mode })
  end)

  it("restarts its wave with the HP that the server last saw", function()
    local visit, run = ambush()
    bleed(visit)
    visit:giveUp()
    local hp = math.ceil(visit:arena().hero.hp)
    visit.world:advanceUntil(function()
      return visit:arena().tick == 0
    end)
    assert.same({ hp, hp, "ambush" }, { run.hp, visit:arena().hero.hp, run.phase })
  end)

  it("starts again, as wounded, for a player who left the world in it", function()
    local visit = visits.enter({ world = { published = true } })
    local server = visit.world.server
    local state = server:component(visit.player, "SlayRunState")
    server:call(state.StartRun, state, "adventure")
    server:call(server:module("run/shortcut").takeShortcut, visit.profile.run, { node = "ambush" })
    visit:waitFor("Pause/Panel")
    local seed = visit:arena().setup.seed
    bleed(visit)
    visit.player:leave()
    visit.world:advance(2)
    visit.player = visit.world:join("Ann")
    visit:waitFor("/ui/GravehandArenaMenus/Pause")
    local arena = visit:arena()
    assert.is_true(arena.hero.hp < 90)
    assert.same({ 0, seed, visit.profile.run.hp }, { arena.tick, arena.setup.seed, arena.hero.hp })
  end)

  it("stands still within 3 s of a lost connection, so that nobody dies unheard and comes back alive", function()
    local visit, run = ambush()
    bleed(visit)
    visit.world.settings.drop = 1
    visit.world:advance(25)
    assert.is_nil(visit:arena().outcome)
    assert.is_true(visit:arena().tick - visit:replay().arena.tick < 3 * 30)
    visit.world.settings.drop = 0
    visit:doom()
    visit.world:advanceUntil(function()
      return run.phase == "dead"
    end)
  end)

  it("says why when a mismatch restarts it", function()
    local visit, run = ambush()
    bleed(visit)
    visit:arena().hero.hp = 100
    visit:waitFor("Pause/Panel")
    assert.matches("disagreed", visit:text("Pause/Panel/Note"))
    assert.is_true(run.hp < 90 and visit:arena().hero.hp == run.hp)
  end)

  it("goes when its Adventure is abandoned", function()
    local visit = ambush()
    local state = visit.player:component(visit.player, "SlayRunState")
    visit.player:call(state.Send, state, { kind = "abandon" })
    visit.world:advance(0.5)
    assert.is_nil(visit:replay())
    assert.is_false(visit:shows("/ui/GravehandArena"))
  end)
end)
