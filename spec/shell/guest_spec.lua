-- The whole way a creator goes: sync into a crowded workspace, then play what is in that folder and nothing else.
local dir = require("pl.dir")
local guest = require("spec.support.guest")
local seat = require("spec.support.fight")

-- The stock buttons and joystick show only on a phone.
local PHONE = { mobile = true, width = 2340, height = 1080, safeArea = { left = 132, right = 132, bottom = 60 } }

describe("the game, synced into a busy world,", function()
  local folder, visitor, player

  local function arrive(inspector, join, world)
    local settings = { TestMode = "", AutoStart = false }
    for name, value in pairs(inspector or {}) do
      settings[name] = value
    end
    visitor = seat({ folders = { folder }, inspector = settings, join = join, world = world })
    player = visitor.player
  end

  --- Runs a line of the host's on its client, where `ui("Lobby")` is an entity.
  local function host(lua)
    player:eval('local function ui(path) return _EntityService:GetEntityByPath("/ui/" .. path) end ' .. lua)
    visitor:settle(0.3)
  end

  local function open()
    host("_Gravehand:Open()")
  end

  local function close()
    host("_Gravehand:Close()")
  end

  local function startFight()
    player:press("F")
    visitor:settle(2)
  end

  lazy_setup(function()
    folder = guest.inBusyWorld()
  end)

  lazy_teardown(function()
    dir.rmtree(folder)
  end)

  it("leaves the world alone until it is opened", function()
    arrive(nil, PHONE)
    local state = guest.hostState(player)
    assert.is_true(state.walks and state.hasMusic and player:canClick("Lobby/Lobby"))
    assert.is_true(player:look("Button_Jump").shown)
    assert.is_false(player:look("CardHand").shown)
  end)

  it("has the screen for a fight and a minute of Survival, and then gives everything back", function()
    arrive()
    local before, texts = guest.hostState(player), player:texts()
    local entities = player:eval("return _UserService.LocalPlayer.CurrentMap.Children.Count")
    guest.visit(visitor, function(screen)
      local state = guest.hostState(player)
      assert.same({}, guest.hostUiInSight(player), screen)
      assert.is_false(state.walks or state.hasMusic or state.camera == before.camera)
    end)
    assert.same(before, guest.hostState(player))
    assert.same(texts, player:texts())
    assert.equal(entities, player:eval("return _UserService.LocalPlayer.CurrentMap.Children.Count"))
    assert.equal("host-theme", player.music.id)
  end)

  it("plays a fight that the creator's mLua starts on a notched phone, tells it of the win, and closes", function()
    arrive(nil, PHONE)
    host('ui("DefaultGroup/UIChat").Enable = false')
    local before = guest.hostState(player)
    startFight()
    assert.same({}, guest.hostUiInSight(player))
    assert.equal("Victory", visitor:click_until_over())
    assert.equal(1, visitor.world.server:logic("GraveGate").Wins)
    visitor:settle()
    player:click("Result/Leave")
    visitor:settle()
    assert.same(before, guest.hostState(player))
  end)

  it("is played on engine 26.1, which cannot reorder UI, and still lifts a card over its neighbours", function()
    arrive(nil, nil, { coreVersion = "26.1.0.0", without = { "UILogic.SetSiblingIndex" } })
    startFight()
    player:hover("CardHand/Card2")
    visitor:settle(0.3)
    local cards = player:look("CardHand").children
    assert.equal("Card2", cards[#cards])
    assert.equal("Victory", visitor:click_until_over())
  end)

  it("hides what the host shows or adds later, and leaves it as the host did", function()
    arrive()
    open()
    host('ui("Mail").Enable = true; ui("Lobby").Enable = false; ui("DefaultGroup/QuickSlots"):Clone("Quest")')
    assert.same({}, guest.hostUiInSight(player))
    assert.is_true(player:canClick("GravehandTitle/Survival"))
    close()
    assert.is_true(player:canClick("Mail/Mail") and player:look("DefaultGroup/Quest").shown)
    assert.is_false(player:sees("Host Lobby"))
  end)

  it("hides a group whose alpha the host writes on every frame", function()
    arrive()
    open()
    host("_HostGame.FadesLobby = true")
    assert.same({}, guest.hostUiInSight(player))
    assert.is_true(player:canClick("GravehandTitle/Survival"))
    host("_HostGame.FadesLobby = false")
    close()
    assert.equal(0.75, player:look("/ui/Lobby").alpha)
    assert.is_true(player:canClick("Lobby/Lobby"))
  end)

  for how, lua in pairs({
    ["turns off"] = 'ui("DefaultGroup").Enable = false',
    ["raises"] = 'ui("DefaultGroup").UIGroupComponent.GroupOrder = 999',
    ["fades"] = 'ui("DefaultGroup").CanvasGroupComponent.GroupAlpha = 0',
  }) do
    it("deals cards that can be clicked when the host " .. how .. " DefaultGroup", function()
      arrive()
      host(lua)
      local before = guest.hostState(player)
      startFight()
      assert.is_true(player:canClick("CardHand/Card1"))
      close()
      assert.same(before, guest.hostState(player))
    end)
  end

  it("stays in sight when the host turns off every UI group", function()
    arrive()
    startFight()
    host('for _, group in ipairs(_EntityService:GetEntityByPath("/ui").Children:ToTable()) do group.Enable = false end')
    assert.is_true(player:canClick("CardHand/Card1") and player:canClick("GravehandFight/EndTurn"))
  end)

  it("keeps the UI that KeepUI names, and hides its neighbours", function()
    arrive({ KeepUI = "UIChat, Hud/Corner/Chat" })
    open()
    assert.is_true(player:look("DefaultGroup/UIChat").shown and player:sees("Host Chat"))
    assert.is_false(player:sees("Host Clock") or player:sees("Host Bag") or player:sees("Host Lobby"))
  end)

  it("pauses music that the host starts meanwhile, and plays that on closing", function()
    arrive()
    open()
    host('_SoundService:PlayBGM("host-boss", 1)')
    assert.is_false(guest.hostState(player).hasMusic)
    close()
    assert.same({ "host-boss", "playing" }, { player.music.id, player.music.state })
  end)

  it("cuts to its stage and back, to the camera that the host chose meanwhile", function()
    arrive()
    visitor.world.server:eval('_EntityService:GetEntityByPath("/maps/map01"):AddComponent(CameraComponent)')
    open()
    assert.is_false(player.camera:isBlending())
    local ours = guest.hostState(player).camera
    host([[_CameraService.TransitionBlendTime = 5
      _CameraService:SwitchCameraTo(_UserService.LocalPlayer.CurrentMap.CameraComponent)]])
    assert.equal(ours, guest.hostState(player).camera)
    close()
    assert.is_false(player.camera:isBlending())
    local state = guest.hostState(player)
    assert.same({ "/maps/map01", 5 }, { state.camera, state.blend })
  end)

  it("plays on while the host has stopped time", function()
    arrive()
    host("_UtilLogic:SetClientTimeScale(0)")
    startFight()
    assert.equal("Victory", visitor:click_until_over())
  end)

  it("waits for the player's map before it opens", function()
    arrive({ AutoStart = true }, { mapDelay = 3 })
    assert.is_true(player:sees("Host Lobby"))
    visitor:settle(3)
    assert.is_true(player:canClick("GravehandTitle/Survival"))
  end)

  it("tells both sides of opening and closing, and the server of a player who leaves it open", function()
    arrive()
    local once = ("opened %s;closed %s;"):format(player.user.id, player.user.id)
    open()
    assert.is_true(player:logic("GraveGate").AreKeysMuted)
    close()
    assert.same({ once, once }, { player:logic("HostGame").Heard, visitor.world.server:logic("HostGame").Heard })
    open()
    player:leave()
    visitor:settle()
    assert.equal(once:rep(2), visitor.world.server:logic("HostGame").Heard)
  end)

  it("warns of each wrong setting, and names the right values", function()
    arrive({ Language = "Klingon", TestMode = "fihgt", KeepUI = "Hdu" })
    local warnings = table.concat(visitor.world.journal.warnings, "\n")
    assert.matches('Language cannot be "Klingon". Use auto, or one of en, ko', warnings, 1, true)
    assert.matches('TestMode cannot be "fihgt". Use one of fight, survival', warnings, 1, true)
    assert.matches('KeepUI names "Hdu".*Hud', warnings)
  end)
end)
