local byte, char, concat, sub = string.byte, string.char, table.concat, string.sub

local function shift(text, by)
  local parts = {}
  for i = 1, #text do
    local code = byte(text, i)
    parts[i] = char(code >= 97 and code <= 122 and (code - 97 + by) % 26 + 97 or code)
  end
  return concat(parts)
end

local function compress(text)
  local parts, size, count, last = {}, 0, 1, byte(text, 1)
  for i = 2, #text + 1 do
    local code = byte(text, i)
    if code == last then
      count = count + 1
    else
      size = size + 1
      parts[size], count, last = char(last) .. count, 1, code
    end
  end
  return concat(parts)
end

return function()
  local parts = {}
  for i = 0, 999 do parts[i + 1] = "turn " .. i .. ": hero hits for " .. i * 7 % 30 .. "; " end
  local log = concat(parts)
  local total = #log
  for round = 0, 39 do
    local secret = shift(sub(log, round * 100 + 1, round * 100 + 150), round)
    total = total + #compress(secret) + #secret:upper():gsub(" ", "")
  end
  return total
end
