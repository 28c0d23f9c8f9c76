local traveller = require("spec.adventure.traveller")

local function count(items, wanted)
  local found = 0
  for _, item in ipairs(items) do found = found + (item == wanted and 1 or 0) end
  return found
end

describe("an Adventure's screens", function()
  it("lead from the title through the weapon, the town and the map into a fight", function()
    local ann = traveller()
    ann:choose_mode("Adventure")
    ann:click("Choice/Sheets/Sheet2/Actions/Action1")
    assert.equal("arrow", ann:run().weapon)
    assert.matches("Gear up first", ann:notice())
    assert.same({
      "Lv.1 Apprentice Gravedigger", "XP 0/30", "HP 100/100", "3/3", "150", "No quest", "Q",
      "Act 1 map", "Town", "M", "Deck 11", "D", "Gear", "G", "Menu", "Esc",
    }, ann:look("TopBar").texts)
    ann:press("To the map")
    local nodes = ann:buttons("Map/Nodes")
    ann:click(nodes[#nodes])
    assert.equal("No path leads there", ann:notice())
    assert.matches("Boss.*Defeat it", ann:look("Map/About").text)
    assert.is_true(#ann:choices() >= 2)
    ann:click(ann:choices()[1])
    assert.is_true(ann.player:look("GravehandFight").shown)
    assert.is_nil(ann:page())
  end)

  it("pay a won fight, and go through its choices one at a time", function()
    local ann = traveller({ mode = "adventure", node = "elite" })
    ann:arrange(function(run)
      for _, slot in ipairs({ "weapon", "armor", "helmet", "gloves", "boots", "cape", "ring" }) do
        run.worn[slot] = slot .. "-common-1"
      end
    end)
    ann:end_battle(true)
    local run = ann:run()
    local card, piece = run.reward.choices[1].prizes[2].id, run.reward.choices[2].prizes[1].id
    assert.matches(run.reward.gold .. " gold.*45 XP.*Level up! Lv.2", ann:look("Choice/Caption").text)
    ann:click("Choice/Sheets/Sheet2/Actions/Action1")
    assert.equal(card, run.deck[12])
    ann:press("Take and wear")
    local slot = piece:match("^%a+")
    assert.equal(piece, run.worn[slot])
    assert.same({ slot .. "-common-1" }, run.bag.gear)
  end)

  it("ask before a reward is left behind, and count only the open ones after a rejoin", function()
    local ann = traveller()
    ann:choose_mode("Adventure")
    ann:arrange(function(run)
      local function choice(card) return { prizes = { { kind = "card", id = card } }, taken = false } end
      run.phase, run.shop = "reward", nil
      run.reward = { gold = 1, xp = 0, levelsGained = 0, choices = { choice("spade"), choice("rot") } }
    end)
    ann:press("Next reward (1 more)", "Take", "Continue")
    assert.is_true(ann.player:sees("1 reward not taken"))
    ann = ann:rejoin()
    ann:choose_mode("Adventure")
    assert.is_false(ann.player:sees("more)"))
    ann:press("Leave it")
    assert.equal("Map", ann:page())
  end)

  it("name the town and the boss in a result, not floors 0 and 16", function()
    for node, words in pairs({ town = "in the town of act 1", boss = "before the boss of act 1" }) do
      local ann = traveller({ mode = "adventure", node = node == "boss" and node or nil })
      ann:on_server(function(driver) driver.commandRun(ann.session, { kind = "abandon" }) end)
      ann:settle(2)
      assert.matches(words, ann:look("Result/Panel/Why").text)
    end
  end)

  it("give one prize of a chest, and then one grave good", function()
    local ann = traveller({ mode = "adventure", node = "treasure" })
    assert.equal("Treasure", ann:look("Choice/Heading").text)
    ann:press("Take", "Take")
    assert.is_true(ann.player:sees("Taken!"))
    assert.same({ "Choice/Footer/Action1", "Choice/Footer/Action2" }, ann:buttons("Choice"))
    assert.equal(ann:run().reward.choices[2].prizes[1].id, ann:run().passives[#ann:run().passives])
    ann:press("Continue")
    assert.equal("Map", ann:page())
  end)

  it("show an upgrade before a rest makes it", function()
    local ann = traveller({ mode = "adventure", node = "rest" })
    ann:press("Heal")
    assert.equal("Your HP is already full", ann:notice())
    ann:press("Pick a card", "Strike")
    assert.equal("Deal 6", ann:look("Dialog/Sheets/Sheet1/Card/Desc").text)
    assert.matches("Deal .*9", ann:look("Dialog/Sheets/Sheet2/Card/Desc").text)
    ann:press("Back", "Bash", "Upgrade")
    assert.same({ 1, 0 }, { count(ann:run().deck, "bash+"), count(ann:run().deck, "strike+") })
    assert.equal("Map", ann:page())
  end)

  it("warn that healing would undo a quest", function()
    local ann = traveller({ mode = "adventure", node = "rest" })
    ann:arrange(function(run) run.hp, run.quest = 40, { id = "restlessCoffin", progress = 3, startFloor = 1 } end)
    assert.is_true(ann.player:sees("This sets your quest back to 0!"))
    ann:press("Heal")
    assert.equal("HP 70/100", ann:look("TopBar/Hp/Value").text)
    assert.equal("0/7", ann:look("TopBar/Quest/Progress/Value").text)
  end)

  it("keep an accepted quest in the top bar, with its terms a click away", function()
    local ann = traveller({ mode = "adventure", node = "quest" })
    local name, terms = ann:look("Choice/Sheets/Sheet1/Head/Name").text, ann:look("Choice/Sheets/Sheet1/Body").text
    ann:press("Accept")
    assert.equal(name, ann:look("TopBar/Quest/Name").text)
    ann:click("TopBar/Quest")
    assert.equal(terms, ann:look("Dialog/Sheets/Sheet1/Body").text)
  end)

  it("keep a run while the player is at the title or away", function()
    local ann = traveller()
    ann:choose_mode("Hardcore")
    ann:press("Choose", "To the map")
    ann:click("TopBar/Menu")
    ann:press("Back to title")
    assert.equal("Continue", ann.player:look("GravehandTitle/Hardcore/Status").text)
    ann = ann:rejoin()
    assert.is_true(ann.player:look("GravehandTitle").shown)
    ann:choose_mode("Hardcore")
    assert.equal("Map", ann:page())
  end)

  it("give up only when asked twice, in different places", function()
    local ann = traveller({ mode = "adventure" })
    ann:click("TopBar/Menu")
    ann:double_click(ann:find("Give up"), 1)
    assert.equal("weapon", ann:run().phase)
    ann.player:press("Escape")
    ann:settle()
    ann:press("Give up", "Give up")
    assert.equal("The road ends", ann:look("Result/Panel/Heading").text)
    ann:press("Back to title")
    assert.is_nil(ann:run())
    assert.is_true(ann.player:look("GravehandTitle").shown)
  end)
end)
