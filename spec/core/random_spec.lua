local Random = require("spec.support.play").module("core/random")

local function draws(random, count)
  local drawn = {}
  for i = 1, count do
    drawn[i] = Random.nextIndex(random, 1000000)
  end
  return drawn
end

describe("a seeded stream", function()
  it("is MRG32k3a: the reference state of six 12345s first gives 0.127011", function()
    local reference = { a0 = 12345, a1 = 12345, a2 = 12345, b0 = 12345, b1 = 12345, b2 = 12345 }
    assert.near(0.127011, Random.nextFraction(reference), 1e-6)
  end)

  it("gives the same numbers whether its seed is held as an integer or a float", function()
    assert.same(draws(Random.createRandom({ 7, 9 }), 50), draws(Random.createRandom({ 7.0, 9.0 }), 50))
  end)

  it("depends on both halves of a 64-bit seed", function()
    local first = draws(Random.createRandom({ 7, 9 }), 3)
    assert.are_not.same(first, draws(Random.createRandom({ 8, 9 }), 3))
    assert.are_not.same(first, draws(Random.createRandom({ 7, 10 }), 3))
  end)

  it("shuffles into every order about equally often, over neighbouring seeds", function()
    local seen, orders = {}, 0
    for seed = 1, 3000 do
      local cards = { "a", "b", "c" }
      Random.shuffle(Random.createRandom({ seed }), cards)
      seen[table.concat(cards)] = (seen[table.concat(cards)] or 0) + 1
    end
    for _, count in pairs(seen) do
      orders = orders + 1
      assert.near(500, count, 70)
    end
    assert.equal(6, orders)
  end)
end)
