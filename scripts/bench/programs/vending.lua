local Slot, Machine = {}, {}
Slot.__index, Machine.__index = Slot, Machine
function Slot:take()
  local left = self.left
  if left == 0 then return false end
  self.left = left - 1
  return true
end
function Slot:refill(count) self.left = self.left + count end
function Machine:insert(coin) self.credit = self.credit + coin end
function Machine:buy(index)
  local slot, credit = self.slots[index], self.credit
  local price = slot.price
  if credit < price then return "poor" end
  if not slot:take() then slot:refill(3) return "empty" end
  self.credit, self.earned = credit - price, self.earned + price
  return "sold"
end

return function()
  local machine, refused = setmetatable({ credit = 0, earned = 0, slots = {} }, Machine), 0
  for i = 0, 7 do machine.slots[i + 1] = setmetatable({ price = 10 + i * 3, left = 5 }, Slot) end
  for i = 0, 19999 do
    machine:insert(i * 7 % 30)
    if machine:buy(i % 8 + 1) ~= "sold" then refused = refused + 1 end
  end
  return machine.earned + refused
end
