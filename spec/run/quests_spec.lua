local adventure = require("spec.support.adventure")

local give, refusal, view = adventure.give, adventure.refusal, adventure.view
local QUESTS = adventure.module("content/run/quests").QUESTS

local function onQuest(id, node, progress)
  return adventure.start({ node = node, with = { quest = { id = id, progress = progress or 0, startFloor = 0 } } })
end

--- The progress that one won fight makes, after `arrange` has set what happened in it.
local function progressFrom(id, node, arrange)
  local run = onQuest(id, node)
  arrange(run.fight)
  adventure.win(run)
  return run.quest.progress
end

describe("a quest giver", function()
  it("offers two quests, of which the hero takes one", function()
    local run = adventure.start({ node = "quest" })
    local offers = view(run).questOffers
    assert.equal(2, #offers)
    for id in pairs(QUESTS) do
      if id ~= offers[1].id and id ~= offers[2].id then
        assert.equal("noSuchThing", refusal(run, "acceptQuest", { quest = id }))
      end
    end
    give(run, "acceptQuest", { quest = offers[2].id })
    assert.same({ id = offers[2].id, progress = 0, startFloor = run.floor }, view(run).quest)
    assert.equal("map", run.phase)
  end)

  it("offers all six quests over several runs", function()
    local seen = {}
    for seed = 1, 20 do
      for _, offer in ipairs(view(adventure.start({ node = "quest", seed = seed })).questOffers) do
        seen[offer.id] = true
      end
    end
    assert.equal(6, adventure.count(seen))
  end)

  it("offers neither a finished quest nor the one in hand, which the hero may keep", function()
    local run = onQuest("oldDebts", "quest", 1)
    run.record.questsDone = { "fullHouse", "whiteVeil", "shortCandle", "noVacancy" }
    assert.same({ 1, "restlessCoffin" }, { #view(run).questOffers, view(run).questOffers[1].id })
    give(run, "leave")
    assert.same({ "oldDebts", 1 }, { run.quest.id, run.quest.progress })
  end)
end)

describe("quest progress", function()
  it("counts minions raised, up to 3 a fight, for An Empty House", function()
    for raised, counted in pairs({ [2] = 2, [9] = 3 }) do
      assert.equal(counted, progressFrom("fullHouse", "fight", function(fight)
        fight.tally.raised = raised
      end))
    end
  end)

  it("counts corpses spent, up to 4 a fight, for No Vacancy", function()
    for spent, counted in pairs({ [3] = 3, [9] = 4 }) do
      assert.equal(counted, progressFrom("noVacancy", "fight", function(fight)
        fight.tally.corpsesSpent = spent
      end))
    end
  end)

  it("counts only elites for Old Debts", function()
    for node, counted in pairs({ elite = 1, fight = 0, boss = 0 }) do
      assert.equal(counted, progressFrom("oldDebts", node, function() end))
    end
  end)

  it("counts only fights without a scratch for The White Veil", function()
    for lost, counted in pairs({ [0] = 1, [1] = 0 }) do
      assert.equal(counted, progressFrom("whiteVeil", "fight", function(fight)
        fight.tally.hpLost = lost
      end))
    end
  end)

  it("counts only quick wins for The Short Candle", function()
    for turn, counted in pairs({ [4] = 1, [5] = 0 }) do
      assert.equal(counted, progressFrom("shortCandle", "fight", function(fight)
        fight.turn = turn
      end))
    end
  end)

  it("counts floors for The Restless Coffin, and starts again after healing at a rest", function()
    local run = onQuest("restlessCoffin", "rest", 4)
    local sleeper = adventure.reloaded(run)
    give(run, "upgrade", { card = "bash" })
    give(sleeper, "heal")
    assert.same({ 5, 0 }, { run.quest.progress, sleeper.quest.progress })
  end)

  it("gains nothing from a recovery fight", function()
    local run = onQuest("whiteVeil", "town")
    run.gold = 0
    give(run, "recover")
    adventure.win(run)
    assert.equal(0, run.quest.progress)
  end)

  it("lapses with the act", function()
    local run = onQuest("oldDebts", "boss")
    adventure.clear(run)
    assert.is_nil(run.quest)
  end)
end)

describe("a finished quest", function()
  for id, quest in pairs(QUESTS) do
    it("pays the reward of " .. quest.name.en .. " once", function()
      local run = onQuest(id, "elite", quest.goal - 1)
      run.fight.tally.raised, run.fight.tally.corpsesSpent = 1, 1
      adventure.win(run)
      local reward = view(run).reward
      assert.same({ id, { id } }, { reward.quest, run.record.questsDone })
      assert.is_nil(run.quest)
      for index, offer in ipairs(reward.choices[#reward.choices].offers) do
        local prize = offer.prize
        assert.equal(quest.reward[index].kind, prize.kind == "passive" and prize.id or prize.kind)
      end
      give(run, "take", { choice = #reward.choices - 1, index = 0 })
      assert.equal("alreadyTaken", refusal(run, "take", { choice = #reward.choices - 1, index = 1 }))
    end)
  end

  it("pays before the shop opens, when a shop's floor finishes it", function()
    local run = onQuest("restlessCoffin", "shop", QUESTS.restlessCoffin.goal - 1)
    assert.equal("restlessCoffin", view(run).reward.quest)
    give(run, "leave")
    assert.equal("pedlar", view(run).shop.kind)
  end)
end)
