local play = require("spec.support.play")

local SLOTS = { "weapon", "armor", "helmet", "gloves", "boots", "cape", "ring" }
local BILLION = 1000000000

describe("SlayShop", function()
  local shop, random, stream

  setup(function()
    shop = play.world({ begin = false, loopLimit = false }).server:logic("SlayShop")
    random = play.module("core/random")
    stream = random.createRandom({ 2024 })
  end)

  local function between(least, most)
    return random.nextInteger(stream, least, most)
  end

  local function someSlots(count)
    local slots = { table.unpack(SLOTS) }
    random.shuffle(stream, slots)
    return { table.unpack(slots, 1, count) }
  end

  local function itemsFor(slot, level)
    local items = {}
    for _, item in ipairs(shop:GetAvailableItems(level, BILLION)) do
      if item.slot == slot then
        items[#items + 1] = item
      end
    end
    return items
  end

  --- Slots filled, power and cost of AutoBuy's answer, once it is seen to be a real purchase.
  local function bought(level, gold, slots)
    local result, open, power, cost = shop:AutoBuy(level, gold, slots), {}, 0, 0
    for _, slot in ipairs(slots) do
      open[slot] = true
    end
    for _, item in ipairs(result.purchased) do
      assert(open[item.slot] and item.level <= level, item.id)
      open[item.slot] = nil
      power, cost = power + item.power, cost + item.price
    end
    assert(result.totalCost == cost and result.remainingGold == gold - cost and cost <= gold)
    return { #result.purchased, power, cost }
  end

  local function isBetter(filled, power, cost, best)
    if filled ~= best[1] then
      return filled > best[1]
    end
    return power > best[2] or (power == best[2] and cost < best[3])
  end

  --- Tries every way to fill, or leave empty, each slot.
  local function bruteForce(level, gold, slots)
    local best, shelves = { 0, 0, 0 }, {}
    for index, slot in ipairs(slots) do
      shelves[index] = itemsFor(slot, level)
    end
    local function try(index, filled, power, cost)
      if cost > gold then
        return
      elseif index > #slots then
        best = isBetter(filled, power, cost, best) and { filled, power, cost } or best
        return
      end
      try(index + 1, filled, power, cost)
      for _, item in ipairs(shelves[index]) do
        try(index + 1, filled + 1, power + item.power, cost + item.price)
      end
    end
    try(1, 0, 0, 0)
    return best
  end

  --- The least cost of each total power with every slot filled, by a textbook table that prunes nothing.
  local function costsByPower(level, slots)
    local costs = { [0] = 0 }
    for _, slot in ipairs(slots) do
      local grown, items = {}, itemsFor(slot, level)
      for power, cost in pairs(costs) do
        for _, item in ipairs(items) do
          local total = power + item.power
          grown[total] = math.min(grown[total] or math.maxinteger, cost + item.price)
        end
      end
      costs = grown
    end
    return costs
  end

  it("lists every piece up to the level that the gold can buy", function()
    assert.equal(7 * 5 * 99, #shop:GetAvailableItems(99, BILLION))
    assert.same({}, shop:GetAvailableItems(99, 49))
    local items = shop:GetAvailableItems(3, 250)
    assert.equal(7 * (3 + 2 + 1), #items)
    assert.same(
      { id = "weapon-rare-1", slot = "weapon", level = 1, rarity = "rare", price = 250, power = 8 },
      items[6]
    )
  end)

  it("buys what brute force buys: most slots, then most power, then least gold", function()
    local highestLevel = { 99, 20, 5, 2, 1, 1, 1 }
    for case = 1, 280 do
      local slots = someSlots(case % 7 + 1)
      local level = between(1, highestLevel[#slots])
      local gold = between(0, level * #slots * random.pick(stream, { 60, 200, 600, #slots < 6 and 2600 or 300 }))
      assert.same(bruteForce(level, gold, slots), bought(level, gold, slots), ("level %d, %d gold"):format(level, gold))
    end
  end)

  it("stays exact where brute force is out of reach", function()
    for _, case in ipairs({ { 99, 7 }, { 45, 6 }, { 15, 7 }, { 70, 5 }, { 30, 4 } }) do
      local level, slots = case[1], someSlots(case[2])
      local costs = costsByPower(level, slots)
      for _ = 1, 25 do
        local gold = between(350, 350 + level * #slots * random.pick(stream, { 60, 300, 2600 }))
        local best = { 0, 0, 0 }
        for power, cost in pairs(costs) do
          best = cost <= gold and isBetter(#slots, power, cost, best) and { #slots, power, cost } or best
        end
        assert.same(best, bought(level, gold, slots), ("level %d, %d gold"):format(level, gold))
      end
    end
  end)

  it("buys seven top legendaries at level 99 with a billion gold", function()
    assert.same({ 7, 7 * 212, 7 * 99 * 50 * 50 }, bought(99, BILLION, SLOTS))
  end)

  it("fills a slot once, ignores what is no slot, and buys nothing for nonsense", function()
    assert.equal(1, #shop:AutoBuy(5, 1000, { "ring", "ring", "hat", 7 }).purchased)
    assert.same({ purchased = {}, totalCost = 0, remainingGold = 1000 }, shop:AutoBuy(5, 1000, {}))
    assert.same({}, shop:AutoBuy(0, 1000, SLOTS).purchased)
    assert.same({}, shop:AutoBuy(5, -50, SLOTS).purchased)
    assert.same({}, shop:AutoBuy(5, 0 / 0, SLOTS).purchased)
    assert.same({}, shop:GetAvailableItems(nil, "lots"))
    assert.equal(7 * 5 * 99, #shop:GetAvailableItems(math.maxinteger, math.huge))
  end)
end)
