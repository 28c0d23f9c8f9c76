local T = require("spec.combat.table")
local encode, decode = T.codec.encode, T.codec.decode
local CARDS = T.load("content/cards/index").CARDS
local idsOf = T.load("core/records").idsOf

describe("an illegal move is refused and changes nothing:", function()
  local function play(index, target) return { kind = "play", index = index, target = target } end
  local CASES = {
    { "unknownMove", {} }, { "unknownMove", { kind = "win" } },
    { "noSuchCard", play(-1, 0) }, { "noSuchCard", play(6, 0) }, { "noSuchCard", play(0.5, 0) },
    { "noSuchCard", play(0 / 0, 0) }, { "noSuchCard", play(math.huge, 0) }, { "noSuchCard", play("0", 0) },
    { "badTarget", play(0) }, { "badTarget", play(0, 1) }, { "badTarget", play(0, 2) }, { "badTarget", play(0, {}) },
    { "noEnergy", play(1, 0) }, { "noCorpses", play(2) }, { "unplayable", play(3) },
    { "noRecipe", play(4) }, { "noMinions", play(5) },
    { "noSuchPotion", { kind = "potion", index = 1 } }, { "badTarget", { kind = "potion", index = 0, target = 1 } },
  }

  for number, case in ipairs(CASES) do
    it(case[1] .. " #" .. number, function()
      local fight = T.lay({
        hand = { "strike", "bash", "raise", "wound", "refine", "offering" },
        energy = 1, corpses = 0, potions = { "fireFlask" }, foes = { {}, { hp = 0 } },
      }).fight
      local before = encode(fight)
      assert.same({ refusal = case[1], events = {} }, T.rules.applyMove(fight, case[2]))
      assert.equal(before, encode(fight))
    end)
  end

  it("any move once the fight is over", function()
    local t = T.lay({ foes = { { hp = 1 } } })
    t:play("strike")
    assert.equal("fightOver", t:end_turn().refusal)
  end)
end)

describe("a view", function()
  it("tells nothing of the draw order or the streams", function()
    local fight = T.rules.startFight(T.setup({ deck = idsOf(CARDS) }))
    local before = encode(T.rules.viewOf(fight))
    T.random.shuffle(fight.shuffles, fight.draw)
    T.random.nextFraction(fight.chances)
    assert.equal(before, encode(T.rules.viewOf(fight)))
  end)
end)

describe("random play with random decks, gear and potions", function()
  local pick = T.random.pick
  local TABLES = {
    encounters = idsOf(T.load("content/combat/encounters").ENCOUNTERS),
    potions = idsOf(T.load("content/combat/potions").POTIONS),
    triggers = idsOf(T.load("content/combat/gear-triggers").GEAR_TRIGGERS),
    cards = idsOf(CARDS),
  }

  local function some(random, count, items)
    local chosen = {}
    for index = 1, count do chosen[index] = pick(random, items) end
    return chosen
  end

  local function any_move(random, fight)
    if fight.choice then return { kind = "choose", index = T.random.nextIndex(random, #fight.choice.options) } end
    local kind = pick(random, { "play", "play", "play", "play", "play", "play", "potion", "mana", "endTurn" })
    local index = T.random.nextIndex(random, kind == "play" and #fight.hand or 2)
    return { kind = kind, index = index, target = T.random.nextIndex(random, #fight.foes) }
  end

  local function cards_in(fight)
    return #fight.hand + #fight.draw + #fight.discard + #fight.exhausted + #fight.powers + #(fight.buried or {})
      + (fight.choice and fight.choice.use == "play" and 1 or 0)
  end

  local function holds_limits(fight)
    local hero = fight.hero
    return hero.hp >= 0 and hero.hp <= hero.maxHp and hero.block >= 0 and hero.mp >= 0 and fight.energy >= 0
      and fight.corpses >= 0 and fight.corpses <= hero.corpseCapacity and #fight.hand <= 10 and #fight.foes <= 4
      and T.load("combat/legion").freeSlots(fight) >= 0 and (hero.hp == 0) == (fight.phase == "lost")
  end

  for seed, encounter in ipairs(TABLES.encounters) do
    it("keeps its limits and its cards against " .. encounter .. ", and plays on alike from a save", function()
      local random = T.random.createRandom({ seed })
      local fight = T.rules.startFight(T.setup({
        encounter = encounter, stream = random, deck = some(random, 20, TABLES.cards),
        potions = some(random, 2, TABLES.potions), triggers = some(random, 2, TABLES.triggers),
      }))
      local twin, cards = decode(encode(fight), 50000), cards_in(fight)
      -- The twin skips no moment, so a trigger that the first fight failed to listen for would part them.
      for moment in pairs(T.load("content/text/cards").MOMENT_WORDS) do twin.heard[moment] = true end
      for moves = 1, 75 do
        local move = any_move(random, fight)
        for _, event in ipairs(T.rules.applyMove(fight, move).events) do
          if event.kind == "created" then cards = cards + 1 end
        end
        T.rules.applyMove(twin, move)
        if moves % 15 == 0 then twin = decode(encode(twin), 50000) end
        assert(holds_limits(fight) and cards == cards_in(fight), "after move " .. moves)
      end
      twin.heard = fight.heard
      assert.equal(encode(fight), encode(twin))
    end)
  end
end)
