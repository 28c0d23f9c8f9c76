-- The whole way a creator goes: sync into a workspace, then play what is in that folder and nothing else.
local dir = require("pl.dir")
local path = require("pl.path")
local utils = require("pl.utils")
local seat = require("spec.support.fight")

local STOCK_CONTROLS = { "Button_Attack", "Button_Jump", "UIJoystick", "UIChat" }
-- The stock buttons and joystick show only on a phone.
local PHONE = { mobile = true }

local function node(arguments)
  local succeeded, _, _, errors = utils.executeex("node " .. arguments)
  assert(succeeded, errors)
end

--- A new workspace that `fill` writes, with the example's script in it and the game synced into it.
local function synced_workspace(fill)
  local folder = path.tmpname()
  os.remove(folder)
  fill(folder)
  dir.makepath(folder .. "/RootDesk/MyDesk")
  utils.writefile(folder .. "/RootDesk/MyDesk/GraveGate.mlua", utils.readfile("examples/guest/GraveGate.mlua"))
  node(('scripts/gravehand.js sync "%s"'):format(folder))
  return folder
end

local function promises(fill)
  local folder

  local function visit(join)
    local visitor = seat({ folders = { folder }, inspector = { TestMode = "", AutoStart = false }, join = join })
    return visitor, visitor.player
  end

  --- What the game borrows from the creator's world.
  local function borrowed(player)
    local state = player:eval([[
      local avatar = _UserService.LocalPlayer
      return {
        walks = avatar.PlayerControllerComponent.Enable,
        followed = _CameraService:GetCurrentCameraComponent() == avatar.CameraComponent,
        blend = _CameraService.TransitionBlendTime,
        entities = avatar.CurrentMap.Children.Count,
      }]])
    for _, name in ipairs(STOCK_CONTROLS) do
      state[name] = player:look("/ui/DefaultGroup/" .. name).shown
    end
    state.texts = player:texts()
    return state
  end

  lazy_setup(function()
    folder = synced_workspace(fill)
  end)

  lazy_teardown(function()
    dir.rmtree(folder)
  end)

  it("lets a client win a fight by clicking cards", function()
    assert.equal("Victory", seat({ folders = { folder } }):click_until_over())
  end)

  it("leaves the world alone until it is opened", function()
    local _, player = visit(PHONE)
    local state = borrowed(player)
    assert.is_true(state.walks and state.followed and state.Button_Jump)
    assert.is_false(player:look("CardHand").shown)
  end)

  it("takes the controls when the creator's script opens it, and gives everything back", function()
    local visitor, player = visit(PHONE)
    player:eval('_EntityService:GetEntityByPath("/ui/DefaultGroup/UIChat").Enable = false')
    local before = borrowed(player)
    player:press("G")
    visitor:settle()
    local open = borrowed(player)
    assert.is_true(player:sees("Survival"))
    assert.is_false(open.walks or open.followed or open.Button_Jump or open.Button_Attack or open.UIJoystick)
    visitor.world.server:eval("_Gravehand:Close(...)", player.user.id)
    visitor:settle()
    assert.same(before, borrowed(player))
  end)

  it("gives everything back when it is closed in the middle of an arena", function()
    local visitor, player = visit()
    local before = borrowed(player)
    player:press("G")
    for _, button in ipairs({ "GravehandTitle/Survival", "Weapons/Staff" }) do
      visitor:settle()
      player:click(button)
    end
    visitor:settle(5)
    player:eval("_Gravehand:Close()")
    visitor:settle()
    assert.same(before, borrowed(player))
  end)

  it("plays a fight that the creator's mLua starts, tells it of the win, and closes again", function()
    local visitor, player = visit()
    local before = borrowed(player)
    player:press("F")
    visitor:settle()
    assert.equal("Victory", visitor:click_until_over())
    assert.equal(1, visitor.world.server:logic("GraveGate").Wins)
    player:click("Result/Leave")
    visitor:settle()
    assert.same(before, borrowed(player))
  end)
end

describe("the game, synced into a workspace that the tests make,", function()
  promises(function(folder)
    node(('--import tsx spec/support/write-workspace.ts "%s"'):format(folder))
  end)
end)

describe("the game, synced into a copy of a stock Maker workspace,", function()
  local workspaces = os.getenv("GRAVEHAND_WORKSPACES")
  if not workspaces then
    return pending("needs GRAVEHAND_WORKSPACES")
  end
  promises(function(folder)
    for _, file in ipairs(dir.getallfiles(workspaces .. "/stock")) do
      local copy = path.join(folder, path.relpath(file, workspaces .. "/stock"))
      dir.makepath(path.dirname(copy))
      utils.writefile(copy, utils.readfile(file, true), true)
    end
  end)
end)
