local play = require("spec.support.play")
local seat = require("spec.support.fight")
local traveller = require("spec.adventure.traveller")
local visits = require("spec.survival.visit")

local content = play.module("content/sounds")
local QUICK = { fps = 10 }

local function name_of(ruid)
  for _, named in ipairs({ content.MUSIC, content.SOUNDS }) do
    for name, each in pairs(named) do
      if each == ruid then return name end
    end
  end
  return ruid
end

local function music(at)
  local names = {}
  for _, sound in ipairs(at.player:playing()) do names[#names + 1] = sound.isLoop and name_of(sound.id) or nil end
  return table.concat(names, " ")
end

--- The names of the sounds that start while `act` runs, as the keys of a table.
local function heard(player, act)
  local before, names = player.cueCount, {}
  act()
  for place = #player.cues - (player.cueCount - before) + 1, #player.cues do
    if player.cues[place].call == "PlaySound" then names[name_of(player.cues[place].id)] = true end
  end
  return names
end

describe("music", function()
  it("changes from the title to the arena, and again for its boss", function()
    local visit = visits.enter({ world = QUICK })
    assert.equal("title", music(visit))
    visit:click("GravehandTitle/Survival")
    visit:choose("Staff")
    visit.world:advance(1)
    assert.equal("arena", music(visit))
    local boss = visits.start({ world = QUICK, inspector = { TestWave = 5 }, crowded = true })
    boss.world:advanceUntil(function() return music(boss) == "arenaBoss" end)
  end)

  it("is each act's own, and a boss's in its fight", function()
    local ann = traveller({ mode = "adventure", node = "rest" })
    for act = 1, 3 do
      ann:arrange(function(run) run.act = act end)
      ann:settle(1)
      assert.equal("act" .. act, music(ann))
    end
    local boss = traveller({ mode = "adventure", node = "boss" })
    boss:settle(1)
    assert.equal("boss", music(boss))
  end)

  it("gives way to the host's, just as it was, when the game closes", function()
    local visit = visits.enter({ world = QUICK, inspector = { AutoStart = false } })
    for _, step in ipairs({
      { '_SoundService:PlayBGM("host-theme", 0.75)', "host-theme" },
      { "_Gravehand:Open()", "title" },
      { "_Gravehand:Close()", "host-theme" },
    }) do
      visit.player:eval(step[1])
      visit.world:advance(1)
      assert.equal(step[2], music(visit))
    end
    assert.equal(0.75, visit.player.music.volume)
  end)
end)

describe("sounds", function()
  it("tell a card, a hit, a block and a new turn apart", function()
    local seated = seat({ encounter = "militia", world = QUICK })
    seated:arrange(function(state) state.hand = { "defend", "strike" } end)
    local function after(...)
      local keys = { ... }
      return heard(seated.player, function()
        for _, key in ipairs(keys) do seated.player:press(key) end
        seated:settle(4)
      end)
    end
    assert.same({ cardPlay = true, block = true }, after("Alpha1"))
    assert.is_true(after("Alpha1", "Alpha1").attack)
    local turn = after("E")
    assert.is_true(turn.turn and turn.cardDraw)
  end)

  it("are only so many at once, and a crowd's never keep out a rare one", function()
    local visit = visits.enter({ world = QUICK })
    local player = visit.player
    local function start(names)
      player:call(function()
        for _, name in ipairs(names) do player:module("client/sound/sounds").playSound(name) end
      end)
      return #player:playing() - 1
    end
    local frequent, rare = {}, {}
    for name, mix in pairs(content.SOUND_MIX) do table.insert(mix.isFrequent and frequent or rare, name) end
    assert.equal(content.SOUND_LIMITS.frequentAtOnce, start(frequent))
    local started = heard(player, function() assert.equal(content.SOUND_LIMITS.atOnce, start(rare)) end)
    for _, name in ipairs(rare) do assert.is_true(started[name], name) end
  end)
end)
