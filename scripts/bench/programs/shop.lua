local floor, pairs, setmetatable = math.floor, pairs, setmetatable
local Percent, Flat, Basket = {}, {}, {}
Percent.__index, Flat.__index, Basket.__index = Percent, Flat, Basket

function Percent:apply(price)
  return price - price * self.share // 100
end

function Flat:apply(price)
  price = price - self.amount
  return price > 1 and price or 1
end

function Basket:average()
  return self.bought == 0 and 0 or floor(self.spent / self.bought + 0.5)
end

function Basket:buy(name, price)
  local counts = self.counts
  counts[name] = (counts[name] or 0) + 1
  self.spent = self.spent + price
  self.bought = self.bought + 1
end

function Basket:count_of(name)
  return self.counts[name] or 0
end

local PRICES = { sword = 120, shield = 80, potion = 15, scroll = 40, ring = 300, boots = 55 }

return function()
  local discounts = {
    setmetatable({ share = 10 }, Percent),
    setmetatable({ amount = 20 }, Flat),
    setmetatable({ share = 25 }, Percent),
  }
  local total = 0
  for day = 0, 299 do
    local basket, takings = setmetatable({ counts = {}, spent = 0, bought = 0 }, Basket), {}
    for name, price in pairs(PRICES) do
      for visit = 0, 7 do
        local paid = discounts[(day + visit) % 3 + 1]:apply(price)
        basket:buy(name, paid)
        takings[name] = (takings[name] or 0) + paid
      end
    end
    for name, taken in pairs(takings) do
      total = total + taken + basket:count_of(name)
    end
    total = total + basket:average()
  end
  return total
end
