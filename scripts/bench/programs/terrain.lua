local byte = string.byte

local function blur(cells, width, height)
  local result = {}
  for y = 0, height - 1 do
    for x = 0, width - 1 do
      local sum, count = 0, 0
      for ny = y - 1, y + 1 do
        for nx = x - 1, x + 1 do
          if nx >= 0 and ny >= 0 and nx < width and ny < height then
            sum, count = sum + cells[ny * width + nx + 1], count + 1
          end
        end
      end
      result[y * width + x + 1] = sum // count
    end
  end
  return result
end

local function distance(a, b)
  local rows, letters = {}, { byte(b, 1, -1) }
  for i = 0, #a do
    local row, above, letter = { i }, rows[i], byte(a, i)
    for j = 1, #b do
      local best = j
      if above then
        best = above[j] + (letter == letters[j] and 0 or 1)
        local down, right = above[j + 1] + 1, row[j] + 1
        if down < best then best = down end
        if right < best then best = right end
      end
      row[j + 1] = best
    end
    rows[i + 1] = row
  end
  return rows[#a + 1][#b + 1]
end

return function()
  local cells = {}
  for y = 0, 29 do
    for x = 0, 29 do cells[y * 30 + x + 1] = (x * 37 + y * 91) % 256 end
  end
  for _ = 1, 3 do cells = blur(cells, 30, 30) end
  return cells[15 * 30 + 16] + distance(("necromancer"):rep(10), ("grave romance"):rep(9))
end
