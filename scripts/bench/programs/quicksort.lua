local function quicksort(list, low, high)
  if low >= high then return end
  local pivot, i = list[high], low
  for j = low, high - 1 do
    local value = list[j]
    if value < pivot then list[i], list[j], i = value, list[i], i + 1 end
  end
  list[i], list[high] = pivot, list[i]
  quicksort(list, low, i - 1)
  quicksort(list, i + 1, high)
end

return function()
  local list, items = {}, {}
  for i = 0, 2999 do list[i + 1] = (i * i * 31 + 7) % 10007 end
  for id = 0, 1499 do items[id + 1] = { id = id, weight = list[id + 1] * 2000 + id } end
  quicksort(list, 1, 3000)
  table.sort(items, function(a, b) return a.weight > b.weight end)
  return list[1001] + items[701].id
end
