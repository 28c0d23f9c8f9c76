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
  phalanx = { both(raise, attacked), taken, 2 },
  charge = { both(raise, end_turn), dealt, 5 },
  circle = { both(raise, attacked), corpses, 4 },
  unquiet = { function(t) t:play("paupersPlot") end, corpses, 7 },
  urn = { function(t) t:play("boneChip") end, block, 4 },
  corpseLight = { raise, dealt, 2 },
}

local ON_FOE = {
  ward = { function(t) t:play_effects({ T.status("weak", 1) }) end, function(t)
    return foes("weak")(t) + foes("ward")(t)
  end, 1 },
  veil = { both(both(strike, strike), strike), dealt, 1 + 1 + 6 },
  plating = { strike, dealt, 4 },
  thorns = { both(raise, strike), taken, 2 },
  zeal = { both(end_turn, end_turn), foes("strength"), 4 },
  weary = { end_turn, dealt, 2 },
  regrowth = { both(strike, end_turn), dealt, 4 },
  vengeance = { kill_second, foes("strength"), 2 },
  witchbane = { both(strike, raise), foes("strength"), 2 },
  abhorrence = { raise, foes("strength"), 2 },
  temper = { both(strike, strike), foes("strength"), 4 },
  carrion = { both(raise, attacked), foes("strength"), 2 },
  stoked = { explode, foes("strength"), 2 },
  censure = { function(t) t:play("darkMight") end, foes("strength"), 2 },
  annals = { both(function(t) t.fight.draw = {} end, end_turn), foes("strength"), 2 },
  snares = { raise, function(t) return t.fight.minions[1].hp end, 4 },
  brittle = { both(function(t) t.fight.foes[1].block = 6 end, strike), foes("vulnerable"), 2 },
  hoard = { both(function(t) t.fight.foes[1].block = 6 end, strike), corpses, 7 },
  richCorpse = { both(function(t) t.fight.foes[1].hp = 1 end, strike), corpses, 6 },
  keening = { both(function(t) t.fight.foes[1].hp = 1 end, strike), function(t) return t.hero.statuses.weak end, 2 },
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

describe("a trigger that aims at an attack's target", function()
  local function poison_after(card, layout)
    layout.foes = { {}, {} }
    local t = lay(layout)
    t:play(card, 2)
    return { t.fight.foes[1].statuses.poison or 0, t.fight.foes[2].statuses.poison or 0 }
  end

  it("lands on that enemy alone", function()
    assert.same({ 0, 1 }, poison_after("strike", { hero = { statuses = { venom = 1 } } }))
  end)

  it("lands on every enemy when the attack hits them all", function()
    assert.same({ 1, 1 }, poison_after("shrapnel", { hero = { statuses = { venom = 1 } } }))
    assert.same({ 2, 2 }, poison_after("corpseBurst", { triggers = { "plagueEdge" } }))
  end)
end)

--- What gear and potions can change, as numbers.
local function board(fight)
  local numbers = {
    hp = fight.hero.hp,
    mp = fight.hero.mp,
    block = fight.hero.block,
    energy = fight.energy,
    corpses = fight.corpses,
    hand = #fight.hand,
  }
  for status, stacks in pairs(fight.hero.statuses) do
    numbers[status] = stacks
  end
  for place, foe in ipairs(fight.foes) do
    numbers["hp" .. place] = foe.hp
    for status, stacks in pairs(foe.statuses) do
      numbers[status .. place] = stacks
    end
  end
  for _, minion in ipairs(fight.minions) do
    numbers[minion.id] = (numbers[minion.id] or 0) + 1
    numbers.line = (numbers.line or 0) + minion.hp + minion.attack
  end
  return numbers
end

local function difference(before, after)
  local changes = {}
  for name, value in pairs(after) do
    changes[name] = value ~= (before[name] or 0) and value - (before[name] or 0) or nil
  end
  return changes
end

describe("gear", function()
  local function start() end
  local function next_turn(fight)
    T.rules.applyMove(fight, { kind = "endTurn" })
  end
  local function strike_first(fight)
    T.rules.applyMove(fight, { kind = "play", index = 0, target = 0 })
  end
  local function kill_first(fight)
    fight.foes[1].hp = 1
    strike_first(fight)
  end
  local function win(fight)
    fight.foes[2].hp = 0
    kill_first(fight)
  end
  local function take_20(fight)
    for _, foe in ipairs(fight.foes) do
      foe.intent, foe.statuses.strength = "poke", 5
    end
    next_turn(fight)
  end

  local GIVES = {
    reaping = { kill_first, { corpses = 1, hp = 2 } },
    foresight = { start, { hand = 2 } },
    bastion = { start, { block = 12 } },
    graveTouch = { start, { corpses = 3 } },
    headStart = { start, { energy = 2 } },
    dread = { start, { weak1 = 2, weak2 = 2 } },
    mending = { win, { hp = 6 } },
    plagueEdge = { strike_first, { poison1 = 2 } },
    omniscience = { next_turn, { hand = 1 } },
    aegis = { take_20, { hp = 6 } },
    boneHarvest = { next_turn, { corpses = 2 } },
    tireless = { next_turn, { energy = 1 } },
    honorGuard = { start, { graveKnight = 1, line = 25 } },
    soulFeast = { kill_first, { energy = 1, hp = 5 } },
  }

  local function after(act, triggers)
    local fight = T.rules.startFight(T.setup({ encounter = "militia", hero = { hp = 50 }, triggers = triggers }))
    act(fight)
    return board(fight)
  end

  for id in pairs(T.load("content/combat/gear-triggers").GEAR_TRIGGERS) do
    it("with " .. id .. " gives what it says, and nothing else", function()
      local act, expected = table.unpack(GIVES[id])
      assert.same(expected, difference(after(act, {}), after(act, { id })))
    end)
  end

  it("fires once for each piece that names the trigger, unmodified by Dexterity", function()
    local fight = T.rules.startFight(T.setup({ hero = { dexterity = 5 }, triggers = { "bastion", "bastion" } }))
    assert.equal(24, fight.hero.block)
  end)
end)

describe("a potion", function()
  local GIVES = {
    redPotion = { hp = 20 },
    bluePotion = { mp = 2 },
    fireFlask = { hp1 = -22 },
    boneMilk = { block = 15 },
    graveDirt = { corpses = 5 },
    viperVial = { poison1 = 8 },
    owlBrew = { hand = 3, energy = 1 },
    ogreBlood = { strength = 3 },
    dreadMist = { weak1 = 2, weak2 = 2, vulnerable1 = 2, vulnerable2 = 2 },
    bottledKnight = { graveKnight = 1, line = 25 },
    undyingElixir = { undying = 1 },
    embalmingFluid = { line = 8 },
    spiritInk = { hand = 1 },
    drummersRum = { phalanx = 3, hp1 = -4 },
    unholyWater = { hand = 2 },
    powderFlask = { hp1 = -8, hp2 = -8, corpses = -1 },
    ghoulBile = { poison1 = 6, poison2 = 6 },
    funeralWine = { hand = 1, energy = 2 },
    marrowTonic = { line = 17 },
    traitorsDram = { zombie = 1, line = 22 },
    hemlock = { hp1 = -40, corpses = 1 },
    mirrorBrine = { skeletonWarrior = 1, line = 9 },
  }

  for id in pairs(T.load("content/combat/potions").POTIONS) do
    it(id .. " is used up, costs no energy, and ignores Strength, Dexterity and Vulnerable", function()
      local t = lay({
        potions = { id },
        hero = { hp = 50, mp = 0, statuses = { strength = 5, dexterity = 5 } },
        foes = { { hp = 40, statuses = { vulnerable = 1 } }, {} },
        minions = { {} }, discard = { "bash" }, slain = "archer",
      })
      local before = board(t.fight)
      t:apply({ kind = "potion", index = 0, target = 0 })
      if t.fight.choice then t:choose(1) end
      assert.same({ {}, GIVES[id] }, { t.fight.potions, difference(before, board(t.fight)) })
    end)
  end
end)

describe("Thorns", function()
  it("stop an attacker that they kill, in the middle of its move", function()
    local move = { T.hit(3, 4), T.status("weak", 2) }
    local t = T.lay({ hero = { statuses = { thorns = 4 } }, foes = { { hp = 4, move = move }, {} } })
    t:end_turn()
    assert.same({ 3, 0, { thorns = 4 } }, { t:taken(), t.fight.foes[1].hp, t.hero.statuses })
  end)

  it("stop the hero in the same way", function()
    local t = T.lay({ hero = { hp = 4 }, foes = { { statuses = { thorns = 4 } } } })
    t:play_effects({ T.hit(3, 4) })
    assert.same({ 3, "lost" }, { t:dealt(), t.fight.phase })
  end)
end)
