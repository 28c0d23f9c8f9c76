local created = 0
local function is_alive(self) return self.hp > 0 end
local function heal(self) self.hp = self.maxHp end
local function take_damage(self, amount)
  local hp = self.hp - amount
  self.hp = hp > 0 and hp or 0
end
local Knight = { isAlive = is_alive, heal = heal, power = function() return 7 end }
function Knight:takeDamage(amount)
  amount = amount - self.armor
  take_damage(self, amount > 1 and amount or 1)
end
local Mage = { isAlive = is_alive, heal = heal, takeDamage = take_damage }
function Mage:power()
  local mana = (self.mana + 1) % 4
  self.mana = mana
  return 3 + mana * 2
end
Knight.__index, Mage.__index = Knight, Mage

return function()
  local units, kills = {}, 0
  for i = 0, 199 do
    created = created + 1
    units[i + 1] = i % 3 ~= 0 and setmetatable({ id = created, team = i % 2, maxHp = 40, hp = 40, armor = 2 }, Knight)
      or setmetatable({ id = created, team = i % 2, maxHp = 25, hp = 25, mana = 0 }, Mage)
  end
  for turn = 0, 99 do
    for i = 0, 199 do
      local attacker, target = units[i + 1], units[(i * 7 + turn) % 200 + 1]
      if attacker.team ~= target.team then
        target:takeDamage(attacker:power())
        if not target:isAlive() then kills = kills + 1 target:heal() end
      end
    end
  end
  return kills
end
