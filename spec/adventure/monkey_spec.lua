-- Whole runs by a player who clicks at random on what is on screen. A script error fails the spec by itself.
local traveller = require("spec.adventure.traveller")
local play = require("spec.support.play")

local random = play.module("core/random")
local GIVE_UP = play.module("content/text/adventure").MENU_TEXT.giveUpTitle

local TOUCH_TARGET = 88
local MOST_CLICKS = 1500
local ASIDES = { "TopBar/Quest", "TopBar/Map", "TopBar/Deck", "TopBar/Gear", "TopBar/Menu" }

local function is_giving_up(ann, path)
  local question = ann:look("Dialog/Sheets/Sheet1").texts[1]
  return path:match("Action1$") and (question == GIVE_UP.en or question == GIVE_UP.ko)
end

--- Any button at all, but more often one that moves the run on.
local function pick_button(ann, page, dice)
  local roll = random.nextFraction(dice)
  if page ~= "Dialog" and page ~= "Browser" and roll < 0.08 then return random.pick(dice, ASIDES) end
  if page == "Map" and roll > 0.2 then
    local choices = ann:choices()
    return #choices > 0 and random.pick(dice, choices) or "TopBar/Map"
  end
  local part = roll > 0.45 and ({ Shop = "/Footer", Gear = "/Footer" })[page] or ""
  if roll > 0.3 and roll <= 0.45 and (page == "Shop" or page == "Gear") then part = "/Detail" end
  local buttons = ann:buttons(page .. part)
  if #buttons == 0 then buttons = ann:buttons(page) end
  assert(#buttons > 0, "nothing to click on " .. page)
  return roll > 0.8 and buttons[#buttons] or random.pick(dice, buttons)
end

local function click_one(ann, page, dice)
  local path = pick_button(ann, page, dice)
  if page == "Dialog" and is_giving_up(ann, path) then return end
  local rect = ann:look(path).rect
  assert(math.min(rect.width, rect.height) >= TOUCH_TARGET - 0.01, path .. " is too small for a finger")
  ann:click(path)
end

--- One click in a card fight: a card, an enemy, or the end of the turn.
local function click_in_fight(ann, dice)
  local player, paths = ann.player, { "GravehandFight/EndTurn" }
  for _, group in ipairs({ "DefaultGroup/CardHand", "GravehandFight/Board/Foes" }) do
    for _, name in ipairs(player:look(group).children) do paths[#paths + 1] = group .. "/" .. name end
  end
  local path = random.pick(dice, paths)
  if player:canClick(path) then player:click(path) end
  ann:settle(ann:run().battle and 0.2 or 2)
end

--- Plays until the result, and returns the pages that it saw. With `losses`, the server settles the card fights as it
--- does every ambush, and that share of them is lost.
local function monkey(ann, tile, seed, losses)
  local dice, seen = random.createRandom({ seed }), {}
  ann.world:advanceUntil(function() return ann.player:look("GravehandTitle/MetaShop").alpha == 1 end)
  ann:choose_mode(tile)
  for _ = 1, MOST_CLICKS do
    local page = ann:page()
    seen[page or "none"] = true
    if page == "Result" then return seen end
    if ann.player:look("GravehandSettings").shown then
      ann.player:press("Escape")
      ann:settle()
    elseif not losses and ann.player:look("GravehandFight").shown then
      click_in_fight(ann, dice)
    elseif ann:run().battle then
      ann:end_battle(random.nextFraction(dice) >= (losses or 0))
    elseif page then
      click_one(ann, page, dice)
    elseif ann.player:look("GravehandTitle").shown then
      ann:choose_mode(tile)
    else
      -- A battle's last report came late, and is playing its outro.
      ann.world:advanceUntil(function() return ann:page() end, 10)
      ann:settle()
    end
  end
  error(("No end after %d clicks: act %d, phase %s."):format(MOST_CLICKS, ann:run().act, ann:run().phase))
end

describe("a monkey", function()
  it("wins an Adventure with the mouse, dying on the way, and sees every page", function()
    local ann = traveller({ world = { seed = 1, fps = 5 } })
    local seen = monkey(ann, "Adventure", 1, 0.15)
    assert.equal("VICTORY!", ann:look("Result/Panel/Heading").text)
    assert.equal(3, ann:run().record.bosses)
    for _, page in ipairs({ "Choice", "Event", "Map", "Shop", "Gear", "Death", "Receipt", "Dialog", "Browser" }) do
      assert.is_true(seen[page], page)
    end
  end)

  it("dies in Hardcore, playing its own card fights", function()
    local ann = traveller({ world = { seed = 3, fps = 5 } })
    monkey(ann, "Hardcore", 3)
    assert.equal("YOU DIED", ann:look("Result/Panel/Heading").text)
    assert.is_true(ann:run().record.kills > 0)
  end)

  it("ends a Hardcore run on a phone, with a quarter of all calls lost and more out of order", function()
    local ann = traveller({
      language = "ko",
      world = { seed = 2, fps = 5, drop = 0.25, reorder = 0.3, latency = 0.15 },
      join = { mobile = true, width = 2340, height = 1080 },
    })
    monkey(ann, "Hardcore", 2, 0.08)
    assert.is_true(ann:run().record.floors >= 5)
    assert.equal(ann:run().ending.coins, ann.session.profile.coins)
  end)
end)
