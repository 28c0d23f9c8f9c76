-- Lineages and Tolls.
local adventure = require("spec.support.adventure")

local give, view = adventure.give, adventure.view
local CARDS = adventure.module("content/cards/index").CARDS
local FOES = adventure.module("content/combat/foes").FOES

local function play(run, card)
  run.fight.hand[1], run.fight.energy = card, 3
  give(run, "play", { index = 0, target = 0 })
end

local function tolled(toll, node, with)
  return adventure.start({ toll = toll, node = node, with = with })
end

describe("a start", function()
  local function fresh(lineage)
    local seeds = { map = { 1 }, arena = { 2 }, deck = { 3 } }
    return adventure.module("run/run").startRun({ mode = "adventure", seeds = seeds, lineage = lineage })
  end

  it("is the Sexton's at Toll 0 when it names neither", function()
    local shown = view(adventure.start())
    assert.same({ "sexton", 0, adventure.module("content/cards/index").STARTING_DECK },
      { shown.lineage, shown.toll, shown.deck })
  end)

  it("swaps three cards for a lineage, whichever the run was set up with", function()
    local run = fresh("widow")
    give(run, "chooseWeapon", { weapon = "staff", lineage = "leech" })
    table.sort(run.deck)
    assert.equal("burstingBoil defend defend foulMist raise rot strike strike strike strike strike",
      table.concat(run.deck, " "))
  end)

  it("is refused a lineage or a Toll that does not exist, by the rules and by the profile", function()
    local startRefusal = adventure.module("profile/unlocks").startRefusal
    for _, choice in ipairs({ { lineage = "bard" }, { lineage = 1 }, { toll = 11 }, { toll = -1 }, { toll = 0.5 } }) do
      assert.equal("locked", startRefusal({}, "adventure", choice))
      choice.weapon = "staff"
      assert.equal("noSuchThing", adventure.refusal(fresh(), "chooseWeapon", choice))
    end
  end)
end)

describe("the lineage", function()
  it("of the Powder Monk explodes minions as 2 corpses each", function()
    local run = adventure.start({ lineage = "powderMonk", node = "boss" })
    run.fight.corpses = 3
    play(run, "twinGraves")
    local boss = run.fight.foes[1]
    boss.statuses = {}
    play(run, "corpseBurst")
    assert.same({ 30, 0 }, { boss.maxHp - boss.hp, #run.fight.minions })
  end)

  it("of the Leech gets 2 corpses from a poisoned enemy", function()
    for lineage, corpses in pairs({ leech = 3, sexton = 2 }) do
      local run = adventure.start({ lineage = lineage, node = "fight" })
      local fight = run.fight
      fight.foes[1].hp, fight.foes[1].block, fight.foes[1].statuses = 1, 0, { poison = 1 }
      play(run, "strike")
      assert.equal(corpses, fight.corpses)
    end
  end)

  it("of the Widow brings her husband to every fight, stronger for each rest", function()
    local run = adventure.start({ lineage = "widow", node = "rest" })
    adventure.reach(run, "boss")
    local rests, husband = run.record.rests, run.fight.minions[1]
    assert.is_true(rests >= 2)
    assert.same({ 6 + rests, 3 + rests, 0 }, { husband.hp, husband.attack, run.fight.tally.raised })
  end)

  it("of the Widow loses 7 HP when her husband falls, and none for another minion", function()
    local run = adventure.start({ lineage = "widow", node = "boss" })
    play(run, "raise")
    local hero = run.fight.hero
    for _, loss in ipairs({ 7, 0 }) do
      local before = hero.hp
      play(run, "offering")
      assert.equal(loss, before - hero.hp)
    end
  end)

  it("draws half of its card offers from its build, besides those that chance gives", function()
    local run, plague = adventure.start({ lineage = "leech" }), 0
    local dice = adventure.module("core/random").createRandom({ 1 })
    for _ = 1, 300 do
      local prize = adventure.module("run/loot").rollPrizes(run, dice, { { kind = "card", rarity = "common" } })[1]
      plague = plague + (CARDS[prize.id].build == "plague" and 1 or 0)
    end
    assert.near(187, plague, 30)
  end)

  it("of the Sexton favours a deck of one build in a battle's cards, and leaves a shop's stock alone", function()
    local run = adventure.start()
    local stock = adventure.view(run).shop.offers
    local function offered()
      local dice, plague, upgraded = adventure.module("core/random").createRandom({ 1 }), 0, 0
      for _ = 1, 100 do
        local prizes = adventure.module("run/loot").rollCardReward(run, dice, { rare = -99, uncommon = 0 })
        for _, prize in ipairs(prizes) do
          local card = adventure.module("cards/cards").cardOf(prize.id)
          plague, upgraded = plague + (card.build == "plague" and 1 or 0), upgraded + (card.upgraded and 1 or 0)
        end
      end
      return plague, upgraded
    end
    table.insert(run.deck, "rot")
    assert.same(stock, adventure.view(run).shop.offers)
    local plague, upgraded = offered()
    assert.near(187, plague, 30)
    assert.near(75, upgraded, 20)
    table.insert(run.deck, "spade")
    plague, upgraded = offered()
    assert.near(75, plague, 25)
    assert.equal(0, upgraded)
  end)
end)

describe("Toll", function()
  it("levels each add 4% to enemy HP, in ambushes too, and 20% to coins", function()
    local foe = tolled(5, "boss").fight.foes[1]
    assert.equal(math.ceil(FOES[foe.id].hp * 120 / 100), foe.maxHp)
    assert.equal(1.2, adventure.module("arena/terms").termsOf(view(tolled(5, "ambush")).ambush).foeHp)
    local run = adventure.start({ mode = "hardcore", toll = 5 })
    run.record.floors = 10
    give(run, "abandon")
    assert.equal(100, run.ending.coins)
  end)

  it("1 gives an elite a trait", function()
    assert.not_same(tolled(0, "elite").fight.foes[1].statuses, tolled(1, "elite").fight.foes[1].statuses)
  end)

  it("2 starts fights with no corpse", function()
    assert.same({ 1, 0 }, { tolled(1, "fight").fight.corpses, tolled(2, "fight").fight.corpses })
  end)

  it("3 adds to a boss's move on every fourth turn", function()
    local run, turns = tolled(3, "boss"), {}
    for turn = 1, 5 do
      turns[turn], run.fight.hero.hp = run.fight.foes[1].tolls or false, 100
      give(run, "endTurn")
    end
    assert.same({ false, false, false, true, false }, turns)
  end)

  it("4 makes rests heal 20%", function()
    local run = tolled(4, "rest")
    run.hp = 10
    give(run, "heal")
    assert.equal(30, run.hp)
  end)

  it("5 rots one corpse a turn, down to five", function()
    local run = tolled(5, "fight")
    run.fight.corpses = 6
    for _, foe in ipairs(run.fight.foes) do foe.hp, foe.maxHp = 500, 500 end
    local rot = adventure.module("combat/terms").beginTurnOnTerms
    for _ = 1, 2 do
      rot({ fight = run.fight, events = {} })
      assert.equal(5, run.fight.corpses)
    end
  end)

  it("6 makes a town heal half, and 8 has each boss leave a curse", function()
    local run = tolled(8, "boss")
    adventure.win(run)
    local most = view(run).hero.stats.maxHp
    run.hp = most - 60
    give(run, "leave")
    assert.same({ most - 30, "arrears" }, { run.hp, run.deck[#run.deck] })
  end)

  it("7 heals a killer fully", function()
    local run = tolled(7, "boss")
    run.fight.foes[1].hp = 5
    adventure.lose(run)
    assert.equal(run.wounds.foes[1].maxHp, run.wounds.foes[1].hp)
  end)

  it("9 gives an elite an escort", function()
    assert.equal(#tolled(8, "elite").fight.foes + 1, #tolled(9, "elite").fight.foes)
  end)

  it("10 sets the first killer beside the last boss, or else an elite", function()
    local run = tolled(10, "fight", { act = 3 })
    adventure.lose(run)
    local killer = run.death.cause.foe
    give(run, "revive")
    adventure.reach(run, "boss")
    assert.equal(killer, run.fight.foes[#run.fight.foes].id)
    assert.equal(#tolled(9, "boss", { act = 3 }).fight.foes + 1, #tolled(10, "boss", { act = 3 }).fight.foes)
  end)

  it("is paid by a win with at most three deaths", function()
    for deaths, isPaid in pairs({ [3] = true, [4] = false }) do
      local run = tolled(0, "boss", { act = 3 })
      run.record.deaths = deaths
      adventure.win(run)
      assert.equal(isPaid, adventure.module("run/ending").hasPaidToll(run))
    end
  end)
end)
