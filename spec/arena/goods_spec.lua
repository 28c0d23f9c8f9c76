-- Every arena rule of a good or a piece of gear plays the same ambush as a hero without it. Its row names the deed at
-- which it must first make a difference, and all that the difference is. Until then it must change nothing.
local stage = require("spec.support.arena")

local GOODS = stage.module("content/goods/index").GOODS
local GEAR_TRIGGERS = stage.module("content/combat/gear-triggers").GEAR_TRIGGERS
local worksInArena = stage.module("content/goods/pool").worksInArena
local harm = stage.module("arena/harm")
local wounds = stage.module("arena/hero/wounds")
local pickups = stage.module("arena/world/pickups")
local shieldOf = stage.module("arena/hero/shield").shieldOf
local addCue = stage.module("arena/cues").addCue
local react = stage.module("arena/reactions").react
local notifyPassives = stage.module("arena/hero/passives").notifyPassives
local summon = stage.module("arena/legion/summon").summon
local holdExplode = stage.module("arena/hero/explode").holdExplode
local ROWS = require("spec.arena.good_rows")

local function cue(kind, subject)
  return function(scene) addCue(scene.arena.cues, kind, scene.hero, 1, subject or "") end
end

local function kill_by(dealer)
  return function(scene)
    local victim = scene:foe("swarmer", 1, 0.5)
    stage.extra(victim).corpses = 0
    harm.hurtFoe(scene.arena, victim, 999, nil, dealer)
  end
end

--- None of them takes time, so that nothing but the deed and its answer is measured.
local DEEDS = {
  wave = cue("wave"),
  rest = cue("rest"),
  gather = cue("corpse"),
  formation = cue("formation", "charge"),
  refine = cue("refined", "graveKnight"),
  second = function(scene) notifyPassives(scene.arena, "second", scene.hero) end,
  kill = kill_by("weapon"),
  bite = kill_by("zombie"),
  scorch = kill_by("explode"),
  fall = function(scene) harm.hurtMinion(scene.arena, scene:statue("skeletonWarrior", 0, 0), 9999) end,
  eldestFalls = function(scene) harm.hurtMinion(scene.arena, scene.guard, 9999) end,
  hit = function(scene)
    scene.hero.invulnerableUntil = 0
    wounds.hurtHero(scene.arena, 10, "swarmer", "stab")
  end,
  summon = function(scene)
    scene.arena.legion.summonReadyAt = 0
    summon(scene.arena, "skeletonWarrior")
  end,
  explode = function(scene)
    scene.arena.explodeReadyAt = 0
    holdExplode(scene.arena, true)
    holdExplode(scene.arena, false)
  end,
}

--- A wounded hero with 9 corpses and Explode cooling, a wounded Zombie, a dummy, a dying enemy, and a corpse far off.
local function begin(carried)
  local stats = { maxHp = 100, moveSpeed = 4, summonSlots = 9, corpseCapacity = 30, summonCooldown = 1, defense = 0 }
  local setup = stage.ambush({ stats = stats, hp = 50, passives = carried.passives or {}, triggers = carried.triggers })
  local scene = stage.empty(setup)
  scene.dummy_foe, scene.frail = scene:dummy(1, 0), scene:dummy(0, -2.9)
  scene.frail.hp, stage.extra(scene.frail).corpses = 8, 0
  scene.guard = scene:statue("zombie", 0, 0)
  pickups.dropCorpses(scene.arena, { x = 0, y = 7.5 }, 1)
  scene.guard.hp = scene.guard.maxHp / 2
  scene.arena.corpses, scene.arena.explodeReadyAt = 9, 300
  stage.module("arena/foes/horde").moveHorde(scene.arena)
  return scene
end

local function measure(scene)
  local arena, dummy = scene.arena, scene.dummy_foe
  local numbers = {
    hp = scene.hero.hp, corpses = arena.corpses, shield = shieldOf(arena), dealt = stage.harm(dummy),
    kills = arena.tally.kills, cooling = arena.explodeReadyAt / 30,
    poison = dummy.extra.poisonUntil > 0 and dummy.extra.poison or 0,
    pushed = dummy.shoveTicks > 0 and 1 or 0, slots = arena.stats.summonSlots,
    guardPercent = scene.guard.active and 100 * scene.guard.hp / scene.guard.maxHp or 0,
    mightPercent = scene.guard.active and 100 * scene.guard.might or 0,
  }
  local function add(name, amount) numbers[name] = (numbers[name] or 0) + amount end
  for _, cloud in ipairs(arena.carried.clouds) do add("cloud", cloud.damage) end
  for _, minion in ipairs(stage.live(arena.minions, "active", true)) do
    add(minion.id .. (minion.slots == 0 and "Thrall" or ""), 1)
  end
  for _, corpse in ipairs(stage.live(arena.pickups, "active", true)) do add(corpse.drawn and "drawn" or "lying", 1) end
  return numbers
end

local function difference(with, without)
  local numbers = measure(with)
  for name, value in pairs(measure(without)) do numbers[name] = (numbers[name] or 0) - value end
  for name, value in pairs(numbers) do
    local rounded = math.floor(value + 0.5)
    numbers[name] = rounded ~= 0 and rounded or nil
  end
  return numbers
end

local function check(row, carried)
  local with, without = begin(carried), begin({})
  for step = 1, row.times or 1 do
    if step > 1 then assert.same({}, difference(with, without)) end
    for _, scene in ipairs({ with, without }) do
      scene.arena.cues.count = 0
      DEEDS[row.on](scene)
      react(scene.arena)
    end
  end
  assert.same(row[1], difference(with, without))
end

describe("in the arena, the grave good", function()
  for id, rows in pairs(ROWS.goods) do
    it(id .. " does what its row says", function()
      for _, row in ipairs(rows.on and { rows } or rows) do check(row, { passives = { id } }) end
    end)
  end

  for id, perks in pairs(ROWS.perks) do
    it(id .. " gives its standing rule", function()
      local with, without = begin({ passives = { id } }).arena.perks, begin({}).arena.perks
      local gained = {}
      for name, value in pairs(with) do gained[name] = value ~= without[name] and value or nil end
      assert.same(perks, gained)
    end)
  end

  it("has a row if it has an arena rule, which at least 24 do", function()
    local count = 0
    for id, good in pairs(GOODS) do
      count = count + (worksInArena(id) and 1 or 0)
      assert.is_true(good.inArena == nil or ROWS.goods[id] ~= nil or id == "spareRib", id)
      assert.equal(good.perks ~= nil, ROWS.perks[id] ~= nil, id)
    end
    assert.is_true(count >= 24)
  end)

  it("spareRib raises about one fallen minion in four", function()
    local scene, risen = begin({ passives = { "spareRib" } }), 0
    for _ = 1, 200 do
      scene.arena.cues.count = 0
      DEEDS.fall(scene)
      react(scene.arena)
      for _, minion in ipairs(stage.live(scene.arena.minions, "id", "skeletonWarrior")) do
        risen = risen + (minion.active and 1 or 0)
        if minion.active then stage.module("arena/legion/legion").removeMinion(scene.arena, minion) end
      end
    end
    assert.is_near(50, risen, 18)
  end)

  it("saltCellar has corpses lie twice as long", function()
    local function lifetime(carried) return begin(carried).arena.pickups.items[1].endsAt end
    assert.equal(2 * lifetime({}), lifetime({ passives = { "saltCellar" } }))
  end)

  it("narrowThrone leaves four slots, for minions three times as strong", function()
    local with, without = begin({ passives = { "narrowThrone" } }), begin({})
    assert.same({ 4, 3 * without.guard.maxHp }, { with.arena.stats.summonSlots, with.guard.maxHp })
  end)
end)

describe("in an ambush, the gear effect", function()
  for id in pairs(GEAR_TRIGGERS) do
    it(id .. " does what its row says", function() check(ROWS.gear[id], { triggers = { id } }) end)
  end
end)
