local Text = require("spec.support.play").module("core/text")

describe("text", function()
  it("fills a place with a whole number and no fraction", function()
    assert.equal("피해 6", Text.say({ ko = "피해 {amount}", en = "" }, "ko", { amount = 12 / 2 }))
  end)

  it("leaves braces inside a value as they are", function()
    assert.equal("{b} 2", Text.say({ ko = "", en = "{a} {b}" }, "en", { a = "{b}", b = 2 }))
  end)

  it("takes the singular for 1 alone", function()
    for count, said in pairs({ [0] = "0 corpses", [1] = "1 corpse", [2] = "2 corpses", ["1,000"] = "1,000 corpses" }) do
      assert.equal(said, Text.say({ ko = "", en = "{n} {n|corpse|corpses}" }, "en", { n = count }))
    end
  end)

  it("separates thousands", function()
    for amount, written in pairs({ [0] = "0", [999] = "999", [15420] = "15,420", [-1e9] = "-1,000,000,000" }) do
      assert.equal(written, Text.withThousands(amount))
    end
  end)

  it("writes seconds as a clock", function()
    assert.equal("2:15", Text.asClock(135.9))
    assert.equal("0:05", Text.asClock(5))
  end)
end)
