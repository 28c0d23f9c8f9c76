local adventure = require("spec.support.adventure")

local give, refusal, view = adventure.give, adventure.refusal, adventure.view
local RARE, RING = "armor-rare-10", "ring-legendary-10"

local function holdings(run)
  return adventure.encode({ run.gold, run.hp, run.worn, run.bag, view(run).hero })
end

describe("selling", function()
  it("takes the worn piece or its identical spare, whichever was asked for", function()
    for worn, left in pairs({ [true] = { nil, 1 }, [false] = { RARE, 0 } }) do
      local run = adventure.start({ gear = { RARE } })
      run.bag.gear = { RARE }
      give(run, "sell", { gear = RARE, worn = worn })
      assert.same(left, { run.worn.armor, #run.bag.gear })
      assert.equal("noSuchThing", refusal(run, "sell", { gear = RARE, worn = worn }))
    end
  end)

  it("is undone exactly for anything rare or better, worn or spare, after a reload too", function()
    for _, gear in ipairs({ RARE, "cape-epic-3", RING }) do
      for _, worn in ipairs({ true, false }) do
        local run = adventure.start({ gear = worn and { gear } or {} })
        run.bag.gear, run.hp = worn and {} or { gear }, 60
        local before = holdings(run)
        give(run, "sell", { gear = gear })
        run = adventure.reloaded(run)
        assert.same({ { gear = gear, price = run.gold - 150 } }, view(run).shop.sales)
        give(run, "undoSale", { gear = gear })
        assert.equal(before, holdings(run))
        assert.equal("noSuchThing", refusal(run, "undoSale", { gear = gear }))
      end
    end
  end)

  it("is final for a lesser piece, and once the hero has entered another node", function()
    local run = adventure.start({ gear = { "cape-uncommon-3", RARE } })
    give(run, "sell", { gear = "cape-uncommon-3" })
    assert.equal("noSuchThing", refusal(run, "undoSale", { gear = "cape-uncommon-3" }))
    give(run, "sell", { gear = RARE })
    adventure.advance(run)
    adventure.clear(run)
    assert.equal("notNow", refusal(run, "undoSale", { gear = RARE }))
  end)

  it("is undone only with the gold, and with room in the bag if the slot has been filled", function()
    local run = adventure.start({ gear = { RARE } })
    give(run, "sell", { gear = RARE })
    run.gold = 0
    assert.equal("noGold", refusal(run, "undoSale", { gear = RARE }))
    run.gold, run.worn.armor = 1000, "armor-common-1"
    for index = 1, 12 do run.bag.gear[index] = "ring-common-1" end
    assert.equal("bagFull", view(run).shop.sales[1].refusal)
    run.bag.gear = {}
    give(run, "undoSale", { gear = RARE })
    assert.same({ "armor-common-1", { RARE } }, { run.worn.armor, run.bag.gear })
  end)
end)

describe("a ring", function()
  it("neither costs nor gives MP when it is taken off and put back", function()
    for mp = 0, 5 do
      local run = adventure.start({ gear = { RING } })
      run.mp = mp
      give(run, "unequip", { gear = RING })
      assert.equal(math.min(mp, 3), view(run).hero.mp)
      give(run, "equip", { gear = RING })
      assert.equal(mp, view(run).hero.mp)
    end
  end)
end)

describe("a shop", function()
  it("in town sells cards after a revival too", function()
    local run = adventure.start({ node = "fight" })
    adventure.lose(run)
    give(run, "revive")
    assert.is_number((adventure.offerOf(view(run).shop.offers, "card")))
  end)

  it("calls sold out only what was bought, when a level-up brings finer gear", function()
    local run = adventure.start({ gold = 10000, with = { xp = 29 } })
    local card = adventure.offerOf(view(run).shop.offers, "card")
    give(run, "buy", { index = 0 })
    give(run, "buy", { index = card })
    run.gold = 0
    give(run, "recover")
    adventure.win(run)
    give(run, "leave")
    run.gold = 10000
    local offers = view(run).shop.offers
    assert.same({ "weapon-common-2", nil, "soldOut" },
      { offers[1].prize.id, offers[1].refusal, offers[card + 1].refusal })
  end)
end)
