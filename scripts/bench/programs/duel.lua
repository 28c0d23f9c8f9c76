local setmetatable = setmetatable

local function hurt(self, amount)
  amount = amount - self.guard
  if amount > 0 then self.health = self.health - amount end
  self.guard = 0
end

local function act(self, turn, other)
  local move = self:choose(turn)
  if move == 0 then
    hurt(other, other.is_knight and self.power + 1 or self.power)
  elseif move == 1 then
    self.guard = self.guard + 3
  else
    local health = self.health + 2
    self.health = health < 60 and health or 60
  end
end

local Knight, Priest = { is_knight = true }, {}
Knight.__index, Priest.__index = Knight, Priest

function Knight.choose(_, turn)
  return turn % 3 == 0 and 1 or 0
end

function Priest:choose(turn)
  return self.health < 20 and turn % 2 == 0 and 2 or 0
end

return function()
  local total = 0
  for round = 0, 999 do
    local knight = setmetatable({ health = 50, power = 4 + round % 5, guard = 0 }, Knight)
    local priest = setmetatable({ health = 45, power = 3 + round % 4, guard = 0 }, Priest)
    local turn = 0
    while knight.health > 0 and priest.health > 0 do
      act(knight, turn, priest)
      act(priest, turn, knight)
      total = total + turn
      turn = turn + 1
    end
  end
  return total
end
