local adventure = require("spec.support.adventure")

local give, refusal, view = adventure.give, adventure.refusal, adventure.view

local DEAREST, SECOND, CHEAPEST = "cape-epic-2", "weapon-rare-3", "ring-common-4"
local SET = { SECOND, DEAREST, CHEAPEST }

--- How often each outcome of a death came up over many seeds, by the pieces kept and the charms left.
local function outcomes(options)
  local counts = {}
  for seed = 1, 200 do
    local run = adventure.start({
      seeds = { map = { 1 }, arena = { 1 }, deck = { seed, 0 } },
      node = "ambush",
      gear = options.gear,
      charms = options.charms,
      with = { passives = { options.soulWard and "soulWard" } },
    })
    adventure.lose(run)
    local words = {}
    for index, kept in ipairs(run.death.kept) do
      assert.equal(kept.gear, run.worn[kept.gear:match("^%a+")])
      words[index] = kept.by .. " keeps " .. kept.gear .. ", "
    end
    assert.equal(#options.gear, #run.death.lost + adventure.count(run.worn))
    assert.equal(options.soulWard and 1 or 0, adventure.held(run, "soulWard"))
    local outcome = table.concat(words) .. adventure.held(run, "charm") .. " left"
    counts[outcome] = (counts[outcome] or 0) + 1
  end
  return counts
end

local function assertEven(counts, one, other)
  assert.equal(200, counts[one] + counts[other])
  assert.near(100, counts[one], 20)
end

describe("the Charm", function()
  it("keeps the dearest piece, one Charm a death", function()
    assert.same({ ["charm keeps " .. DEAREST .. ", 1 left"] = 200 }, outcomes({ gear = SET, charms = 2 }))
  end)

  it("is not spent on a naked hero", function()
    assert.same({ ["1 left"] = 200 }, outcomes({ gear = {}, charms = 1 }))
  end)

  it("leaves its slot out of the revival's purchase", function()
    local run = adventure.start({ node = "fight", gear = SET, charms = 1, gold = 10000 })
    adventure.lose(run)
    give(run, "revive")
    assert.same({ DEAREST, 6 }, { run.worn.cape, #run.receipt.purchased })
  end)
end)

describe("Soul Ward", function()
  it("keeps the dearest piece half of the time, and is never spent", function()
    assertEven(outcomes({ gear = SET, soulWard = true }), "soulWard keeps " .. DEAREST .. ", 0 left", "0 left")
  end)

  it("and a Charm each keep the dearest piece not yet kept", function()
    assertEven(
      outcomes({ gear = SET, soulWard = true, charms = 1 }),
      "soulWard keeps " .. DEAREST .. ", charm keeps " .. SECOND .. ", 0 left",
      "charm keeps " .. DEAREST .. ", 0 left"
    )
  end)

  it("saves the Charm when it keeps the only piece", function()
    assertEven(
      outcomes({ gear = { CHEAPEST }, soulWard = true, charms = 1 }),
      "soulWard keeps " .. CHEAPEST .. ", 1 left",
      "charm keeps " .. CHEAPEST .. ", 0 left"
    )
  end)
end)

describe("Undying", function()
  it("comes first: it leaves 1 HP once, and spends neither gear nor Charm", function()
    local passives = { "charm", "undying", "soulWard" }
    local run = adventure.start({ node = "boss", gear = SET, with = { passives = passives } })
    run.fight.hero.hp, run.fight.foes = 2, { adventure.module("combat/foes").createFoe(run.fight, "paladin") }
    give(run, "endTurn")
    assert.same({ "fight", 1 }, { run.phase, run.fight.hero.hp })
    local survivor = adventure.reloaded(run)
    adventure.win(survivor)
    assert.same({ { "charm", "soulWard" }, 3 }, { survivor.passives, adventure.count(survivor.worn) })
    adventure.lose(run)
    assert.same({ "dead", { "soulWard" } }, { run.phase, run.passives })
  end)

  it("lasts from fight to fight until it is needed", function()
    local run = adventure.start({ node = "fight", with = { passives = { "undying" } } })
    adventure.win(run)
    assert.same({ "undying" }, run.passives)
  end)
end)

describe("obtaining wards", function()
  for ward, node in pairs({ charm = "town", soulWard = "town", undying = "shop" }) do
    it("buys " .. ward .. " in a " .. node, function()
      local run = adventure.start({ node = node, gold = 1000 })
      local index, offer = adventure.offerOf(view(run).shop.offers, ward)
      give(run, "buy", { index = index })
      assert.equal(1000 - offer.price, run.gold)
      assert.same({ ward }, run.passives)
    end)
  end

  it("refuses to sell one that would do nothing", function()
    local run = adventure.start({ gold = 1000, charms = 3, with = { passives = { "soulWard" } } })
    local offers = view(run).shop.offers
    assert.equal("alreadyHeld", refusal(run, "buy", { index = (adventure.offerOf(offers, "soulWard")) }))
    assert.equal("holdsTheMost", refusal(run, "buy", { index = (adventure.offerOf(offers, "charm")) }))
  end)
end)

describe("a new passive", function()
  it("needs only its row to be sold, to act in fights and to answer a death", function()
    local rows, stock =
      adventure.module("content/passives").PASSIVES, adventure.module("content/run/shops").SHOPS.town.stock
    rows.salt = {
      pricePerLevel = 7, most = 1, inHardcore = true,
      inFights = { { on = "fightStart", effects = { { kind = "corpses", amount = 3 } } } },
      inRuns = { { on = "heroDied", spends = true, effects = { { kind = "keepGear", amount = 2 } } } },
    }
    table.insert(stock, { kind = "passive", id = "salt" })
    finally(function() rows.salt, stock[#stock] = nil, nil end)
    local run = adventure.start({ gear = SET })
    give(run, "buy", { index = (adventure.offerOf(view(run).shop.offers, "salt")) })
    adventure.advance(run)
    assert.same({ 143, 4 }, { run.gold, run.fight.corpses })
    adventure.lose(run)
    assert.same({ { CHEAPEST }, {} }, { run.death.lost, run.passives })
  end)
end)
