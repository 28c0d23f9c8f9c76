-- Every screen, page and dialog, and how a player gets there. The specs beside this file try each control of each row.
-- `open` gives a fresh `{ world, player, session }` at that screen. `isPlay` marks one that has no arrow-key focus.
local seat = require("spec.support.fight")
local traveller = require("spec.adventure.traveller")
local visits = require("spec.survival.visit")

local QUICK = { fps = 10 }
local PHONE = { mobile = true, width = 2340, height = 1080 }

local function after(arrive, ...)
  local steps = { ... }
  return function()
    local at = arrive()
    for _, step in ipairs(steps) do
      at.world:advance(0.7)
      if type(step) == "string" then at.player:click(step) else step(at) end
    end
    at.world:advance(1)
    return at
  end
end

local function title()
  local visit = visits.enter({ world = QUICK })
  visit.profile.coins = 5000
  visit.world.server:call(visit.session.profileChanged, visit.session, false)
  return visit
end

local function arena()
  return visits.start({ world = QUICK })
end

local function fight(join)
  return function()
    local seated = seat({ encounter = "militia", world = QUICK, join = join })
    seated:arrange(function(state) state.potions, state.hand = { "boneMilk" }, { "strike", "defend", "defend" } end)
    return seated
  end
end

local function adventure(node, change)
  return function()
    local ann = traveller({ mode = "adventure", node = node, gold = 5000 })
    if change then ann:arrange(change) end
    return ann
  end
end

local function press(...)
  local words = { ... }
  return function(ann) ann:press(table.unpack(words)) end
end

local function ends_battle(wins)
  return function(ann) ann:end_battle(wins) end
end

local function level_up(visit)
  visit:arrange(function(state, module) state.growth.xp = module("hero/levels").levelCost(1) end)
end

local function open_grave(visit)
  visit:arrange(function(state) state.carried.graves = { { opensAt = state.tick, source = "boss" } } end)
  visit:waitFor("LevelUp/Card1")
end

local function win_survival(visit)
  visit:arrange(function(state) state.wave.number, state.wave.endsAt = 20, state.tick + 1 end)
  visit:waitFor("Victory/Panel")
end

local function ask(seated)
  seated:arrange(function(state) state.hand[1] = "paupersPlot" end)
  seated.player:click("CardHand/Card1")
end

local function give_up(visit)
  visit:giveUp()
  visit:awaitResult()
end

local function win(seated)
  seated:arrange(function(state) state.phase = "won" end)
end

local function with_goods(run)
  run.bag.passives = { "narrowThrone", "powderCrown" }
end

local settings = after(title, "GravehandTitle/Settings")
local shop = adventure("shop", function(run) run.bag.gear = { "ring-legendary-1", "ring-rare-1", "ring-rare-1" } end)

return {
  { name = "the title", open = after(title) },
  { name = "the settings", open = settings },
  { name = "the keys", open = after(settings, "Options/Keys") },
  { name = "a new key", open = after(settings, "Options/Keys", "Group1/Actions/Action1"), isPlay = true },
  { name = "the meta shop", open = after(title, "GravehandTitle/MetaShop") },
  { name = "the Ledger's wares", open = after(title, "GravehandTitle/Ledger", "Book/Tabs/Tab6", "Book/Next") },
  { name = "the seed pad", open = after(title, "GravehandTitle/Ledger", "Book/Seed") },
  { name = "Tonight's Grave", open = after(title, "GravehandTitle/Tonight") },
  { name = "the boards", open = after(title, "GravehandTitle/Boards") },
  { name = "the weapon choice", open = after(title, "GravehandTitle/Survival") },
  { name = "the arena", open = after(arena), isPlay = true },
  { name = "a level-up", open = after(arena, level_up) },
  { name = "an offer of grave goods", open = after(arena, open_grave) },
  { name = "Survival's victory", open = after(arena, win_survival) },
  { name = "the legion list", open = after(arena, "LegionButton") },
  { name = "the pause", open = after(arena, "PauseButton") },
  { name = "Survival's result", open = after(arena, give_up) },
  { name = "a fight", open = after(fight()) },
  { name = "a fight on a phone", open = after(fight(PHONE), "CardHand/Card1"), isPlay = true },
  { name = "a card's question", open = after(fight(), ask) },
  { name = "a pile", open = after(fight(), "GravehandFight/DrawPile") },
  { name = "a fight's result", open = after(fight(), win) },
  { name = "a chest", open = after(adventure("treasure")) },
  { name = "the deck over a chest", open = after(adventure("treasure"), "TopBar/Deck") },
  { name = "the menu", open = after(adventure("treasure"), "TopBar/Menu") },
  { name = "a rest", open = after(adventure("rest")) },
  { name = "a quest", open = after(adventure("quest")) },
  { name = "an event", open = after(adventure("event")) },
  { name = "an ambush's gate, with cards to seal", open = after(adventure("ambush")) },
  { name = "grave goods at a rest", open = after(adventure("rest", with_goods)) },
  { name = "a shop", open = after(shop) },
  { name = "the gear in a shop", open = after(shop, "TopBar/Gear", "Gear/Bag/Cell1") },
  { name = "the map", open = after(shop, press("To the map")) },
  { name = "a reward", open = after(adventure("fight"), ends_battle(true)) },
  { name = "a death", open = after(adventure("fight"), ends_battle(false)) },
  { name = "a receipt", open = after(adventure("fight"), ends_battle(false), press("Revive")) },
  { name = "an Adventure's result", open = after(adventure("rest"), "TopBar/Menu", press("Give up", "Give up")) },
}
