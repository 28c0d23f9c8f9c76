local DY, DX = { 1, -1, 0, 0 }, { 0, 0, 1, -1 }

return function()
  local size, grid, visited, islands = 90, {}, {}, 0
  for r = 0, size - 1 do
    local row, marks = {}, {}
    for c = 0, size - 1 do row[c + 1], marks[c + 1] = (r * r * 3 + c * 7 + r * c) % 10, false end
    grid[r + 1], visited[r + 1] = row, marks
  end
  local ys, xs = {}, {}
  for r = 1, size do
    local row, marks = grid[r], visited[r]
    for c = 1, size do
      if not marks[c] and row[c] >= 4 then
        local head, tail = 1, 1
        islands, ys[1], xs[1], marks[c] = islands + 1, r, c, true
        while head <= tail do
          local y, x = ys[head], xs[head]
          head = head + 1
          for d = 1, 4 do
            local ny, nx = y + DY[d], x + DX[d]
            if ny >= 1 and nx >= 1 and ny <= size and nx <= size and not visited[ny][nx] and grid[ny][nx] >= 4 then
              tail = tail + 1
              visited[ny][nx], ys[tail], xs[tail] = true, ny, nx
            end
          end
        end
      end
    end
  end
  local above
  for r = 1, size do
    local row, cost, left = grid[r], {}, r == 1 and 0 or math.huge
    for c = 1, size do
      if above and above[c] < left then left = above[c] end
      left = left + row[c]
      cost[c] = left
    end
    above = cost
  end
  return islands * 1000 + above[size]
end
