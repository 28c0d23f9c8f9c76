return function()
  local values, total = {}, 0
  for i = 0, 1999 do values[i + 1] = i * 7919 % 1000 end
  for round = 1, 10 do
    local scaled, histogram, all = {}, { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }, true
    for i = 1, 2000 do
      local value = values[i]
      if value % 2 == 0 then total = total + value * round end
      scaled[i] = value // round
    end
    for i = 1, 2000 do
      local value = scaled[i]
      if value > 50 then total = total + 1 end
      if value < 0 then all = false end
      local bin = value % 10 + 1
      histogram[bin] = histogram[bin] + 1
    end
    if all then
      for i = 1, 2000 do
        if scaled[i] > 90 then total = total + i - 1 break end
      end
    end
    total = total + histogram[7]
  end
  return total
end
