local max, unpack = math.max, table.unpack
local STEPS = { { 1, 0 }, { 0, 2 }, { -1, 1 } }

local function move(state, step)
  local x, y, old = state.x, state.y, state.trail
  local n = #old
  local trail = { unpack(old, n > 3 and n - 2 or 1, n) }
  trail[#trail + 1] = x + y
  return { x = x + step[1], y = y + step[2], gold = state.gold, trail = trail }
end

local function earn(state, pay)
  return { x = state.x, y = state.y, gold = state.gold + pay.amount * (pay.bonus or 1), trail = state.trail }
end

return function()
  local state, total = { x = 0, y = 0, gold = 0, trail = {} }, 0
  for i = 0, 5999 do
    state = move(state, STEPS[i % 3 + 1])
    state = earn(state, i % 4 == 0 and { amount = i, bonus = 2 } or { amount = 3 })
    local trail = state.trail
    total = total + trail[1] + max(0, unpack(trail, 2))
  end
  return total + state.gold
end
