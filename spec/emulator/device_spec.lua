local play = require("spec.support.play")

local function logic(body)
  return "@Logic\nscript Lab extends Logic\n" .. body .. "\nend"
end

local EMPTY = { logic("") }

describe("an orderly stop", function()
  it("lets the users leave, and then ends each script on each side", function()
    local world = play.world({
      scripts = {
        logic([[
          method void OnEndPlay() log("end", self:IsServer()) end
          method void OnDestroy() log("destroy", self:IsServer()) end
          @ExecSpace("ServerOnly")
          @EventSender("Service", "UserService")
          handler Left(UserLeaveEvent event) log("left") end]]),
      },
    })
    world:join("Ann")
    world:stop()
    assert.same({ "end\tfalse", "destroy\tfalse", "left", "end\ttrue", "destroy\ttrue" }, world.logs)
  end)

  it("names the line that started a repeating timer which is left running", function()
    local world = play.world({
      scripts = { logic("method void OnBeginPlay()\n_TimerService:SetTimerRepeat(function() end, 1)\nend") },
      tolerateErrors = true,
    })
    world:stop()
    assert.matches("Lab.mlua:4: LEA%-3051", world.errors[1])
  end)

  it("finds no fault in a timer that is cleared, fires once or has an owner", function()
    local world = play.world({
      scripts = {
        logic([[
          property integer Id = 0
          method void OnBeginPlay()
            self.Id = _TimerService:SetTimerRepeat(function() end, 1)
            _TimerService:SetTimerOnce(function() end, 9)
            _TimerService:SetTimer(self, function() end, 1, true)
          end
          method void OnEndPlay() _TimerService:ClearTimer(self.Id) end]]),
      },
    })
    world:stop()
    assert.same({}, world.errors)
  end)
end)

describe("a player's device", function()
  it("centres the UI on the safe area", function()
    local phone = { mobile = true, width = 3040, height = 1440, safeArea = { left = 142 } }
    local ann = play.world({ scripts = EMPTY }):join("Ann", phone)
    assert.near(-2173.5 / 2, ann:eval("_UILogic:ScreenToUIPosition(Vector2(142, 0)).x"), 0.01)
    assert.near(2173.5 / 2, ann:eval("_UILogic:ScreenToUIPosition(Vector2(3040, 0)).x"), 0.01)
  end)

  it("has _ApplicationService only after engine 26.7", function()
    assert.is_nil(play.world({ scripts = EMPTY, coreVersion = "26.7.0.0" }):join("Ann"):eval("_ApplicationService"))
    local world = play.world({ scripts = EMPTY, files = { ["Environment/config"] = '{"CoreVersion":"26.10.0.0"}' } })
    local ann = world:join("Ann", { mobile = true })
    assert.is_true(ann:eval("_ApplicationService:IsMobilePlatform()"))
    ann:eval("_ApplicationService:ConnectEvent(ApplicationFocusOutEvent, function() log('away') end)")
    ann:focus(false)
    assert.same({ "away" }, world.logs)
  end)

  it("can be slow to give the player a map", function()
    local world = play.world({ scripts = EMPTY })
    local ann = world:join("Ann", { mapDelay = 1 })
    assert.is_nil(ann:eval("_UserService.LocalPlayer.CurrentMap"))
    world:advance(1)
    assert.equal("map01", ann:eval("_UserService.LocalPlayer.CurrentMapName"))
  end)

  it("plays one piece of music at a time", function()
    local ann = play.world({ scripts = EMPTY }):join("Ann")
    ann:eval("_SoundService:PlayBGM('a', 1) _SoundService:PlayBGM('b', 0.5) _SoundService:PauseBGM()")
    assert.same({ "b", 0.5, "paused" }, { ann.music.id, ann.music.volume, ann.music.state })
    assert.is_true(ann:eval("_SoundService:ResumeBGM() return _SoundService:IsPlayBGM()"))
    assert.is_false(ann:eval("_SoundService:StopBGM(true) _SoundService:ResumeBGM() return _SoundService:IsPlayBGM()"))
  end)

  it("blends between cameras for the time that is set when the frame ends", function()
    local world = play.world({ scripts = EMPTY })
    local ann = world:join("Ann")
    local CUT = [[
      _CameraService.TransitionBlendTime = 0
      _CameraService:SwitchCameraTo(_UserService.LocalPlayer.CameraComponent)
      _CameraService.TransitionBlendTime = ...]]
    for seconds, isBlending in pairs({ [0] = false, [2] = true }) do
      ann:eval(CUT, seconds)
      world:step()
      assert.equal(isBlending, ann.camera:isBlending())
    end
  end)
end)
