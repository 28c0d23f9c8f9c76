local inline = require("spec.support.inline")

local DOT = { "MOD.Core.TransformComponent", "MOD.Core.SpriteRendererComponent", "script.Mark" }
local FILES = {
  ["Dot.model"] = inline.model("dot", DOT, {
    { TargetType = "MOD.Core.SpriteRendererComponent", Name = "SpriteRUID", Value = "abc" },
    { TargetType = "script.Mark", Name = "Size", Value = 3 },
  }),
  ["Eye.model"] = inline.model("eye", { "MOD.Core.TransformComponent", "MOD.Core.CameraComponent" }, {
    { TargetType = "MOD.Core.CameraComponent", Name = "ScreenOffset", Value = { x = 0.5, y = 0.5 } },
  }),
  ["Mark.mlua"] = "@Component script Mark extends Component property integer Size = 1 end",
}

local SPAWN = [[
  local model, x, y = ...
  it = _SpawnService:SpawnByModelId(model, "It", Vector3(x, y, 0), _EntityService:GetEntityByPath("/maps/map01"))]]

describe("entities", function()
  local world, server, ann, bob

  before_each(function()
    world, ann, bob = inline.world({ files = FILES }, "Ann", "Bob")
    server = world.server
  end)

  it("spawned on the server reach every client with the model's values, and so do their changes", function()
    server:eval(SPAWN, "DOT", 1, 2)
    assert.is_nil(ann:entity("/maps/map01/It"))
    server:eval("it.SpriteRendererComponent:SetAlpha(0.5) it.Visible = false")
    world:advance(0.3)
    for _, client in ipairs({ ann, bob, world:join("Cy") }) do
      local it = client:entity("/maps/map01/It")
      local sprite = it.SpriteRendererComponent
      local size = it:GetComponent("script.Mark").Size
      assert.same({ "abc", 0.5, 3 }, { sprite.SpriteRUID, sprite.Color.a, size })
      assert.same({ 2, false }, { it.TransformComponent.Position.y, it.Visible })
    end
  end)

  it("spawned on a client stay there", function()
    ann:eval(SPAWN, "dot", 0, 0)
    world:advance(0.3)
    assert.truthy(ann:entity("/maps/map01/It"))
    assert.is_nil(server:entity("/maps/map01/It"))
    assert.is_nil(bob:entity("/maps/map01/It"))
  end)

  it("of an unknown model are nil", function()
    server:eval(SPAWN, "blob", 0, 0)
    assert.is_nil(server:entity("/maps/map01/It"))
    assert.matches("no model blob", world.journal.warnings[1])
  end)

  it("turn invalid when destroyed, go at the end of the frame, and are then an error to use", function()
    server:eval(SPAWN, "dot", 0, 0)
    world:advance(0.2)
    local during = { server:eval("mark = it.Mark it:Destroy() return isvalid(it), isvalid(mark), it.Name") }
    assert.same({ false, false, "It" }, during)
    world:advance(0.2)
    assert.matches("Name was used on a destroyed Entity", inline.error_of(server, "return it.Name"))
    assert.matches("destroyed Mark", inline.error_of(server, "mark.Size = 2"))
    assert.is_nil(ann:entity("/maps/map01/It"))
  end)

  it("lose a removed component on every side", function()
    server:eval(SPAWN, "dot", 0, 0)
    server:eval("assert(it.Mark) it:RemoveComponent(Mark)")
    world:advance(0.2)
    assert.is_nil(server:entity("/maps/map01/It").Mark)
    assert.is_nil(ann:entity("/maps/map01/It"):GetComponent("script.Mark"))
  end)

  it("stand in the world where their parents put them", function()
    ann:eval(SPAWN, "dot", 10, 0)
    local x, y = ann:eval([[
      local child = _SpawnService:SpawnByModelId("dot", "Child", Vector3(1, 0, 0), it)
      it.TransformComponent.ZRotation = 90
      it.TransformComponent.Scale = Vector3(2, 2, 1)
      return child.TransformComponent.WorldPosition.x, child.TransformComponent.WorldPosition.y]])
    assert.same({ 10, 2 }, { x, y })
  end)

  it("copy a vector that they are given into their own, which a reader shares", function()
    ann:eval(SPAWN, "dot", 0, 0)
    assert.equal(1, ann:eval([[
      local read, given = it.TransformComponent.Position, Vector3.one
      it.TransformComponent.Position = given
      given.x = 5
      return read.x]]))
  end)

  it("note the sounds and particles that each client gets", function()
    server:eval("_SoundService:PlaySound('coin', 0.5, ...)", bob.user.id)
    ann:eval([[_ParticleService:PlayBasicParticle(BasicParticleType.BigExplosion, _UserService.LocalPlayer,
      Vector3(3, 0, 0), 0, Vector3.one)]])
    world:advance(0.2)
    assert.same({ 1, "BigExplosion", 3 }, { ann.cueCount, ann.cues[1].id, ann.cues[1].position.x })
    assert.same({ 1, "PlaySound", "coin", 0.5 }, { bob.cueCount, bob.cues[1].call, bob.cues[1].id, bob.cues[1].volume })
  end)

  describe("under a camera", function()
    local CORNER = [[
      local corner = _UILogic:ScreenToWorldPosition(Vector2(_UILogic.ScreenWidth, _UILogic.ScreenHeight))
      return corner.x, corner.y]]

    local function assert_corner(client, x, y)
      local corner = { client:eval(CORNER) }
      assert.near(x, corner[1], 1e-3)
      assert.near(y, corner[2], 1e-3)
    end

    local function look_from(client, x, y, blend)
      client:eval(SPAWN, "eye", x, y)
      client:eval("_CameraService.TransitionBlendTime = ... _CameraService:SwitchCameraTo(it.CameraComponent)", blend)
    end

    it("show 12.8 by 7.2 units on a PC and 9.6 by 5.4 on a phone", function()
      local phone = world:join("Cy", { width = 1280, height = 720, mobile = true })
      look_from(ann, 500, 500, 0)
      look_from(phone, 0, 0, 0)
      assert_corner(ann, 506.4, 503.6)
      assert_corner(phone, 4.8, 2.7)
    end)

    it("move into view over the blend time, and grow with the zoom", function()
      look_from(ann, 100, 0, 2)
      world:advance(1)
      assert.near(50, ann.camera:view().x, 0.01)
      ann:eval("_CameraService:ZoomTo(200, 1)")
      world:advance(1)
      assert_corner(ann, 103.2, 1.8)
    end)

    it("shake, and come to rest", function()
      look_from(ann, 0, 0, 0)
      ann:eval("it.CameraComponent:ShakeCamera(1, 0.5)")
      world:advance(0.1)
      assert.are_not.equal(0, ann.camera:view().x)
      world:advance(0.5)
      assert.equal(0, ann.camera:view().x)
    end)
  end)
end)
