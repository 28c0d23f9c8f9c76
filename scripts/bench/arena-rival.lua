-- The arena's chase-and-separate kernel (src/arena/foes/crowd.ts), written by hand for speed alone: one function,
-- parallel
-- arrays, a counting-sort grid, each pair met once, everything in locals. It keeps to the simulation's arithmetic
-- (no `^`, whose last digit differs between C libraries), and must give the same places bit for bit.
local sqrt = math.sqrt

return function(crowd, goal_x, goal_y, spacing)
  local sqrt = sqrt -- luacheck: ignore 431
  local count, xs, ys, paces, holds = crowd.count, crowd.x, crowd.y, crowd.pace, crowd.hold
  local cells, places, ends = crowd.cell, crowd.place, crowd.cellEnd
  local sorted_cell, sorted_x, sorted_y = crowd.sortedCell, crowd.sortedX, crowd.sortedY

  local left, right, bottom, top = goal_x, goal_x, goal_y, goal_y
  for i = 1, count do
    local x, y = xs[i], ys[i]
    local dx, dy = goal_x - x, goal_y - y
    local distance = sqrt(dx * dx + dy * dy)
    if distance > holds[i] then
      local share = paces[i] / distance
      x = x + dx * share
      y = y + dy * share
      xs[i] = x
      ys[i] = y
    end
    if x < left then
      left = x
    elseif x > right then
      right = x
    end
    if y < bottom then
      bottom = y
    elseif y > top then
      top = y
    end
  end

  local size = math.max(spacing, sqrt((right - left) * (top - bottom) / (count * 4 + 128)))
  local scale, columns = 1 / size, math.floor((right - left) / size) + 5
  local cell_count = columns * (math.floor((top - bottom) / size) + 5)
  left, bottom = left - 2 * size, bottom - 2 * size
  for c = 1, cell_count do
    ends[c] = 0
  end
  local float_columns = columns + 0.0
  for i = 1, count do
    local c = (ys[i] - bottom) * scale // 1.0 * float_columns + (xs[i] - left) * scale // 1.0 | 0
    cells[i] = c
    ends[c] = ends[c] + 1
  end
  local placed = 0
  for c = 1, cell_count do
    local held = ends[c]
    ends[c] = placed
    placed = placed + held
  end
  for i = 1, count do
    local c = cells[i]
    local place = ends[c] + 1
    ends[c] = place
    places[i] = place
    sorted_cell[place] = c
    sorted_x[place] = xs[i]
    sorted_y[place] = ys[i]
  end

  local limit, half, above_first, above_last = spacing * spacing, spacing * 0.5, columns - 2, columns + 1
  for a = 1, count do
    local c, x, y = sorted_cell[a], sorted_x[a], sorted_y[a]
    for b = a + 1, ends[c + 1] do
      local dx, dy = sorted_x[b] - x, sorted_y[b] - y
      local squared = dx * dx + dy * dy
      if squared < limit then
        if squared > 0.0 then
          local push = half / sqrt(squared) - 0.5
          dx = dx * push
          dy = dy * push
          sorted_x[b] = sorted_x[b] + dx
          sorted_y[b] = sorted_y[b] + dy
          x = x - dx
          y = y - dy
        else
          x = x - 0.01
        end
      end
    end
    for b = ends[c + above_first] + 1, ends[c + above_last] do
      local dx, dy = sorted_x[b] - x, sorted_y[b] - y
      local squared = dx * dx + dy * dy
      if squared < limit and squared > 0.0 then
        local push = half / sqrt(squared) - 0.5
        dx = dx * push
        dy = dy * push
        sorted_x[b] = sorted_x[b] + dx
        sorted_y[b] = sorted_y[b] + dy
        x = x - dx
        y = y - dy
      end
    end
    sorted_x[a] = x
    sorted_y[a] = y
  end
end
