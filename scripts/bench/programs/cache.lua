local function create_cache(room, compute)
  local entries, order, misses = {}, {}, 0
  return {
    fetch = function(key)
      local known = entries[key]
      if known then return known end
      local slot = misses % room + 1
      misses = misses + 1
      if misses > room then entries[order[slot]] = nil end
      known = compute(key)
      entries[key], order[slot] = known, key
      return known
    end,
    misses = function() return misses end,
  }
end

return function()
  local cache, total = create_cache(64, function(key) return key * key % 1009 end), 0
  local fetch = cache.fetch
  for i = 0, 29999 do
    total = total + fetch(i % 10 == 0 and i * 7 % 499 or i % 40)
  end
  return total + cache.misses()
end
