local SYLLABLES = { "ka", "ri", "mo", "zu", "ne", "sha", "to", "lin" }

return function()
  local words, n = {}, 0
  for a = 1, 8 do
    for b = 1, 8 do
      for c = 1, 8 do
        n = n + 1
        words[n] = SYLLABLES[a] .. SYLLABLES[b] .. SYLLABLES[c]
      end
    end
  end
  local counts, seen, seed, total = {}, {}, 7, 0
  for _ = 1, 80000 do
    seed = seed * 16807 % 2147483647
    local word = words[seed % n + 1]
    counts[word] = (counts[word] or 0) + 1
    local ticket = seed % 5000
    if not seen[ticket] then seen[ticket] = true end
    total = total + 1
  end
  local by_count = {}
  for word, count in pairs(counts) do
    local group = by_count[count]
    if group then group[#group + 1] = word else by_count[count] = { word } end
    total = total + 1
  end
  for count, group in pairs(by_count) do
    total = total + #group * #group * count
  end
  return total
end
