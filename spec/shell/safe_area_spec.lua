local seat = require("spec.support.fight")
local visits = require("spec.survival.visit")

local NOTCHED = { mobile = true, width = 2340, height = 1080, safeArea = { left = 132, right = 132, bottom = 60 } }

describe("a fight on a phone with a notch", function()
  local player

  lazy_setup(function()
    player = seat({ join = NOTCHED }).player
  end)

  it("flies cards to where the piles are", function()
    local places = player:module("client/fight/places")
    for _, pile in ipairs({ "draw", "discard" }) do
      local rect = player:look("GravehandFight/" .. pile:gsub("^.", string.upper) .. "Pile").rect
      local point = player:call(places.pilePlace, pile)
      assert.near(rect.x, point.x, 1)
      assert.near(rect.y, point.y, 1)
    end
  end)

  it("dims the whole screen, beyond the safe area", function()
    local rect = player:look("/ui/GravehandFight/Result").rect
    assert.is_true(rect.left <= -1170 and rect.right >= 1170 and rect.bottom <= -540 and rect.top >= 540)
  end)
end)

it("an arena's words hang under their places, though a notch on one side moves the canvas", function()
  local function sign_at(safeArea)
    local join = { mobile = true, width = 2340, height = 1080, safeArea = safeArea }
    local visit = visits.start({ world = { fps = 10 }, join = join })
    return visit.player:eval([[
      local sign = _EntityService:GetEntityByPath("/ui/GravehandArena/Signs/Sign1").UITransformComponent
      return _UILogic:ScreenToLocalUIPosition(Vector2.zero, sign).x]])
  end
  assert.near(sign_at(nil), sign_at({ left = 132 }), 1)
end)
