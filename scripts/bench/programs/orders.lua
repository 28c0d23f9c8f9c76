return function()
  local orders, count, total = {}, 2000, 0
  for id = 0, count - 1 do
    orders[id + 1] = { id = id, price = id * 37 % 200 + 1, quantity = id % 5 + 1, isPaid = id % 3 ~= 0 }
  end
  for least = 0, 199, 5 do
    for i = 1, count do
      local order = orders[i]
      if order.isPaid then
        local price = order.price
        if price > least then total = total + price * order.quantity end
      end
    end
    local unpaid, n = {}, 0
    for i = 1, count do
      local order = orders[i]
      if not order.isPaid then
        n = n + 1
        unpaid[n] = order.id
      end
    end
    total = total + unpaid[least + 1] + n
    local wanted = least * 5
    for i = 1, count do
      local order = orders[i]
      if order.price * order.quantity == wanted then
        total = total + 1
        break
      end
    end
    local all = 1
    for i = 1, count do
      if orders[i].price + least <= 20 then
        all = 0
        break
      end
    end
    total = total + all
    for i = 1, count do
      local order = orders[i]
      if order.id > 900 and order.price == least + 1 then
        total = total + order.id
        break
      end
    end
  end
  return total
end
