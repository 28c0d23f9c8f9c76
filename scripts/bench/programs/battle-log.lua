local byte, find, format, gmatch = string.byte, string.find, string.format, string.gmatch
local lower, sub, upper, tonumber = string.lower, string.sub, string.upper, tonumber
local NAMES = { "slime", "golem", "wraith", "mushroom", "boar" }

local function hash(text)
  local value = 0
  for i = 1, #text do
    value = (value * 31 + byte(text, i)) % 1000003
  end
  return value
end

return function()
  local lines, total = {}, 0
  for turn = 0, 2999 do
    lines[turn + 1] = format("%04d %s hits for %d", turn, upper(NAMES[turn % 5 + 1]), turn * 7 % 90)
  end
  for line in gmatch(table.concat(lines, "\n"), "[^\n]+") do
    local parts, n = {}, 0
    for part in gmatch(line, "[^ ]+") do
      n = n + 1
      parts[n] = part
    end
    if sub(parts[2], 1, 2) == "GO" or find(line, "for 1", 1, true) then total = total + tonumber(parts[5]) end
    total = total + hash(lower(sub(parts[2], 1, 3)) .. parts[1])
  end
  return total
end
