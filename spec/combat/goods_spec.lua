-- Every grave good plays the same scripted fight as a hero without it. Its row names the step at which it must first
-- make a difference, and all that the difference is. Until then it must change nothing.
local T = require("spec.combat.table")
local GOODS = T.load("content/goods/index").GOODS
local ROWS = require("spec.combat.good_rows")

local function effects(...)
  local list = { ... }
  return function(t) t:play_effects(list) end
end

local function raise(count) return { kind = "raise", id = "skeletonWarrior", amount = count } end

--- Each starts from a new fight against three dummies, with 2 corpses, and is repeated as a row says.
local DEEDS = {
  start = function() end,
  turn = function(t) t:end_turn() end,
  struck = function(t)
    t.moves[1] = { T.hit(#t.fight.minions * 6 + 10) }
    t:end_turn()
  end,
  attack = effects(),
  skill = function(t) t:play("defend") end,
  power = function(t) t:play("darkMight") end,
  raise = effects(raise(1)),
  fall = effects(raise(1), { kind = "sacrifice", amount = 1 }),
  spend = effects({ kind = "corpses", amount = 1 }, { kind = "spend", amount = 1 }),
  explode = effects({ kind = "corpses", amount = 4 }, { kind = "explode", amount = 1 }),
  kill = effects(T.status("poison", 4), { kind = "execute", amount = 500 }),
  win = effects({ kind = "execute", amount = 500, to = "all" }),
  hurt = effects({ kind = "loseHp", amount = 1 }),
  exhaust = effects({ kind = "create", id = "wound", amount = 1 }, { kind = "purge", amount = 1 }),
  mana = function(t) t:apply({ kind = "mana" }) end,
  drink = function(t) t:apply({ kind = "potion", index = 0, target = 0 }) end,
  shuffle = function(t)
    t.fight.draw, t.fight.discard = {}, { "strike" }
    t:play_effects({ { kind = "draw", amount = 1 } })
  end,
}

--- What a row may ask for before its deed.
local SCENES = {
  noCorpses = function(t) t.fight.corpses = 0 end,
  wounded = function(t) t.hero.hp = 50 end,
  twoMinions = effects(raise(2)),
  slotsFull = effects(raise(5)),
  oneFallen = DEEDS.fall,
  allPoisoned = effects({ kind = "status", id = "poison", amount = 5, to = "all" }),
  frailFoes = function(t)
    t.fight.foes[1].hp, t.fight.foes[2].hp = 8, 9
  end,
}

local function begin(good)
  local t, foes = T.lay({}), {}
  for place = 1, 3 do foes[place] = { id = "halberdier", hp = 500, maxHp = 500 } end
  t.fight = T.rules.startFight(T.setup({
    passives = { good }, potions = { "bluePotion" },
    hero = { hp = 80, summonSlots = 5, corpseCapacity = 30 }, deck = T.times(40, "strike"),
    opening = { foes = foes, corpses = 2, followers = {} },
  }))
  t.hero, t.moves = t.fight.hero, { {}, {}, {} }
  return t
end

local function measure(t)
  local fight, hero, numbers = t.fight, t.hero, {}
  local function add(name, amount) numbers[name] = (numbers[name] or 0) + amount end
  for _, name in ipairs({ "energy", "corpses" }) do add(name, fight[name]) end
  for _, name in ipairs({ "hp", "block" }) do add(name, hero[name]) end
  add("hand", #fight.hand)
  for status, stacks in pairs(hero.statuses) do add(status, stacks) end
  for _, foe in ipairs(fight.foes) do
    add("dealt", foe.maxHp - foe.hp)
    for status, stacks in pairs(foe.statuses) do add("foe_" .. status, stacks) end
  end
  for _, minion in ipairs(fight.minions) do
    add(minion.turned and "turncoat" or minion.id, 1)
    add("legionHp", minion.hp)
  end
  return numbers
end

local function difference(with, without)
  local numbers = measure(with)
  for name, value in pairs(measure(without)) do numbers[name] = (numbers[name] or 0) - value end
  for name, value in pairs(numbers) do numbers[name] = value ~= 0 and value or nil end
  return numbers
end

describe("in a card fight, the grave good", function()
  for id, row in pairs(ROWS) do
    it(id .. " does what its row says", function()
      local with, without = begin(id), begin(nil)
      for step = 1, row.times or 1 do
        if step > 1 then assert.same({}, difference(with, without)) end
        for _, t in ipairs({ with, without }) do
          t.fight.energy = row.on == "start" and t.fight.energy or 5
          if step == 1 and row.given then SCENES[row.given](t) end
          DEEDS[row.on](t)
        end
      end
      assert.same(row[1], difference(with, without))
    end)
  end

  it("has a row, unless it acts between fights", function()
    local count = 0
    for id in pairs(GOODS) do
      count = count + 1
      assert.is_true(ROWS[id] ~= nil or id == "saltCellar" or id == "weddingRing", id)
    end
    assert.is_true(count >= 60)
  end)
end)
