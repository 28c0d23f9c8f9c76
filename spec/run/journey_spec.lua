local adventure = require("spec.support.adventure")

local give, refusal, view = adventure.give, adventure.refusal, adventure.view

describe("a run", function()
  it("starts with a choice of weapon, then the town, the starting deck, 100 HP and 3 MP", function()
    local seeds = { map = { 1 }, arena = { 2 }, deck = { 3, 4 } }
    local run = adventure.module("run/run").startRun({ mode = "adventure", seeds = seeds })
    assert.equal("notNow", refusal(run, "leave"))
    assert.equal("noSuchThing", refusal(run, "chooseWeapon", { weapon = "axe" }))
    give(run, "chooseWeapon", { weapon = "arrow" })
    assert.equal("town", view(run).shop.kind)
    assert.same({ 100, 3, 1 }, { run.hp, run.mp, view(run).hero.level })
    assert.equal(("strike "):rep(5) .. ("defend "):rep(4) .. "bash raise", table.concat(run.deck, " "))
    assert.equal("notNow", refusal(run, "chooseWeapon", { weapon = "staff" }))
  end)

  it("travels only along an edge, and only from a cleared node", function()
    local run = adventure.start()
    local first = adventure.module("run/atlas").nodeOf(run, view(run).reachable[2])
    assert.equal("unreachable", refusal(run, "travel", { node = first.next[1] }))
    give(run, "travel", { node = first.id })
    assert.equal("notNow", refusal(run, "travel", { node = first.next[1] }))
    assert.equal("notNow", refusal(run, "leave"))
    adventure.clear(run)
    assert.same(first.next, view(run).reachable)
  end)

  it("lets the hero back into a shop until the next node is entered", function()
    local run = adventure.start({ node = "shop" })
    local shop = run.path[#run.path]
    give(run, "leave")
    give(run, "travel", { node = shop })
    assert.equal("shop", run.phase)
    assert.equal(1, run.record.floors)
    adventure.advance(run)
    adventure.clear(run)
    assert.equal("unreachable", refusal(run, "travel", { node = shop }))
  end)

  it("carries HP, MP and potions out of a fight", function()
    local bag = { gear = {}, potions = { "boneMilk", "fireFlask" } }
    local run = adventure.start({ with = { bag = bag }, node = "fight" })
    give(run, "mana")
    give(run, "potion", { index = 0 })
    run.fight.hero.hp = 61
    adventure.win(run)
    assert.same({ 61, 2, { "fireFlask" } }, { run.hp, run.mp, run.bag.potions })
  end)

  it("opens each act with its easy encounters, and repeats none of them", function()
    local encounters = adventure.module("content/combat/encounters").ENCOUNTERS
    local run, met = adventure.start(), {}
    for count = 1, 3 do
      adventure.reach(run, "fight")
      met[run.fight.encounter] = true
      assert.equal("easy", encounters[run.fight.encounter].kind)
      assert.equal(count, adventure.count(met))
    end
    adventure.reach(run, "fight")
    assert.equal("normal", encounters[run.fight.encounter].kind)
  end)

  it("goes from a boss to the next act's town, healed, with the boss that the map showed", function()
    local run = adventure.start({ node = "boss" })
    assert.equal(adventure.map(run).boss, run.fight.foes[1].id)
    run.fight.hero.hp = 5
    adventure.win(run)
    give(run, "leave")
    assert.same({ 2, 0, "town" }, { run.act, run.floor, view(run).shop.kind })
    assert.equal(view(run).hero.stats.maxHp, run.hp)
  end)

  it("ends in victory after three acts of 16 nodes, and then takes no command", function()
    local run = adventure.start()
    for _ = 1, 3 do
      adventure.reach(run, "boss")
    end
    assert.same({ "battleWon", "runEnded" }, adventure.win(run).milestones)
    assert.same({ outcome = "victory", coins = 48 * 3 + 3 * 15 }, view(run).ending)
    assert.same({ 48, 3 }, { run.record.floors, run.record.bosses })
    assert.equal("notNow", refusal(run, "abandon"))
    assert.equal("notNow", refusal(run, "leave"))
  end)
end)

describe("a hero who wins every battle on the way", function()
  it("meets the last boss near level 15", function()
    local total = 0
    for seed = 1, 6 do
      local run = adventure.start({ seed = seed })
      for _ = 1, 3 do
        adventure.reach(run, "boss")
      end
      total = total + view(run).hero.level
    end
    assert.near(15, total / 6, 2)
  end)
end)

describe("a rest", function()
  it("refills MP, and heals 30% of max HP once", function()
    local run = adventure.start({ node = "rest" })
    run.hp = 40
    assert.equal(30, view(run).restHealing)
    give(run, "heal")
    assert.equal(70, run.hp)
    assert.equal("notNow", refusal(run, "heal"))
    assert.equal("notNow", refusal(run, "upgrade", { card = "bash" }))

    run.mp = 0
    adventure.reach(run, "rest")
    assert.equal(3, run.mp)
  end)

  it("never heals past max HP", function()
    local run = adventure.start({ node = "rest" })
    run.hp = 95
    give(run, "heal")
    assert.equal(100, run.hp)
  end)

  it("upgrades one card instead", function()
    local run = adventure.start({ node = "rest", deck = { "strike", "strike", "bash+" } })
    assert.equal("noUpgrade", refusal(run, "upgrade", { card = "bash+" }))
    assert.equal("noSuchThing", refusal(run, "upgrade", { card = "defend" }))
    give(run, "upgrade", { card = "strike" })
    assert.same({ "strike+", "strike", "bash+" }, run.deck)
    assert.equal("notNow", refusal(run, "heal"))
  end)
end)

describe("levels", function()
  local levels = adventure.module("run/levels")

  it("follow from XP, up to 99", function()
    for level = 2, 99 do
      assert.equal(level, levels.levelOf(levels.xpForLevel(level)))
      assert.equal(level - 1, levels.levelOf(levels.xpForLevel(level) - 1))
    end
    assert.equal(99, levels.levelOf(1000000000))
  end)

  it("give the hero a title", function()
    assert.equal("견습 묘지기", levels.titleOf(2).ko)
    assert.equal("Bone Picker", levels.titleOf(3).en)
    assert.equal("Lord of Graves", levels.titleOf(15).en)
  end)
end)

describe("Hardcore", function()
  it("ends at the first death, and pays 5 coins a floor and 30 a boss", function()
    local run = adventure.start({ mode = "hardcore" })
    adventure.reach(run, "boss")
    adventure.reach(run, "fight")
    local killer = run.fight.foes[1].id
    run.fight.foes = { run.fight.foes[1] }
    assert.same({ "heroDied", "runEnded" }, adventure.lose(run).milestones)
    local ending = view(run).ending
    assert.same({ "death", 16 * 5 + 30, killer }, { ending.outcome, ending.coins, ending.cause.foe })
    assert.equal("notNow", refusal(run, "revive"))
  end)

  it("pays the same way for a victory and for giving up", function()
    local run = adventure.start({ mode = "hardcore" })
    for _ = 1, 3 do
      adventure.reach(run, "boss")
    end
    local quitter = adventure.reloaded(run)
    give(quitter, "abandon")
    assert.same({ outcome = "abandoned", coins = 47 * 5 + 60 }, quitter.ending)
    adventure.win(run)
    assert.same({ outcome = "victory", coins = 48 * 5 + 90 }, run.ending)
  end)

  it("has no recovery fight", function()
    assert.equal("notNow", refusal(adventure.start({ mode = "hardcore" }), "recover"))
  end)

  it("offers no Charm or Soul Ward in any shop, chest or quest", function()
    local function offered(mode)
      local seen = ""
      for seed = 1, 12 do
        for _, node in ipairs({ "town", "shop", "treasure", "quest" }) do
          local shown = view(adventure.start({ mode = mode, seed = seed, node = node }))
          seen = seen .. adventure.encode(shown.shop or shown.reward or shown.questOffers)
        end
      end
      return { seen:find('"charm"') ~= nil, seen:find('"soulWard"') ~= nil, seen:find('"undying"') ~= nil }
    end
    assert.same({ true, true, true }, offered("adventure"))
    assert.same({ false, false, true }, offered("hardcore"))
  end)
end)
