local adventure = require("spec.support.adventure")

local give, refusal, view = adventure.give, adventure.refusal, adventure.view
local EVENTS = adventure.module("content/run/events/index").EVENTS
local RUN = adventure.module("profile/run-shape").RUN

local DECK = {
  "strike", "defend", "raise", "shambler", "boneBow", "twinGraves+", "rot", "foulMist", "dig", "spade+", "bash+",
  "lichdom", "remorse",
}
local MARKS = { "robbedMourners", "raisedSon", "buriedSon", "taughtBoy", "freedThief", "soldBody" }

--- At the event, at half health, with a deck and a past that open every option.
local function at(id, seed, stage)
  local run = adventure.start({ node = "event", deck = DECK, gold = 1000, seed = seed })
  run.event.id, run.event.stage, run.hp, run.mp = id, stage or 0, 50, 2
  run.bag.potions[1] = next(adventure.module("content/combat/potions").POTIONS)
  for tally, count in pairs({ deaths = 2, kills = 50, bosses = 1, rests = 2, cardsRemoved = 1 }) do run.record[tally] =
    count end
  run.record.questsDone, run.record.marks = { "oldDebts" }, { table.unpack(MARKS) }
  return run
end

local function decide(run, index, cards)
  for _, option in ipairs(view(run).event.options) do
    if option.index == index then
      local pick = option.pick
      give(run, "decide", { option = index, cards = cards or pick and { table.unpack(pick.among, 1, pick.count) } })
      return option
    end
  end
  error("The option is not on offer.")
end

local function brief(changes)
  local words = {}
  for place, change in ipairs(changes) do
    local named = change.kind == "card" and change.gained[1] or change.kind ~= "spill" and change.id or nil
    words[place] = change.kind .. (named and ":" .. named or change.amount and ("%+d"):format(change.amount) or "")
  end
  return table.concat(words, " ")
end

local SHOWN = require("spec.run.event_terms")

describe("every event", function()
  for id, event in pairs(EVENTS) do
    it(id .. " does what its options show, saves after each, and can be left", function()
      local shown, asks = {}, false
      for place, option in ipairs(event.options) do
        local run = at(id, 1, option.stage)
        local offered = decide(run, place - 1)
        local risked = offered.risked and brief(offered.risked)
        shown[place] = brief(offered.changes) .. (risked and (" (%d%%: %s)"):format(option.risk.percent, risked) or "")
        assert.equal(brief(offered.changes) .. (run.event.last.wasUnlucky and " " .. risked or ""),
          brief(run.event.last.changes))
        assert.is_nil(RUN(adventure.reloaded(run)))
        assert.equal("notNow", refusal(run, "decide", { option = place - 1 }))
        adventure.clear(run)
        assert.is_nil(run.event)
        asks = asks or option.needs ~= nil
      end
      assert.equal(true, asks)
      assert.same(SHOWN[id], shown)
    end)
  end
end)

describe("an option", function()
  it("is shut without its need, its price or its cards, and then changes nothing", function()
    local run = at("anatomist")
    assert.equal("noFittingCard", refusal(run, "decide", { option = 1, cards = { "raise", "raise" } }))
    assert.equal("noFittingCard", refusal(run, "decide", { option = 0, cards = { "strike" } }))
    assert.equal("noFittingCard", refusal(run, "decide", { option = 0, cards = "raise" }))
    assert.equal("noSuchThing", refusal(run, "decide", { option = 3 }))
    run.hp, run.deck = 5, { "strike" }
    assert.same({ "unmetNeed", "tooWeak" },
      { refusal(run, "decide", { option = 1 }), refusal(run, "decide", { option = 2 }) })
    run.event.id, run.gold = "relicSeller", 69
    assert.equal("noGold", refusal(run, "decide", { option = 0 }))
  end)

  it("pays its gold, HP and cards into the run", function()
    local run = at("ownFuneral")
    decide(run, 0)
    assert.same({ 1220, "remorse" }, { run.gold, run.deck[14] })
    run = at("ownFuneral")
    decide(run, 1)
    assert.equal(85, run.hp)
  end)

  it("sends its minions and corpses into the next fight, and its wounds to the boss", function()
    local run = at("battlefield")
    decide(run, 1)
    adventure.module("run/nodes").enterNode(run, "fight")
    assert.same({ 2, 4 }, { #run.fight.minions, run.fight.corpses })
    run = at("wantedPoster")
    decide(run, 2)
    adventure.reach(run, "boss")
    local boss = run.fight.foes[1]
    assert.equal(boss.maxHp - boss.maxHp * 12 // 100, boss.hp)
  end)

  it("stitches two cards into one that raises both", function()
    local run = at("anatomist")
    decide(run, 1, { "shambler", "twinGraves+" })
    assert.equal(
      "Spend 2 corpses\nRaise Zombie\nRaise Skeleton Warrior ×3",
      adventure.module("combat/card-text").cardText(run.deck[#run.deck], "en")
    )
  end)

  it("gives a son who leaves the deck once he falls", function()
    for hp, kept in pairs({ [1] = false, [900] = true }) do
      local run = adventure.start({ node = "fight", deck = { "herSon", "strike" } })
      run.fight.hand = { "herSon" }
      give(run, "play", { index = 0 })
      adventure.module("combat/legion").hitMinion({ fight = run.fight, events = {} }, run.fight.minions[1], 20 // hp)
      adventure.win(run)
      assert.equal(kept, run.deck[1] == "herSon")
    end
  end)

  it("that ends in a battle comes back to the battle after a death, with its loot still to be had", function()
    local run = at("taxman")
    decide(run, 1)
    give(run, "leave")
    adventure.lose(run)
    give(run, "revive")
    give(run, "leave")
    adventure.advance(run)
    adventure.win(run)
    assert.same({ { kind = "gold", amount = 120 } }, run.reward.choices[#run.reward.choices].prizes)
  end)
end)

describe("an event that a creator has removed", function()
  it("is left by a saved run", function()
    local run = at("gone")
    adventure.module("profile/mend-run").mendRun(run)
    assert.same({ "map", true }, { run.phase, run.cleared })
  end)
end)
