local T = require("spec.combat.table")

local function against(encounter, corpses)
  local t = T.lay({})
  t.fight = T.rules.startFight(T.setup({ encounter = encounter, hero = { hp = 999, maxHp = 999 } }))
  t.hero, t.moves, t.fight.corpses = t.fight.hero, {}, corpses or 0
  return t, t.fight.foes
end

describe("the Undertaker", function()
  it("buries corpses as block, and gives them back doubled, once, when it breaks", function()
    local t, foes = against("undertaker", 3)
    foes[1].intent = "inter"
    t:end_turn()
    assert.same({ 0, 18 }, { t.fight.corpses, foes[1].block })
    t:play_effects({ T.hit(18) })
    assert.same({ 6, nil }, { t.fight.corpses, foes[1].statuses.hoard })
  end)
end)

describe("the Bell Choir", function()
  local function with_one_dead()
    local t, foes = against("bellChoir")
    t:play_effects({ T.hit(99) })
    return t, foes
  end

  it("has a dead voice back after two turns, at half its HP, and takes its corpse", function()
    local t, foes = with_one_dead()
    t:end_turn()
    assert.same({ 0, 1 }, { foes[1].hp, t.fight.corpses })
    t:end_turn()
    assert.same({ (foes[1].maxHp + 1) // 2, 0 }, { foes[1].hp, t.fight.corpses })
  end)

  it("loses it for good when a corpse is spent", function()
    local t, foes = with_one_dead()
    t:play("raise")
    for _ = 1, 3 do t:end_turn() end
    assert.equal(0, foes[1].hp)
  end)

  it("is beaten once all three are down", function()
    local t = with_one_dead()
    t.fight.corpses, t.fight.energy = 0, 1
    for place = 2, 3 do t.fight.foes[place].hp = 1 end
    t:play("shrapnel")
    assert.equal("won", t.fight.phase)
  end)
end)

describe("the Rival", function()
  it("raises the fallen minions on her side, each once", function()
    local t, foes = against("rival")
    t:play_effects({ { kind = "raise", id = "graveKnight", amount = 1 }, { kind = "sacrifice", amount = 1 } })
    foes[1].intent = "poach"
    t:end_turn()
    assert.same({ "risenChampion", "risenSoldier", {} }, { foes[2].id, foes[3].id, t.fight.graves })
  end)
end)

describe("Saint Incorrupt", function()
  it("sheds Poison onto her pilgrims, who leave rich corpses, and keeps it when she has none", function()
    local t, foes = against("saint")
    foes[1].statuses.poison = 10
    t:end_turn()
    assert.same({ 6, 3 }, { foes[1].statuses.poison, foes[2].statuses.poison })
    foes[2].hp = 1
    t:end_turn()
    assert.same({ 5, 4 }, { foes[1].statuses.poison, t.fight.corpses })
  end)
end)

describe("the Ferryman", function()
  it("hits harder for each corpse that his fare lacks", function()
    for corpses, taken in pairs({ [5] = 26, [3] = 52, [0] = 91 }) do
      local t, foes = against("ferryman", corpses)
      foes[1].intent = "fare"
      t:end_turn()
      assert.equal(taken, t:taken())
    end
  end)
end)

describe("a run's fight that neither side can end", function()
  for _, encounter in ipairs({ "paladin", "bellChoir", "heavenlyHost", "wayfarers" }) do
    it("is won against " .. encounter .. ", as enemies grow weary from turn 30", function()
      local t, foes = against(encounter)
      local fight = t.fight
      fight.terms = {}
      local function wait()
        fight.hero.hp, fight.hero.block = fight.hero.maxHp, 99999
        t:end_turn()
      end
      while fight.turn < 29 do wait() end
      assert.is_nil(foes[1].statuses.weary)
      wait()
      assert.equal(1, foes[1].statuses.weary)
      while fight.phase == "playing" and fight.turn < 120 do wait() end
      assert.equal("won", fight.phase)
    end)
  end
end)
