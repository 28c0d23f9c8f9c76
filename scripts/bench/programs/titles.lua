local concat, find, gmatch = table.concat, string.find, string.gmatch
local rep, sub, upper = string.rep, string.sub, string.upper
local TITLES = { "the bone king", "  warden of ash ", "old grey widow", "a leech", "powder monk of the deep" }

return function()
  local total = 0
  for i = 0, 2999 do
    local words, n = {}, 0
    for word in gmatch(TITLES[i % 5 + 1], "[^ ]+") do
      n = n + 1
      words[n] = #word > 2 and upper(sub(word, 1, 1)) .. sub(word, 2) or word
    end
    local title = concat(words, " ")
    local line = title .. rep(".", 26 - #title) .. " lv." .. i % 99
    total = total + #line + (find(line, "of", 1, true) or 0) - 1 + (sub(line, -1) == "7" and 1 or 0)
  end
  return total
end
