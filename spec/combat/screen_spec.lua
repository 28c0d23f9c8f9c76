local play = require("spec.support.play")
local seat = require("spec.support.fight")

local function dealt(s, foe)
  return s:fight().foes[foe].maxHp - s:fight().foes[foe].hp
end

local function holding(cards, options)
  local s = seat(options or {})
  s:arrange(function(fight) fight.hand = cards end)
  return s
end

local function tooltip(s)
  return table.concat(s.player:look("GravehandFight/Tooltip").texts)
end

describe("a fight on screen", function()
  it("is won by clicking cards", function()
    assert.equal("Victory", seat({ encounter = "militia" }):click_until_over())
  end)

  it("is lost with the killer and its attack named", function()
    local s = seat({})
    s:arrange(function(fight) fight.hero.hp = 1 end)
    s.player:click("GravehandFight/EndTurn")
    s:settle(3)
    assert.same({ "Defeat", "Killed by Halberdier: Thrust", "Continue", "Enter" },
      s.player:look("GravehandFight/Result").texts)
  end)

  it("ends one turn on a double click", function()
    local s = seat({})
    for _ = 1, 4 do s.player:click("GravehandFight/EndTurn") end
    s:settle(3)
    assert.same({ "Turn 2", 5 }, { s:text("Turn/Label"), #s.player:look("CardHand").children })
  end)

  it("plays one card on a double click, and the next on a later click", function()
    local s = holding({ "defend", "defend", "defend" })
    local rect = s.player:look("CardHand/Card2").rect
    local played = {}
    for _, pause in ipairs({ 0.15, 1, 1 }) do
      s.player:click({ x = 960 + rect.x + 60, y = 540 + rect.y })
      s:settle(pause)
      played[#played + 1] = s:fight().tally.cardsPlayed
    end
    assert.same({ 1, 1, 2 }, played)
  end)

  it("shows intents, minions, corpses and MP, and explains a status", function()
    local s = holding({ "raise", "hex" }, { language = "ko" })
    for _, path in ipairs({ "CardHand/Card1", "CardHand/Card1", "GravehandFight/Mana" }) do
      s.player:click(path)
      s:settle()
    end
    s.player:hover("Foes/Foe1")
    local attack = play.module("content/combat/foes").FOES.halberdier.moves.thrust.effects[1].amount
    assert.same({ tostring(attack), "찌르기" }, s.player:look("Foe1/Intent").texts)
    assert.same({ "3", "6" }, s.player:look("Minions/Minion1").texts)
    assert.same({ "시체 0/10", "3" }, { s:text("Corpses/Count/Value"), s:text("GravehandFight/Energy") })
    assert.truthy(tooltip(s):match("취약.*받는 공격 피해 %+50%%"))
  end)

  it("draws nine statuses as large as one", function()
    local s = seat({})
    s:arrange(function(fight)
      fight.foes[1].statuses = { poison = 1 }
      for _, id in ipairs({ "strength", "dexterity", "weak", "vulnerable", "frail", "poison", "undying", "fervor" }) do
        fight.hero.statuses[id] = 2
      end
      fight.hero.statuses.thorns = 2
    end)
    assert.equal(s.player:look("Foe1/Statuses/Status1").rect.width, s.player:look("Hero/Statuses/Status9").rect.width)
  end)

  it("shows each status as its icon with its number, and names them in the tooltip", function()
    local s = seat({})
    s:arrange(function(fight) fight.foes[1].statuses = { poison = 12, strength = 3, vulnerable = 2, weak = 2 } end)
    assert.same({ "12", "3", "2", "2" }, s.player:look("Foe1/Statuses").texts)
    for place, id in ipairs({ "poison", "strength", "vulnerable", "weak" }) do
      local icon = s.player:look("Foe1/Statuses/Status" .. place .. "/Icon")
      assert.equal(play.module("content/art").ART[id].ruid, icon.image)
    end
    s.player:hover("Foes/Foe1")
    s:settle(0.1)
    assert.matches("Poison.*Strength.*Vulnerable.*Weak", tooltip(s))
  end)

  it("opens a pile, sorted, and pages through it", function()
    local s = seat({})
    s:arrange(function(fight)
      for _ = 1, 9 do table.insert(fight.draw, "wound") end
    end)
    s.player:click("GravehandFight/DrawPile")
    assert.same({ "Draw (15)", 14 }, { s:text("Piles/Title"), #s.player:look("Piles/Cards").children })
    s:settle()
    s.player:click("Piles/Next")
    assert.equal("Wound", s:text("Piles/Cards/Card1/Name"))
  end)

  it("uses a potion only on a second click", function()
    local s = seat({ encounter = "militia" })
    s:arrange(function(fight) fight.potions = { "boneMilk", "viperVial" } end)
    for _, path in ipairs({ "Potions/Potion2", "Foes/Foe2", "Potions/Potion1" }) do
      s.player:click(path)
      s:settle()
    end
    assert.same({ { "boneMilk" }, true }, { s:fight().potions, s:fight().foes[2].statuses.poison > 0 })
  end)
end)

describe("the hand", function()
  it("is the five cards of CardHand, cloned up to ten, fanned, and each within reach", function()
    local s = seat({})
    for _, count in ipairs({ 10, 0, 1, 6 }) do
      s:arrange(function(fight) fight.hand = require("spec.combat.table").times(count, "defend") end)
      assert.equal(count, #s.player:look("/ui/DefaultGroup/CardHand").children)
      for number = 1, count do assert.is_true(s.player:canClick("CardHand/Card" .. number)) end
    end
    local outer, inner = s.player:look("CardHand/Card1").rect, s.player:look("CardHand/Card3").rect
    assert.is_true(outer.y < inner.y and outer.width > inner.width)
  end)

  it("spreads ten cards further on a wide phone, clear of the piles", function()
    local wide = { join = { mobile = true, width = 2340, height = 1080 } }
    local s = holding(require("spec.combat.table").times(10, "defend"), wide)
    local last, pile = s.player:look("CardHand/Card10").rect, s.player:look("GravehandFight/DiscardPile").rect
    assert.is_true(last.x > 700 and last.x + last.width / 2 < pile.x - pile.width / 2)
  end)

  it("leaves the name of each of ten cards in sight, whichever is lifted", function()
    local s = holding(require("spec.combat.table").times(10, "strike"))
    s.player:hover("CardHand/Card8")
    s:settle()
    for number = 1, 9 do
      local name, over = s.player:look(("CardHand/Card%d/Name"):format(number)).rect, number + 1
      local cover = s.player:look(("CardHand/Card%d/Name"):format(over)).rect
      assert.is_true(name.width > 100 and name.x + name.width / 2 < cover.x - cover.width / 2 + 6, number)
    end
    local last, button = s.player:look("CardHand/Card10/Name").rect, s.player:look("GravehandFight/EndTurn").rect
    assert.is_true(last.x + last.width * 0.35 < button.x - button.width / 2)
  end)

  it("lifts and enlarges the card under the mouse", function()
    local s = seat({})
    local resting = s.player:look("CardHand/Card3").rect
    s.player:hover("CardHand/Card3")
    s:settle()
    local lifted = s.player:look("CardHand/Card3").rect
    assert.is_true(lifted.y > resting.y and lifted.width > 1.25 * resting.width)
  end)

  it("overlaps left to right again once a lifted card is let down", function()
    local s = holding(require("spec.combat.table").times(10, "defend"))
    local order = s.player:look("CardHand").children
    for _, target in ipairs({ "CardHand/Card2", "CardHand/Card9", { x = 900, y = 900 } }) do s.player:hover(target) end
    assert.same(order, s.player:look("CardHand").children)
  end)

  it("aims by a drag with an arrow, showing the target's Vulnerable", function()
    local s = holding({ "strike" }, { encounter = "militia" })
    s:arrange(function(fight) fight.foes[2].statuses.vulnerable = 1 end)
    s.player:pointerDown("CardHand/Card1")
    s.player:movePointer("Foes/Foe1")
    assert.same({ "Deal 6", true }, { s:text("CardHand/Card1/Desc"), s.player:look("Effects/Head").shown })
    s.player:movePointer("Foes/Foe2")
    assert.matches("^Deal <color=#%x+>9</color>$", s:text("CardHand/Card1/Desc"))
    s.player:pointerUp()
    s:settle()
    assert.same({ 0, 9 }, { dealt(s, 1), dealt(s, 2) })
  end)

  it("aims by a click and a click, or by number keys", function()
    local s = holding({ "strike", "defend", "bash" }, { encounter = "militia" })
    s.player:click("CardHand/Card3")
    s.player:click("Foes/Foe2")
    s:settle()
    s.player:press("Alpha1")
    s.player:press("Alpha1")
    s:settle()
    assert.same({ 6, 10, { "defend" } }, { dealt(s, 1), dealt(s, 2), s:fight().hand })
  end)

  it("takes a card back when it is dropped low, dropped on no one, or cancelled", function()
    local s = holding({ "strike", "defend" }, { encounter = "militia" })
    s.player:drag("CardHand/Card2", { x = 1400, y = 200 })
    s.player:drag("CardHand/Card1", { x = 600, y = 900 })
    s:settle()
    s.player:click("CardHand/Card1")
    s.player:click({ x = 900, y = 900 }, "right")
    s.player:click("Foes/Foe1")
    s:settle()
    assert.equal(0, s:fight().tally.cardsPlayed)
  end)

  it("dims a card that cannot be played, and says why", function()
    local s = holding({ "raise", "defend" })
    s:arrange(function(fight) fight.corpses = 0 end)
    s.player:click("CardHand/Card1")
    s:settle(0.3)
    assert.not_equal(s.player:look("CardHand/Card2").color, s.player:look("CardHand/Card1").color)
    assert.same({ 0, true }, { s:fight().tally.cardsPlayed, tooltip(s):find("Not enough corpses") ~= nil })
  end)

  it("on a phone, lifts a card on one tap and plays it on the next; every target is 88 pixels", function()
    local s = holding({ "strike" }, { join = { mobile = true, width = 2340, height = 1080 } })
    s:arrange(function(fight) fight.potions = { "boneMilk" } end)
    for _, path in ipairs({ "EndTurn", "Mana", "DrawPile", "ExhaustPile", "Potions/Potion1", "Board/Foes/Foe1" }) do
      local rect = s.player:look("GravehandFight/" .. path).rect
      assert.is_true(rect.width >= 88 and rect.height >= 88, path)
    end
    for taps = 1, 2 do
      s.player:click("CardHand/Card1")
      s:settle()
      assert.equal(taps - 1, s:fight().tally.cardsPlayed)
    end
  end)

  it("gives the sample row back after a fight if the creator keeps it on screen", function()
    local s = holding({ "strike" }, { inspector = { ShowSampleHand = true }, language = "ko" })
    s:arrange(function(fight) fight.phase = "won" end)
    s:settle()
    s.player:click("Result/Leave")
    s:settle()
    assert.same({ 400, "피해 10" }, { s.player:look("CardHand/Card5").rect.x, s:text("CardHand/Card5/Desc") })
  end)
end)

describe("card text", function()
  local function luminance(hex)
    local sum = 0
    for index, weight in ipairs({ 0.2126, 0.7152, 0.0722 }) do
      local channel = tonumber(hex:sub(2 * index, 2 * index + 1), 16) / 255
      sum = sum + weight * (channel <= 0.04045 and channel / 12.92 or ((channel + 0.055) / 1.055) ^ 2.4)
    end
    return sum + 0.05
  end

  local function assert_contrast(ink, paper, where)
    assert.is_true(math.max(luminance(ink) / luminance(paper), luminance(paper) / luminance(ink)) >= 4.5, where)
  end

  it("has 4.5:1 contrast on every type and rarity, dimmed or not", function()
    local s = holding({ "strike+", "defend", "miasma", "wound", "cataclysm", "holySeal", "entomb" })
    for _, energy in ipairs({ 3, 0 }) do
      s:arrange(function(fight) fight.energy, fight.hero.statuses = energy, { strength = 1, frail = 1 } end)
      for number = 1, 7 do
        local card = "CardHand/Card" .. number
        assert_contrast(s.player:look(card .. "/Kind").textColor, s.player:look(card .. "/Window").color, card)
        for _, part in ipairs({ "/Cost", "/Name", "/Desc" }) do
          local label = s.player:look(card .. part)
          assert_contrast(label.textColor, label.color, card .. part)
          for ink in label.text:gmatch("<color=(#%x+)>") do assert_contrast(ink, label.color, card .. part) end
        end
      end
    end
  end)
end)
