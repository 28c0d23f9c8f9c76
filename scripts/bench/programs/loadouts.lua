local DEFAULTS = { speed = 1, power = 2, range = 3 }
local function sum(values)
  local total = 0
  for i = 1, #values do total = total + values[i] end
  return total
end
local function split(value) return value // 10, value % 10 end
return function()
  local total, a, b = 0, 1, 2
  for i = 0, 7999 do
    local tens, ones = split(i)
    local options = { speed = DEFAULTS.speed, power = ones, range = DEFAULTS.range }
    local others = { power = options.power, range = options.range }
    local pair = { tens, ones }
    local all = { pair[1], pair[2], options.speed, pair[1], pair[2] }
    a, b = b, (a + b) % 1000
    total = total + sum(all) + sum({ others.power, others.range, a })
  end
  return total
end
