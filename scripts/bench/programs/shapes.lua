local sqrt, floor, setmetatable = math.sqrt, math.floor, setmetatable
local Vector, Box, Disc = {}, {}, {}
Vector.__index, Box.__index, Disc.__index = Vector, Box, Disc
function Vector:plus(other) return setmetatable({ x = self.x + other.x, y = self.y + other.y }, Vector) end
function Vector:times(factor) return setmetatable({ x = self.x * factor, y = self.y * factor }, Vector) end
function Vector:length() local x, y = self.x, self.y return sqrt(x * x + y * y) end
function Box:move(by) self.centre = self.centre:plus(by) end
Disc.move = Box.move
function Box:area() return self.width * self.height end
function Disc:area() return 3 * self.radius * self.radius end
return function()
  local shapes = {}
  for i = 0, 299 do
    shapes[i + 1] = i % 2 == 0
      and setmetatable({ centre = setmetatable({ x = i, y = 1 }, Vector), width = i % 7, height = 3 }, Box)
      or setmetatable({ centre = setmetatable({ x = 2, y = i }, Vector), radius = i % 5 }, Disc)
  end
  local wind, total = setmetatable({ x = 1, y = 2 }, Vector), 0
  for step = 0, 29 do
    for i = 1, 300 do
      local shape = shapes[i]
      shape:move(wind:times(step % 3))
      total = total + shape:area() + floor(shape.centre:length())
    end
  end
  return total + 300
end
