local adventure = require("spec.support.adventure")
local full_ledger = require("spec.support.full-ledger")
local ledger = require("spec.support.ledger")
local play = require("spec.support.play")
local saves = require("spec.support.saves")

local codec = play.module("core/codec")
local deeds = play.module("profile/ledger/deeds")
local wares = play.module("profile/ledger/wares")
local ids = play.module("core/records").idsOf
local DEEDS = play.module("content/ledger/deeds").DEEDS

local function has(list, wanted)
  for _, item in ipairs(list) do
    if item == wanted then return true end
  end
  return false
end

local function begin(guest, start)
  assert.is_nil(guest:ask("startRun", start))
  guest:command({ kind = "chooseWeapon", weapon = "staff" })
  return guest.profile.run
end

local function in_fight(options, kept)
  options.node = options.node or "fight"
  local run = adventure.start(options)
  run.origin = { seed = "1", isRanked = options.isRanked ~= false }
  local ann = ledger.alone({ run = run, ledger = kept })
  return ann, ann.profile.run.fight
end

local function starts(kept, mode)
  return play.module("profile/unlocks").openStartsOf({ ledger = kept }, mode)
end

describe("the Ledger", function()
  it("writes down a card run, and its seed deals the same run again, unranked", function()
    local ann = ledger.alone()
    local run = begin(ann, { mode = "hardcore" })
    local dealt = codec.encode({ ann:view("runMap"), ann:setOut() })
    local killers = {}
    for _, foe in ipairs(run.fight.foes) do killers[foe.id] = true end
    run.deck[1] = "bash+"
    ann:loseFight()
    local kept = ann:book().ledger
    local entry = kept.runs[1]
    assert.matches("^" .. ("%d"):rep(18) .. "$", entry.seed)
    assert.same({ "hardcore", #run.deck, "bash" }, { entry.mode, #entry.kit, kept.cards[-entry.kit[1]] })
    assert.same({ true, { "firstRun" } }, { killers[entry.killer], kept.deeds })
    assert.is_true(run.origin.isRanked)

    run = begin(ann, { mode = "hardcore", seed = entry.seed })
    assert.equal(dealt, codec.encode({ ann:view("runMap"), ann:setOut() }))
    assert.is_false(run.origin.isRanked)
    assert.equal("", ann:book().ledger.runs[1].seed, "a seed in play would give the draws away")
  end)

  it("pays coins for a plain Adventure too, and keeps only the last 20 runs", function()
    local ann = in_fight({}, full_ledger(play.module))
    ann:winFight()
    ann:command({ kind = "abandon" })
    local runs = ann.profile.ledger.runs
    assert.is_true(ann.profile.coins > 0)
    assert.same({ 20, ann.profile.coins, 19 }, { #runs, runs[1].coins, runs[20].day })
  end)

  it("counts every kill of a Survival run, with its upgrades and its killer", function()
    local kept, origin = ledger.with(), { seed = "5", isRanked = true }
    local watcher = play.module("profile/ledger/arena-notes").ArenaNotes.__init(nil, origin)
    local setup = { mode = "survival", seed = 5, weapon = "staff", meta = {}, ground = "churchyard" }
    local outcome = play.module("bots/survival").playArena(setup, "competent", nil, function(arena)
      watcher:watch(arena)
      if arena.wave.number == 2 and arena.tick % 10 == 0 and not arena.outcome then
        arena.hero.hp = 1
        play.module("arena/foes/spawn").spawnFoe(arena, "shielder", arena.hero.x, arena.hero.y)
      end
    end)
    watcher:writeEnding(kept, setup, outcome)
    local counted, entry = 0, kept.runs[1]
    for _, kills in pairs(kept.foes) do counted = counted + kills end
    assert.is_true(outcome.kills > 10 and kept.feats.raised > 0)
    assert.same({ outcome.kills, outcome.wave - 1, outcome.level - 1 }, { counted, kept.feats.wave, #entry.kit })
    assert.same({ "5", outcome.killer.foe, {} }, { entry.seed, entry.killer, kept.owed })

    outcome.won, outcome.wave, setup.toll = true, 20, 3
    watcher:writeEnding(kept, setup, outcome)
    outcome.wave = 23
    watcher:writeEnding(kept, setup, outcome)
    assert.same({ 1, 23, { "survivalToll", "endless" } }, { #kept.runs, kept.runs[1].reached, kept.owed })
    assert.same({ 4, 0 }, { starts(kept, "survival").topToll, starts(kept, "adventure").topToll })
  end)

  it("counts the corpses of an Explode in the arena", function()
    local setup, kept = { mode = "survival", seed = 1, weapon = "staff", meta = {} }, ledger.with()
    local watcher = play.module("profile/ledger/arena-notes").ArenaNotes.__init(nil)
    local arena, input = play.module("arena/create").createArena(setup), play.module("arena/stream/input").createInput()
    arena.corpses = 9
    for _, is_held in ipairs({ true, false }) do
      input.explode = is_held
      play.module("arena/step").stepArena(arena, input)
      watcher:watch(arena)
    end
    watcher:writeProgress(kept, { mode = "ambush" }, { mostMinions = 0 })
    assert.same({ 0, 9 }, { arena.corpses, kept.feats.exploded })
  end)

  local WINS = { { deaths = 3, opens = 3 }, { deaths = 4, opens = 0 }, { deaths = 0, opens = 3, seeded = true } }
  for _, case in ipairs(WINS) do
    local title = "opens Toll %d for a win at Toll 2 with %d deaths, and ranks it unless it was seeded or unpaid"
    it(title:format(case.opens, case.deaths), function()
      local ann = in_fight({ node = "boss", toll = 2, with = { act = 3 }, isRanked = not case.seeded })
      ann.profile.run.record.deaths = case.deaths
      ann:winFight()
      assert.equal("victory", ann.profile.run.ending.outcome)
      assert.equal(case.opens, ann:view("profile").starts.hardcore.topToll)
      assert.equal(case.opens > 0 and not case.seeded, ann.profile.ledger.scores.adventureToll ~= nil)
    end)
  end
end)

describe("deeds", function()
  it("number 30, and each is done at its goal and not before", function()
    assert.equal(30, #ids(DEEDS))
    for id, deed in pairs(DEEDS) do
      for _, amount in ipairs({ deed.goal - 1, deed.goal }) do
        local kept = ledger.with({ feats = { [deed.feat] = amount } })
        for place = 1, amount <= 200 and amount or 0 do
          local name = "thing" .. place
          kept.cards[place], kept.foes[name], kept.wins.survival[name] = name, 0, 0
          kept.feats[place == 1 and "lichInCards" or "lichInArena"] = 1
        end
        deeds.settleDeeds(kept)
        assert.equal(amount == deed.goal, has(kept.deeds, id), id)
      end
    end
  end)

  it("open the Powder Monk for 12 corpses in one Explode, whom the server refused before", function()
    local ann, fight = in_fight({})
    assert.equal("locked", ann:ask("beginSurvival", { weapon = "staff", lineage = "powderMonk" }))
    fight.hand[1], fight.energy, fight.corpses = "corpseBurst", 3, 12
    ann:command({ kind = "play", index = 0, target = 0 })
    assert.is_nil(ann:ask("beginSurvival", { weapon = "staff", lineage = "powderMonk" }))
  end)

  it("open the Leech for a boss that dies of Poison", function()
    local ann, fight = in_fight({ node = "boss" })
    for _, foe in ipairs(fight.foes) do foe.hp, foe.statuses = 1, { poison = 5 } end
    ann:command({ kind = "endTurn" })
    assert.is_true(has(ann:view("profile").starts.adventure.lineages, "leech"))
  end)

  it("put the Wedding Ring in the pool for killing one's last killer", function()
    local ann = in_fight({})
    ann:loseFight()
    local killer = ann.profile.ledger.lastKiller
    assert.is_false(has(wares.poolOf(ann.profile.ledger), "weddingRing"))
    ann:command({ kind = "revive" })
    while ann.profile.run.phase ~= "map" and ann.profile.run.phase ~= "shop" do ann:command({ kind = "leave" }) end
    assert.equal(killer, ann:setOut().foes[1].id)
    ann:winFight()
    assert.is_true(has(wares.poolOf(ann.profile.ledger), "weddingRing"))
  end)

  it("leave a new player the usual start, and lock nothing but lineages, grounds and goods", function()
    assert.same({ lineages = { "sexton" }, topToll = 0, grounds = { "churchyard" } }, starts(nil, "survival"))
    local ann = ledger.alone()
    assert.is_nil(ann:ask("beginSurvival", { weapon = "arrow" }))
    assert.is_nil(ann:ask("startRun", { mode = "hardcore" }))
    for _, deed in pairs(DEEDS) do
      for kind in pairs(deed.opens or {}) do assert.is_true(has({ "lineage", "ground", "good" }, kind)) end
    end
  end)
end)

describe("wares", function()
  it("are paid for once, and a good then joins the pool of the next run", function()
    local goods = play.module("content/goods/index").GOODS
    local id = "boneFlute"
    local ann = ledger.alone({ coins = 2 * goods[id].coins })
    assert.is_false(has(begin(ann, { mode = "adventure" }).goods.pool, id))
    assert.is_nil(ann:ask("buyWare", { kind = "good", id = id }))
    assert.equal("notNow", ann:ask("buyWare", { kind = "good", id = id }))
    assert.equal("notNow", ann:ask("buyWare", { kind = "colour", id = "gilt" }), "too dear")
    assert.equal("noSuchThing", ann:ask("wearColour", { id = "gilt" }))
    assert.equal(goods[id].coins, ann.profile.coins)
    ann:command({ kind = "abandon" })
    assert.is_true(has(begin(ann, { mode = "adventure" }).goods.pool, id))
  end)

  it("and deeds together open every good", function()
    local all = ids(play.module("content/goods/index").GOODS)
    assert.same(all, wares.poolOf(full_ledger(play.module)))
  end)
end)

describe("badges", function()
  it("are awarded for the creator's deeds, old ones too, and a failed one on the next visit", function()
    local store = play.store()
    local world = ledger.server(store, { Badges = "firstBoss=OLD, firstRun = NEW" })
    local run = adventure.start({ node = "fight", mode = "hardcore" })
    local save = { ledger = ledger.with({ deeds = { "firstBoss" } }), run = run }
    local ann = ledger.join(world, "Ann", { save = save })
    world:advance(1)
    assert.same({ "OLD" }, ann.player:badges())
    store:fail({ key = "NEW", code = "InternalError", times = 2 })
    ann:loseFight()
    world:advance(1)
    assert.same({ "OLD" }, ann.player:badges())
    ann.player:leave()
    ann = ledger.join(world, "Ann")
    world:advance(1)
    assert.same({ "NEW", "OLD" }, ann.player:badges())
  end)
end)

describe("a save", function()
  it("of format 1 plays on in mid-fight, and its run ends in the Ledger, with no seed", function()
    local file = assert(io.open("spec/profile/samples/format-1.txt", "rb"))
    local ann = ledger.alone(file:read("l"):gsub("\r$", ""), nil)
    file:close()
    assert.same({ 340, 2, 2 }, { ann.profile.coins, ann.profile.meta.hp, ann.profile.run.fight.turn })
    ann:winFight()
    ann:command({ kind = "abandon" })
    saves.waitFor(ann.player, "saved")
    local stored = saves.stored(ann.world.store).profile
    assert.same({ 1, 11, 1 }, { #stored.ledger.runs, #stored.ledger.runs[1].kit, stored.ledger.foes.hound })
    assert.is_nil(ann:book().ledger.runs[1].seed)
  end)

  it("with a full Ledger takes half the size limit at most, and a player's usual credits", function()
    local ann = in_fight({ node = "boss", with = { act = 3 }, level = 30 }, full_ledger(play.module))
    local store, minutes = ann.world.store, 3
    local spent = store.spent.Set
    for _ = 1, minutes * 30 do
      saves.earn(ann.player, 1)
      ann.world:advance(2, 1)
    end
    local bytes = #saves.text(store)
    assert.is_true(bytes < 25000, bytes)
    assert.is_true(store.spent.Set - spent <= 6 * minutes + 4 + bytes // 4000)
    assert.same(ann.profile.ledger, saves.stored(store).profile.ledger)
    assert.equal(20, #ann:book().ledger.runs)
  end)
end)
