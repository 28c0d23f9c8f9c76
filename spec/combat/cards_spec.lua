-- Every card, plain and upgraded, is played on the same table. Its row below says all that must change, in terms of
-- its printed amounts `a` and bases `b`, so that tuning a number leaves the row true. Nothing else may change.
local T = require("spec.combat.table")
local CARDS = T.load("content/cards/index").CARDS
local RECIPES = T.load("content/arena/recipes").RECIPES
local text = T.load("combat/card-text")

local HELD = { corpses = 6, block = 7, poison = 4, minions = 2, attack = 3, fallen = 2 }
local LEGION = HELD.minions * HELD.attack

local function lay()
  local t = T.lay({
    energy = 9, corpses = HELD.corpses, hand = { "wound" }, minions = { {}, {} },
    discard = { "bash" }, exhausted = { "hex" }, slain = "archer",
    hero = { hp = 50, mp = 0, block = HELD.block, summonSlots = 12, corpseCapacity = 30 },
    foes = { { statuses = { poison = HELD.poison } }, {} },
  })
  t.fight.tally.fallen = HELD.fallen
  return t
end

local function measure(t)
  local fight, hero = t.fight, t.hero
  local numbers = {
    dealt = t:dealt(1), dealt2 = t:dealt(2), hp = hero.hp, mp = hero.mp, block = hero.block,
    energy = fight.energy, corpses = fight.corpses, hand = #fight.hand, extraHp = 0,
    buried = #(fight.buried or {}), extraAttack = 0,
  }
  for status, stacks in pairs(hero.statuses) do numbers[status] = stacks end
  for status, stacks in pairs(fight.foes[1].statuses) do numbers[status] = stacks end
  for status, stacks in pairs(fight.foes[2].statuses) do numbers[status .. "2"] = stacks end
  for _, minion in ipairs(fight.minions) do
    numbers[minion.id] = (numbers[minion.id] or 0) + 1
    numbers.extraHp = numbers.extraHp + minion.hp - T.load("combat/legion").minionHp(minion.id)
    numbers.extraAttack = numbers.extraAttack + minion.attack - T.load("combat/legion").minionAttack(minion.id)
  end
  return numbers
end

local function add(into, numbers, sign)
  for name, value in pairs(numbers) do
    local sum = (into[name] or 0) + sign * value
    into[name] = sum ~= 0 and sum or nil
  end
  return into
end

local function each(...)
  local names = { ... }
  return function(a)
    local changes = {}
    for index, name in ipairs(names) do changes[name] = a[index] end
    return changes
  end
end

local function blast(amount, more)
  return add({ dealt = amount * HELD.corpses, dealt2 = amount * HELD.corpses, corpses = -HELD.corpses }, more or {}, 1)
end

local function knighted(discount, more)
  local corpses = -math.max(0, RECIPES.graveKnight.corpses - discount)
  return add({ skeletonWarrior = -2, graveKnight = 1, corpses = corpses }, more, 1)
end

local CHANGES = {
  strike = each("dealt"),
  defend = each("block"),
  bash = each("dealt"),
  raise = each("skeletonWarrior"),
  herSon = each("graveKnight"),
  stitchwork = each("zombie"),
  usedRope = each("dealt"),
  saintsFinger = each("corpses"),
  tameRat = each("poison"),
  ownGhost = function(a) return { wraith = a[1], hp = -a[2] } end,
  arrears = each(),
  oldWarrior = each("skeletonWarrior"),
  oldZombie = each("zombie"),
  oldArcher = each("skeletonArcher"),
  oldKnight = each("graveKnight"),
  oldWraith = each("wraith"),
  oldGolem = each("boneGolem"),
  oldCaptain = each("deathKnight"),
  oldDragon = each("boneDragon"),
  oldLich = each("lich"),
  hex = each("vulnerable"),
  twinFangs = function(a) return { dealt = 2 * a[1] } end,
  graveChill = each("dealt", "weak"),
  ghostStep = each("block"),
  seance = each("hand"),
  splinter = each("hand"),
  soulDrain = each("dealt", "hp"),
  darkMight = each("strength"),
  cremate = function(a) return { block = a[1], hand = -1, corpses = a[3] } end,
  soulWell = each("mp", "hand"),
  forbiddenTome = each("insight"),
  lichdom = function(a) return { hp = -a[1], lichdom = a[2] } end,
  boneChip = each("dealt"),
  holySeal = each(),

  shambler = each("zombie"),
  boneBow = function(a) return { skeletonArcher = a[1] } end,
  shallowGrave = each("skeletonWarrior", "corpses"),
  onslaught = function(a) return { dealt = a[1] * LEGION, hand = a[2] } end,
  vanguard = function(a, b) return { dealt = b + a[1] * HELD.minions } end,
  shieldWall = function(a, b) return { block = b + a[1] * HELD.minions } end,
  stitch = function(a) return { extraHp = a[1] * HELD.minions } end,
  pressGang = each("dealt"),
  refine = function(a) return knighted(a[1], { hand = a[2] }) end,
  twinGraves = each("skeletonWarrior"),
  knighting = each("graveKnight"),
  wail = each("wraith"),
  ossuary = each("boneGolem"),
  massGrave = each("ranks", "corpses"),
  warDrums = each("fervor"),
  boneWard = each("boneWard"),
  deathRattle = each("deathRattle"),
  offering = function(a) return { skeletonWarrior = -a[1], energy = a[2], hand = a[3] } end,
  deathMark = function(a)
    return { vulnerable = a[1], vulnerable2 = a[1], dealt = a[2] * HELD.minions * math.floor(HELD.attack * 1.5) }
  end,
  requiem = function(a, b) return { dealt = b + a[1] * HELD.fallen } end,
  endlessLegion = each("ranks", "muster"),
  armyOfTheDead = each("ranks", "skeletonWarrior"),
  dragonRite = each("boneDragon"),
  danseMacabre = function(a) return { dealt = a[1] * LEGION } end,
  masterwork = function(a) return knighted(a[1], { extraHp = a[2] }) end,

  dig = each("corpses", "block"),
  dampPowder = function(a) return blast(a[1]) end,
  corpseBurst = function(a) return blast(a[1]) end,
  boneSpear = each("dealt"),
  shrapnel = function(a) return { dealt = a[1], dealt2 = a[1], corpses = a[2] } end,
  scavenge = each("corpses", "hand"),
  meatShield = each("block", "corpses"),
  spade = each("dealt", "corpses"),
  reap = each("dealt"),
  deadWeight = function(a, b) return { dealt = b + a[1] * HELD.corpses } end,
  graveyard = each("graveyard", "corpses"),
  graveGas = each("volatile"),
  bloodTithe = function(a) return { hp = -a[1], corpses = a[2] } end,
  barrow = function(a, b) return { block = b + a[1] * HELD.corpses } end,
  shortFuse = function(a) return blast(a[1]) end,
  blastWall = function(a) return blast(a[1], { block = a[2] * HELD.corpses }) end,
  livingBomb = function(a) return { skeletonWarrior = -a[1], dealt = a[2], dealt2 = a[2], corpses = a[3] } end,
  soulFurnace = each("energy"),
  toxicBurst = function(a) return blast(a[1], { poison = a[2] * HELD.corpses, poison2 = a[2] * HELD.corpses }) end,
  aftermath = each("aftermath"),
  cataclysm = function(a) return blast(a[1]) end,
  charnelPit = function(a, b) return { corpses = b + a[1] * HELD.corpses } end,
  chainReaction = each("chainReaction", "corpses"),
  lastRites = function(a) return blast(a[1], { hp = a[2] * HELD.corpses }) end,
  pyre = each("pyre"),

  rot = each("poison"),
  taintedBlade = each("dealt", "poison"),
  foulMist = function(a) return { poison = a[1], poison2 = a[1] } end,
  ribcage = each("block"),
  sporeShield = each("block", "scattered"),
  wither = each("weak", "poison"),
  coffin = each("block"),
  openSores = each("dealt", "energy"),
  miasma = each("miasma"),
  boneArmor = each("boneArmor"),
  boneSpurs = each("thorns"),
  coffinSlam = function(a, base) return { dealt = (base or 0) + a[1] * HELD.block } end,
  fester = function(a) return { dealt = HELD.poison + a[1], poison = a[1] - 1 } end,
  carapace = function(a, b) return { block = b + a[1] * HELD.poison } end,
  plagueBearer = function(a) return { zombie = a[1], poison = a[2], poison2 = a[2] } end,
  calcify = each("dexterity"),
  venom = each("venom"),
  blackBile = function(a) return { scattered = 3 * a[1] } end,
  pandemic = function(a) return { poison = (a[1] - 1) * HELD.poison } end,
  mausoleum = each("bulwark"),
  contagion = function(a) return { contagion = a[1], poison = a[2], poison2 = a[2] } end,
  blackDeath = function(a) return { poison = a[1], poison2 = a[1], weak = a[2], weak2 = a[2] } end,
  entomb = function(a) return { block = a[1], buried = 1, hand = -1 } end,
}

for id, row in pairs(require("spec.combat.card_rows")) do
  CHANGES[id] = function(_, _, upgraded)
    local changes = add({}, row[1], 1)
    for name, value in pairs(upgraded and row[2] or {}) do changes[name] = value end
    return changes
  end
end

local function check(key, changes_of)
  local card, t, amounts = T.cards.cardOf(key), lay(), {}
  for index, effect in ipairs(card.effects) do amounts[index] = effect.amount end
  local expected = add({}, changes_of(amounts, card.effects[1] and card.effects[1].base, card.upgraded), 1)
  add(expected, { energy = card.spendsAll and 9 or card.cost, corpses = card.corpses or 0 }, -1)
  local changed = add({}, measure(t), -1)
  assert.is_nil(t:play(key))
  add(changed, measure(t), 1)
  if expected.scattered then
    changed.scattered, changed.poison, changed.poison2 = (changed.poison or 0) + (changed.poison2 or 0), nil, nil
  end
  assert.same(expected, changed)
  local pile = t.fight[card.type == "power" and "powers" or card.exhaust and "exhausted" or "discard"]
  assert.equal(key, pile[#pile])
end

describe("the card", function()
  for id, changes_of in pairs(CHANGES) do
    it(id .. " does what it says", function() check(id, changes_of) end)

    if CARDS[id].upgrade then
      it(id .. "+ does what it says, which differs", function()
        check(id .. "+", changes_of)
        local function face(key) return T.cards.cardOf(key).cost .. text.cardText(key, "en") end
        assert.not_equal(face(id), face(id .. "+"))
      end)
    end
  end

  it("pressGang raises a minion when there is none", function()
    local t = T.lay({})
    t:play("pressGang")
    assert.same({ "skeletonWarrior" }, t:line())
  end)

  it("reap gives its corpses when it kills", function()
    local t = T.lay({ corpses = 0, foes = { { hp = 1 }, {} } })
    t:play("reap")
    assert.equal(1 + CARDS.reap.effects[2].amount, t.fight.corpses)
  end)

  it("boneBow draws after a death in the same turn", function()
    local t = T.lay({ foes = { { hp = 1 }, {} }, discard = { "bash" } })
    t:play("reap")
    local held = #t.fight.hand
    t:play("boneBow")
    assert.equal(held + CARDS.boneBow.effects[2].amount, #t.fight.hand)
  end)

  it("openSores gives no energy against an enemy that is not poisoned", function()
    local t = T.lay({})
    t:play("openSores")
    assert.equal(3 - CARDS.openSores.cost, t.fight.energy)
  end)
end)

describe("the card table", function()
  it("has at least 130 cards that a deck can hold, each with an upgrade", function()
    local count = 0
    for id, card in pairs(CARDS) do
      if card.rarity ~= "special" then
        count = count + 1
        assert.equal(id .. "+", T.cards.upgradeOf(id))
      end
    end
    assert.is_true(count >= 130)
  end)

  it("has a row above for each playable card, and at least 18 cards for each build", function()
    local builds = { swarm = 0, explosion = 0, plague = 0 }
    for id, card in pairs(CARDS) do
      assert.equal(not card.unplayable, CHANGES[id] ~= nil, id)
      if card.build then builds[card.build] = builds[card.build] + 1 end
    end
    for build, count in pairs(builds) do assert.is_true(count >= 18, build) end
  end)
end)

describe("card text", function()
  it("reads as the sample hand does", function()
    local faces = {}
    for index, id in ipairs({ "strike", "defend", "bash" }) do
      faces[index] = { text.cardName(id, "ko"), CARDS[id].cost, text.cardText(id, "ko") }
    end
    assert.same({ { "타격", 1, "피해 6" }, { "방어", 1, "방어도 5" }, { "강타", 2, "피해 10" } }, faces)
  end)

  it("spells out what an amount grows with, and what it comes to", function()
    local effect = { kind = "damage", amount = 3, per = "minions", base = 5 }
    local told = T.load("combat/effect-text").effectText
    assert.same({ "피해 5, 미니언당 +3", "Deal 5, +3 per minion" }, { told(effect, "ko"), told(effect, "en") })
  end)

  it("names what a per-each amount counts, and counts in the singular too", function()
    for key, card in pairs(CARDS) do
      for _, language in ipairs({ "ko", "en" }) do
        local words = text.cardText(card.upgrade and key .. "+" or key, language) .. text.cardText(key, language)
        assert.is_nil(words:find("[{|}]") or words:find("%f[%d]1 %a+ ?%a*corpses"), words)
      end
    end
    local told = T.load("combat/effect-text").effectsText
    local guard = { kind = "block", amount = 3, per = "consumed" }
    assert.equal("손의 방해 카드 소멸, 소멸한 카드당 방어도 3", told({ { kind = "purge", amount = 1 }, guard }, "ko"))
    assert.equal("Steal 1 corpse, Block 3 per corpse stolen", told({ { kind = "devour", amount = 1 }, guard }, "en"))
    assert.equal("Add 3 Bone Chip cards", told({ { kind = "create", id = "boneChip", amount = 3 } }, "en"))
  end)

  it("says whom a grave good harms, and on which turns", function()
    local passiveText = T.load("combat/names").passiveText
    assert.equal("At turn end: Each enemy: Kill it at 8 HP or less", passiveText("hangmansKnot", "en"))
    assert.equal("Every 6 turns: Raise Wraith", passiveText("stoppedWatch", "en"))
    assert.matches("At fight start: Poison 3 on self$", passiveText("kingsEvil", "en"))
  end)

  it("marks a line that happens once, after one that repeats", function()
    for _, key in ipairs({ "chainReaction", "contagion" }) do
      assert.truthy(text.cardText(key, "en"):find("^[^\n]+: [^\n]+\nNow: [^\n]+$"), key)
    end
  end)
end)
