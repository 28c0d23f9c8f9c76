local function link(links, a, b)
  local known = links[a]
  if not known then known = {} links[a] = known end
  known[b] = true
end
local function unlink(links, a, b)
  local known = links[a]
  if not (known and known[b]) then return false end
  known[b] = nil
  return true
end
local function shared(links, a, b)
  local mine, theirs, count = links[a], links[b], 0
  if not mine or not theirs then return 0 end
  for id in pairs(mine) do
    if theirs[id] then count = count + 1 end
  end
  return count
end

return function()
  local links, total = {}, 0
  for i = 0, 3999 do link(links, i % 200, (i * i + i // 200 * 3) % 61) end
  for i = 0, 999 do
    if unlink(links, i % 200, i % 61) then total = total + 1 end
  end
  for i = 0, 1999 do total = total + shared(links, i % 200, i * 13 % 211) end
  return total
end
