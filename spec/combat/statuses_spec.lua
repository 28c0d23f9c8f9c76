local T = require("spec.combat.table")
local lay, hit = T.lay, T.hit

-- Each case has 2 stacks of the status on a table with two dummies and 3 corpses, acts, and reads a number.
local function end_turn(t) t:end_turn() end
local function strike(t) t:play("strike") end
local function raise(t) t:play("raise") end
local function explode(t) t:play_effects({ { kind = "explode", amount = 1 } }) end
local function kill_second(t)
  t.fight.foes[2].hp, t.fight.foes[2].statuses.poison = 1, 5
  t:play("strike", 2)
end
local function attacked(t)
  t.moves[1] = { hit(10) }
  t:end_turn()
end
local function both(first, second)
  return function(t) first(t) second(t) end
end

local function dealt(t) return t:dealt() end
local function taken(t) return t:taken() end
local function corpses(t) return t.fight.corpses end
local function block(t) return t.hero.block end
local function foes(status)
  return function(t) return t.fight.foes[1].statuses[status] or 0 end
end

local ON_HERO = {
  fervor = { both(raise, end_turn), dealt, 5 },
  ranks = { strike, function(t) return T.load("combat/legion").freeSlots(t.fight) end, 5 },
  volatile = { explode, dealt, 9 },
  bulwark = { both(function(t) t:play("defend") end, end_turn), block, 5 },
  insight = { end_turn, function(t) return #t.fight.hand end, 7 },
  lichdom = { end_turn, function(t) return t.fight.energy end, 5 },
  muster = { end_turn, function(t) return #t.fight.minions end, 2 },
  graveyard = { end_turn, corpses, 5 },
  miasma = { end_turn, foes("poison"), 2 },
  boneArmor = { attacked, taken, 8 },
  pyre = { end_turn, dealt, 6 },
  boneWard = { raise, block, 2 },
  deathRattle = { both(raise, attacked), dealt, 3 + 2 },
  aftermath = { explode, corpses, 2 },
  chainReaction = { kill_second, dealt, 2 },
  contagion = { kill_second, foes("poison"), 10 },
  venom = { strike, foes("poison"), 2 },
  thorns = { attacked, dealt, 2 },
}

local ON_FOE = {
  ward = { function(t) t:play_effects({ T.status("weak", 1) }) end, function(t)
    return foes("weak")(t) + foes("ward")(t)
  end, 1 },
  veil = { both(both(strike, strike), strike), dealt, 1 + 1 + 6 },
  plating = { strike, dealt, 4 },
  thorns = { both(raise, strike), taken, 2 },
  zeal = { both(end_turn, end_turn), foes("strength"), 4 },
  regrowth = { both(strike, end_turn), dealt, 4 },
  vengeance = { kill_second, foes("strength"), 2 },
  witchbane = { both(strike, raise), foes("strength"), 2 },
  abhorrence = { raise, foes("strength"), 2 },
  parry = { both(strike, strike), dealt, 6 + 4 },
  martyr = { function(t)
    t.fight.foes[1].hp, t.fight.foes[2].hp = 1, 490
    strike(t)
  end, function(t) return t:dealt(2) end, 8 },
  flare = { both(function(t) t.fight.foes[1].hp = 1 end, strike), taken, 2 },
}

for side, cases in pairs({ hero = ON_HERO, foe = ON_FOE }) do
  describe("two stacks on the " .. side, function()
    for status, case in pairs(cases) do
      it("of " .. status .. " do what its text says", function()
        local t = lay({ corpses = 3, foes = { {}, {} } })
        local owner = side == "hero" and t.hero or t.fight.foes[1]
        owner.statuses[status] = 2
        case[1](t)
        assert.equal(case[3], case[2](t))
      end)
    end
  end)
end

describe("gear", function()
  local GEAR = T.load("content/combat/gear-triggers").GEAR_TRIGGERS

  --- A short fight that passes through every moment at which gear fires, as text.
  local function story(triggers)
    local fight = T.rules.startFight(T.setup({ encounter = "militia", hero = { hp = 50 }, triggers = triggers }))
    local told = { T.codec.encode(T.rules.viewOf(fight).hero), #fight.hand, fight.energy, fight.corpses }
    told[#told + 1] = T.codec.encode({ fight.foes, fight.minions })
    for _, move in ipairs({ { kind = "play", index = 0, target = 0 }, { kind = "endTurn" } }) do
      told[#told + 1] = T.codec.encode(T.rules.applyMove(fight, move).events) .. fight.energy
    end
    fight.hero.statuses.strength = 99
    for target = 0, 1 do
      told[#told + 1] = T.codec.encode(T.rules.applyMove(fight, { kind = "play", index = 0, target = target }).events)
    end
    return table.concat(told, "\n")
  end

  for id in pairs(GEAR) do
    it("with " .. id .. " changes a fight", function()
      assert.not_equal(story({}), story({ id }))
    end)
  end

  it("fires once for each piece that names the trigger, unmodified by Dexterity", function()
    local fight = T.rules.startFight(T.setup({ hero = { dexterity = 5 }, triggers = { "bastion", "bastion" } }))
    assert.equal(2 * GEAR.bastion.effects[1].amount, fight.hero.block)
  end)
end)

describe("a potion", function()
  local POTIONS = T.load("content/combat/potions").POTIONS

  for id in pairs(POTIONS) do
    it(id .. " is used up, costs no energy and changes the fight", function()
      local t = lay({ potions = { id }, hero = { hp = 50, mp = 0 } })
      local function board()
        return T.codec.encode({ t.hero, t.fight.foes, t.fight.minions, t.fight.hand, t.fight.corpses })
      end
      local before = board()
      assert.is_nil(t:apply({ kind = "potion", index = 0, target = 0 }).refusal)
      assert.same({ {}, true }, { t.fight.potions, t.fight.energy >= 3 })
      assert.not_equal(before, board())
    end)
  end

  it("ignores Strength and Vulnerable", function()
    local t = lay({
      potions = { "fireFlask" },
      hero = { statuses = { strength = 5 } },
      foes = { { statuses = { vulnerable = 1 } } },
    })
    t:apply({ kind = "potion", index = 0, target = 0 })
    assert.equal(POTIONS.fireFlask.effects[1].amount, t:dealt())
  end)
end)
