local function first_at_least(spans, time)
  local low, high = 0, #spans
  while low < high do
    local middle = (low + high) >> 1
    if spans[middle + 1].stop < time then low = middle + 1 else high = middle end
  end
  return low
end

return function()
  local spans, merged, total, last = {}, {}, 0, nil
  for i = 0, 1999 do
    local start = i * 7919 % 50021
    spans[i + 1] = { start = start, stop = start + i % 30 }
  end
  table.sort(spans, function(a, b) return a.start < b.start end)
  for i = 1, 2000 do
    local span = spans[i]
    if not last or span.start > last.stop then
      last = { start = span.start, stop = span.stop }
      merged[#merged + 1] = last
    elseif span.stop > last.stop then
      last.stop = span.stop
    end
  end
  for time = 0, 49999, 25 do total = total + first_at_least(merged, time) end
  return total
end
