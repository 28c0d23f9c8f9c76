return function()
  local students, result = {}, 0
  for i = 0, 299 do
    local scores = {}
    for j = 0, 7 do scores[j + 1] = (i * 31 + j * 17) % 101 end
    students[i + 1] = { name = "s" .. i, year = i % 4, active = i % 5 ~= 0, scores = scores }
  end
  for round = 0, 19 do
    local totals, count, high, low = {}, 0, -math.huge, math.huge
    for i = 1, 300 do
      local student = students[i]
      local scores = student.scores
      if student.active and student.year ~= round % 4 then
        local total = 0
        for j = 1, #scores do total = total + scores[j] end
        count = count + 1
        totals[count] = total
        if total > high then high = total end
        if total < low then low = total end
      end
      for j = 1, #scores do
        if scores[j] == round then result = result + 1 break end
      end
    end
    result = result + high - low
    for i = 1, 50 do result = result + totals[i] end
    local last, weighted, passed = totals[count], 0, 0
    for i = 1, count do
      if totals[i] == last then result = result + i - 1 break end
    end
    for i = 1, count do
      local total = totals[i]
      if total > 400 then weighted, passed = weighted + total * passed, passed + 1 end
    end
    result = result + weighted % 1000
  end
  return result
end
