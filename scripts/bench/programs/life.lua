local function count_neighbours(grid, x, y)
  local count = 0
  for ny = y - 1, y + 1 do
    if ny >= 1 and ny <= 40 then
      local row = grid[ny]
      for nx = x - 1, x + 1 do
        if nx >= 1 and nx <= 40 and (nx ~= x or ny ~= y) then count = count + row[nx] end
      end
    end
  end
  return count
end

return function()
  local grid, total = {}, 0
  for y = 0, 39 do
    local row = {}
    for x = 0, 39 do
      row[x + 1] = (x * x + y * 7) % 5 < 2 and 1 or 0
    end
    grid[y + 1] = row
  end
  for _ = 1, 10 do
    local next_grid = {}
    for y = 1, 40 do
      local row, next_row = grid[y], {}
      for x = 1, 40 do
        local count = count_neighbours(grid, x, y)
        next_row[x] = (count == 3 or count == 2 and row[x] == 1) and 1 or 0
      end
      next_grid[y] = next_row
    end
    grid = next_grid
    for y = 1, 40 do
      local row = grid[y]
      for x = 1, 40 do
        total = total + row[x]
      end
    end
  end
  return total
end
