return function()
  local counts, seen, names, seed = {}, {}, {}, 7
  for i = 0, 199 do names[i + 1] = "item" .. i end
  local function roll_next() seed = (seed * 1103 + 12345) % 65536 return seed end
  for _ = 1, 30000 do
    local roll = roll_next()
    local name, key = names[roll % 200 + 1], roll % 977
    counts[name] = (counts[name] or 0) + 1
    if seen[key] then seen[key] = nil else seen[key] = true end
  end
  local total = 0
  for name, count in pairs(counts) do total = total + count * #name end
  for value in pairs(seen) do total = total + value + 1 end
  return total
end
