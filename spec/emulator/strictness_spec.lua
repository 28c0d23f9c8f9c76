local inline = require("spec.support.inline")
local play = require("spec.support.play")

local IT = [[
@Logic
script It extends Logic
	property integer Count = 0
	property string Name = ""
	property Entity Target = nil
	method void Inner()
		local nothing = nil
		return nothing.field
	end
	method void Outer()
		self:Inner()
	end
	method void Spin()
		while true do pcall(function() while true do end end) end
	end
	method void Deep() self:Deep() log("never") end
end]]

describe("the emulator refuses", function()
  local LABEL = "_EntityService:GetEntityByPath('/ui/Hud/Label')"
  local world, ann

  before_each(function()
    local hud = inline.ui({ "Hud", { "Label", with = { Text = {} } } })
    world, ann = inline.world({ scripts = { IT }, files = { ["Hud.ui"] = hud } }, "Ann")
  end)

  for code, problem in pairs({
    ["_It.Cuont = 1"] = "It has no member Cuont",
    ["return _It.Cuont"] = "It has no member Cuont",
    ["_It.Count = 'one'"] = "It.Count is of type integer",
    ["_It.Count = nil"] = "but was given nil",
    ["_It.Name = 5"] = "It.Name is of type string, but was given the number 5",
    ["_It.Target = {}"] = "It.Target is of type Entity",
    ["rawset(_It, 'Cuont', 1)"] = "rawset needs a table, but got a value of type It",
    ["setmetatable(Vector2.one, nil)"] = "setmetatable needs a table",
    ["return #_It"] = "# needs a table",
    ["return #Vector2.one"] = "# needs a table",
    ["return Vector2(1, 2, 3)"] = "Vector2 takes 2 numbers",
    ["return Color(1, 1, 1, 1, 1)"] = "Color takes 4 numbers",
    ["return _HttpService:JSONDecode('[0x10]')"] = "This is not JSON",
    ["error(setmetatable({}, { __index = error, __tostring = error }))"] = "eval:1: A table with no message",
    ["_UtilLogic.ElapsedSeconds = 3"] = "Writing UtilLogic.ElapsedSeconds exists in MapleStory Worlds, but",
    ["return _It.Entity"] = "It has no member Entity",
    ["_TimerService:SetTimeout(print, 1)"] = "TimerService has no member SetTimeout",
    ["_TimerService.SetTimerOnce(print, 1)"] = "with a colon",
    ["_TimerService:SetTimerOnce(1, print)"] = "takes (func callback, float delaySeconds), but got the number 1",
    ["_TimerService:ClearTimer(1, 2)"] = "takes (integer id)",
    ["_InputService:IsKeyPressed(97)"] = "takes (KeyboardKey key)",
    ["_SoundService:PlaySound(nil, 1)"] = "but got nil",
    ["_DataStorageService:GetGlobalDataStorage('x')"] = "is ServerOnly, but Ann called it",
    ["_ResourceService:RequestSpriteUploadAsync()"] =
      "ResourceService:RequestSpriteUploadAsync exists in MapleStory Worlds, but",
    ["return Regex('a')"] = "Regex() exists in MapleStory Worlds, but",
    ["return EntityRef('id').Name"] = "Name was used on an EntityRef whose target is not here",
    ["return KeyboardKey.Spacebar"] = "KeyboardKey has no member Spacebar",
    ["return Vector2(1, 2).z"] = "Vector2 has no member z",
    ["return Vector2('1', 2)"] = "needs a number",
    ["return Vector2(1, 2) + Vector3.one"] = "cannot be added",
    [LABEL .. ".TextComponent.Text = 5"] = "TextComponent.Text is of type string",
    [LABEL .. ".TextComponent.FontColor = { r = 1 }"] = "is of type Color",
    [LABEL .. ".Name = 'x'"] = "Entity.Name is read-only",
    ["return " .. LABEL .. ".LabelComponent"] = "Entity has no member LabelComponent",
    ["for _ in pairs(" .. LABEL .. ") do end"] = "pairs needs a table",
    ["_UserService.LocalPlayer:AddComponent('TagComponent')"] = "only the server may call AddComponent",
    ["_HttpService:JSONEncode({ list = {} })"] = "LEA-3001",
    ["wait('1')"] = "wait takes seconds",
  }) do
    it(code, function()
      assert.matches(problem, inline.error_of(ann, code), 1, true)
    end)
  end

  it("every global that mLua lacks", function()
    for name in ("require load dofile io debug package coroutine"):gmatch("%S+") do
      assert.matches("mLua has no global named " .. name, inline.error_of(ann, "return " .. name))
    end
    assert.is_true(ann:eval("os.exit == nil and os.execute == nil and string.dump == nil"))
  end)

  it("to pass over a script's new global, or one that nothing has made", function()
    local leak = "@Logic script Leak extends Logic method void OnBeginPlay() leak = 1 end end"
    local leaky = play.world({ scripts = { leak } })
    assert.is_nil(leaky.server:eval("_Nobody"))
    assert.matches("Leak.mlua:1: leak is a global", leaky.journal.warnings[1])
    assert.matches("mLua has no global named _Nobody, so it reads as nil", leaky.journal.warnings[2])
  end)

  it("UI touched from the server, where it does not exist", function()
    assert.is_nil(world.server:eval(LABEL))
    assert.matches("attempt to index a nil value", inline.error_of(world.server, LABEL .. ".Enable = false"))
    assert.matches("LEA%-3022", inline.error_of(world.server, "_UILogic:ScreenToUIPosition(Vector2.zero)"))
  end)
end)

describe("engine values", function()
  local server

  before_each(function()
    server = play.world({ scripts = { IT } }).server
  end)

  for _, truth in ipairs({
    "Vector2(0.1, 0).x == string.unpack('f', string.pack('f', 0.1))",
    "math.type(Vector3(1, 2, 3).x) == 'float'",
    "2 * Vector2(1, 2) - Vector2.one == Vector2(1, 3)",
    "Vector2.Distance(Vector2(3, 4), Vector2.zero) == 5 and Vector2(0, 2):Normalize() == Vector2.up",
    "Color.FromHexCode('#ff0000') == Color.red and Color(1, 1, 1).a == 1",
    "KeyboardKey.A ~= 97 and KeyboardKey.CastFrom(97) == KeyboardKey.A",
    "type(Vector2.zero) == 'userdata' and type(_It) == 'userdata' and type({}) == 'table'",
    "_HttpService:JSONDecode(_HttpService:JSONEncode({ a = { 1, '한\"\\n' } })).a[2] == '한\"\\n'",
    "_HttpService:JSONDecode([[{\"a\": \"\\ud83d\\ude00\", \"b\": [false, -1.5e1]}]]).b[2] == -15",
    "_TweenLogic:Ease(10, 20, 2, EaseType.QuadEaseIn, 1) == 12.5",
    "_TweenLogic:Ease(0, 1, 1, EaseType.BounceEaseOut, 1) == 1",
    "#_UtilLogic:NewGuid() == 32 and _UtilLogic:NewGuid() ~= _UtilLogic:NewGuid()",
    "Environment:IsMakerPlay() and not Environment:IsPublishedPlay()",
    "DateTime.UtcNow.Year == 2026 and os.date('!%Y') == '2026'",
  }) do
    it(truth, function()
      assert.is_true(server:eval(truth))
    end)
  end

  it("fall back on their default, with a warning, when a file holds another type", function()
    local hud = inline.ui({ "Hud", { "Label", with = { Text = { FontSize = "30" } } } })
    local world, ann = inline.world({ files = { ["Hud.ui"] = hud } }, "Ann")
    assert.equal(20, ann:entity("/ui/Hud/Label").TextComponent.FontSize)
    assert.matches("TextComponent.FontSize is of type int32, but is saved as the string", world.journal.warnings[1])
  end)

  it("drop the fraction in an integer property", function()
    assert.equal("-2", server:eval("_It.Count = -2.9 return tostring(_It.Count)"))
  end)
end)

describe("an error", function()
  it("names the script's line and its callers", function()
    local problem = inline.error_of(play.world({ scripts = { IT } }).server, "_It:Outer()")
    assert.matches("^%[server%] It.mlua:8: attempt to index a nil value.-\n    at It.mlua:11", problem)
  end)

  it("names the TypeScript line of a built script", function()
    local record = '{"scripts":{"It.mlua":{"source":"src/it.ts","lines":[0,0,0,0,0,0,0,41,0,0,52]}}}'
    local world = play.world({ scripts = { IT }, files = { [".gravehand/build.json"] = record } })
    local problem = inline.error_of(world.server, "_It:Outer()")
    assert.matches("src/it.ts:41: attempt to index.-\n    at src/it.ts:52", problem)
  end)

  it("comes from log_error too, even in a direct call", function()
    local loud = "@Logic script Loud extends Logic method void Shout() log_error('no', 1) end end"
    local logic = play.world({ scripts = { loud } }).server:logic("Loud")
    assert.same({ false, "[server] Loud.mlua:1: no\t1" }, { pcall(logic.Shout, logic) })
  end)

  it("stops an endless loop at its line, though it hides behind pcall", function()
    local server = play.world({ scripts = { IT }, loopLimit = 1e5 }).server
    assert.matches("It.mlua:14: This script ran too long", inline.error_of(server, "_It:Spin()"))
    assert.equal(2, server:eval("1 + 1"))
  end)

  it("stops endless recursion", function()
    local server = play.world({ scripts = { IT } }).server
    assert.matches("It.mlua:16: .*stack overflow", inline.error_of(server, "_It:Deep()"))
  end)

  it("cannot come from the loop guard when that is off", function()
    local server = play.world({ scripts = { IT }, loopLimit = false }).server
    assert.is_nil((server:call(debug.gethook)))
  end)
end)
