local ledger = require("spec.support.ledger")
local play = require("spec.support.play")
local saves = require("spec.support.saves")

local codec = play.module("core/codec")
local keys = play.module("server/boards/board-key")
local BOARDS = play.module("profile/ledger/scores").BOARDS

local ENDLESS = "sortable/" .. BOARDS.endless
local A_WAVE, A_DAY = 100000, 86400

local function rows_of(view)
  local rows = {}
  for place, row in ipairs(view.top) do rows[place] = ("%d %s %d"):format(row.place, row.name, row.main) end
  return rows
end

local function crowd(store, count)
  for _, name in pairs(BOARDS) do
    local day = name:find("Daily") and play.module("profile/ledger/daily").dayAt(store:epochSeconds()).day or 0
    for place = 1, count do
      store:put("sortable/" .. name, keys.boardKey("u" .. place, "P" .. place), (day * 10000 + 1000 - place) * A_WAVE)
    end
  end
end

local function skip_a_day(store)
  local saved = store:export()
  saved.time = saved.time + A_DAY
  store:import(saved)
end

--- Plays Tonight's Hardcore run, winning so many fights.
local function play_tonight(guest, wins)
  assert.is_nil(guest:ask("startRun", { mode = "hardcore", daily = true }))
  guest:command({ kind = "chooseWeapon", weapon = "staff" })
  local fight = codec.encode(guest:setOut())
  if wins > 0 then
    guest:winFight()
    guest:command({ kind = "abandon" })
  else
    guest:loseFight()
  end
  guest.world:advance(2)
  return fight
end

describe("Tonight's Grave", function()
  it("is one run for all, and two players on two servers see each other on its board", function()
    local store = play.store()
    local veteran = { ledger = ledger.with({ boughtGoods = { "boneFlute" } }) }
    local ann = ledger.join(ledger.server(store), "Ann", { save = veteran })
    local bob = ledger.join(ledger.server(store), "Bob", { save = {} })
    local terms = ann:book().dailies.adventure
    assert.equal(play_tonight(ann, 1), play_tonight(bob, 0))
    assert.same({ terms.lineage, 2 }, { bob.profile.run.lineage, #bob.profile.ledger.runs[1].goods })
    for place, guest in ipairs({ ann, bob }) do
      local view = guest:board("dailyAdventure")
      assert.same({ { "1 Ann 1", "2 Bob 0" }, place }, { rows_of(view), view.own.place })
    end
  end)

  it("ranks only the first attempt, hides its seed for the day, and starts anew the next", function()
    local ann = ledger.alone()
    local first = play_tonight(ann, 0)
    ann.player:leave()
    ann = ledger.join(ann.world, "Ann")
    assert.same({ false, true }, { ann:book().dailies.adventure.isRanked, ann:book().dailies.survival.isRanked })
    play_tonight(ann, 1)
    assert.same({ { "1 Ann 0" }, "" }, { rows_of(ann:board("dailyAdventure")), ann:book().ledger.runs[1].seed })
    skip_a_day(ann.world.store)
    assert.same({ {}, 18 }, { rows_of(ann:board("dailyAdventure")), #ann:book().ledger.runs[1].seed })
    assert.are_not.equal(first, play_tonight(ann, 1))
    assert.same({ { "1 Ann 1" }, 2 }, { rows_of(ann:board("dailyAdventure")), ann.profile.ledger.feats.dailies })
  end)

  it("holds its lineage, takes no Toll and no meta upgrade, and opens every good", function()
    local wins = { adventure = { sexton = 3 }, survival = { sexton = 3 } }
    local ann = ledger.alone({ meta = { hp = 5 }, ledger = ledger.with({ wins = wins }) })
    local dailies = ann:book().dailies
    ann:ask("startRun", { mode = "hardcore", daily = true })
    local other = dailies.adventure.lineage == "sexton" and "widow" or "sexton"
    assert.equal("locked", ann:ask("command", { kind = "chooseWeapon", weapon = "staff", lineage = other }))
    assert.equal("locked", ann:ask("command", { kind = "chooseWeapon", weapon = "staff", toll = 1 }))
    ann:ask("beginSurvival", { weapon = "staff", daily = true, toll = 2, lineage = "sexton" })
    local setup, terms = ann:view("arena").setup, dailies.survival
    assert.same({ terms.lineage, terms.ground, { held = terms.goods } }, { setup.lineage, setup.ground, setup.goods })
    assert.same({ {} }, { setup.meta, setup.toll })
  end)

  it("never counts from a test start", function()
    local store = play.store()
    local settings = { Gravehand = { TestMode = "survival" } }
    local ann = ledger.join(saves.server(store, { published = false, fps = 5, properties = settings }), "Ann")
    assert.is_false(ann:book().dailies.adventure.isRanked)
    play_tonight(ann, 1)
    ann:score("endless", 30)
    ann.world:advance(3)
    ann.player:leave()
    ann.world:advance(3)
    assert.same({}, store:storages())
  end)
end)

describe("a board", function()
  it("keeps the better result, even against a save that has forgotten it", function()
    local ann = ledger.alone()
    local store, key = ann.world.store, keys.boardKey(ann.player.user.id, "Ann")
    ann:score("endless", 25, 900)
    ann.world:advance(2)
    ann:score("endless", 25, 899)
    ann.world:advance(2)
    assert.equal(25 * A_WAVE + 900, store:get(ENDLESS, key))
    store:put(ENDLESS, key, 40 * A_WAVE)
    ann:score("endless", 30)
    ann.world:advance(2)
    assert.same({ 40 * A_WAVE, {} }, { store:get(ENDLESS, key), ann.profile.ledger.owed })
  end)

  it("is not lowered by the last server's write that lands late", function()
    local ann = ledger.alone()
    local store, key = ann.world.store, keys.boardKey(ann.player.user.id, "Ann")
    store:fail({ operation = "Set", key = key, code = "TimedOut", lands = true, late = 20 })
    ann:score("endless", 21)
    ann.world:advance(2)
    ann.player:leave()
    ann = ledger.join(ledger.server(store), "Ann")
    ann:score("endless", 22)
    ann.world:advance(35, 1)
    assert.equal(22 * A_WAVE, store:get(ENDLESS, key))
  end)

  it("gives the player's own place below the top ten, shared with equals, and says so past 100", function()
    local ann = ledger.alone()
    crowd(ann.world.store, 130)
    ann:score("endless", 1000 - 60)
    ann:score("survivalToll", 1)
    ann.world:advance(2)
    local view = ann:board("endless")
    assert.same({ 10, "1 P1 999", 60 }, { #view.top, rows_of(view)[1], view.own.place })
    view = ann:board("survivalToll")
    assert.same({ 100, 1 }, { view.depth, view.own.main, view.own.place })
    for board in pairs(BOARDS) do assert.equal("fresh", ann:board(board).state, board) end
  end)

  it("lists a renamed player once, and cuts a long name between letters", function()
    local ann = ledger.alone()
    ann.world.store:put(ENDLESS, keys.boardKey("u_1", "Old"), 21 * A_WAVE)
    ann.world.store:put(ENDLESS, keys.boardKey("u_1", "a\n" .. ("뼈"):rep(40)), 22 * A_WAVE)
    assert.same({ "1 a " .. ("뼈"):rep(15) .. " 22" }, rows_of(ann:board("endless")))
  end)

  it("goes stale in an outage while saves go on, and gets the score afterwards", function()
    local ann = ledger.alone()
    local store = ann.world.store
    crowd(store, 1)
    ann:board("endless")
    store:fail({ operation = "GetSorted", code = "InternalError", times = 1000 })
    store:fail({ key = keys.boardKey(ann.player.user.id, "Ann"), code = "InternalError", times = 1000 })
    ann:score("endless", 25)
    saves.earn(ann.player, 7)
    ann.world:advance(61, 1)
    local view = ann:board("endless")
    assert.same({ "stale", { "1 P1 999", "2 Ann 25" } }, { view.state, rows_of(view) })
    assert.same({ "saved", 7 }, { saves.status(ann.player), saves.stored(store).profile.coins })
    ann.player:leave()
    ann.world:advance(3, 1)
    store:heal()
    ledger.join(ledger.server(store), "Ann").world:advance(33, 1)
    assert.same({ "1 P1 999", "2 Ann 25" }, rows_of(ledger.join(ann.world, "Bob"):board("endless")))
  end)

  it("stays within the players' own credits, with 16 on four servers who never stop looking and scoring", function()
    local store, guests, worlds, minutes = play.store(), {}, {}, 3
    local ids = play.module("core/records").idsOf(BOARDS)
    crowd(store, 130)
    for index = 1, 4 do worlds[index] = saves.server(store, { fps = 1 }) end
    for index = 1, 16 do guests[index] = ledger.join(worlds[index % 4 + 1], "P" .. index, { save = {} }) end
    local set, get = store.spent.Set, store.spent.Get
    for round = 1, minutes * 6 do
      for index, guest in ipairs(guests) do
        saves.request(guest.player, "showBoard", { board = ids[(round + index) % #ids + 1] })
        guest:score("endless", 20 + round)
      end
      worlds[1]:advance(10, 1)
    end
    local function rate(credits) return credits / minutes / #guests end
    assert.equal(0, store.spent.refused)
    assert.is_true(rate(store.spent.ListSorted) <= 2)
    assert.is_true(rate(store.spent.Set - set) <= 10 and rate(store.spent.Get - get) <= 10)
    for _, guest in ipairs(guests) do assert.equal(10, #guest:view("board").top) end
  end)
end)
