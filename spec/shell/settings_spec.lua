local play = require("spec.support.play")
local saves = require("spec.support.saves")
local seat = require("spec.support.fight")
local traveller = require("spec.adventure.traveller")
local visits = require("spec.survival.visit")

local QUICK = { fps = 10 }
local ROWS = { language = 1, sound = 2, music = 3, effects = 4, speed = 5, shake = 6, avatar = 10 }

local function option(row, place)
  return ("Rows/Row%d/Options/Option%d"):format(ROWS[row], place)
end

--- Clicks each path and presses each key, with time to read in between.
local function go(player, ...)
  for _, step in ipairs({ ... }) do
    player.world:advance(0.7)
    if step:find("/") then player:click(step) else player:press(step) end
  end
  player.world:advance(0.7)
end

local function enter(store, locale, language)
  local world = saves.server(store, { fps = 10, properties = { Gravehand = { Language = language } } })
  return world:join("Ann", { settle = 1, locale = locale })
end

describe("the settings page", function()
  it("saves what was chosen and nothing else, and marks it with more than a colour", function()
    local store = play.store()
    local ann = enter(store, "en")
    go(ann, "O", option("music", 2), option("speed", 4), option("shake", 1), option("avatar", 2))
    go(ann, "K", "Group2/Actions/Action1", "Space")
    ann:leave()
    ann.world:advance(2)
    assert.same({
      sound = true, hints = true, musicVolume = 25, fightSpeed = 200, shake = false, avatar = true,
      keys = { endTurn = "Space" },
    }, saves.stored(store).profile.settings)
    local again = enter(store, "en")
    go(again, "GravehandTitle/Settings")
    assert.is_true(again:look(option("shake", 1) .. "/Mark").shown)
    assert.is_false(again:look(option("shake", 2) .. "/Mark").shown)
    assert.equal(0.25, again:playing()[1].volume)
  end)

  it("keeps a choice that was made while the save was still loading", function()
    local store = saves.storeWith({}, { delay = 3 })
    local ann = enter(store, "en")
    go(ann, "L")
    assert.is_nil(saves.sessionOf(ann).profile)
    ann.world:advanceUntil(function() return saves.sessionOf(ann).profile end)
    ann.world:advance(1)
    assert.equal("ko", saves.sessionOf(ann).profile.settings.language)
    assert.is_true(ann:sees("서바이벌"))
  end)

  it("sets how loud music and effects are, and silences both at once", function()
    local ann = enter(play.store(), "en")
    go(ann, "O", option("effects", 3), option("music", 1), option("shake", 1))
    local click = ann:playing()
    assert.same({ 1, false }, { #click, click[1].isLoop })
    assert.near(play.module("content/sounds").SOUND_MIX.click.volume / 2, click[1].volume, 1e-6)
    go(ann, option("music", 5), option("sound", 1), option("shake", 2))
    assert.same({}, ann:playing())
  end)

  it("gives a new player their own language, unless the creator has fixed one", function()
    assert.is_true(enter(play.store(), "en-GB"):sees("Survival"))
    assert.is_true(enter(play.store(), "ko"):sees("서바이벌"))
    assert.is_true(enter(play.store(), "es"):sees("Survival"))
    assert.is_true(enter(play.store(), "en", "ko"):sees("서바이벌"))
  end)

  it("comes back to the same fight, in the new language and with the new keys on its buttons", function()
    local seated = seat({ encounter = "militia", world = QUICK })
    local player = seated.player
    go(player, "O", option("language", 2), "K", "Group2/Actions/Action1", "M")
    assert.is_true(player:sees("키를 맞바꿨습니다. MP를 에너지로: E"))
    go(player, "Escape", "Escape")
    assert.same({ "턴 종료", "M" }, player:look("GravehandFight/EndTurn").texts)
    assert.equal("E", seated:text("GravehandFight/Mana/KeyCap/Name"))
    assert.is_nil(seated:text("CardHand/Card1/Name"):find("%a"))
    go(player, "M")
    assert.equal(2, seated:fight().turn)
  end)

  it("holds the arena still, and comes back to its pause", function()
    local visit = visits.start({ world = QUICK })
    local player = visit.player
    go(player, "Escape")
    local tick, seen_at = visit:arena().tick, player:screenPointOf(1003, 1002)
    go(player, "O", "K", "Group1/Actions/Action1", "I", "Group1/Actions/Action7", "LeftShift", "Escape", "Escape")
    assert.same({ tick, seen_at.x }, { visit:arena().tick, player:screenPointOf(1003, 1002).x })
    assert.matches("^IASD.*Shift: Explode", visit:text("Pause/Panel/Controls"))
    go(player, "Return")
    assert.equal("Shift", visit:text("Hud/Explode/Key"))
    local y = visit:arena().hero.y
    player:hold("W", 0.3)
    assert.equal(y, visit:arena().hero.y)
    player:hold("I", 0.3)
    assert.is_true(visit:arena().hero.y > y)
  end)

  it("opens from an Adventure's menu, and keeps the act's music", function()
    local ann = traveller({ mode = "adventure", node = "rest" })
    local music = ann.player:playing()[1].id
    go(ann.player, "Escape", "O")
    assert.is_true(ann.player:sees("Screen shake"))
    assert.equal(music, ann.player:playing()[1].id)
    go(ann.player, "Escape")
    assert.equal("Choice", ann:page())
  end)

  it("refuses a key that every screen needs, and can put all keys back", function()
    local visit = visits.enter({ world = QUICK })
    local player = visit.player
    go(player, "O", "K", "Group3/Actions/Action2", "Alpha1")
    assert.is_true(player:sees("That key cannot be used."))
    go(player, "Escape")
    assert.is_nil(visit.profile.settings.keys)
    go(player, "Group3/Actions/Action2", "T")
    assert.same({ map = "T" }, visit.profile.settings.keys)
    go(player, "Keys/Reset")
    assert.is_nil(visit.profile.settings.keys)
    assert.equal("M", visit:text("Group3/Actions/Action2/Key"))
  end)

  it("starts each movable action on a key of its own that it could be moved back to", function()
    local player = visits.enter({ world = QUICK }).player
    local settings, bindings = player:module("protocol/settings"), player:module("client/input/bindings")
    for _, actions in pairs(settings.MOVABLE_ACTIONS) do
      local holders = {}
      for _, action in ipairs(actions) do
        local key = player:call(bindings.keyName, action)
        assert.is_true(player:call(settings.isFreeKey, key), action)
        assert.is_nil(holders[key], action)
        holders[key] = action
      end
    end
  end)

  it("takes a finger's taps on a phone, which has no keys to set", function()
    local visit = visits.enter({ world = QUICK, join = { mobile = true, width = 2340, height = 1080 } })
    go(visit.player, "GravehandTitle/Settings", option("shake", 1))
    assert.is_false(visit.profile.settings.shake)
    assert.is_false(visit:shows("GravehandSettings/Options/Keys"))
  end)
end)
