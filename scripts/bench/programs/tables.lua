local function count_primes(limit)
  local is_prime, count = {}, 0
  for n = 1, limit do
    is_prime[n] = true
  end
  for n = 2, limit do
    if is_prime[n] then
      count = count + 1
      for multiple = n * n, limit, n do
        is_prime[multiple] = false
      end
    end
  end
  return count
end

local function best_load(weights, room)
  local best = {}
  for left = 1, room + 1 do
    best[left] = 0
  end
  for i = 1, #weights do
    local weight = weights[i]
    for left = room + 1, weight + 1, -1 do
      local with = best[left - weight] + weight + 3
      if with > best[left] then best[left] = with end
    end
  end
  return best[room + 1]
end

local function push(items, value)
  local at = #items + 1
  while at > 1 do
    local parent = at >> 1
    local above = items[parent]
    if above <= value then break end
    items[at] = above
    at = parent
  end
  items[at] = value
end

return function()
  local heap, weights = {}, {}
  for i = 0, 7999 do
    push(heap, i * 7919 % 10007 - i)
  end
  for i = 0, 59 do
    weights[i + 1] = i * 17 % 40 + 1
  end
  return count_primes(40000) + best_load(weights, 1000) + heap[1]
end
