local T = require("spec.combat.table")
local ENCOUNTERS = T.load("content/combat/encounters").ENCOUNTERS

local END_TURN = { kind = "endTurn" }

local function start(encounter, seed)
  local hero = { hp = 99999, maxHp = 99999, defense = 1 }
  local stream = T.random.createRandom({ seed or 1 })
  return T.rules.startFight(T.setup({ encounter = encounter, hero = hero, stream = stream }))
end

--- The moves that the foe at `place` makes in so many rounds. Each must have been its intent.
local function watch(fight, place, rounds)
  local made = {}
  for round = 1, rounds do
    local foe = fight.foes[place]
    if fight.phase ~= "playing" then break end
    made[round] = foe.intent
    for _, event in ipairs(T.rules.applyMove(fight, END_TURN).events) do
      if event.kind == "acted" and event.uid == foe.uid then assert.equal(made[round], event.move) end
    end
  end
  return made
end

describe("the bestiary", function()
  it("has three bosses and at least three elites an act, 45 enemies and 60 encounters", function()
    local met, enemies, encounters, acts = {}, 0, 0, {}
    for _, encounter in pairs(ENCOUNTERS) do
      for _, id in ipairs(encounter.foes) do met[id] = true end
      encounters = encounters + 1
      local key = encounter.kind .. encounter.act
      acts[key] = (acts[key] or 0) + 1
      if encounter.kind == "boss" then assert.is_table(T.FOES[encounter.foes[1]].tollMove) end
    end
    for _ in pairs(met) do enemies = enemies + 1 end
    assert.is_true(enemies >= 45 and encounters >= 60)
    assert.same({ 3, 3, 3, 4, 5, 4 }, { acts.boss1, acts.boss2, acts.boss3, acts.elite1, acts.elite2, acts.elite3 })
  end)

  local watched = {}
  for _, id in ipairs(T.load("core/records").idsOf(ENCOUNTERS)) do
    local encounter = ENCOUNTERS[id]
    it("shows every move of " .. id .. " as an intent first, and uses them all", function()
      for place, foe in ipairs(encounter.foes) do
        local fight, unused = start(id), {}
        local passes = watched[foe] and 0 or 2
        if not watched[foe] then
          for move in pairs(T.FOES[foe].moves) do unused[move] = true end
        end
        watched[foe] = true
        for _ = 1, passes do
          for _, move in ipairs(watch(fight, place, 10)) do unused[move] = nil end
          fight.foes[place].hp = fight.foes[place].maxHp // 4
        end
        assert.same({}, unused)
        assert.is_true(#fight.foes <= 4)
      end
    end)
  end
end)

describe("a foe", function()
  it("keeps the intent that it showed when it is wounded, then changes its pattern for good", function()
    local fight = start("paladin")
    local paladin, pattern = fight.foes[1], T.FOES.paladin
    paladin.hp = paladin.maxHp // 2
    local made = watch(fight, 1, 2)
    paladin.hp = paladin.maxHp
    assert.same({ pattern.cycle[1], pattern.wounded.opening[1] }, made)
    assert.same(pattern.wounded.cycle, watch(fight, 1, #pattern.wounded.cycle))
  end)

  it("with a shuffled cycle never repeats an entry, and differs by seed", function()
    local first, second = watch(start("houndPair", 1), 1, 20), watch(start("houndPair", 2), 1, 20)
    for round = 2, #first do assert.not_equal(first[round - 1], first[round]) end
    assert.not_same(first, second)
  end)

  it("that is summoned takes a dead one's place, and waits a round", function()
    local call = { { kind = "summon", id = "swarmer", amount = 9 } }
    local t = T.lay({ foes = { { move = call }, { hp = 0 } } })
    t:end_turn()
    assert.same({ 4, "swarmer", 0 }, { #t.fight.foes, t.fight.foes[2].id, t:taken() })
  end)

  it("grows by the corpses that it steals", function()
    local rob = { { kind = "devour", amount = 2 }, { kind = "status", id = "strength", amount = 3, per = "consumed" } }
    local t = T.lay({ foes = { { move = rob } } })
    t:end_turn()
    assert.same({ 0, { strength = 3 } }, { t.fight.corpses, t.fight.foes[1].statuses })
  end)

  it("washes off only what harms it", function()
    local statuses = { poison = 9, weak = 3, strength = 2 }
    local t = T.lay({ foes = { { statuses = statuses, move = { { kind = "cleanse", amount = 1 } } } } })
    t:end_turn()
    assert.same({ strength = 2 }, t.fight.foes[1].statuses)
  end)
end)

describe("left to itself", function()
  local ROWS = require("spec.combat.foe_rows")
  for id in pairs(T.FOES) do
    it(id .. " takes the HP of its row, round by round", function()
      local t, lost = T.lay({ corpses = 2, minions = { {} }, hero = { hp = 999, maxHp = 999 } }), {}
      t.moves, t.fight.foes = {}, { T.load("combat/foes").createFoe(t.fight, id) }
      for round = 1, 4 do
        local hp = t.hero.hp
        t:end_turn()
        lost[round] = hp - t.hero.hp
      end
      assert.same(ROWS[id], lost)
    end)
  end
end)
