local byte = string.byte

local function tokenize(text)
  local tokens, n, value = {}, 0, nil
  for i = 1, #text do
    local code = byte(text, i)
    if code >= 48 and code <= 57 then
      value = (value or 0) * 10 + code - 48
    elseif value then
      n = n + 1
      tokens[n], value = { kind = "number", value = value }, nil
    elseif code ~= 32 then
      n = n + 1
      tokens[n] = { kind = "operator", sign = code }
    end
  end
  return tokens
end

local function evaluate(tokens)
  local stack, top = {}, 0
  for i = 1, #tokens do
    local token = tokens[i]
    if token.kind == "number" then
      top = top + 1
      stack[top] = token.value
    else
      local right = stack[top]
      top = top - 1
      stack[top] = token.sign == 43 and stack[top] + right or stack[top] * right
    end
  end
  return stack[1]
end

return function()
  local total = 0
  for i = 0, 1499 do
    total = total + evaluate(tokenize(i .. " 12 + " .. i % 9 .. " * 300 " .. i * 3 .. " + + "))
  end
  return total
end
