local adventure = require("spec.support.adventure")
local play = require("spec.support.play")
local saves = require("spec.support.saves")

local codec = play.module("core/codec")
local migrations = play.module("profile/migrations")
local save_text = play.module("profile/save-text")

local function sample(format)
  local file = assert(io.open(("spec/profile/samples/format-%d.txt"):format(format), "rb"))
  local text = file:read("l"):gsub("\r$", "")
  file:close()
  return text
end

local function loaded(run)
  local reading = save_text.readSave(saves.textOf({ run = run }))
  assert.is_nil(reading.detail)
  return reading.save.profile.run
end

--- Plays the run to the next act, showing every view on the way, and loads it once more.
local function assert_playable(run)
  local act = run.act
  while run.act == act and run.phase ~= "over" do
    adventure.view(run)
    if run.phase == "fight" then
      adventure.give(run, "endTurn")
    end
    if run.phase == "dead" then
      adventure.give(run, "revive")
    end
    adventure.clear(run)
    if run.phase == "map" then
      adventure.advance(run)
    end
  end
  loaded(run)
end

describe("the save format", function()
  for format = 1, migrations.currentFormat() do
    it("reads the stored sample of format " .. format .. ", whose fight goes on", function()
      local profile = save_text.readSave(sample(format)).save.profile
      assert.same({ 340, { hp = 2 }, "en" }, { profile.coins, profile.meta, profile.settings.language })
      assert.same({ 2, 1234 }, { profile.run.fight.turn, profile.run.gold })
      assert_playable(profile.run)
    end)
  end

  it("turns the wards of format 1 into passives, in the middle of a fight and in a reward", function()
    local save = codec.decode(sample(1), math.huge)
    local old = save.profile.run
    old.soulWard, old.undying, old.bag.charms = true, true, 2
    old.fight.hero.statuses.undying = nil
    local run = save_text.readSave(codec.encode(save)).save.profile.run
    assert.same({ "charm", "charm", "soulWard", "undying" }, run.passives)
    adventure.win(run)
    assert.same({ "charm", "charm", "soulWard" }, run.passives)

    old.phase, old.fight, old.battle, old.soulWard = "reward", nil, nil, false
    local choices = { { prizes = { { kind = "soulWard" } }, taken = false } }
    old.reward = { gold = 0, xp = 0, levelsGained = 0, choices = choices }
    run = save_text.readSave(codec.encode(save)).save.profile.run
    adventure.give(run, "take", { choice = 0, index = 0 })
    assert.equal(1, adventure.held(run, "soulWard"))
  end)

  it("gives back every state of a random run as it was", function()
    local random = play.module("core/random").createRandom({ 5 })
    local bot, fighter = play.module("bots/adventure-random"), play.module("bots/combat-random")
    local run, phases = adventure.start({ level = 20, with = { gold = 5000 } }), {}
    for step = 1, 400 do
      if run.phase == "ambush" or run.battle and step % 9 == 0 then
        adventure[step % 4 == 0 and "lose" or "win"](run)
      elseif run.fight then
        adventure.apply(run, fighter.randomMove(run.fight, random))
      else
        adventure.apply(run, bot.randomCommand(adventure.view(run), random))
      end
      phases[run.phase] = true
      assert.equal(adventure.encode(run), adventure.encode(loaded(run)))
    end
    assert.is_true(adventure.count(phases) >= 7)
  end)

  it("names the field that is wrong, reading and writing", function()
    local profile = codec.decode(sample(1), 50000).profile
    profile.run.fight.foes[1].hp = "lots"
    local problem = "save.profile.run.fight.foes[0].hp is not a whole number from 0"
    assert.same({ problem = "corrupt", detail = problem }, save_text.readSave(saves.textOf(profile)))
    assert.same({ problem = problem }, save_text.writeSave({ revision = 1, profile = profile }))
  end)

  it("refuses a run whose parts do not fit its phase", function()
    local run = adventure.start()
    run.phase = "dead"
    assert.matches("death is missing", save_text.readSave(saves.textOf({ run = run })).detail)
  end)

  it("refuses, or else can show, the sample with any one value spoiled", function()
    local save, refused = codec.decode(sample(1), 50000), 0
    local function spoil_each(holder)
      for key, value in pairs(holder) do
        for _, junk in ipairs({ "gone", -1.5, { {} } }) do
          holder[key] = junk
          local reading = save_text.readSave(codec.encode(save))
          refused = refused + (reading.problem and 1 or 0)
          if reading.save then
            adventure.view(reading.save.profile.run)
            adventure.give(reading.save.profile.run, "endTurn")
          end
        end
        holder[key] = value
        if type(value) == "table" then
          spoil_each(value)
        end
      end
    end
    spoil_each(save)
    assert.is_true(refused > 300)
  end)
end)

describe("migrations", function()
  local function with_steps(steps, store)
    local world = saves.server(store)
    local list = world.server:module("profile/migrations").MIGRATIONS
    table.move(steps, 1, #steps, #list + 1, list)
    return saves.enter(world)
  end

  local function multiply(profile)
    profile.coins = profile.coins * 10
    return profile
  end

  local function add(profile)
    profile.coins = profile.coins + 1
    return profile
  end

  it("run in order and once, after which an older build leaves the save alone", function()
    local store = saves.storeWith({ coins = 5 })
    for _, steps in ipairs({ { multiply }, { multiply, add }, { multiply, add } }) do
      local ann = with_steps(steps, store)
      ann:leave()
      ann.world:advance(1)
    end
    assert.equal(51, saves.stored(store).profile.coins)
    assert.equal(migrations.currentFormat() + 2, saves.stored(store).format)
    assert.equal("newer", saves.status((with_steps({ multiply }, store))))
  end)

  it("that fail, or give a bad profile, leave the save as it was", function()
    for _, step in ipairs({ error, tostring }) do
      local store = saves.storeWith({ coins = 5 })
      assert.equal("corrupt", saves.status((with_steps({ step }, store))))
      assert.equal(saves.textOf({ coins = 5 }), saves.text(store))
    end
  end)
end)

describe("a save that names what a creator has removed", function()
  it("loses only that card, piece, potion and quest", function()
    local run = adventure.start({ gear = { "cape-rare-3" } })
    local deck = { table.unpack(run.deck) }
    table.insert(run.deck, 2, "gone+")
    run.worn.ring, run.weapon = "ring-mythic-3", "whip"
    run.bag = { gear = { "belt-rare-2", "boots-rare-2" }, potions = { "gone", "redPotion" } }
    run.quest, run.record.questsDone = { id = "gone", progress = 1, startFloor = 0 }, { "gone" }
    run = loaded(run)
    assert.same(deck, run.deck)
    assert.same({ cape = "cape-rare-3" }, run.worn)
    assert.same({ gear = { "boots-rare-2" }, potions = { "redPotion" } }, run.bag)
    assert.is_nil(run.quest)
    assert_playable(run)
  end)

  it("keeps a card whose upgrade is gone, and refills a deck that is too small", function()
    local run = adventure.start({ with = { deck = { "bash++", "gone" } } })
    local deck = loaded(run).deck
    assert.same({ "bash", play.module("content/run/hero").HERO.smallestDeck }, { deck[1], #deck })
  end)

  it("goes on with a fight that held a removed card, potion, status, minion, trigger or move", function()
    local run = adventure.start({ node = "fight" })
    adventure.give(run, "endTurn")
    local fight = run.fight
    fight.hand[1], fight.draw[1], fight.powers[1], fight.potions[1], fight.triggers[1] = "a", "b", "c", "d", "e"
    fight.hero.statuses.gone, fight.foes[1].intent = 2, "gone"
    fight.minions[1] = { id = "gone", uid = 9, hp = 1, maxHp = 1, attack = 1 }
    run = loaded(run)
    assert.same({ 2, 4, {} }, { run.fight.turn, #run.fight.hand, run.fight.minions })
    assert_playable(run)
  end)

  it("starts a fight with a removed enemy again, with the hero's wounds", function()
    local run = adventure.start({ node = "elite" })
    run.fight.foes[1].id, run.fight.hero.hp, run.fight.turn = "gone", 37, 4
    run = loaded(run)
    assert.same({ "elite", 1, 37 }, { run.battle, run.fight.turn, run.fight.hero.hp })
    assert_playable(run)
  end)

  it("offers what is left of a reward", function()
    local run = adventure.start({ node = "fight" })
    adventure.win(run)
    run.reward.choices = { run.reward.choices[1], { prizes = { { kind = "potion", id = "gone" } }, taken = false } }
    run.reward.choices[1].prizes[1].id, run.reward.quest = "gone", "gone"
    local reward = adventure.view(loaded(run)).reward
    assert.same({ 1, 2 }, { #reward.choices, #reward.choices[1].offers })
  end)

  it("shows a death by a removed enemy", function()
    local run = adventure.start({ node = "fight" })
    adventure.lose(run)
    run.death.cause.foe, run.death.lost = "gone", { "belt-rare-2" }
    local death = loaded(run).death
    assert.is_string(play.module("run/causes").namesOfCause(death.cause).killer.en)
    assert.same({}, death.lost)
  end)

  it("returns to town, with everything, when its path is no longer on the map", function()
    local run = adventure.start({ node = "fight", with = { gold = 777 } })
    run.path[2] = 19
    run = loaded(run)
    assert.same({ "shop", 0, 777 }, { run.phase, run.floor, run.gold })
    assert_playable(run)
  end)

  it("keeps the ranks of a removed meta upgrade, and plays Survival without them", function()
    local ann, profile = saves.enter(saves.server(saves.storeWith({ meta = { gone = 2, hp = 1 } })))
    ann:forge("NecromancerController", "BeginSurvival", 0, "staff")
    ann.world:advance(0.5)
    assert.same({ gone = 2, hp = 1 }, profile.meta)
    assert.equal(110, ann.world.server:component(ann, "NecromancerController").Host.replay.arena.hero.hp)
  end)
end)
