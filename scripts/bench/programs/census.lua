local TOWNS = { "henesys", "ellinia", "perion", "kerning", "lith", "sleepywood" }

local function push(heap, item)
  local items, before = heap.items, heap.before
  local at = #items + 1
  while at > 1 and before(item, items[at // 2]) do
    items[at] = items[at // 2]
    at = at // 2
  end
  items[at] = item
end

local function pop(heap)
  local items, before = heap.items, heap.before
  local count, at = #items - 1, 1
  local top, last = items[1], items[count + 1]
  items[count + 1] = nil
  if count == 0 then return top end
  while 2 * at <= count do
    local child = 2 * at
    if child < count and before(items[child + 1], items[child]) then child = child + 1 end
    if not before(items[child], last) then break end
    items[at], at = items[child], child
  end
  items[at] = last
  return top
end

return function()
  local heap, result = { items = {}, before = function(a, b) return a < b end }, 0
  for round = 0, 199 do
    local people = {}
    for i = 0, 39 do
      local town = TOWNS[i * round % 6 + 1]
      people[town] = (people[town] or 0) + i
    end
    for town, count in pairs(people) do
      push(heap, count * #town + round)
      result = result + 1 + count
    end
  end
  while #heap.items > 0 do result = (result * 3 + pop(heap)) % 1000003 end
  return result
end
