local traveller = require("spec.adventure.traveller")

local function in_town(gold, world)
  local ann = traveller({ mode = "adventure", gold = gold, world = world })
  ann.world:advanceUntil(function() return ann:page() end)
  ann:settle()
  ann:press("Choose")
  return ann
end

describe("the shop and the bag", function()
  it("say why a ware cannot be bought", function()
    local ann = in_town(60)
    ann:press("Buy and wear")
    ann:click("Shop/Detail/Actions/Action1")
    assert.equal("Sold out", ann:notice())
    ann:press("Patched Shroud", "Buy and wear")
    assert.equal("Not enough gold", ann:notice())
    assert.same({ weapon = "weapon-common-1" }, ann:run().worn)
    assert.equal(10, ann:run().gold)
  end)

  it("show the server's reason when only it knows one", function()
    local ann = in_town(100)
    ann:press("Buy and wear")
    ann:arrange(function(run) run.hp = 1 end)
    ann:press("Sell · Gear", "Put in the bag")
    assert.equal("You are too wounded to take it off", ann:notice())
  end)

  it("compare a spare with what is worn, swap them, and sell for 30%", function()
    local ann = in_town(100)
    ann:arrange(function(run) run.worn.weapon, run.bag.gear = "weapon-common-1", { "weapon-rare-1" } end)
    ann:click("TopBar/Gear")
    ann:click("Gear/Bag/Cell1")
    assert.equal("#84bcff", ann:look("Gear/Detail/Head/Name").textColor)
    assert.equal(
      "Power 8 (+5)\nMax HP +2 (+1)\nStrength +1 (+1)\n(Against your Sexton's Spade)",
      (ann:look("Gear/Detail/Body").text:gsub("<.->", ""))
    )
    ann:press("Wear", "Sell · 15")
    assert.same({ "weapon-rare-1", {}, 115 }, { ann:run().worn.weapon, ann:run().bag.gear, ann:run().gold })
  end)

  it("sell cards, potions and Charms, and remove a card", function()
    local ann = in_town(1000)
    ann:press("Card", "Buy", "Potion", "Buy", "Charm of Revival", "Buy")
    ann:press("Remove a card", "Bash", "Remove a card")
    local run = ann:run()
    assert.same({ 11, 1, 1 }, { #run.deck, #run.bag.potions, #run.passives })
    assert.is_nil(table.concat(run.deck, " "):find("bash"))
  end)

  it("keep the bag shut inside a node", function()
    local ann = traveller({ mode = "adventure", node = "rest" })
    ann:arrange(function(run) run.worn.weapon = "weapon-common-1" end)
    ann:click("TopBar/Gear")
    ann:press("Put in the bag")
    assert.equal("The bag stays shut until this place is cleared", ann:notice())
  end)

  for _, latency in ipairs({ 0.01, 0.6 }) do
    it(("sell one of two alike on a double click, %g s from the server"):format(latency), function()
      local ann = in_town(100, { latency = latency, fps = 30 })
      ann:arrange(function(run) run.bag.gear = { "ring-rare-1", "ring-rare-1" } end)
      ann:settle(1)
      ann:click("TopBar/Gear")
      ann:click("Gear/Bag/Cell1")
      ann:double_click(ann:find("Sell"), latency + 0.2)
      assert.same({ 175, { "ring-rare-1" } }, { ann:run().gold, ann:run().bag.gear })
    end)
  end

  it("say that they are waiting while every call is lost, then sell once", function()
    local ann = in_town(100)
    ann:arrange(function(run) run.bag.gear = { "ring-rare-1", "ring-rare-1" } end)
    ann:click("TopBar/Gear")
    ann:click("Gear/Bag/Cell1")
    ann.world.settings.drop = 1
    ann.player:click("GravehandAdventure/" .. ann:find("Sell"))
    ann.world:advance(5)
    assert.equal("Waiting for the server…", ann:notice())
    -- Slower than the client repeats itself, so that the command arrives several times.
    ann.world.settings.drop, ann.world.settings.latency = 0, 2
    ann:settle(8)
    assert.equal("175", ann:look("TopBar/Gold/Value").text)
    assert.same({ "ring-rare-1" }, ann:run().bag.gear)
  end)
end)
