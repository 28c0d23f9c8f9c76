-- The game as a guest in someone else's workspace.
local dir = require("pl.dir")
local path = require("pl.path")
local utils = require("pl.utils")

local guest = {}

local function node(arguments)
  local succeeded, _, _, errors = utils.executeex("node " .. arguments)
  assert(succeeded, errors)
end

local function synced(fill)
  local folder = path.tmpname()
  os.remove(folder)
  fill(folder)
  dir.makepath(folder .. "/RootDesk/MyDesk")
  utils.writefile(folder .. "/RootDesk/MyDesk/GraveGate.mlua", utils.readfile("examples/guest/GraveGate.mlua"))
  node(('scripts/gravehand.js sync "%s"'):format(folder))
  return folder
end

--- A new folder with the tests' own crowded world, the example's script and the game. The caller removes it.
function guest.inBusyWorld()
  return synced(function(folder)
    node(('--import tsx spec/support/write-busy-world.ts "%s"'):format(folder))
  end)
end

--- The same with a copy of a real workspace.
function guest.inCopyOf(workspace)
  return synced(function(folder)
    for _, file in ipairs(dir.getallfiles(workspace)) do
      local relative = file:sub(#workspace + 2)
      if not relative:find("^%.") then
        dir.makepath(path.dirname(path.join(folder, relative)))
        utils.writefile(path.join(folder, relative), utils.readfile(file, true), true)
      end
    end
  end)
end

local HOST_STATE = [[
  local avatar = _UserService.LocalPlayer
  local camera = _CameraService:GetCurrentCameraComponent()
  local state = {
    walks = avatar.PlayerControllerComponent.Enable,
    camera = camera.Entity.Path,
    blend = _CameraService.TransitionBlendTime,
    hasMusic = _SoundService:IsPlayBGM(),
    ui = {},
  }
  for _, parent in ipairs({ "/ui", "/ui/DefaultGroup" }) do
    for _, entity in ipairs(_EntityService:GetEntityByPath(parent).Children:ToTable()) do
      local canvas = entity.CanvasGroupComponent
      if not entity.Name:find("^Gravehand") then
        state.ui[entity.Path] = {
          enable = entity.Enable,
          scale = entity.UITransformComponent and entity.UITransformComponent.UIScale.x,
          canvas = canvas and { canvas.Enable, canvas.GroupAlpha, canvas.BlocksRaycasts, canvas.Interactable },
        }
      end
    end
  end
  return state]]

--- All of the host's that the game may borrow.
function guest.hostState(player)
  return player:eval(HOST_STATE)
end

--- The host's UI that the player can see, by path.
function guest.hostUiInSight(player)
  local found = {}
  for _, parent in ipairs({ "/ui", "/ui/DefaultGroup" }) do
    for _, name in ipairs(player:look(parent).children) do
      local child = parent .. "/" .. name
      local isOurs = name:find("^Gravehand") or name == "DefaultGroup" or name == "CardHand"
      if not isOurs and player:look(child).rect.width > 1 then
        found[#found + 1] = child
      end
    end
  end
  return found
end

--- Plays on, and goes with the player if the host moves them to another room, as Maple Duel does with a newcomer.
function guest.settleIn(seated, seconds)
  seated:settle(seconds)
  while seated.player.successor do
    seated.player = seated.player.successor
  end
  seated.world = seated.player.world
  seated.manager = seated.world.server:component(seated.player, "SlayCombatManager")
end

local function press(seated, button)
  seated.world:advanceUntil(function()
    return seated.player:canClick(button)
  end)
  seated:settle()
  seated.player:click(button)
end

--- Walks in a square with the attack held, and takes the first card of each level-up. Starts again after a death.
local function survive(seated, seconds)
  local player = seated.player
  local played, last = 0, 0
  for second = 1, 3 * seconds do
    local arena = player:eval('return _UserService.LocalPlayer:GetComponent("script.NecromancerController"):GetArena()')
    local now = arena and arena.seconds or 0
    played, last = played + math.max(0, now - last), now
    if played >= seconds then
      return
    end
    if player:canClick("Weapons/Staff") then
      press(seated, "Weapons/Staff")
      seated:settle()
      player:press("Return")
    elseif player:look("GravehandArenaMenus/Result").shown then
      press(seated, "Result/Panel/Restart")
    elseif player:look("GravehandArenaMenus/LevelUp").shown then
      seated:settle()
      player:press("Alpha1")
    end
    player:click({ x = player.screen.width / 2 + 200, y = player.screen.height / 2 })
    player:hold(({ "W", "D", "S", "A" })[second % 4 + 1], 1)
    seated:settle()
  end
  error("Survival stopped after " .. played .. " s.")
end

--- A whole visit: the title, a fight won by clicking, a minute of Survival, and out. `atStop` is told of each screen.
function guest.visit(seated, atStop)
  local player, server = seated.player, seated.world.server
  server:eval("_Gravehand:Open(...)", player.user.id)
  seated.world:advanceUntil(function()
    return player:canClick("GravehandTitle/Survival")
  end)
  seated:settle()
  atStop("title")
  server:call(seated.manager.StartFight, seated.manager, "")
  seated:settle(2)
  atStop("fight")
  assert(seated:click_until_over() == "Victory", "The fight was lost.")
  press(seated, "Result/Leave")
  press(seated, "GravehandTitle/Survival")
  survive(seated, 60)
  atStop("survival")
  server:eval("_Gravehand:Close(...)", player.user.id)
  seated:settle()
end

return guest
