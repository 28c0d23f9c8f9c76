local SIZE = 60

local function rotate(grid)
  local turned = {}
  for x = 1, SIZE do
    local row = {}
    for y = 1, SIZE do row[y] = grid[SIZE + 1 - y][x] end
    turned[x] = row
  end
  return turned
end

local function best_square(grid, side)
  local sums, best = { {} }, 0
  for x = 1, SIZE + 1 do sums[1][x] = 0 end
  for y = 1, SIZE do
    local cells, above, far, row, running = grid[y], sums[y], sums[y + 1 - side], { 0 }, 0
    for x = 2, SIZE + 1 do
      running = running + cells[x - 1]
      local sum = running + above[x]
      row[x] = sum
      if far and x > side then
        sum = sum - far[x] - row[x - side] + far[x - side]
        if sum > best then best = sum end
      end
    end
    sums[y + 1] = row
  end
  return best
end

return function()
  local grid, total = {}, 0
  for y = 0, SIZE - 1 do
    local row = {}
    for x = 0, SIZE - 1 do row[x + 1] = (x * x + y * 11) % 17 end
    grid[y + 1] = row
  end
  for side = 2, 5 do total, grid = total + best_square(grid, side), rotate(grid) end
  return total
end
