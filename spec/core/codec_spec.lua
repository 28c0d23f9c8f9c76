local play = require("spec.support.play")
local Codec = play.module("core/codec")
local Random = play.module("core/random")

local LIMIT = 100000

local function any_text(random)
  local bytes = {}
  for i = 1, Random.nextIndex(random, 12) do
    bytes[i] = Random.nextIndex(random, 256)
  end
  return string.char(table.unpack(bytes))
end

local function any_value(random, depth)
  local kind = Random.nextIndex(random, depth > 3 and 4 or 6)
  if kind == 0 then
    return Random.nextInteger(random, -2 ^ 40, 2 ^ 40)
  elseif kind == 1 then
    return (Random.nextFraction(random) - 0.5) * 10 ^ Random.nextInteger(random, -20, 20)
  elseif kind == 2 then
    return any_text(random)
  elseif kind == 3 then
    return Random.nextIndex(random, 2) == 0
  end
  local value = {}
  for i = 1, Random.nextIndex(random, 5) do
    value[kind == 4 and i or any_text(random)] = any_value(random, depth + 1)
  end
  return value
end

describe("the codec", function()
  it("writes JSON with sorted keys, and keeps empty nested tables", function()
    local value = { name = "타격", piles = { {}, { 1, 2.5 } }, done = false, gold = 3.0 }
    assert.equal('{"done":false,"gold":3,"name":"타격","piles":[[],[1,2.5]]}', Codec.encode(value))
  end)

  it("gives back any plain data exactly", function()
    local random = Random.createRandom({ 1 })
    for _ = 1, 400 do
      local value = any_value(random, 0)
      assert.same(value, Codec.decode(Codec.encode(value), LIMIT))
    end
  end)

  it("keeps text that looks like its own escapes", function()
    assert.equal('\\u0022"\\', Codec.decode(Codec.encode('\\u0022"\\'), LIMIT))
  end)

  it("refuses to write what it could not read back", function()
    local loop = {}
    loop[1] = loop
    for _, value in ipairs({ 0 / 0, math.huge, print, loop, { [2] = 1 }, { 1, name = 2 } }) do
      assert.error_matches(function()
        Codec.encode(value)
      end, "cannot be encoded")
    end
  end)

  it("reads nothing from any truncation of a value", function()
    local text = Codec.encode({ deck = { "strike", "bash" }, hero = { hp = 12.5, alive = true } })
    for length = 0, #text - 1 do
      assert.is_nil(Codec.decode(text:sub(1, length), LIMIT))
    end
  end)

  it("reads nothing from other types, infinities, trailing text, deep nesting or oversized text", function()
    for _, text in ipairs({ 7, {}, "1e999", "nan", "[1]x", "[1,]", "[null]", ("["):rep(40) .. ("]"):rep(40) }) do
      assert.is_nil(Codec.decode(text, LIMIT))
    end
    assert.is_nil(Codec.decode("[1,2,3]", 6))
  end)
end)
