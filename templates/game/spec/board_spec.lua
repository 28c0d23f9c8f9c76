local play = require("gravehand.play")

describe("the board", function()
  it("opens the game", function()
    -- If your world's other scripts raise errors in the emulator, add tolerateErrors = true.
    local world = play.world({ lenient = true })
    local ann = world:join("Ann", { locale = "en" })
    ann:click("MyBoard/Play")
    world:advance(1)
    assert.is_true(ann:sees("Survival"))
  end)
end)
