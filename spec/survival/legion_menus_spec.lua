local play = require("spec.support.play")
local visits = require("spec.survival.visit")

describe("the legion's menus", function()
  local visit

  setup(function()
    visit = visits.start()
    visit:arrange(function(arena, module)
      module("legion/legion").raiseMinion(arena, "wraith", 2, 0)
      module("legion/legion").raiseMinion(arena, "zombie", 3, 0)
    end)
  end)

  it("dismiss a chosen minion while the run waits, and the server agrees", function()
    visit.player:press("Tab")
    visit:click("Legion/Panel/Dismiss")
    visit:click("Minions/Minion1")
    assert.equal("Dismiss (+2 corpses)", visit:text("Legion/Panel/Dismiss/Label"))
    local tick = visit:arena().tick
    visit:click("Legion/Panel/Dismiss")
    visit:catchUp()
    assert.same({ "Zombie", false }, { visit:text("Minions/Minion1/Name"), visit:shows("Minions/Minion2") })
    local arena = visit:replay().arena
    assert.same({ 2, 1, tick }, { arena.corpses, arena.minions.count, arena.tick })
    visit:click("Legion/Panel/Close")
  end)

  it("mark a capstone in words, and list it once it is taken", function()
    visit:arrange(function(arena, module)
      for _ = 1, 5 do
        module("hero/levels").applyUpgrade(arena, "legionAttack")
      end
      arena.growth.xp = module("hero/levels").levelCost(1)
    end)
    assert.same(
      { "★ Capstone ★", "Each empty slot counts as filled, and gives minions 12% attack and HP" },
      { visit:text("LevelUp/Card3/Category"), visit:text("LevelUp/Card3/Text") }
    )
    visit:click("LevelUp/Card3")
    visit.world:advance(play.READING_SECONDS)
    visit.player:press("Tab")
    assert.equal("★ The Few", visit:text("Legion/Panel/Capstones"))
    visit:click("Legion/Panel/Close")
  end)

  it("end with the killer, and who dealt the damage", function()
    visit:arrange(function(arena, module)
      arena.tally.damage = { weapon = 250, wraith = 750 }
      module("legion/legion").removeMinion(arena, arena.minions.items[1])
    end)
    visit:doom()
    visit:awaitResult()
    assert.same({ true, "Damage dealt · 1,000" }, { visit:shows("Result/Panel/Killer"), visit:text("Panel/Damage") })
    assert.same({ "Wraith", "75%" }, { visit:text("Dealer1/Name"), visit:text("Dealer1/Share") })
    assert.same({ "Skull Staff", "25%" }, { visit:text("Dealer2/Name"), visit:text("Dealer2/Share") })
  end)
end)

describe("the start of Survival", function()
  it("takes a lineage and a Toll to the server, which refuses any that is not open", function()
    local visit = visits.enter({ inspector = { TestMode = "survival" } })
    local host = visit.controller.Host
    for _, start in ipairs({ { lineage = "pope" }, { lineage = {} }, { toll = 11 }, { toll = 0.5 }, { toll = "1" } }) do
      assert.equal("locked", visit.world.server:call(host.beginSurvival, host, "staff", start))
    end
    visit:click("Weapons/Start/Lineages/Lineage4")
    visit:click("Weapons/Start/Higher")
    assert.is_true(visit.player:sees("Elites come from wave 3."))
    visit:choose("Staff")
    local arena = visit:replay().arena
    assert.same({ "widow", 1, 1 }, { arena.setup.lineage, arena.setup.toll, visit:arena().minions.count })
  end)
end)
