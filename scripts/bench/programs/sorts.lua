local unpack, move = table.unpack, table.move
local function merge_sort(values)
  local n = #values
  if n <= 1 then return values end
  local left, right = merge_sort({ unpack(values, 1, n // 2) }), merge_sort({ unpack(values, n // 2 + 1, n) })
  local merged, i, j, k, nl, nr = {}, 1, 1, 1, #left, #right
  while i <= nl and j <= nr do
    local a, b = left[i], right[j]
    if a <= b then merged[k], i = a, i + 1 else merged[k], j = b, j + 1 end
    k = k + 1
  end
  if i <= nl then return move(left, i, nl, k, merged) end
  return move(right, j, nr, k, merged)
end
return function()
  local values = {}
  for i = 0, 1999 do values[i + 1] = i * 7919 % 2003 end
  local few = { unpack(values, 1, 500) }
  for i = 2, 500 do
    local value, j = few[i], i - 1
    while j >= 1 and few[j] > value do few[j + 1] = few[j] j = j - 1 end
    few[j + 1] = value
  end
  local sorted, sum = merge_sort(values), few[251]
  for i = 1, #sorted do sum = sum + sorted[i] * ((i - 1) % 5) end
  return sum
end
