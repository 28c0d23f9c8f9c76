local inline = require("spec.support.inline")

local MAP = "_EntityService:GetEntityByPath('/maps/map01')"
local RUNG = "@Event script Rung extends EventType property integer Times = 0 end"

describe("the emulator warns once", function()
  local world, ann

  before_each(function()
    local list = inline.ui({
      "Hud",
      { "List", with = { ScrollLayoutGroup = {} } },
      { "Label", at = { "120", 5 } },
    })
    world, ann = inline.world({ scripts = { RUNG }, files = { ["Hud.ui"] = list } }, "Ann")
  end)

  it("of a value that it stores and does not act on", function()
    ann:eval("for _ = 1, 2 do _UserService.LocalPlayer.RigidbodyComponent.Gravity = 2 end")
    ann:eval("_UserService.LocalPlayer.CameraComponent.ConfineCameraArea = true")
    assert.same({
      "The emulator stores RigidbodyComponent.Gravity, but does not act on it. The same goes for the rest of physics.",
      "The emulator stores CameraComponent.ConfineCameraArea, but does not act on it.",
    }, world.journal.warnings)
  end)

  it("but not of one that turns a behaviour off, or that it does act on", function()
    ann:eval([[
      local camera = _UserService.LocalPlayer.CameraComponent
      camera.ConfineCameraArea, camera.Damping, camera.ZoomRatio = false, Vector2.zero, 50
      _UserService.LocalPlayer.RigidbodyComponent.Enable = true]])
    assert.same({}, world.journal.warnings)
  end)

  it("of a layout group, which arranges nothing here", function()
    ann:eval("return _EntityService:GetEntityByPath('/ui/Hud/List').UITransformComponent")
    assert.same({ "The emulator stores a ScrollLayoutGroupComponent, but does not act on it." }, world.journal.warnings)
  end)

  it("of a number that is saved as text inside a vector", function()
    ann:eval("return _EntityService:GetEntityByPath('/ui/Hud/Label').UITransformComponent.anchoredPosition")
    assert.matches('Vector2.x is of type float, but is saved as the string "120"', world.journal.warnings[1], 1, true)
  end)

  it("of a listener for an event that does not exist", function()
    world.server:eval(MAP .. ":ConnectEvent('Rang', log)")
    assert.same({ "No event is named Rang, so its listener never runs." }, world.journal.warnings)
  end)
end)

describe("the emulator is no kinder than the platform:", function()
  it("an event's constructor takes no arguments", function()
    local world = inline.world({ scripts = { RUNG } })
    assert.matches("Rung() takes no arguments", inline.error_of(world.server, "Rung(3)"), 1, true)
  end)

  it("__base does not run a ServerOnly body on a client", function()
    local world, ann = inline.world({
      scripts = {
        '@Logic script Bank extends Logic @ExecSpace("ServerOnly") method void Pay() log("paid") end end',
        "@Logic script Branch extends Bank method void Try() __base:Pay() end end",
      },
    }, "Ann")
    ann:eval("_Branch:Try()")
    assert.same({}, world.logs)
    world.server:eval("_Branch:Try()")
    assert.same({ "paid" }, world.logs)
  end)

  it("a loop is stopped even when its time goes into the handlers that it starts", function()
    local world = inline.world({ scripts = { RUNG }, loopLimit = 1000000, tolerateErrors = true })
    world.server:eval(([[
      local map = %s
      map:ConnectEvent(Rung, function() while true do end end)
      while true do map:SendEvent(Rung()) end]]):format(MAP))
    assert.equal(2, #world.errors)
    assert.matches("eval:2: This script ran too long", world.errors[1], 1, true)
    assert.matches("eval:3: This script ran too long", world.errors[2], 1, true)
  end)

  it("a loop that fills the memory is stopped, and the next script runs", function()
    local world = inline.world({ scripts = { RUNG } })
    local hoard = "local all, piece = {}, ('x'):rep(1e5) while true do all[#all + 1] = piece .. #all end"
    assert.matches("eval:1: This script took over 256 MB", inline.error_of(world.server, hoard), 1, true)
    assert.equal(5000, world.server:eval("local n = 0 for _ = 1, 5000 do n = n + 1 end return n"))
  end)
end)
