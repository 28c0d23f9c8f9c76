local adventure = require("spec.support.adventure")

local GOODS = adventure.module("content/goods/index").GOODS
local reportAmbush = adventure.module("run/ambush").reportAmbush

local function goods_offered(run)
  local ids = {}
  for _, choice in ipairs(run.reward.choices) do
    for _, prize in ipairs(choice.prizes) do ids[#ids + 1] = GOODS[prize.id] and prize.id or nil end
  end
  return ids
end

local function next_fight(run)
  adventure.clear(run)
  adventure.module("run/fights").beginFight(run, "fight", "sentry")
  return run.fight
end

local function line_of(fight)
  local ids = {}
  for place, minion in ipairs(fight.minions) do ids[place] = minion.id end
  return ids
end

describe("grave goods", function()
  for node, source in pairs({ elite = "ordinary", treasure = "ordinary", boss = "boss" }) do
    it(("are offered by each %s, two of the %s kind"):format(node, source), function()
      local run = adventure.start({ node = node })
      if run.battle then adventure.win(run) end
      local offered = goods_offered(run)
      assert.same({ 2, source, source }, { #offered, GOODS[offered[1]].source, GOODS[offered[2]].source })
    end)
  end

  it("come from the run's pool, and never twice", function()
    local with = { goods = { pool = { "saltCellar", "coffinNail" } }, passives = { "coffinNail" } }
    assert.same({ "saltCellar" }, goods_offered(adventure.start({ node = "treasure", with = with })))
  end)

  it("outlast a death, at which Your Own Obituary keeps the dearest piece", function()
    local gear = { "weapon-rare-1", "ring-common-1" }
    local run = adventure.start({ node = "fight", gear = gear, with = { passives = { "ownObituary" } } })
    adventure.lose(run)
    assert.same({ { "ownObituary" }, { weapon = "weapon-rare-1" } }, { run.passives, run.worn })
  end)

  it("carry three corpses into the next fight, with the Salt Cellar", function()
    local run = adventure.start({ node = "fight", with = { passives = { "saltCellar" } } })
    run.fight.corpses = 7
    adventure.win(run)
    assert.equal(1 + 3, next_fight(run).corpses)
  end)

  it("carry the front minion into the next fight with its wounds, with the Wedding Ring", function()
    local run = adventure.start({ node = "fight", with = { passives = { "weddingRing" } } })
    run.fight.minions = {
      { uid = 90, id = "zombie", hp = 5, maxHp = 12, attack = 2 },
      { uid = 91, id = "wraith", hp = 8, maxHp = 8, attack = 7 },
    }
    adventure.win(run)
    local fight = next_fight(run)
    assert.same({ { "zombie" }, 5 }, { line_of(fight), fight.minions[1].hp })
  end)
end)

describe("an ambush", function()
  it("is dealt five cards of the deck, the same at every try, with the goods and the gear's effects", function()
    local run = adventure.start({ node = "ambush", gear = { "ring-epic-1" }, with = { passives = { "ashUrn" } } })
    local setup = adventure.view(run).ambush
    assert.same({ 5, { "ashUrn" }, { "mending" } }, { #setup.hand, setup.passives, setup.triggers })
    assert.same(setup.hand, adventure.view(adventure.reloaded(run)).ambush.hand)
  end)

  it("marches its survivors and corpses into the next fight alone, as far as the slots go, across a save", function()
    local run = adventure.start({ node = "ambush" })
    local legion = { "graveKnight", "zombie", "skeletonWarrior", "skeletonArcher" }
    reportAmbush(run, { ending = "won", hp = 50, passives = {}, legion = legion, corpses = 6 })
    run = adventure.reloaded(run)
    local fight = next_fight(run)
    assert.same({ { "graveKnight", "zombie", "skeletonWarrior" }, 1 + 6 }, { line_of(fight), fight.corpses })
    adventure.win(run)
    fight = next_fight(run)
    assert.same({ {}, 1 }, { line_of(fight), fight.corpses })
  end)

  it("marches nobody when it is lost", function()
    local run = adventure.start({ node = "ambush" })
    reportAmbush(run, { ending = "died", hp = 0, passives = {}, legion = { "zombie" }, corpses = 6 })
    assert.same({ "dead" }, { run.phase, run.retinue })
  end)
end)
