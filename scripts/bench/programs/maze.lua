local WIDTH = 48
local DX, DY = { 1, 0, -1, 0 }, { 0, 1, 0, -1 }

local function distances(walls, start_x, start_y)
  local found, queue, first, last = { [start_x .. "," .. start_y] = 0 }, { { start_x, start_y } }, 1, 1
  while first <= last do
    local cell = queue[first]
    first = first + 1
    local x, y = cell[1], cell[2]
    local distance = found[x .. "," .. y] + 1
    for way = 1, 4 do
      local nx, ny = x + DX[way], y + DY[way]
      if nx >= 0 and ny >= 0 and nx < WIDTH and ny < WIDTH and not walls[ny + 1][nx + 1] then
        local key = nx .. "," .. ny
        if not found[key] then
          found[key] = distance
          last = last + 1
          queue[last] = { nx, ny }
        end
      end
    end
  end
  return found
end

return function()
  local walls, total = {}, 0
  for y = 0, WIDTH - 1 do
    local row = {}
    for x = 0, WIDTH - 1 do
      row[x + 1] = (x * 7 + y * 13) % 11 == 3
    end
    walls[y + 1] = row
  end
  for start = 0, 1 do
    for _, distance in pairs(distances(walls, start, 0)) do
      total = total + distance
    end
  end
  return total
end
