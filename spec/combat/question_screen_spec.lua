local seat = require("spec.support.fight")

local QUESTION = "GravehandFight/Question"

local function asked_by(card, options)
  local s = seat(options or {})
  s:arrange(function(fight) fight.hand, fight.energy = { card, "bash", "defend" }, 9 end)
  s.player:click("CardHand/Card1")
  s:settle(1.5)
  return s
end

describe("a card's question on screen", function()
  it("is answered by a click, and the buried card can be seen", function()
    local s = asked_by("paupersPlot")
    s.player:click(QUESTION .. "/Options/Option2")
    s:settle()
    assert.same({ { "defend" }, "1" }, { s:fight().buried, s:text("BuriedPile/Count") })
  end)

  it("lets the player see the board, where no move is made, and come back to answer by key", function()
    local s = asked_by("closeRanks")
    for _, key in ipairs({ "Escape", "E", "Return", "Alpha3" }) do
      s.player:press(key)
      s:settle(1)
    end
    assert.same({ 1, { charge = 2 } }, { s:fight().turn, s:fight().hero.statuses })
  end)
end)
