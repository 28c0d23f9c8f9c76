return function()
  local state, ranked, numbers, names, result = 3, {}, {}, {}, 0
  for i = 0, 1499 do
    state = (state * 1103 + 12345) % 65536
    local name = "p" .. state
    state = (state * 1103 + 12345) % 65536
    ranked[i + 1] = { name = name, score = state % 100, time = i }
    numbers[i + 1], names[i + 1] = (state % 100 * 977 + i) % 5000, name
  end
  table.sort(ranked, function(a, b)
    local first, second = a.score, b.score
    if first ~= second then return first > second end
    return a.time < b.time
  end)
  table.sort(numbers)
  table.sort(names)
  for i = 1, 1500 do result = (result + ranked[i].time * (i - 1) + numbers[i] + #names[i]) % 1000003 end
  return result
end
