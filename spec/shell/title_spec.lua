local play = require("spec.support.play")

local function enter(options)
  local world = play.world(options)
  local ann = world:join("Ann")
  world:advanceUntil(function()
    return ann:look("GravehandTitle/MetaShop").alpha == 1 and ann:look("GravehandTitle").shown
  end)
  return world, ann
end

describe("the title screen", function()
  it("opens by itself, in Korean, with the sample hand hidden", function()
    local _, ann = enter()
    assert.is_true(ann:sees("서바이벌"))
    assert.is_false(ann:look("/ui/DefaultGroup/CardHand").shown)
  end)

  it("keeps the five sample cards on screen when the creator asks", function()
    local _, ann = enter({ properties = { Gravehand = { ShowSampleHand = true } } })
    assert.is_true(ann:look("CardHand/Card5").shown)
    assert.equal("강타", ann:look("CardHand/Card5/Name").text)
  end)

  it("speaks the creator's language until the player picks their own", function()
    local world, ann = enter({ properties = { Gravehand = { Language = "en" } } })
    assert.is_true(ann:sees("Survival"))
    ann:click("GravehandTitle/Language")
    world:advance(1)
    assert.is_true(ann:sees("서바이벌"))
  end)

  it("changes one player's language and no one else's", function()
    local world, ann = enter()
    local bob = world:join("Bob")
    ann:click("GravehandTitle/Language")
    world:advance(1)
    assert.is_true(ann:sees("Survival"))
    assert.is_true(bob:sees("서바이벌"))
  end)

  it("plays no sound once the player turns it off", function()
    local _, ann = enter()
    ann:click("GravehandTitle/Sound")
    local heard = #ann.cues
    ann:click("GravehandTitle/Hints")
    assert.equal(heard, #ann.cues)
  end)

  it("gets the profile although half of all calls are lost", function()
    local _, ann = enter({ drop = 0.5, latency = 0.1, seed = 3 })
    assert.equal("0", ann:look("GravehandTitle/Coins/Value").text)
  end)
end)
