local function depths(edges, start)
  local found, queue, head, tail = { [start] = 0 }, { start }, 1, 1
  while head <= tail do
    local node = queue[head]
    local nexts, depth = edges[node], found[node] + 1
    for i = 1, #nexts do
      local to = nexts[i]
      if not found[to] then tail = tail + 1 found[to], queue[tail] = depth, to end
    end
    head = head + 1
  end
  return found
end
return function()
  local edges, total = {}, 0
  for node = 0, 999 do edges[node] = { (node * 7 + 1) % 1000, (node * 13 + 5) % 1000, (node + 1) % 1000 } end
  for start = 0, 9 do
    local levels = {}
    for node, depth in pairs(depths(edges, start)) do
      total = total + node * depth
      if not levels[depth] then levels[depth], total = true, total + 1 end
    end
  end
  return total
end
