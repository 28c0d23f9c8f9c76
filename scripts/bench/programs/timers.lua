local function create_emitter()
  local listeners = {}
  return {
    on = function(name, listener)
      local list = listeners[name]
      if not list then list = {} listeners[name] = list end
      list[#list + 1] = listener
      return function()
        local all, kept = listeners[name], {}
        for i = 1, #all do
          if all[i] ~= listener then kept[#kept + 1] = all[i] end
        end
        listeners[name] = kept
      end
    end,
    emit = function(name, amount)
      local list = listeners[name]
      if not list then return end
      for i = 1, #list do list[i](amount) end
    end,
  }
end

local function every(period, listener)
  local calls = 0
  return function(amount)
    calls = calls + 1
    if calls % period == 0 then listener(amount) end
  end
end

return function()
  local emitter, total = create_emitter(), 0
  local on, emit = emitter.on, emitter.emit
  for k = 1, 5 do on("hit", every(k, function(amount) total = total + amount * k end)) end
  for i = 0, 4999 do
    local off = i % 10 == 0 and on("hit", function() total = total - i end)
    emit("hit", i % 7)
    emit("miss", 1)
    if off then off() end
  end
  return total
end
