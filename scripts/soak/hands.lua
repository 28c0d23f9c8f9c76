-- Plays the arena with keys and mouse alone. The veteran bot looks at the client's arena and says what it wants.
local play = require("spec.support.play")

local inputs = play.module("arena/stream/input")
local headings = play.module("arena/world/heading")
local nearby = play.module("arena/world/nearby")
local variants = play.module("bots/survival-variants")
local RECIPES = play.module("content/arena/recipes").RECIPES
local SEATS = play.module("content/arena/looks").WHEEL_SEATS

local DECISION_TICKS, WHEEL_TICKS = 6, 9
local LEAN = 0.3

local Hands = {}
Hands.__index = Hands

function Hands.new(visit)
  return setmetatable({ visit = visit, player = visit.player, down = {}, input = inputs.createInput() }, Hands)
end

function Hands:setKey(key, is_down)
  if is_down ~= (self.down[key] == true) then
    self.player[is_down and "hold" or "release"](self.player, key)
  end
  self.down[key] = is_down
end

function Hands:walk(move)
  local heading = move ~= inputs.STANDING and inputs.headingOfMove(move) + 1
  local x, y = heading and headings.HEADING_X[heading] or 0, heading and headings.HEADING_Y[heading] or 0
  self:setKey("W", y > LEAN)
  self:setKey("A", x < -LEAN)
  self:setKey("S", y < -LEAN)
  self:setKey("D", x > LEAN)
end

function Hands:pointAt(degrees)
  local point = self.visit:towards(math.cos(math.rad(degrees)), math.sin(math.rad(degrees)))
  self.player:moveMouse(point.x, point.y)
end

--- The cursor serves the wheel while that is held, and else follows the nearest enemy with the button down.
function Hands:useMouse(arena)
  if self.wheel then
    if arena.tick >= self.wheel then
      self.player:pointerUp(nil, "right")
      self.wheel = nil
    end
    return
  end
  local hero, foe = arena.hero, nearby.foeNearestHero(arena, arena.hero, 9)
  self:pointAt(foe and math.deg(math.atan(foe.y - hero.y, foe.x - hero.x)) or 0)
  if not self.attacks then
    self.player:pointerDown(self.visit:towards(0, 1))
    self.attacks = true
  end
end

function Hands:letGo()
  self:walk(inputs.STANDING)
  if self.wheel then
    self.player:pointerUp(nil, "right")
  end
  if self.attacks then
    self.player:pointerUp()
  end
  self.wheel, self.attacks = nil, false
end

function Hands:summon(arena, choice)
  if arena.legion.roster[choice + 1] == arena.legion.lastSummoned then
    return self.player:press("K")
  end
  local seat = math.rad(SEATS[choice + 1])
  self.player:pointerDown(self.visit:towards(math.cos(seat), math.sin(seat)), "right")
  self.wheel = arena.tick + WHEEL_TICKS
end

function Hands:refine(arena, choice)
  local row = 0
  for place = 1, choice + 1 do
    row = row + (RECIPES[arena.legion.roster[place]] and 1 or 0)
  end
  self.player:press("Space")
  self.player:press("Alpha" .. row)
end

--- The list shows the newest kinds first, so tier 1 is at its end.
function Hands:dismiss(arena)
  self:letGo()
  self.player:press("Tab")
  if self.visit:shows("GravehandArenaMenus/Legion") then
    self.visit:click("Minions/Minion" .. #self.player:look("Legion/Panel/Minions").children)
    self.visit.world:advance(play.READING_SECONDS)
    self.player:press("X")
    self.visit:click("Legion/Panel/Close")
  end
  self.decidedAt = arena.tick
end

function Hands:formation()
  self.player:press("Q")
end

function Hands:pick(_, choice)
  self:letGo()
  self.visit.world:advance(1)
  self.player:press("Alpha" .. choice + 1)
end

--- One look at the arena, and what follows from it.
function Hands:act(arena)
  local input = self.input
  if #arena.growth.offer + #arena.carried.offer == 0 then
    self:useMouse(arena)
    if arena.tick < (self.decidedAt or 0) + DECISION_TICKS then
      return
    end
  end
  self.decidedAt, input.order = arena.tick, "none"
  -- The bot decides only in every sixth tick, which a frame may skip.
  local seen = setmetatable({ tick = arena.tick - arena.tick % DECISION_TICKS }, { __index = arena })
  variants.decideAs(seen, "veteran", {}, input)
  self:walk(input.move)
  if input.explode then
    self.player:press("E")
  end
  if Hands[input.order] and (input.order == "pick" or not self.wheel) then
    Hands[input.order](self, arena, input.choice)
  end
end

return Hands
