local play = require("spec.support.play")
local ART = play.module("content/art").ART

--- Draws the zombie 2 units tall at (3, 4) until its picture has been measured.
local function draw_zombie(resource)
  local world = play.world({ resources = { [ART.zombie.ruid] = resource } })
  local ann = world:join("Ann")
  local sprite = ann:call(function()
    local entity = ann:module("client/kit/stage").spawnOnStage("gravehandsprite")
    local Sprite = ann:module("client/kit/sprite").Sprite
    return Sprite.__init(setmetatable({}, Sprite.__meta), entity, 5)
  end)
  for _ = 1, 2 do
    ann:call(sprite.draw, sprite, ART.zombie, 3, 4, 2, 2)
    world:advance(0.5)
  end
  return sprite.entity.TransformComponent
end

describe("a sprite on the stage", function()
  it("is sized by the art table while the platform says nothing of its picture", function()
    local transform = draw_zombie(nil)
    assert.near(200 / ART.zombie.height, transform.Scale.y, 1e-5)
    assert.same({ 3, 4 }, { transform.Position.x, transform.Position.y })
  end)

  it("fits a narrow clip with its pivot at its feet into its box, centred and unstretched", function()
    local transform = draw_zombie({ type = "AnimationClip", width = 20, height = 50, pivotX = 10, pivotY = 0 })
    assert.same({ 4, 4 }, { transform.Scale.x, transform.Scale.y })
    assert.same({ 3, 3 }, { transform.Position.x, transform.Position.y })
  end)
end)
