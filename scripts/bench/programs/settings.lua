local DEFAULTS = { width = 1, height = 2, depth = 3, label = "box" }

local function configure(overrides)
  return {
    width = overrides.width or DEFAULTS.width,
    height = overrides.height or DEFAULTS.height,
    depth = overrides.depth or DEFAULTS.depth,
    label = overrides.label or DEFAULTS.label,
  }
end

local function total(values)
  local sum = 0
  for i = 1, #values do sum = sum + values[i] end
  return sum
end

return function()
  local result, a, b = 0, 0, 1
  for i = 0, 3999 do
    local options = configure(i % 2 == 0 and { width = i % 9 } or { height = i % 4, depth = 2 })
    local grown = { width = options.width, height = options.height, depth = options.depth + 1, label = options.label }
    local list = { i, a, b, 4 }
    local first, second, rest = list[1], list[2], { list[3], list[4] }
    local joined = { rest[1], rest[2], first, list[1], list[2], list[3], list[4] }
    a, b = b, (a + b) % 1000
    result = (result + grown.width * grown.height * grown.depth + second + total(joined) + total({ a, b })) % 1000003
  end
  return result
end
