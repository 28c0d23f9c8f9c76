local function make_counter(step)
  local count = 0
  return { next = function() count = count + step return count end, reset = function() count = 0 end }
end
local function compose(steps)
  return function(value)
    for i = 1, #steps do value = steps[i](value) end
    return value
  end
end
local function adder(amount) return function(value) return value + amount end end
local function memoize(compute)
  local cache = {}
  return function(value)
    local result = cache[value]
    if not result then result = compute(value) cache[value] = result end
    return result
  end
end

return function()
  local counters, result = { make_counter(1), make_counter(2), make_counter(3), make_counter(4) }, 0
  local pipeline = compose({ adder(3), function(x) return x * 2 end, function(x) return x % 1009 end, adder(-1) })
  local digits = memoize(function(n)
    local sum = 0
    while n > 0 do sum, n = sum + n % 10, n // 10 end
    return sum
  end)
  for i = 0, 14999 do
    local counter = counters[i % 4 + 1]
    if i % 101 == 0 then counter.reset() end
    result = (result + digits(pipeline(counter.next()) + 1) + adder(i)(1)) % 1000003
  end
  return result
end
