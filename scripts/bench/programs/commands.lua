local match, sub, upper, find = string.match, string.sub, string.upper, string.find

local function answer(line)
  local command, target, amount = match(line, "^ *(%S+) (%S+) (%S+)")
  if sub(command, 1, 1) ~= "/" then return "say: " .. line end
  local count = tonumber(amount)
  return upper(sub(command, 2)) .. " -> " .. target .. " x" .. count * 2 .. (count > 50 and "!" or "")
end

return function()
  local verbs, total = { "/give", "/take", "hello", "/summon" }, 0
  for i = 0, 2999 do
    local reply = answer(verbs[i % 4 + 1] .. " player" .. i % 30 .. " " .. i % 100 .. " ")
    total = total + #reply + find(reply, "player", 1, true) - 1
  end
  return total
end
