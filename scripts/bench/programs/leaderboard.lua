local sort = table.sort

local function ranks_higher(a, b)
  local left, right = a.score, b.score
  if left ~= right then return left > right end
  return a.id < b.id
end

return function()
  local players, seed, total = {}, 11, 0
  for id = 0, 3999 do
    seed = seed * 16807 % 2147483647
    players[id + 1] = { id = id, name = "p" .. seed % 9973, score = seed % 500 }
  end
  local ranked, scores, names = table.move(players, 1, 4000, 1, {}), {}, {}
  for i = 1, 4000 do
    local player = players[i]
    scores[i], names[i] = player.score * 3 + player.id, player.name
  end
  sort(ranked, ranks_higher)
  sort(scores)
  sort(names)
  for rank = 0, 99 do
    total = total + ranked[rank + 1].id * rank + scores[rank * 7 + 1] + #names[rank * 11 + 1]
  end
  return total
end
