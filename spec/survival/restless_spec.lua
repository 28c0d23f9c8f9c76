local adventure = require("spec.support.adventure")
local stage = require("spec.support.arena")
local traveller = require("spec.adventure.traveller")
local visits = require("spec.survival.visit")

local restless = stage.module("profile/restless")
local STOCK = stage.module("content/restless").RESTLESS_CAPTAIN.stock
local HERO = { level = 9, minions = { "wraith" }, cards = { "rot", "raise", "bash" }, goods = { "saltCellar" } }

local function ids_of(foes)
  local ids = {}
  for place, foe in ipairs(foes) do ids[place] = foe.id end
  return ids
end

describe("a dead Hardcore hero", function()
  it("is remembered with its most played sealable cards, its deck's minions and its goods", function()
    local ann = traveller({ mode = "hardcore", node = "boss" })
    ann:arrange(function(run)
      run.fight.hand, run.fight.energy = { "rot", "seance", "seance", "defend", "defend+" }, 9
      run.fight.passives = { "saltCellar" }
    end)
    local driver = ann.world.server:module("server/run-driver")
    for _, target in ipairs({ 0, false, false, false, false }) do
      ann.world.server:call(driver.commandRun, ann.session, { kind = "play", index = 0, target = target or nil })
    end
    ann:end_battle(false)
    assert.same(
      { level = 1, minions = { "skeletonWarrior" }, cards = { "defend", "rot", "strike" }, goods = { "saltCellar" } },
      ann.session.profile.restless.hero
    )
  end)

  it("leads wave 12 with its minions, plays its cards in turn, and gives up its good", function()
    local scene = stage.run(stage.survival({ wave = 12, restless = HERO })):invulnerable()
    scene.arena.growth.xp, scene.arena.wave.spawnAt, scene.arena.wave.mobAt = 0, stage.NEVER, stage.NEVER
    scene:step()
    assert.same({ 1, 6 }, { scene.arena.captains, #stage.live(scene.arena.foes, "id", "restlessWraith") })
    local played = {}
    for turn = 1, 4 do played[turn] = scene:next_cue("restlessPlayed").subject end
    assert.same({ "rot", "raise", "bash", "rot" }, played)
    assert.same({ 2, 1 }, { #scene:cues("signal", "restlessCloud"), #scene:cues("signal", "restlessBlast") })
    assert.equal(1, #stage.live(scene.arena.foes, "id", "restlessWarrior"))
    stage.module("arena/hero/levels").addBoon(scene.arena, { perks = { weaponDamage = 9999 } })
    local foe = scene.arena.restless.foe
    foe.x, foe.y, foe.speed = scene.hero.x + 1, scene.hero.y, 0
    scene:next_cue("captainFell", "restless", { attack = true })
    scene:until_(function() return #scene.arena.carried.offer > 0 end)
    assert.same({ "saltCellar" }, { scene.arena.carried.offer[1], scene.arena.restless })
  end)

  it("comes back without what the content has lost, and the stock one stands in for none", function()
    local stale = { level = 3, minions = { "gone", "zombie" }, cards = { "gone", "bash" }, goods = { "gone" } }
    local mended = restless.restlessHeroOf({ hero = stale })
    assert.same({ level = 3, minions = { "zombie" }, cards = { "bash" }, goods = {} }, mended)
    assert.same(STOCK, restless.restlessHeroOf(nil))
  end)
end)

describe("a Survival run", function()
  it("is dealt the saved hero and leaves its legion in the save, but Tonight's Grave has no Restless", function()
    local visit = visits.enter()
    local server, host = visit.world.server, visit.controller.Host
    visit.profile.restless = { hero = HERO }
    visit:click("GravehandTitle/Survival")
    visit:choose("Staff")
    assert.same(HERO, visit:arena().setup.restless)
    visit:arrange(function(arena, module)
      for _, id in ipairs({ "zombie", "wraith", "wraith" }) do module("legion/legion").raiseMinion(arena, id, 1, 1) end
    end)
    visit:giveUp()
    visit:awaitResult()
    local saves = server:module("profile/save-text")
    local text = server:call(saves.writeSave, { revision = 1, profile = visit.profile }).text
    local kept = server:call(saves.readSave, text).save.profile.restless
    assert.same({ hero = HERO, legion = { "wraith", "zombie", "wraith" } }, kept)

    server:call(host.beginSurvival, host, "staff", { daily = true })
    assert.is_nil(visit:replay().arena.setup.restless)
    local begin = server:module("server/run-start").beginRun
    server:call(begin, visit.session, "hardcore", { daily = true })
    assert.is_nil(visit.profile.run.restless)
    visit.profile.run = nil
    server:call(begin, visit.session, "hardcore")
    assert.same(kept.legion, visit.profile.run.restless)
  end)
end)

describe("a Survival legion", function()
  local atlas = adventure.module("run/atlas")

  it("is the second act's first elite, yields the card of its strongest, and then rests", function()
    local legion = { "lich", "zombie" }
    local profile = { restless = { legion = legion } }
    local run = adventure.start({ node = "elite", with = { restless = legion } })
    run.act = 2
    adventure.module("run/fights").beginFight(run, "elite", atlas.nthEncounter(run, "elite", 0))
    local fight, hp = run.fight, 0
    for _, foe in ipairs(fight.foes) do hp = hp + foe.hp end
    assert.same({ "restlessLich", "restlessZombie", "restlessArcher" }, ids_of(fight.foes))
    assert.near(220, hp, 3)
    restless.noteRestless(profile, run, fight, adventure.win(run))
    assert.same({ { kind = "card", id = "oldLich" } }, run.reward.choices[#run.reward.choices].prizes)
    assert.is_nil(profile.restless.legion)
  end)

  it("has a stock stand-in among the act's elites, unless the run has no Restless", function()
    local run = adventure.start()
    run.act = 2
    assert.not_matches("restlessLegion", table.concat(atlas.encountersOf(run, "elite")))
    run.restless = {}
    assert.matches("restlessLegion", table.concat(atlas.encountersOf(run, "elite")))
  end)
end)
