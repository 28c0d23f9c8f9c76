local traveller = require("spec.adventure.traveller")
local adventure = require("spec.support.adventure")

local function fallen(options, prepare)
  local ann = traveller(options)
  ann:arrange(function(run)
    for _, id in ipairs(adventure.fullSet("common", 1)) do run.worn[id:match("^%a+")] = id end
    if prepare then prepare(run) end
  end)
  ann:end_battle(false)
  return ann
end

describe("the screens of a death", function()
  it("show all that the death brief draws, in its words", function()
    local ann = fallen({ mode = "adventure", node = "elite", gold = 15420, language = "ko" })
    local names = adventure.module("run/causes").namesOfCause(ann:run().death.cause)
    assert.same({
      "YOU DIED",
      "Level 1 견습 묘지기",
      ("사망 원인: %s · %s"):format(names.killer.ko, names.attack.ko),
      "장비 상실: 7개",
      "보유 골드: 15,420",
      "부활 위치: 마을 · 덱, 가방, 경험치는 그대로입니다",
      "다시 만날 적의 HP: 마법사 97/97",
      "부활하기", "Enter",
    }, ann:look("Death").texts)
    assert.equal(7, #ann:look("Death/Panel/Pieces").children)
  end)

  it("name what a Charm kept, and account for every slot on the receipt", function()
    local ann = fallen({ mode = "adventure", node = "boss", gold = 120 }, function(run)
      run.worn.ring, run.fight.passives, run.bag.gear = "ring-epic-1", { "charm" }, { "cape-rare-1" }
    end)
    assert.equal("Charm of Revival kept Soul Loop", ann:look("Death/Panel/Kept").text)
    ann:press("Revive")
    assert.equal("Revived · Boss entrance", ann:look("Receipt/Heading").text)
    local sources = {}
    for slot = 1, 7 do
      sources[slot] = ann:look("Receipt/Panel/Lines/Line" .. slot .. "/Value").text:gsub("<.->", "")
    end
    local short = "Too little gold"
    assert.same({ "50", "50", short, short, short, "From the bag", "Kept" }, sources)
    assert.same({ "Total", "100" }, ann:look("Receipt/Panel/Total").texts)
    assert.same({ "Gold left", "20" }, ann:look("Receipt/Panel/Remaining").texts)
  end)

  it("revive once on a double click, which does not skip the receipt", function()
    local ann = fallen({ mode = "adventure", node = "fight", gold = 400, world = { fps = 30 } })
    ann:double_click(ann:find("Revive"), 0.2)
    assert.equal("Receipt", ann:page())
    assert.equal(400, ann:run().gold + ann:run().receipt.totalCost)
  end)

  it("show the killer's wounds, and lead through the Reckoning to a refit", function()
    local ann = traveller({ mode = "adventure", node = "elite", gold = 1 })
    ann:arrange(function(run)
      run.worn.weapon, run.fight.foes[1].hp = "weapon-epic-1", run.fight.foes[1].hp - 20
    end)
    ann:end_battle(false)
    local killer = ann:run().wounds.foes[1]
    local wounds = ("%d/%d"):format(killer.maxHp - 10, killer.maxHp)
    assert.matches(wounds, ann:look("Death/Panel/Wounds").text)
    ann:press("Revive", "To the shop", "Reckoning · +225", "Reckoning · +225")
    ann:end_battle(true)
    ann:press("Refit")
    assert.equal("200", ann:look("Receipt/Panel/Total/Value").text)
    ann:press("To the shop", "To the map")
    assert.equal("HP " .. wounds, ann:look("Map/Wounds/Value").text)
  end)

  it("let the Reckoning's gold be kept, then light the way back to the node that killed", function()
    local ann = fallen({ mode = "adventure", node = "elite", gold = 1 })
    local run = ann:run()
    ann:press("Revive", "To the shop", "Reckoning", "Reckoning")
    assert.equal("recovery", run.battle)
    ann:end_battle(true)
    ann:press("Keep the gold", "To the map")
    assert.matches("Follow the gold path back", ann:look("Map/Caption").text)
    assert.equal(1, #ann:choices())
    ann:click(ann:choices()[1])
    assert.same({ "elite", #run.path - 1 }, { run.battle, run.floor })
  end)

  it("are the same after standing still in a real ambush", function()
    local ann = traveller({ mode = "adventure" })
    ann:arrange(function(run)
      run.hp = 1
      adventure.module("run/shortcut").takeShortcut(run, { node = "ambush" })
    end)
    ann.player:click("GravehandArenaMenus/Pause/Panel/Resume")
    ann.world:advanceUntil(function() return ann:page() == "Death" end, 60)
    ann:settle()
    assert.matches("^Cause of death: %a.+ · %a", ann:look("Death/Panel/Cause").text)
    ann:press("Revive")
    assert.equal("Receipt", ann:page())
  end)

  it("end a Hardcore run with its coins, and a way to start again", function()
    local ann = fallen({ mode = "hardcore", node = "elite" }, function(run) run.record.floors = 6 end)
    assert.equal("YOU DIED", ann:look("Result/Panel/Heading").text)
    assert.equal("+30 necro coins", ann:look("Result/Panel/Coins").text)
    ann:press("Start again")
    assert.same({ "hardcore", 0 }, { ann:run().mode, ann:run().record.deaths })
  end)

  it("lead from a Hardcore result to the meta shop", function()
    local ann = fallen({ mode = "hardcore", node = "elite" }, function(run) run.record.floors = 6 end)
    ann:press("Meta shop")
    assert.equal("30", ann.player:look("GravehandMetaShop/Purse/Coins/Value").text)
    assert.is_nil(ann:run())
  end)
end)
