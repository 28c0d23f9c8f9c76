local adventure = require("spec.support.adventure")
local full_ledger = require("spec.support.full-ledger")
local ledger = require("spec.support.ledger")
local play = require("spec.support.play")

local PHONE = { mobile = true, width = 2340, height = 1080 }
local FROST = { 0xa5 / 255, 0xd8 / 255, 1 }

local function at_title(save, options)
  options = options or {}
  options.screens = true
  return ledger.alone(save, options)
end

local function detail(guest)
  return table.concat(guest.player:look("Book/Detail").texts, "\n")
end

local function assert_has(words, ...)
  for _, part in ipairs({ ... }) do assert.matches(part, words, 1, true) end
end

local function assert_frost(r, g, b)
  for place, value in ipairs({ r, g, b }) do assert.near(FROST[place], value, 0.01) end
end

describe("the Ledger's page", function()
  it("tells a run in full, skips what the creator has removed, and plays its seed", function()
    local run = {
      mode = "hardcore", seed = "42", lineage = "leech", toll = 2, reached = 7, kills = 12, seconds = 135, coins = 35,
      killer = "hound", kit = { 1, 1, -2, 3 }, goods = { 1, 2 },
    }
    local kept = ledger.with({ runs = { run }, cards = { "strike", "bash", "gone" } })
    kept.things = { "gone", "weddingRing" }
    local ann = at_title({ ledger = kept })
    ann:press("R")
    assert_has(detail(ann), "The Leech · Toll 2", "Died · 7 floors", "2:15", "Hound")
    assert_has(detail(ann), ": 42", ": Wedding Ring\n", "Strike ×2, Bash+")
    ann:press("Space")
    assert.same({ seed = "42", isRanked = false }, ann.profile.run.origin)
    assert.is_true(ann.player:sees("Choose your lineage"))
  end)

  it("shows an enemy's moves from the third kill on, and nothing of one never met", function()
    local ann = at_title({ ledger = ledger.with({ foes = { dragon = 2, paladin = 3 } }) })
    ann:click("GravehandTitle/Ledger", "Book/Tabs/Tab4")
    assert_has(detail(ann), "Dragon", "after 1 more kill.")
    assert.is_false(ann.player:sees("Claws"))
    ann:click("Book/Lines/Line2")
    assert_has(detail(ann), "Paladin", "Great Cleave", "In the arena")
    ann:click("Book/Lines/Line3")
    assert.equal("???\nYou have not met this enemy.", detail(ann))
  end)

  it("has words for every line of a full Ledger, with no place left unfilled, in both languages", function()
    local ann = at_title()
    local kept = full_ledger(play.module)
    kept.deeds, kept.boughtGoods, kept.runs = {}, {}, { kept.runs[1], kept.runs[4] }
    for _, language in ipairs({ "en", "ko" }) do
      for _, name in ipairs({ "run", "best", "deed", "foe", "card", "ware" }) do
        ann.player:call(function()
          local chapter = ann.player:module("client/ledger/" .. name .. "-chapter")[name:upper() .. "_CHAPTER"]
          local reading = chapter.read(kept)
          assert.is_true(#reading.lines >= 2)
          for _, line in ipairs(reading.lines) do
            local words = reading.caption .. line.name .. line.note .. table.concat(line.detail().words)
            assert.is_table(line.art, line.name)
            assert.is_nil(words:find("[{}]") or words:find("%f[%a]nil%f[%A]"), language .. ": " .. words)
          end
        end)
      end
      ann:click("GravehandTitle/Language")
    end
  end)

  it("sells a colour by touch, which the legion then wears in a fight and in the arena", function()
    local run = adventure.start({ node = "rest" })
    local ann = at_title({ coins = 350, run = run }, { join = PHONE })
    ann:click("GravehandTitle/Ledger", "Book/Tabs/Tab6", "Book/Lines/Line4", "Book/Act")
    assert.is_true(ann.player:sees("You need 100 more necro coins."))
    ann:click("Book/Lines/Line3", "Book/Act")
    assert.same({ "50", "Worn" }, { ann:text("Book/Coins/Value"), ann:text("Book/Lines/Line3/Note") })

    ann:click("Book/Back", "GravehandTitle/Survival", "Weapons/Staff")
    local feed = ann.player:component(ann.player, "NecromancerController").Feed
    local color = ann.player:call(function()
      ann.player:module("arena/legion/legion").raiseMinion(feed.pilot.arena, "skeletonWarrior", 1, 1)
      ann.player:module("client/director").updateClient()
      for _, child in ipairs(ann.player:module("client/kit/stage").stageRoot().Children:ToTable()) do
        local body = child:GetComponent("script.MinionController")
        if body and body.MinionId ~= "" then return child.SpriteRendererComponent.Color end
      end
    end)
    assert_frost(color.r, color.g, color.b)

    run = adventure.start({ node = "fight" })
    run.fight.hand[1], run.fight.corpses = "raise", 5
    adventure.give(run, "play", { index = 0, target = 0 })
    ann = at_title({ run = run, ledger = ann.profile.ledger })
    ann.world:advance(1)
    color = ann.player:look("Minions/Minion1/Body").color
    assert_frost(color.r, color.g, color.b)
  end)

  it("takes a typed seed into Survival, and forgets it for the next run", function()
    local ann = at_title()
    ann:press("R", "F", "Alpha1", "Keypad0", "Alpha9", "Backspace")
    ann:click("Keys/Key7", "Modes/Mode1")
    assert.equal("Seed 107 · unranked", ann:text("Weapons/Heading"))
    ann:press("Alpha1")
    assert.equal(play.module("profile/ledger/seed").arenaSeedOf("107"), ann:view("arena").setup.seed)
    ann:giveUpArena()
    ann:click("Result/Panel/Restart")
    assert.equal("Choose your weapon", ann:text("Weapons/Heading"))
  end)

  it("is named by a locked lineage, with the deed that opens it", function()
    local ann = at_title()
    ann:click("GravehandTitle/Survival", "Weapons/Start/Lineages/Lineage2")
    assert.is_true(ann.player:sees("Opened by the deed Powder Keg: Spend 12 corpses on one Explode"))
  end)
end)

describe("a result screen", function()
  it("of an Adventure shows its coins, the deeds done and the nearest one left", function()
    local kept = ledger.with({ feats = { exploded = 11 } })
    local ann = at_title({ run = adventure.start({ node = "rest" }), ledger = kept })
    ann:click("GravehandTitle/Adventure")
    ann.profile.run.record.floors = 5
    ann:command({ kind = "abandon" })
    ann.world:advance(2)
    assert.equal("+15 necro coins", ann.player:look("GravehandAdventure/Result/Panel/Coins").texts[1])
    assert_has(ann:text("GravehandAdventure/Result/Panel/Deeds"), "Deed done: First Spadeful", "Powder Keg", "(11/12)")
  end)
end)

describe("Tonight's Grave, from the title,", function()
  it("sets out on the Hardcore run with the day's lineage, although the player has not opened it", function()
    local ann = at_title()
    ann:press("T")
    local lineage = ann:view("ledger").dailies.adventure.lineage
    assert.are_not.equal("sexton", lineage)
    ann:press("Alpha2", "Alpha1")
    local run = ann.profile.run
    assert.same({ "hardcore", lineage, "shop" }, { run.mode, run.lineage, run.phase })
  end)

  it("leads two players on two servers to a board that shows both, with a name's markup as typed", function()
    local store, name = play.store(), "<color=red>Bob</color>"
    local ann = ledger.join(ledger.server(store), "Ann", { save = {}, screens = true })
    local bob = ledger.join(ledger.server(store), name, { save = {}, screens = true })
    for _, guest in ipairs({ ann, bob }) do
      guest:press("T")
      assert.equal("Ranked attempt", guest:text("Tonight/Survival/Start/Label"))
      guest:press("Alpha1", "Alpha1")
      assert.equal(guest:view("ledger").dailies.survival.lineage, guest:view("arena").setup.lineage)
      guest:giveUpArena()
      assert_has(guest:text("GravehandArenaMenus/Result/Panel/Deeds"), "Next deed: ")
      guest:press("X", "T")
      assert.equal("Practise, unranked", guest:text("Tonight/Survival/Start/Label"))
    end
    for guest, own in pairs({ [ann] = "Ann", [bob] = name }) do
      guest:click("Tonight/Survival/Board")
      local names = { [guest:text("Standing1/Name")] = true, [guest:text("Standing2/Name")] = true }
      assert.same({ { Ann = true, [name] = true }, own }, { names, guest:text("Boards/Panel/Own/Name") })
      for _, row in ipairs({ "Standings/Standing1", "Standings/Standing2", "Own" }) do
        local label = guest.player:entity("/ui/GravehandLedger/Boards/Panel/" .. row .. "/Name")
        assert.is_false(label.TextComponent.IsRichText)
      end
    end
  end)
end)
