local adventure = require("spec.support.adventure")

local give, refusal, view = adventure.give, adventure.refusal, adventure.view
local namesOfCause = adventure.module("run/causes").namesOfCause

local SET = { "weapon-rare-3", "armor-epic-2", "cape-common-4" }

local function dead(options)
  local run = adventure.start(options)
  adventure.lose(run)
  return run
end

local function revived(options)
  local run = dead(options)
  give(run, "revive")
  return run
end

for _, node in ipairs({ "elite", "ambush" }) do
  describe("death in an " .. node, function()
    it("takes all worn gear, and leaves the deck, bag, gold and XP", function()
      local run = adventure.start({ node = node, level = 5, gold = 15420, gear = adventure.fullSet("common", 2) })
      run.bag.gear = { "ring-rare-1" }
      local before = adventure.reloaded(run)
      assert.same({ "heroDied" }, adventure.lose(run).milestones)
      assert.same({}, run.worn)
      assert.same({ before.deck, before.bag, 15420, before.xp }, { run.deck, run.bag, run.gold, run.xp })
      local shown = view(run)
      assert.same({ "dead", 0, 5, 7 }, { shown.phase, shown.hero.hp, shown.hero.level, #shown.death.lost })
    end)

    it("names the killer and its attack", function()
      local run = dead({ node = node })
      local cause = view(run).death.cause
      local attacks = node == "ambush" and adventure.module("content/arena/attacks").ATTACKS
        or adventure.module("content/combat/foes").FOES[cause.foe].moves
      local killer = adventure.module("content/bestiary").FOE_NAMES[cause.foe]
      assert.same({ killer = killer, attack = attacks[cause.attack].name }, namesOfCause(cause))
    end)

    it("pauses the run until the hero is revived, even across a save", function()
      local run = adventure.reloaded(dead({ node = node, gear = SET }))
      for _, kind in ipairs({ "leave", "travel", "endTurn", "autoBuy", "recover", "heal" }) do
        assert.equal("notNow", refusal(run, kind))
      end
      assert.equal("gearLocked", refusal(run, "equip"))
      assert.equal(3, #view(run).death.lost)
    end)

    it("is undone in order: full HP and MP, the town, the shop, a new set, the receipt, the run", function()
      local run = dead({ node = node, level = 9, gold = 5000, gear = SET })
      local best = adventure.module("run/auto-buy").autoBuy(9, 5000, adventure.module("content/run/gear").SLOTS)
      assert.same({ "revived" }, give(run, "revive").milestones)
      local shown = view(run)
      assert.same({ shown.hero.stats.maxHp, shown.hero.stats.maxMp }, { run.hp, run.mp })
      assert.same({ "receipt", 0, "town" }, { shown.phase, shown.floor, shown.shop.place })
      assert.same({ best.totalCost, best.remainingGold }, { shown.receipt.totalCost, run.gold })
      for index, piece in ipairs(best.purchased) do
        assert.same({ piece.id, piece.id }, { run.worn[piece.slot], shown.receipt.purchased[index] })
      end
      assert.equal(7, adventure.count(run.worn))
      give(run, "leave")
      assert.equal("shop", run.phase)
      adventure.advance(run)
      assert.equal(node, run.battle)
    end)
  end)
end

describe("revival", function()
  it("happens once for a double click", function()
    assert.equal("notNow", refusal(revived({ node = "fight", gold = 1000 }), "revive"))
  end)

  it("puts on the best spare gear first, and buys only for the slots still empty", function()
    local run = dead({ node = "fight", gold = 100 })
    run.bag.gear = { "weapon-common-1", "weapon-rare-1", "ring-common-1" }
    give(run, "revive")
    assert.same({ "weapon-rare-1", "ring-common-1" }, run.receipt.fromBag)
    assert.same({ "armor-common-1", "helmet-common-1" }, run.receipt.purchased)
    assert.same({ "weapon-common-1" }, run.bag.gear)
  end)

  it("is at the boss entrance after a boss, even on a quest", function()
    local run = revived({ node = "boss", with = { quest = { id = "oldDebts", progress = 1, startFloor = 3 } } })
    assert.same({ "bossEntrance", 15 }, { view(run).shop.place, run.floor })
  end)

  it("is at the quest's start during a quest, with its progress intact", function()
    local run = adventure.start({ node = "quest" })
    give(run, "acceptQuest", { quest = view(run).questOffers[1].id })
    local start = run.floor
    adventure.reach(run, "fight")
    run.quest.progress = 1
    adventure.lose(run)
    give(run, "revive")
    assert.same({ "questStart", start, 1 }, { view(run).shop.place, run.floor, run.quest.progress })
  end)
end)

describe("the way back", function()
  local function diedOnFloor10()
    local run = adventure.start({ gold = 0 })
    adventure.reach(run, "treasure")
    adventure.reach(run, "fight")
    local whole = adventure.reloaded(run.fight)
    run.fight.foes[1].hp = 1
    adventure.lose(run)
    give(run, "revive")
    give(run, "leave")
    return run, whole
  end

  it("follows the path already taken, with every other branch closed", function()
    local run = diedOnFloor10()
    assert.same(run.path, view(run).reachable)
    for _, node in ipairs(adventure.map(run).nodes) do
      if run.path[node.id // 10 + 1] ~= node.id then
        assert.equal("unreachable", refusal(run, "travel", { node = node.id }))
      end
    end
  end)

  it("pays nothing twice", function()
    local run = diedOnFloor10()
    local before = adventure.reloaded(run)
    for index = 2, #run.path - 1 do
      give(run, "travel", { node = run.path[index] })
      assert.equal("map", run.phase)
    end
    run.phase, run.floor = before.phase, before.floor
    assert.same(before, run)
  end)

  it("finds the node that killed with the same foes", function()
    local run, whole = diedOnFloor10()
    adventure.advance(run)
    assert.equal(whole.encounter, run.fight.encounter)
    for index, foe in ipairs(whole.foes) do
      assert.same({ foe.id, foe.maxHp }, { run.fight.foes[index].id, run.fight.foes[index].maxHp })
    end
  end)
end)

describe("the recovery fight", function()
  local quest = { id = "oldDebts", progress = 0, startFloor = 2 }

  for place, options in pairs({
    town = { node = "elite", gold = 0 },
    bossEntrance = { node = "boss", gold = 0 },
    questStart = { node = "elite", gold = 0, with = { quest = quest } },
  }) do
    it("is there for a penniless hero at the " .. place .. ", for reduced pay and no card", function()
      local run = revived(options)
      give(run, "leave")
      for _ = 1, 3 do
        run.gold = 0
        give(run, "recover")
        run.fight.hero.hp = 10
        adventure.win(run)
        assert.near(40, run.reward.gold, 4)
        assert.same({}, run.reward.choices)
        give(run, "leave")
        assert.same({ place, 100, 0 }, { view(run).shop.place, run.hp, run.record.floors })
      end
      run.gold = 50
      assert.equal("notNow", refusal(run, "recover"))
      run.gold = 49
      local floor = run.floor
      give(run, "recover")
      adventure.lose(run)
      assert.same({ place, floor }, { run.death.place, run.death.floor })
    end)
  end

  it("is not offered by a shop on the road", function()
    assert.equal("notNow", refusal(adventure.start({ node = "shop" }), "recover"))
  end)

  it("takes a broke, naked hero with the starting deck back to a full set in every act", function()
    local sensibleMove = adventure.module("bots/combat-sensible").sensibleMove
    for act = 1, 3 do
      local run = adventure.start({ gold = 0, level = act * 5, with = { act = act } })
      while adventure.count(run.worn) < 7 do
        give(run, "recover")
        while run.phase == "fight" do
          adventure.apply(run, sensibleMove(run.fight))
        end
        give(run, "leave")
        if view(run).shop.canAutoBuy then
          give(run, "autoBuy")
          give(run, "leave")
        end
      end
      assert.equal(0, run.record.deaths)
    end
  end)
end)
