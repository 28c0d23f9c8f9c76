-- Plays an Adventure with keys and mouse alone. The sensible bot says what it wants; this finds it on the screen.
local Hands = require("scripts.soak.hands")
local play = require("spec.support.play")

local adventurer = play.module("bots/adventure-sensible")
local fighter = play.module("bots/combat-sensible")
local views = play.module("run/view")
local fights = play.module("combat/fight")
local cards = play.module("cards/cards")
local encode = play.module("core/codec").encode
local SLOTS = play.module("content/run/gear").SLOTS
local POTIONS = play.module("content/combat/potions").POTIONS

local BROWSER_PAGE, QUESTION_PAGE = 14, 10
local POTION_KEYS = { "F", "G", "H" }

local function place_of(items, is_wanted)
  for place, item in ipairs(items) do
    if is_wanted(item) then return place end
  end
end

local function sheet(number)
  return "Choice/Sheets/Sheet" .. number .. "/Actions"
end

local function has_button(ann, words)
  return pcall(ann.find, ann, words)
end

local function pick_card(ann, among, card)
  local sorted = table.move(among, 1, #among, 1, {})
  table.sort(sorted)
  local index = place_of(sorted, function(key) return key == card end) - 1
  for _ = 1, index // BROWSER_PAGE do ann:click("Browser/Next") end
  ann:click(ann:buttons("Browser/Cards")[index % BROWSER_PAGE + 1])
end

local function confirm(ann, words)
  if ann:page() == "Dialog" then ann:press(words) end
end

local function on_gear_page(ann, view, gear, words)
  local spare = place_of(view.bag.gear, function(piece) return piece.id == gear end)
  local worn = place_of(SLOTS, function(slot) return view.worn[slot] == gear end)
  ann:click("TopBar/Gear")
  ann:click(spare and "Gear/Bag/Cell" .. spare or "Gear/Worn/Cell" .. worn)
  ann:click(ann:find(words, "Gear/Detail"))
  ann:click("TopBar/Gear")
end

local function leave(ann)
  while has_button(ann, "Next reward") do ann:press("Next reward") end
  local buttons = ann:buttons(ann:page())
  ann:click(buttons[#buttons])
  confirm(ann, "Leave it")
end

--- How each of the bot's commands is given.
local WAYS = { leave = leave }

function WAYS.chooseWeapon(ann, _, command)
  ann:click(sheet(command.weapon == "staff" and 1 or 2) .. "/Action1")
end

function WAYS.travel(ann, view, command)
  if view.phase == "shop" then return leave(ann) end
  local nodes = views.mapViewOf(ann:run()).nodes
  ann:click("Map/Nodes/Node" .. place_of(nodes, function(node) return node.id == command.node end))
end

function WAYS.take(ann, view, command)
  while has_button(ann, "Previous reward") do ann:press("Previous reward") end
  for step = 2, command.choice + 1 do
    if not view.reward.choices[step].taken then ann:press("Next reward") end
  end
  ann:click(sheet(command.index + 1) .. "/Action1")
end

function WAYS.buy(ann, _, command)
  ann:click("Shop/Offers/Offer" .. command.index + 1)
  ann:click("Shop/Detail/Actions/Action1")
end

function WAYS.equip(ann, view, command) on_gear_page(ann, view, command.gear, "Wear") end
function WAYS.sell(ann, view, command) on_gear_page(ann, view, command.gear, "Sell") end
function WAYS.autoBuy(ann) ann:press("Auto-buy", "Auto-buy") end
function WAYS.revive(ann) ann:click("Death/Panel/Actions/Action1") end

function WAYS.heal(ann, view)
  if view.restHealing > 0 then ann:press("Heal") else leave(ann) end
end

function WAYS.removeCard(ann, view, command)
  ann:press("Remove a card")
  pick_card(ann, view.deck, command.card)
  ann:press("Remove a card")
end

function WAYS.upgrade(ann, view, command)
  local among = {}
  for _, key in ipairs(view.deck) do among[#among + 1] = cards.upgradeOf(key) and key end
  ann:click(sheet(2) .. "/Action1")
  pick_card(ann, among, command.card)
  ann:press("Upgrade")
end

function WAYS.acceptQuest(ann, view, command)
  ann:click(sheet(place_of(view.questOffers, function(offer) return offer.id == command.quest end)) .. "/Action1")
end

function WAYS.recover(ann, view)
  local words = view.shop.reckoning and "Reckoning" or "Easy fight"
  ann:press(words, words)
end

function WAYS.refit(ann)
  ann:press("Refit")
  confirm(ann, "Refit")
end

function WAYS.decide(ann, view, command)
  local place = place_of(view.event.options, function(option) return option.index == command.option end)
  local pick = view.event.options[place].pick
  local among = pick and table.move(pick.among, 1, #pick.among, 1, {})
  ann:click("Event/Options/Option" .. place)
  for _, card in ipairs(command.cards or {}) do
    pick_card(ann, among, card)
    table.remove(among, place_of(among, function(key) return key == card end))
  end
  confirm(ann, "Do it")
end

local function number_key(index)
  return "Alpha" .. (index + 1) % 10
end

local function keys_for(fight, move)
  if move.kind == "endTurn" or move.kind == "mana" then return { move.kind == "mana" and "M" or "E" } end
  local keys = {}
  if move.kind == "choose" then
    for page = 1, move.index // QUESTION_PAGE do keys[page] = "PageDown" end
    table.insert(keys, number_key(move.index % QUESTION_PAGE))
    return keys
  end
  local is_card = move.kind == "play"
  local item = is_card and cards.cardOf(fight.hand[move.index + 1]) or POTIONS[fight.potions[move.index + 1]]
  local must_aim = item.target == "enemy" and #play.module("combat/amounts").livingFoes(fight) > 1
  keys[1] = is_card and number_key(move.index) or POTION_KEYS[move.index + 1]
  keys[2] = must_aim and number_key(move.target) or not is_card and "Return" or nil
  return keys
end

local Pilgrim = {}
Pilgrim.__index = Pilgrim

--- `ann` is a traveller, and `visit` the same player as the arena's helpers know her.
function Pilgrim.new(ann, visit, build, seed)
  local taste = play.module("bots/adventure-taste").newTaste(build, play.module("core/random").createRandom({ seed }))
  local mind = { taste = taste, chores = 0, refitting = false }
  return setmetatable({ ann = ann, visit = visit, mind = mind, given = {} }, Pilgrim)
end

function Pilgrim:note(kind)
  self.given[kind] = (self.given[kind] or 0) + 1
end

--- Presses a move's keys once the table is at rest, and again if the screen was still playing the last one.
function Pilgrim:fight()
  local ann = self.ann
  local fight = ann:run().fight
  local move, before = fighter.sensibleMove(fights.viewOf(fight)), encode(fight)
  local foes_turn = play.module("content/text/fight").FIGHT_TEXT.foesTurn.en
  for _ = 1, 8 do
    ann.world:advance(0.8)
    -- Were the card's key dropped in the enemies' turn, the target's key would pick up another card.
    ann.world:advanceUntil(function() return ann.player:look("GravehandFight/EndTurn/Label").text ~= foes_turn end)
    for _, key in ipairs(keys_for(fight, move)) do
      ann.player:press(key)
      ann.world:advance(0.4)
    end
    if encode(fight) ~= before then return self:note(move.kind) end
  end
  error(("The table of %s does not take %s."):format(fight.encounter, encode(move)))
end

function Pilgrim:ambush(fps)
  local visit = self.visit
  visit:waitFor("/ui/GravehandArena")
  local hands, arena = Hands.new(visit), visit:arena()
  for place = 0, #arena.setup.hand - 1 do
    visit.world:advance(play.READING_SECONDS)
    if #play.module("arena/hero/seals").sealedEffects(arena.setup.hand[place + 1]) > 0 then
      visit.player:press(number_key(place))
    end
  end
  visit.world:advance(play.READING_SECONDS)
  for _ in pairs(arena.carried.seals) do self:note("seal") end
  visit.player:press("Return")
  for _ = 1, 120 * fps do
    if arena.outcome then break end
    hands:act(arena)
    visit.world:step(1 / fps)
  end
  hands:letGo()
  visit.world:advanceUntil(function() return self.ann:run().phase ~= "ambush" end, 30)
  self:note("ambush")
end

function Pilgrim:decide()
  local ann = self.ann
  local run = ann:run()
  ann.world:advanceUntil(function() return ann:page() and (ann:page() ~= "Map") == (run.phase ~= "map") end, 60)
  ann:settle()
  local view, before = views.viewOf(run), encode(run)
  local command = adventurer.sensibleCommand(self.mind, view, views.mapViewOf(run))
  WAYS[command.kind](ann, view, command)
  assert(encode(run) ~= before, ("The page %s did not take %s."):format(ann:page(), encode(command)))
  self:note(command.kind)
end

return Pilgrim
