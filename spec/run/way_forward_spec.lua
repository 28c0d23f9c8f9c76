local adventure = require("spec.support.adventure")

local give, refusal, view = adventure.give, adventure.refusal, adventure.view

local function revive(run)
  give(run, "revive")
  give(run, "leave")
end

local function dieAndReturn(run)
  adventure.lose(run)
  revive(run)
  adventure.advance(run)
end

describe("a killer", function()
  it("keeps half of each try's damage, and tires from the second, across a save, until the place is won", function()
    local run = adventure.start({ node = "boss" })
    local whole = run.fight.foes[1].maxHp
    for try = 1, 2 do
      run.fight.foes[1].hp = run.fight.foes[1].hp - 20
      dieAndReturn(run)
      run = adventure.reloaded(run)
      local left = whole - 10 * try - (try - 1) * math.ceil(whole * 5 / 100)
      assert.same({ left, left }, { run.fight.foes[1].hp, view(run).wounds.foes[1].hp })
    end
    adventure.win(run)
    assert.is_nil(run.wounds)
  end)

  it("that is an ambush keeps half of the seconds outlasted", function()
    local run = adventure.start({ node = "ambush" })
    adventure.module("run/ambush").reportAmbush(run, { ending = "died", hp = 0, seconds = 20, passives = {} })
    revive(run)
    adventure.advance(run)
    local arena = adventure.module("arena/create").createArena(view(run).ambush)
    assert.equal((adventure.module("content/arena/waves").WAVES.seconds - 10) * 30, arena.wave.endsAt - 1)
  end)

  it("tires until a deck with no damage can win, even where killers heal", function()
    local run =
      adventure.start({ node = "boss", toll = 7, deck = { "defend", "defend", "defend", "defend", "defend" } })
    for _ = 1, 21 do dieAndReturn(run) end
    for _, foe in ipairs(run.fight.foes) do assert.equal(1, foe.hp) end
    assert.equal("boneChip", run.fight.hand[1])
  end)
end)

describe("the Reckoning", function()
  local function owed()
    local run = adventure.start({ node = "elite", level = 9, gold = 400, gear = adventure.fullSet("rare", 4) })
    adventure.lose(run)
    revive(run)
    return run
  end

  it("pays 30% of the lost gear's price and no XP, once", function()
    local run = owed()
    local gold, xp = run.gold, run.xp
    assert.equal(2100, view(run).shop.reckoning)
    give(run, "recover")
    adventure.win(run)
    give(run, "leave")
    assert.same({ gold + 2100, xp, "notNow" }, { run.gold, run.xp, refusal(run, "recover") })
  end)

  it("is an easy encounter at 60% of its HP", function()
    local run = owed()
    give(run, "recover")
    local foe = run.fight.foes[1]
    assert.equal(math.ceil(adventure.module("content/combat/foes").FOES[foe.id].hp * 60 / 100), foe.maxHp)
  end)

  it("then offers the set that the whole purse would have bought, once", function()
    local run = owed()
    assert.equal("notNow", refusal(run, "refit"))
    give(run, "recover")
    adventure.win(run)
    local best = adventure.module("run/auto-buy").autoBuy(9, 2500, adventure.module("content/run/gear").SLOTS)
    assert.equal(best.remainingGold, view(run).refit.goldLeft)
    give(run, "refit")
    for _, piece in ipairs(best.purchased) do assert.equal(piece.id, run.worn[piece.slot]) end
    give(run, "leave")
    assert.same({ best.remainingGold, "notNow" }, { run.gold, refusal(run, "refit") })
  end)

  it("is still owed after a death in it, with that death's loss", function()
    local run = owed()
    give(run, "recover")
    adventure.lose(run)
    revive(run)
    assert.equal(2100 + 120, view(run).shop.reckoning)
  end)
end)
