local TEAMS = { "dig", "haul", "bury", "mourn" }
local function compose(steps)
  return function(value)
    for i = 1, #steps do value = steps[i](value) end
    return value
  end
end
return function()
  local workers, total = {}, 0
  for id = 0, 499 do
    workers[id + 1] = { id = id, team = TEAMS[id % 4 + 1], pay = id * 37 % 101, active = id % 3 ~= 0 }
  end
  for month = 0, 19 do
    local net = compose({
      function(pay) return pay + month end,
      function(pay) return pay * 2 end,
      function(pay) return pay > 30 and pay - 30 or 0 end,
    })
    local paid, count, sums, most, first = {}, 0, {}, 0, -1
    for i = 1, #workers do
      local w = workers[i]
      if w.active then count = count + 1 paid[count] = { id = w.id, team = w.team, pay = net(w.pay), active = true } end
    end
    for i = 1, count do local w = paid[i] sums[w.team] = (sums[w.team] or 0) + w.pay end
    for _, sum in pairs(sums) do if sum > most then most = sum end end
    for i = 1, count do if paid[i].pay > 150 then first = i - 1 break end end
    total = total + most + first
    for i = 1, count do if paid[i].pay == 0 then total = total + 1 break end end
  end
  return total
end
