local Vec = {}
Vec.__index = Vec
local setmetatable = setmetatable
function Vec:add(other) return setmetatable({ x = self.x + other.x, y = self.y + other.y }, Vec) end
function Vec:scale(factor) return setmetatable({ x = self.x * factor, y = self.y * factor }, Vec) end
function Vec:dot(other) return self.x * other.x + self.y * other.y end

return function()
  local seed, position, total = 7, setmetatable({ x = 0, y = 0 }, Vec), 0
  for _ = 1, 10000 do
    seed = seed * 16807 % 2147483647
    local step = setmetatable({ x = seed % 7 - 3, y = seed % 5 - 2 }, Vec)
    position = position:add(step:scale(2))
    local size = position:dot(step)
    if size < 0 then size = -size end
    total = total + (size > 500 and 500 or size < 5 and 5 or size)
  end
  return total
end
