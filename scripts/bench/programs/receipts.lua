local format, concat, match = string.format, table.concat, string.match
local sub, find, byte, upper = string.sub, string.find, string.byte, string.upper
return function()
  local total = 0
  for round = 0, 29 do
    local lines = {}
    for i = 0, 99 do lines[i + 1] = format("%d,item-%d,%04d", i, i * round % 17, i * 3) end
    for line in concat(lines, "\n"):gmatch("[^\n]+") do
      local id, name, price = match(line, "([^,]*),([^,]*),(.*)")
      if sub(name, 1, 6) == "item-1" or sub(name, -1) == "7" then total = total + tonumber(price) end
      total = total + tonumber(id) + #upper(name) + byte(sub(name, 6)) + find(line, "-", 1, true) - 1
    end
  end
  return total
end
