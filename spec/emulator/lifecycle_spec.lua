local inline = require("spec.support.inline")
local play = require("spec.support.play")

local function logic(name, members)
  return ("@Logic\nscript %s extends Logic\n%s\nend"):format(name, members)
end

local function server_of(members, options)
  options = options or {}
  options.scripts = { logic("It", members) }
  local world = play.world(options)
  return world, world.server
end

describe("lifecycle", function()
  local function begin_order(seed)
    local scripts = {}
    for index, name in ipairs({ "A", "B", "C", "D" }) do
      local members = "method void OnInitialize() log('i') end method void OnBeginPlay() log('%s') end"
      scripts[index] = logic(name, members:format(name))
    end
    return table.concat(play.world({ scripts = scripts, seed = seed }).logs)
  end

  it("initialises every script before any begins, in an order that the seed decides", function()
    local orders, count = {}, 0
    for seed = 1, 20 do
      local order = begin_order(seed)
      assert.matches("^iiii%u%u%u%u$", order)
      assert.equal(order, begin_order(seed))
      count = count + (orders[order] and 0 or 1)
      orders[order] = true
    end
    assert.is_true(count >= 8)
  end)

  it("takes a component from OnInitialize to OnDestroy, with Logics updating first", function()
    local members = {}
    for _, stage in ipairs({ "Initialize", "MapEnter", "BeginPlay", "Update", "MapLeave", "EndPlay", "Destroy" }) do
      members[#members + 1] = ("method void On%s() log('%s', isvalid(self)) end"):format(stage, stage)
    end
    local component = "@Component\nscript Life extends Component\n" .. table.concat(members, "\n") .. "\nend"
    local world = play.world({
      scripts = { component, logic("It", "method void OnUpdate(number delta) log('Logic') end") },
      files = { ["Thing.model"] = inline.model("thing", { "script.Life" }) },
    })
    world.server:eval([[
      local map = _EntityService:GetEntityByPath("/maps/map01")
      thing = _SpawnService:SpawnByModelId("Thing", "One", Vector3.zero, map)]])
    world:step()
    world.server:eval("thing:Destroy()")
    world:step()
    local stages = table.concat(world.logs, " "):gsub("\ttrue", "")
    assert.equal("Initialize MapEnter BeginPlay Logic Update Logic MapLeave EndPlay Destroy", stages)
  end)

  it("holds back OnUpdate while OnBeginPlay waits, and piles up an OnUpdate that waits", function()
    local world, server = server_of([[
      property integer Started = 0
      method void OnBeginPlay() wait(1) end
      method void OnUpdate(number delta) self.Started += 1 wait(100) end]])
    world:advance(0.9)
    assert.equal(0, server:eval("_It.Started"))
    world:advance(0.6)
    assert.equal(31, server:eval("_It.Started"))
  end)

  it("ticks the server at most 60 times a second, and clients at any rate", function()
    local world, server = server_of([[
      property integer Frames = 0
      property number Seconds = 0
      method void OnUpdate(number delta) self.Frames += 1 self.Seconds += delta end]])
    local ann = world:join("Ann", { settle = 0 })
    ann:eval("_UtilLogic:SetClientTimeScale(0.5)")
    world:advance(1, 240)
    assert.same({ 60, 240 }, { server:eval("_It.Frames"), ann:eval("_It.Frames") })
    assert.near(1, server:eval("_It.Seconds"), 1e-9)
    assert.near(0.5, ann:eval("_It.Seconds"), 1e-9)
    assert.near(1, ann:eval("_UtilLogic.ElapsedSeconds"), 1e-9)
  end)

  it("applies inspector values before OnInitialize, and refuses a wrong one", function()
    local members = "property integer Lives = 1 method void OnInitialize() log(self.Lives) end"
    assert.same({ "9" }, server_of(members, { properties = { It = { Lives = 9 } } }).logs)
    for values, problem in pairs({ [{ Life = 9 }] = "no property Life", [{ Lives = "9" }] = "of type integer" }) do
      assert.error_matches(function()
        server_of(members, { properties = { It = values } })
      end, problem)
    end
  end)

  it("calls overrides, and their parents through __base", function()
    local parent = logic("Parent", "property integer N = 2 method integer Twice(integer n) return n * self.N end")
    local child = [[@Logic script Child extends Parent
      method integer Twice(integer n) return __base:Twice(n) + 1 end end]]
    assert.equal(11, play.world({ scripts = { parent, child } }).server:eval("_Child:Twice(5)"))
  end)

  it("keeps nothing of users who have left", function()
    local world = server_of("@Sync property integer Count = 0")
    local function kilobytes_after_joins()
      for number = 1, 200 do
        world:join("User" .. number, { settle = 0.1 }):leave()
      end
      collectgarbage()
      collectgarbage()
      return collectgarbage("count")
    end
    local before = kilobytes_after_joins()
    assert.is_true(kilobytes_after_joins() - before < 20)
  end)

  it("counts the CPU time of the server's scripts", function()
    local world, server = server_of("")
    local before = server:cpuSeconds()
    world:join("Ann"):eval("for _ = 1, 1e5 do end")
    assert.equal(before, server:cpuSeconds())
    server:eval("local start = os.clock() while os.clock() - start < 0.01 do end")
    assert.is_true(server:cpuSeconds() - before >= 0.01)
  end)
end)

describe("timers", function()
  it("fire once, repeat after their start delay, and stop when cleared", function()
    local world, server = server_of("")
    server:eval([[
      local function note(name) return function() log(("%s %.2f"):format(name, _UtilLogic.ElapsedSeconds)) end end
      _TimerService:SetTimerOnce(note("once"), 0.5)
      _TimerService:ClearTimer(_TimerService:SetTimerOnce(note("never"), 0.5))
      id = _TimerService:SetTimerRepeat(note("beat"), 1, 0.25)]])
    world:advance(2)
    server:eval("_TimerService:ClearTimer(id)")
    world:advance(2)
    assert.same({ "beat 0.25", "once 0.50", "beat 1.25" }, world.logs)
  end)

  it("end with their owner", function()
    local world, server = server_of("")
    local ann = world:join("Ann")
    local owner = server:component(ann, "PlayerComponent")
    server:eval("_TimerService:SetTimer(..., function() log('beat') end, 1, true)", owner)
    world:advance(1.5)
    ann:leave()
    world:advance(3)
    assert.same({ "beat", "beat" }, world.logs)
  end)
end)

describe("events", function()
  local WON = "@Event script Won extends EventType property integer Prize = 0 end"
  local HOST = logic("Host", [[
    method void Cheer(Won event) log("bound", event.Prize, self == _Host) end
    @ExecSpace("ServerOnly") @EventSender("Logic", "Host") handler OnWon(Won event) log("handler", event.Prize) end
    @EventSender("Service", "UserService")
    handler OnEnter(UserEnterEvent event)
      log(_UserService:GetUserEntityByUserId(event.UserId).PlayerComponent.Nickname) end
    @EventSender("Service", "UserService")
    handler OnLeave(UserLeaveEvent event)
      log("bye", _UserService.Users[event.UserId].ProfileCode == event.ProfileCode) end]])

  it("reach handlers and bound methods in the space that sent them, until disconnected", function()
    local world, ann = inline.world({ scripts = { WON, HOST } }, "Ann")
    ann:eval("_Host:SendEvent(Won())")
    world.server:eval([[
      local token, event = _Host:ConnectEvent(Won, _Host.Cheer), Won()
      event.Prize = 5
      _Host:SendEvent(event)
      _Host:DisconnectEvent(Won, token)
      _Host:SendEvent(Won())]])
    assert.same({ "Ann", "handler\t5", "bound\t5\ttrue", "handler\t0" }, world.logs)
  end)

  it("go on to the next handler when one fails", function()
    local world = play.world({ scripts = { WON, HOST }, tolerateErrors = true })
    world.server:eval("_Host:ConnectEvent(Won, error) _Host:ConnectEvent(Won, _Host.Cheer) _Host:SendEvent(Won())")
    assert.same({ 1, 2 }, { #world.errors, #world.logs })
  end)

  it("tell the server of users coming and going, and the others see their entities do so", function()
    local world, ann, bob = inline.world({ scripts = { WON, HOST } }, "Ann", "Bob")
    assert.equal(2, ann:eval("_UserService:GetUserCount()"))
    assert.is_nil(world.server:eval("_UserService.LocalPlayer"))
    bob:leave()
    world:advance(0.2)
    assert.same({ "Ann", "Bob", "bye\ttrue" }, world.logs)
    assert.is_nil(ann:entity("/maps/map01/" .. bob.user.id))
  end)
end)
