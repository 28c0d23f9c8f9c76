local setmetatable, floor = setmetatable, math.floor

local Vector = {}
Vector.__index = Vector

function Vector:plus(other)
  return setmetatable({ x = self.x + other.x, y = self.y + other.y }, Vector)
end

function Vector:times(factor)
  return setmetatable({ x = self.x * factor, y = self.y * factor }, Vector)
end

local Particle = {}
Particle.__index = Particle

function Particle:update(seconds)
  local velocity = self.velocity
  local position = self.position:plus(velocity:times(seconds))
  self.position = position
  local x = position.x
  if x > 50 or x < -50 then
    self.velocity = setmetatable({ x = -velocity.x, y = velocity.y }, Vector)
    self.bounces = self.bounces + 1
  end
end

function Particle:score()
  return self.bounces
end

local Heavy = { update = Particle.update }
Heavy.__index = Heavy

function Heavy:score()
  return self.bounces * 2 + floor(self.position.y)
end

return function()
  local particles = {}
  for i = 0, 199 do
    particles[i + 1] = setmetatable({
      position = setmetatable({ x = i % 40, y = i % 7 }, Vector),
      velocity = setmetatable({ x = i % 13 * 4 - 20, y = i % 5 }, Vector),
      bounces = 0,
    }, i % 3 == 0 and Heavy or Particle)
  end
  local total = 0
  for _ = 1, 80 do
    for i = 1, #particles do
      local particle = particles[i]
      particle:update(0.25)
      total = total + particle:score()
    end
  end
  return total
end
