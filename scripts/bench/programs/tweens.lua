local function tween(from, to, length, apply)
  local elapsed = 0
  return function(delta)
    elapsed = elapsed + delta
    if elapsed > length then elapsed = length end
    apply(from + (to - from) * elapsed)
    return elapsed < length
  end
end

return function()
  local running, total = {}, 0
  for frame = 0, 1999 do
    running[#running + 1] = tween(frame % 10, 20, 5 + frame % 15, function(value) total = total + value end)
    local kept = 0
    for i = 1, #running do
      local step = running[i]
      running[i] = nil
      if step(1) then kept = kept + 1 running[kept] = step end
    end
  end
  return total
end
