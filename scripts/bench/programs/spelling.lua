local byte = string.byte
local WORDS = {
  "necromancer", "gravedigger", "skeleton", "catacomb", "churchyard", "resurrection", "undertaker", "apparition",
}
local function distance(a, b)
  local n, above = #b + 1, {}
  for j = 1, n do above[j] = j - 1 end
  for i = 1, #a do
    local row, letter = { i }, byte(a, i)
    for j = 2, n do
      local best = above[j - 1] + (letter == byte(b, j - 1) and 0 or 1)
      local up, left = above[j] + 1, row[j - 1] + 1
      if up < best then best = up end
      row[j] = left < best and left or best
    end
    above = row
  end
  return above[n]
end
return function()
  local total = 0
  for _ = 1, 4 do for i = 1, #WORDS do for j = 1, #WORDS do total = total + distance(WORDS[i], WORDS[j]) end end end
  return total
end
