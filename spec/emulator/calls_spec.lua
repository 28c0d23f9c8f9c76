local inline = require("spec.support.inline")

local PROBE = [[
@Logic
script Probe extends Logic
	property table Ran = {}
	property any Got = nil
	method void Plain() table.insert(self.Ran, "Plain") end
	@ExecSpace("ServerOnly") method void ServerOnly() table.insert(self.Ran, "ServerOnly") end
	@ExecSpace("ClientOnly") method void ClientOnly() table.insert(self.Ran, "ClientOnly") end
	@ExecSpace("Server") method void Server() table.insert(self.Ran, "Server") self.Got = senderUserId end
	@ExecSpace("Client") method void Client() table.insert(self.Ran, "Client") end
	@ExecSpace("Multicast") method void Multicast() table.insert(self.Ran, "Multicast") end
	@ExecSpace("Server") method void Count(integer n) table.insert(self.Ran, n) end
	@ExecSpace("Server") method void Take(table value) self.Got = value end
	@ExecSpace("Server") method void TakeAny(any value) self.Got = value end
	@ExecSpace("Server") method void Point(Entity entity, Vector2 at) self.Got = { entity, at } end
	@ExecSpace("Client") method void Give(table value) self.Got = value end
end]]

local WALLET = [[
@Component
script Wallet extends Component
	property string Spender = ""
	@ExecSpace("Server") method void Spend() self.Spender = senderUserId end
end]]

local function start(options)
  options = options or {}
  options.scripts = { PROBE, WALLET }
  return inline.world(options, "Ann", "Bob")
end

local function ran(space)
  return space:logic("Probe").Ran
end

describe("ExecSpace", function()
  -- Where the body runs, as server, Ann, Bob: first for a call on the server, then for one on Ann's client.
  local TABLE = {
    Plain = { { 1, 0, 0 }, { 0, 1, 0 } },
    ServerOnly = { { 1, 0, 0 }, { 0, 0, 0 } },
    ClientOnly = { { 0, 0, 0 }, { 0, 1, 0 } },
    Server = { { 1, 0, 0 }, { 1, 0, 0 } },
    Client = { { 0, 1, 1 }, { 0, 1, 0 } },
    Multicast = { { 1, 1, 1 }, { 0, 0, 0 } },
  }
  for method, expected in pairs(TABLE) do
    for side, caller in ipairs({ "the server", "a client" }) do
      it(("runs a %s method called on %s where the platform does"):format(method, caller), function()
        local world, ann, bob = start()
        local space = side == 1 and world.server or ann
        space:eval(("_Probe:%s()"):format(method))
        world:advance(0.2)
        assert.same(expected[side], { #ran(world.server), #ran(ann), #ran(bob) })
      end)
    end
  end

  it("tells a Server method who sent the call", function()
    local world, _, bob = start()
    bob:eval("_Probe:Server()")
    world:advance(0.2)
    assert.equal(bob.user.id, world.server:logic("Probe").Got)
  end)

  it("sends a Client call to one user when their id comes last", function()
    local world, ann, bob = start()
    world.server:eval("_Probe:Client(...)", bob.user.id)
    world:advance(0.2)
    assert.same({ {}, { "Client" } }, { ran(ann), ran(bob) })
  end)

  it("raises LEA-3032 for a call aimed at a user who has left", function()
    local world, ann = start()
    ann:leave()
    assert.matches("LEA%-3032", inline.error_of(world.server, ("_Probe:Client('%s')"):format(ann.user.id)))
  end)

  it("loses a call from an entity that only the client has", function()
    local world, ann = start()
    ann:eval([[_SpawnService:SpawnByModelId("uiempty", "Mine", Vector3.zero, _UserService.LocalPlayer)
      :AddComponent("Wallet"):Spend()]])
    world.server:eval("_UserService:GetUserEntityByUserId(...):AddComponent('Wallet')", ann.user.id)
    world:advance(0.2)
    assert.equal("", world.server:component(ann, "Wallet").Spender)
  end)
end)

describe("arguments", function()
  it("are copied when sent, and again for each receiver", function()
    local world, ann, bob = start()
    world.server:eval("local t = { list = { 1, 2 } } _Probe:Give(t) t.list[1] = 9")
    world:advance(0.2)
    ann:logic("Probe").Got.list[2] = 7
    assert.same({ list = { 1, 2 } }, bob:logic("Probe").Got)
  end)

  it("name the receiver's own copy of an entity", function()
    local world, ann = start()
    ann:eval("_Probe:Point(_UserService.LocalPlayer, Vector2(1, 2))")
    world:advance(0.2)
    local check = "_Probe.Got[1] == _UserService:GetUserEntityByUserId(...) and _Probe.Got[2] == Vector2(1, 2)"
    assert.is_true(world.server:eval(check, ann.user.id))
  end)

  for code, problem in pairs({
    ["_Probe:Take({ print })"] = "a function cannot cross",
    ["_Probe:Take({ KeyboardKey.A })"] = "KeyboardKey cannot cross",
    ["_Probe:Take({ _Probe })"] = "Probe cannot cross",
    ["local t = {} t.t = t _Probe:Take(t)"] = "contains itself",
    ["_Probe:TakeAny(1)"] = "of type any, which cannot cross",
    ["_Probe:Count('1')"] = 'of type integer, but was given the string "1"',
    ["_Probe:Count(0 / 0)"] = "of type integer",
    ["_Probe:Count()"] = "was given nil",
    ["_Probe:Count(1, 2, 3)"] = "takes 1 arguments, but got 3",
  }) do
    it("refuse " .. code, function()
      local _, ann = start()
      assert.matches(problem, inline.error_of(ann, code), 1, true)
    end)
  end
end)

describe("the network", function()
  local function arrivals(options)
    local world, ann = start(options)
    ann:eval("for n = 1, 200 do _Probe:Count(n) end")
    world:advance(1)
    return ran(world.server), ann
  end

  local function is_sorted(numbers)
    for index = 2, #numbers do
      if numbers[index] < numbers[index - 1] then
        return false
      end
    end
    return true
  end

  it("takes as long as its latency", function()
    local world, ann = start({ latency = 0.25 })
    ann:eval("_Probe:Server()")
    local seconds = world:advanceUntil(function()
      return #ran(world.server) == 1
    end)
    assert.near(0.25, seconds, 1e-6)
  end)

  it("keeps every call in order unless told otherwise", function()
    local numbers = arrivals()
    assert.same({ 200, true }, { #numbers, is_sorted(numbers) })
  end)

  it("drops its share of calls, the same ones for the same seed", function()
    local numbers = arrivals({ drop = 0.3, seed = 4 })
    assert.near(140, #numbers, 20)
    assert.same(numbers, (arrivals({ drop = 0.3, seed = 4 })))
    assert.are_not.same(numbers, (arrivals({ drop = 0.3, seed = 5 })))
  end)

  it("reorders calls without losing any", function()
    local numbers = arrivals({ reorder = 0.3 })
    assert.same({ 200, false }, { #numbers, is_sorted(numbers) })
  end)

  it("counts each user's bytes", function()
    local world, ann, bob = start()
    local before = { ann.traffic.up, bob.traffic.up, bob.traffic.down }
    ann:eval("_Probe:Take({ ('x'):rep(1000) })")
    world.server:eval("_Probe:Give({ ('x'):rep(3000) }, ...)", bob.user.id)
    assert.near(1000, ann.traffic.up - before[1], 100)
    assert.equal(before[2], bob.traffic.up)
    assert.near(3000, bob.traffic.down - before[3], 100)
  end)

  it("lets a silent client overhear its calls without running them", function()
    local world, heard = start(), nil
    local spy = world:join("Spy", {
      silent = true,
      onCall = function(...)
        heard = { ... }
      end,
    })
    world.server:eval("_Probe:Give({ 5 })")
    world:advance(0.2)
    assert.same({ "Probe", "Give", { 5 } }, heard)
    assert.is_nil(spy:logic("Probe").Got)
  end)
end)

describe("a lying client", function()
  local function spender_after_theft(check)
    local config = ('{"ContentProto":{"Json":{"PlayerEntityAuthorityCheck":%s}}}'):format(check)
    local world, ann, bob = start({ files = { ["WorldConfig.config"] = config } })
    world.server:eval("_UserService:GetUserEntityByUserId(...):AddComponent('Wallet')", ann.user.id)
    bob:forge({ ann, "Wallet" }, "Spend")
    world:advance(0.2)
    return world.server:component(ann, "Wallet").Spender, bob.user.id
  end

  it("can send any type, but not another sender or a ServerOnly call", function()
    local world, ann = start()
    ann:forge("Probe", "Count", "many")
    ann:forge("Probe", "ServerOnly")
    ann:forge("Probe", "Plain")
    ann:forge("Nobody", "Nothing")
    ann:forge("Probe", "Server", "someone else")
    world:advance(0.2)
    assert.same({ "many", "Server" }, ran(world.server))
    assert.equal(ann.user.id, world.server:logic("Probe").Got)
  end)

  it("reaches another player's component unless the world checks authority", function()
    local spender, thief = spender_after_theft(false)
    assert.equal(thief, spender)
    assert.equal("", (spender_after_theft(true)))
  end)
end)

describe("_RateLimitService", function()
  it("gives each user a bucket that refills, and reports what it stops", function()
    local world, ann, bob = start()
    world.server:eval([[
      _RateLimitService:SetServerFunctionRateLimitForLogic("Probe", "Count", 3, 2)
      _RateLimitService:ConnectEvent(ServerFunctionRateLimitEvent, function(event) log(event.FunctionName) end)]])
    ann:eval("for n = 1, 5 do _Probe:Count(n) end")
    bob:eval("_Probe:Count(10)")
    world:advance(0.6)
    ann:eval("_Probe:Count(6) _Probe:Count(7)")
    world:advance(0.2)
    assert.same({ 1, 2, 3, 10, 6 }, ran(world.server))
    assert.same({ "Count", "Count", "Count" }, world.logs)
  end)

  it("limits all of a user's calls together", function()
    local world, ann = start()
    world.server:eval("_RateLimitService:SetTotalServerFunctionRateLimit(2, 0)")
    ann:eval("_Probe:Count(1) _Probe:Server() _Probe:Count(2)")
    world:advance(0.2)
    assert.same({ 1, "Server" }, ran(world.server))
  end)

  it("limits one component's method, and refuses a method that is not there", function()
    local world, ann = start()
    local limit = "_RateLimitService:SetServerFunctionRateLimitForComponent('%s', 'Wallet', '%s', 0, 0)"
    world.server:eval("_UserService:GetUserEntityByUserId(...):AddComponent('Wallet')", ann.user.id)
    world.server:eval(limit:format(ann.player.id, "Spend"))
    ann:forge("Wallet", "Spend")
    world:advance(0.2)
    assert.equal("", world.server:component(ann, "Wallet").Spender)
    assert.matches("Wallet:Spent", inline.error_of(world.server, limit:format(ann.player.id, "Spent")))
  end)
end)
