local NAMES = { "iron sword", "oak staff", "bone charm", "red potion" }
local concat, find, sub, upper, format, byte =
  table.concat, string.find, string.sub, string.upper, string.format, string.byte
local VOWELS = { a = true, e = true, i = true, o = true, u = true }

local function line_of(row)
  local words, count = {}, 0
  for word in row.name:gmatch("[^ ]+") do
    count = count + 1
    words[count] = upper(sub(word, 1, 1)) .. sub(word, 2)
  end
  return format("#%04d %s: %d gold [%s]", row.id, concat(words, " "), row.price, concat(row.tags, ", "))
end

return function()
  local lines, hash = {}, 0
  for i = 0, 999 do
    lines[i + 1] = line_of({ id = i, name = NAMES[i % 4 + 1], price = i * 3, tags = { "new", "tier" .. i % 5 } })
  end
  for line in concat(lines, "\n"):gmatch("[^\n]+") do
    if find(line, "Sword", 1, true) or sub(line, -6) == "tier3]" then hash = hash + find(line, ":", 1, true) - 1 end
    local vowels = ""
    for at = 7, 12 do
      local letter = sub(line, at, at)
      if VOWELS[letter] then vowels = vowels .. letter end
    end
    hash = (hash * 31 + #vowels + byte(line, 5)) % 1000003
  end
  return hash
end
