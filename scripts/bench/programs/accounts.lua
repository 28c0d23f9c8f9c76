local function deposit(self, amount)
  self.balance = self.balance + amount
  local history = self.history
  history[#history + 1] = amount
end
local function withdraw(self, amount)
  local cost = amount + self:fee(amount)
  if cost > self.balance then return false end
  self.balance = self.balance - cost
  local history = self.history
  history[#history + 1] = -amount
  return true
end
local Savings = { withdraw = withdraw, fee = function() return 2 end }
function Savings:deposit(amount) deposit(self, amount + amount * self.rate // 100) end
local Checking = { withdraw = withdraw, deposit = deposit }
function Checking.fee(_, amount) return amount > 50 and 1 or 0 end
Savings.__index, Checking.__index = Savings, Checking

return function()
  local accounts, refused = {}, 0
  for i = 0, 999 do
    accounts[i + 1] = i % 3 == 0
        and setmetatable({ id = i, owner = "ann", balance = 0, history = {}, rate = 5 }, Savings)
      or setmetatable({ id = i, owner = "bob", balance = 0, history = {} }, Checking)
  end
  for round = 0, 19 do
    for i = 1, 1000 do
      local account = accounts[i]
      local amount = (account.id * 7 + round * 13) % 100
      if round % 2 == 0 then account:deposit(amount) elseif not account:withdraw(amount) then refused = refused + 1 end
    end
  end
  for i = 1, 1000 do refused = refused + accounts[i].balance + #accounts[i].history end
  return refused
end
