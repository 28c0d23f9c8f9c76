local play = require("spec.support.play")

local function sprite_of(width, height, pivot_x, pivot_y)
  return { type = "Sprite", width = width, height = height, pivotX = pivot_x, pivotY = pivot_y }
end

local content = play.module("content/art-library/index").LIBRARY
local ZOMBIE = content.coolieZombie
local FEET = { type = "AnimationClip", width = 20, height = 50, pivotX = 10, pivotY = 0, delays = { 0.25, 0.5 } }
local RESOURCES = {
  [ZOMBIE.ruid] = FEET,
  [ZOMBIE.clips.attack] = FEET,
  wide = sprite_of(400, 100, 0, 0),
  centred = sprite_of(30, 60, 15, 30),
}

describe("a picture of an awkward size and pivot", function()
  local world, ann, ART

  setup(function()
    world = play.world({ resources = RESOURCES })
    ann = world:join("Ann")
    ART = ann:module("content/art").ART
  end)

  --- Draws it in a box of 2 by 2 at (3, 4), until it has been measured.
  local function on_stage(art, pose, change)
    local sprite = ann:call(function()
      local entity = ann:module("client/kit/stage").spawnOnStage("gravehandsprite")
      local Sprite = ann:module("client/kit/sprite").Sprite
      return Sprite.__init(setmetatable({}, Sprite.__meta), entity, 5)
    end)
    for _ = 1, 2 do
      ann:call(sprite.draw, sprite, art, 3, 4, 2, 2, pose)
      world:advance(0.3)
    end
    ann:call(change or function() end, sprite)
    local transform = sprite.entity.TransformComponent
    local placing = { transform.Scale.x, transform.Scale.y, transform.Position.x, transform.Position.y }
    for place, value in ipairs(placing) do
      placing[place] = math.floor(value * 1000 + 0.5) / 1000
    end
    return placing, sprite.entity.SpriteRendererComponent
  end

  local function wide(fit)
    return { ruid = "wide", width = 64, height = 64, fit = fit }
  end

  it("is sized by the art table while the platform says nothing of it", function()
    assert.same({ 2, 2, 3, 4 }, (on_stage({ ruid = "unknown", width = 100, height = 100 })))
  end)

  it("is contained, stood, spread or stretched as its row says", function()
    assert.same({ 0.5, 0.5, 2, 3.75 }, (on_stage(wide())))
    assert.same({ 0.5, 0.5, 2, 3 }, (on_stage(wide("stand"))))
    assert.same({ 2, 2, -1, 3 }, (on_stage(wide("cover"))))
    assert.same({ 0.5, 2, 2, 3 }, (on_stage(wide("fill"))))
  end)

  it("stays in its box when it is flipped or turned", function()
    local function flip(sprite)
      sprite:turn(true, 0):draw(wide("fill"), 3, 4, 2, 2)
    end
    local function turn(sprite)
      sprite:rotate(90)
    end
    assert.same({ 0.5, 2, 4, 3 }, (on_stage(wide("fill"), nil, flip)))
    assert.same({ 0.5, 2, 4, 3 }, (on_stage(wide("fill"), nil, turn)))
  end)

  it("plays a creature's clip where it stands, and stands when it lacks one", function()
    local placing, renderer = on_stage(ART.zombie, "attack")
    assert.same({ { 4, 4, 3, 3 }, ZOMBIE.clips.attack }, { placing, renderer.SpriteRUID })
    assert.equal(ZOMBIE.ruid, select(2, on_stage(ART.zombie, "move")).SpriteRUID)
    assert.equal(0.75, ann:call(ann:module("client/kit/picture-fit").clipSeconds, ART.zombie, "attack"))
  end)

  it("loses the library's clips and tint with its RUID", function()
    local archer = { ruid = "wide", width = 128, height = 128, makeshift = ART.skeletonArcher.makeshift }
    local _, own = on_stage(archer, "attack")
    local _, stock = on_stage(ART.skeletonArcher)
    assert.same({ "wide", 1, true }, { own.SpriteRUID, own.Color.b, stock.Color.b < 1 })
  end)

  describe("in the UI", function()
    local function portrait()
      return ann:call(function()
        return ann:module("client/kit/ui").ui("Title").Survival.Portrait:clone("Trial"):resize(100, 100)
      end)
    end

    local function shown(widget, art)
      ann:call(widget.image, widget, art)
      world:advance(0.3)
      return ann:call(function()
        local renderer = widget.entity.SpriteGUIRendererComponent
        local position = renderer.LocalPosition
        return { tostring(renderer.PreserveSprite):match("%a+$"), renderer.LocalScale.x, position.x, position.y }
      end)
    end

    it("is moved and scaled by hand only if it is off centre", function()
      local widget = portrait()
      assert.same({ "NativeSize", 0.25, -50, -12.5 }, shown(widget, wide()))
      assert.same({ "NativeSize", 2, 0, -50 }, shown(widget, ART.zombie))
      assert.same({ "AspectOnly", 1, 0, 0 }, shown(widget, { ruid = "centred", width = 64, height = 64 }))
      assert.same({ "None", 1, 0, 0 }, shown(widget, wide("fill")))
    end)

    it("wears a badge for as long as its look has one", function()
      local widget = portrait()
      local function badge_of(look)
        return ann:call(function()
          local badge = widget:look(look).entity:GetChildByName("CornerBadge", false)
          return { badge.Enable, badge.SpriteGUIRendererComponent.ImageRUID.DataId }
        end)
      end
      assert.same({ true, ART.fire.ruid }, badge_of({ art = "skull", badge = "fire" }))
      assert.same({ false, ART.fire.ruid }, badge_of({ art = "skull" }))
    end)
  end)
end)
