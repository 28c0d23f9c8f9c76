return function()
  local visited, heat, x, y, seed, total, hottest = {}, {}, 0, 0, 1, 0, 0
  for _ = 1, 10000 do
    seed = (seed * 75 + 74) % 65537
    if seed % 2 == 0 then x = (x + seed % 5 + 38) % 40 else y = (y + seed % 7 + 37) % 40 end
    local key = x .. "," .. y
    if visited[key] then heat[key] = (heat[key] or 0) + 1 else visited[key], total = true, total + 1000 end
  end
  for _, count in pairs(heat) do
    total = total + 1
    if count > hottest then hottest = count end
  end
  return total + hottest
end
