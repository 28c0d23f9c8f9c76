local min, max, unpack = math.min, math.max, table.unpack
local function buffed(stats, amount)
  return { attack = stats.attack + amount, defense = stats.defense, speed = stats.speed }
end
local function bounds(values) return { low = min(unpack(values)), high = max(unpack(values)) } end

return function()
  local stats, recent, total = { attack = 1, defense = 2, speed = 3 }, { 1, 2, 3 }, 0
  for i = 0, 4999 do
    stats = buffed(stats, i % 3)
    local kept = { recent[2], recent[3] }
    recent = { kept[1], kept[2], stats.attack % 50 }
    local range = bounds(recent)
    total = total + range.high - range.low + stats.defense * stats.speed
  end
  return total
end
