local T = require("spec.combat.table")

local preview, text = T.load("combat/preview"), T.load("combat/card-text")
local ids_of, copy_of = T.load("core/records").idsOf, T.load("core/records").copyOf
local refusal_of = T.load("combat/legality").refusalOf
local END_TURN = { kind = "endTurn" }

--- The card's text in a laid-out fight, and its preview.
local function shown(key, layout, target)
  layout.hand = { key }
  local seen = preview.previewMove(T.rules.viewOf(T.lay(layout).fight), "play", 0, target)
  return text.cardText(key, "en", seen), seen
end

describe("a card in the hand", function()
  it("shows Strength, Weak, Frail and the target's Vulnerable", function()
    local function layout()
      return { hero = { statuses = { strength = 3, weak = 1, frail = 1 } },
        foes = { { statuses = { vulnerable = 1 } }, {} } }
    end
    assert.equal("Deal 10", (shown("strike", layout(), 0)))
    assert.equal("Deal 6", (shown("strike", layout(), 1)))
    assert.equal("Deal 6–10", (shown("strike", layout())))
    assert.equal("Block 3", (shown("defend", layout())))
    assert.equal("Deal 7\n(with +1 per Block)", (shown("coffinSlam", { hero = { block = 7 } })))
  end)

  it("shows Veil and Plating, hit by hit", function()
    assert.equal("Deal 1", (shown("strike", { foes = { { statuses = { veil = 1 } } } })))
    assert.equal("Deal 2", (shown("strike", { foes = { { statuses = { plating = 4 } } } })))
    assert.truthy(shown("twinFangs", { foes = { { statuses = { veil = 1 } } } }):find("Deal 1–%d ×2"))
  end)

  it("shows only the corpses that fit", function()
    assert.truthy(shown("charnelPit", { corpses = 9 }):find("Corpses +1\n", 1, true))
  end)

  it("is idle when it would do nothing, unless it is a curse to be rid of", function()
    assert.is_true(select(2, shown("corpseBurst", { corpses = 0 })).isIdle)
    assert.is_true(select(2, shown("charnelPit", { corpses = 10 })).isIdle)
    assert.is_false(select(2, shown("corpseBurst", { corpses = 1 })).isIdle)
    assert.is_false(select(2, shown("holySeal", {})).isIdle)
  end)

  it("warns when playing it kills the hero", function()
    local foes = { { statuses = { thorns = 5 } }, {} }
    for target, peril in pairs({ [0] = "certain", [1] = "none", any = "possible" }) do
      assert.equal(peril, select(2, shown("strike", { hero = { hp = 5 }, foes = foes }, tonumber(target))).peril)
    end
  end)
end)

describe("over seeded fights with every card, status and piece of gear", function()
  local CARDS = ids_of(T.load("content/cards/index").CARDS)
  local STATUSES = ids_of(T.load("content/combat/statuses").STATUSES)
  local GEAR = ids_of(T.load("content/combat/gear-triggers").GEAR_TRIGGERS)
  local POTIONS = ids_of(T.load("content/combat/potions").POTIONS)
  local ENCOUNTERS = ids_of(T.load("content/combat/encounters").ENCOUNTERS)

  local function some(random, list, count)
    local picked = {}
    for index = 1, count do picked[index] = T.random.pick(random, list) end
    return picked
  end

  local function start(seed)
    local random = T.random.createRandom({ seed })
    local deck = some(random, CARDS, 16)
    for index = 1, 6 do deck[index] = T.cards.upgradeOf(deck[index]) or deck[index] end
    local fight = T.rules.startFight(T.setup({
      encounter = ENCOUNTERS[seed % #ENCOUNTERS + 1], deck = deck, stream = random,
      potions = some(random, POTIONS, 2), triggers = some(random, GEAR, seed % 3), hero =
      { hp = 45, defense = seed % 3 },
    }))
    for _, fighter in ipairs({ fight.hero, table.unpack(fight.foes) }) do
      fighter.statuses[T.random.pick(random, STATUSES)] = 1
    end
    T.load("combat/scene").listenForAll(fight)
    return fight, random
  end

  --- Calls `check` before each random legal move; the function that it returns gets the move's events.
  local function play(fights, check)
    for seed = 1, fights do
      local fight, random = start(seed)
      while fight.phase == "playing" and fight.turn < 12 do
        local move = { kind = T.random.nextIndex(random, 12) == 0 and "potion" or "play" }
        move.index, move.target = T.random.nextIndex(random, #fight.hand + 1), T.random.nextIndex(random, #fight.foes)
        if refusal_of(fight, move) then move = T.random.nextIndex(random, 3) == 0 and END_TURN or nil end
        if move then
          local afterwards = check(fight, move, ("seed %d, turn %d"):format(seed, fight.turn))
          local events = T.rules.applyMove(fight, move).events
          while fight.choice do
            local answer = { kind = "choose", index = T.random.nextIndex(random, #fight.choice.options) }
            for _, event in ipairs(T.rules.applyMove(fight, answer).events) do events[#events + 1] = event end
          end
          if afterwards then afterwards(events) end
        end
      end
    end
  end

  local function assert_within(range, value, where)
    if value < range.least or value > range.most then
      error(("%s: %s shown, %d happened"):format(where, preview.rangeText(range), value))
    end
  end

  local function assert_peril(peril, fight, where)
    if peril ~= "possible" then assert.equal(peril == "certain", fight.phase == "lost", where) end
  end

  it("the forecast is the HP then lost, and a lethal turn is always marked", function()
    local turns, deaths = 0, 0
    play(200, function(fight, move, where)
      if move ~= END_TURN then return end
      local forecast, hp = preview.forecastOf(T.rules.viewOf(fight)), fight.hero.hp
      return function()
        assert_within(forecast.hpLoss, math.max(0, hp - fight.hero.hp), where)
        assert.equal(forecast.hpLoss.least, forecast.hpLoss.most, where)
        assert_peril(forecast.peril, fight, where)
        turns, deaths = turns + 1, deaths + (fight.phase == "lost" and 1 or 0)
      end
    end)
    assert.is_true(turns > 500 and deaths > 50, turns .. " turns, " .. deaths .. " deaths")
  end)

  --- What the first event of each kind says that the first effect of that kind did.
  local WITNESSES = {
    damage = function(event) return event.kind == "hit" and event.hp > 0 and event.lost + event.blocked end,
    block = function(event) return event.kind == "blocked" and event.amount end,
    corpses = function(event) return event.kind == "corpses" and event.amount > 0 and event.amount end,
    heal = function(event) return event.kind == "healed" and event.amount end,
    status = function(event, effect) return event.kind == "status" and event.status == effect.id and event.amount end,
  }
  WITNESSES.explode = WITNESSES.damage

  it("a card's number is what it then does", function()
    local checked = 0
    play(120, function(fight, move, where)
      if move.kind ~= "play" then return end
      local key = fight.hand[move.index + 1]
      local effect = T.cards.cardOf(key).effects[1]
      local seen = preview.previewMove(T.rules.viewOf(fight), "play", move.index, move.target)
      local range = effect and seen.amounts:get(effect)
      return function(events)
        assert_peril(seen.peril, fight, where)
        if not (range and range.least > 0 and WITNESSES[effect.kind]) then return end
        for _, event in ipairs(events) do
          if event.kind == "undying" then return end
        end
        for _, event in ipairs(events) do
          if event.kind == "died" then return end
          local done = WITNESSES[effect.kind](event, effect)
          if done then
            checked = checked + 1
            return assert_within(range, done, where .. ", " .. key)
          end
        end
        error(where .. ": " .. key .. " did nothing")
      end
    end)
    assert.is_true(checked > 400, checked)
  end)

  it("the same is shown whatever the seeds and the draw order, and showing it changes nothing", function()
    local function all_shown(fight)
      local view = T.rules.viewOf(fight)
      local lines = { preview.rangeText(preview.forecastOf(view).hpLoss) }
      for index, key in ipairs(view.hand) do
        lines[index + 1] = text.cardText(key, "en", preview.previewMove(view, "play", index - 1))
      end
      return lines
    end
    play(10, function(fight)
      local before, other = T.codec.encode(fight), copy_of(fight)
      other.shuffles, other.chances = T.random.createRandom({ 7 }), T.random.createRandom({ 8 })
      T.random.shuffle(other.shuffles, other.draw)
      assert.same(all_shown(other), all_shown(fight))
      assert.equal(before, T.codec.encode(fight))
    end)
  end)
end)

describe("chance", function()
  it("is tried every way, so that a rare result is in the range", function()
    local thorny = { statuses = { thorns = 2 } }
    local strike = T.cards.cardOf("strike")
    local printed = strike.effects
    finally(function() strike.effects = printed end)
    for _, hits in ipairs({ 3, 9 }) do
      strike.effects = { { kind = "damage", amount = 5, to = "random", hits = hits } }
      local words, seen =
        shown("strike", { hero = { hp = 2 * hits }, foes = { {}, { statuses = { plating = 2 } }, thorny } }, 0)
      assert.same({ ("Deal 3–5 ×%d at random"):format(hits), "possible" }, { words, seen.peril })
    end
  end)
end)
