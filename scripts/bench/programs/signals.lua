local function create_signal()
  local listeners, n = {}, 0
  return {
    listen = function(listener)
      n = n + 1
      listeners[n] = listener
    end,
    emit = function(value)
      for i = 1, n do listeners[i](value) end
    end,
  }
end

local function memoize(compute)
  local known = {}
  return function(n)
    local value = known[n]
    if not value then
      value = compute(n)
      known[n] = value
    end
    return value
  end
end

local function compose(steps)
  local n = #steps
  return function(value)
    for i = 1, n do value = steps[i](value) end
    return value
  end
end

return function()
  local signal, square, total = create_signal(), memoize(function(n) return n * n end), 0
  for weight = 1, 8 do
    local convert = compose({ function(n) return n + weight end, function(n) return n % 100 end, square })
    signal.listen(function(value) total = total + convert(value) end)
  end
  local emit = signal.emit
  for value = 0, 3999 do emit(value) end
  return total
end
