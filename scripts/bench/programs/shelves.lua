return function()
  local names, result = {}, 0
  for i = 0, 199 do names[i + 1] = "item" .. i end
  for round = 0, 4 do
    local counts, seen, groups = {}, {}, {}
    for i = 0, 3999 do
      local name = names[(i * i + round) % 200 + 1]
      counts[name] = (counts[name] or 0) + 1
      seen[i * 7 % 500] = true
      local list = groups[i % 16]
      if not list then list = {} groups[i % 16] = list end
      list[#list + 1] = name
    end
    for name, count in pairs(counts) do result = result + #name * count + 1 end
    for value in pairs(seen) do result = result + (value % 2 == 0 and 2 or 1) end
    for key, list in pairs(groups) do result = result + #list * key end
  end
  return result
end
