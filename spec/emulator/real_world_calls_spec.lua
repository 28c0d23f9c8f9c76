local inline = require("spec.support.inline")
local play = require("spec.support.play")

local SCRIPTS = {
  [[@Logic
script It extends Logic
	property integer Count = 3
	property table Seen = {}
	method void Note(any sender, any kind, string field)
		sender:ConnectEvent(kind, function(event) table.insert(self.Seen, tostring(event[field])) end)
	end
end]],
  [[@State
script Dozing extends StateType
	method void OnEnter() table.insert(_It.Seen, "asleep") end
	method boolean OnConditionCheck(string nextStateName) return _It.Count == 0 end
end]],
  [[@Component
script Claw extends AttackComponent
	method integer CalcDamage(Entity attacker, Entity defender, string attackInfo) return 5 end
	method boolean CalcCritical(Entity attacker, Entity defender, string attackInfo) return attackInfo == "hard" end
end]],
  [[@Component
script Fuse extends Component
	method void Go() self.Entity:Destroy() self:Fizz() end
	method void Fizz() end
end]],
}
local BOX = { { TargetType = "MOD.Core.TriggerComponent", Name = "BoxSize", Value = { x = 1, y = 1 } } }
local PARTS = { "script.Fuse" }
for name in ("Transform Trigger State AI Sound Interaction TouchReceive Camera"):gmatch("%S+") do
  PARTS[#PARTS + 1] = ("MOD.Core.%sComponent"):format(name)
end
local FILES = {
  ["thing.model"] = inline.model("thing", PARTS, BOX),
  ["Words.localedataset"] = '{"ContentProto":{"Json":{"name":"Words"}}}',
  ["Words.csv"] = '\239\187\191Key,Source,Note,ko,en\r\n  \r\nhi,안녕,,안녕,"Hello, {0}"\r\n',
}
local THING = [[local function thing(x)
  local map = _EntityService:GetEntityByPath("/maps/map01")
  return _SpawnService:SpawnByModelId("thing", "Thing", Vector3(x or 0, 0, 0), map)
end ]]

local function start(options)
  options = options or {}
  options.scripts, options.files = SCRIPTS, FILES
  local world = play.world(options)
  return world, world:join("Ann", { locale = "en" })
end

describe("the emulator", function()
  for promise, row in pairs({
    ["moves between states by their conditions"] = {
      "asleep DOZING IDLE",
      [[local it = thing() _It:Note(it, StateChangeEvent, "CurrentStateName")
      it.StateComponent:AddState("DOZING", Dozing) it.StateComponent:AddCondition("DOZING", "IDLE")
      it.StateComponent:ChangeState("DOZING") wait(0.1) _It.Count = 0]],
    },
    ["goes on with the running node of a behaviour tree"] = {
      "a b b b",
      [[local ai, root = thing().AIComponent, SequenceNode("root")
      root:AttachChild(ai:CreateLeafNode("a", function()
        table.insert(_It.Seen, "a") return BehaviourTreeStatus.Success
      end))
      root:AttachChild(ai:CreateLeafNode("b", function()
        table.insert(_It.Seen, "b") ai.Enable = #_It.Seen < 4 return BehaviourTreeStatus.Running
      end))
      ai:SetRootNode(root)]],
    },
    ["tells a trigger who enters and leaves"] = {
      "Entity 1 Entity",
      [[local a, b = thing(20), thing(25)
      _It:Note(a, TriggerEnterEvent, "TriggerBodyEntity") _It:Note(a, TriggerLeaveEvent, "TriggerBodyEntity")
      wait(0.1) b.TransformComponent.Position.x = 20.5 wait(0.1)
      table.insert(_It.Seen, #_CollisionService:GetSimulator("map01"):OverlapPointAll("TriggerBox", Vector2(20.9, 0)))
      b.TransformComponent.Position.x = 25]],
    },
    ["lands an attack on the bodies in its shape, with the script's own damage"] = {
      "5 1 10 0",
      [[local claw, near = thing(20):AddComponent(Claw), thing(21)
      near:AddComponent(HitComponent).BoxSize = Vector2(1, 1) _It:Note(near, HitEvent, "TotalDamage")
      table.insert(_It.Seen, 2, #claw:Attack(Vector2(1, 1), Vector2(1, 0), nil))
      claw:AttackFast(BoxShape(Vector2(21, 0), Vector2(1, 1), 0), "hard", CollisionGroups.HitBox)
      table.insert(_It.Seen, #claw:AttackFrom(Vector2(1, 1), Vector2(25, 0), ""))]],
    },
    ["announces new children, and what a parent disables"] = {
      "Entity false false",
      [[local parent, child = thing(), thing(5)
      child:RemoveComponent("Fuse") _It:Note(parent, EntityAddChildrenEvent, "AddedChildren") child:AttachTo(parent)
      _It:Note(child, EntityEnabledInHierarchyChangedEvent, "EnabledInHierarchy")
      child:ConnectEvent(ComponentEnabledInHierarchyChangedEvent, function(event)
        if event.ComponentName == "SoundComponent" then table.insert(_It.Seen, tostring(event.EnabledInHierarchy)) end
      end)
      parent.Enable = false]],
    },
    ["pages sorted storage, best first"] = {
      "0 k30=30 25 5 true",
      [[local board, scores = _DataStorageService:GetSortableDataStorage("board"), {}
      for score = 1, 30 do scores["k" .. score] = score end
      board:BatchSetAndWait(scores)
      local code, pages = board:GetSortedAndWait(SortDirection.Descending, 0, 99)
      local first = pages:GetCurrentPageDatas() pages:MoveToNextPageAndWait()
      _It.Seen = { code, first[1].KeyInfo.Key .. "=" .. first[1].Value, #first,
        #pages:GetCurrentPageDatas(), tostring(pages.IsLastPage) }]],
    },
    ["refuses a storage name of over 64 bytes"] = {
      "1000003",
      [[_It.Seen = { (_DataStorageService:GetSortableDataStorage(("n"):rep(65)):SetAndWait("k", 1)) }]],
    },
    ["gives a key never written in a batch, with no value"] = {
      "new nil",
      [[local _, pages = _DataStorageService:GetGlobalDataStorage("all"):BatchGetAndWait({ "new" })
      local item = pages:GetCurrentPageDatas()[1] _It.Seen = { item.KeyInfo.Key, tostring(item.Value) }]],
    },
    ["awards a badge once"] = {
      "true false",
      [[for turn = 1, 2 do _It.Seen[turn] = tostring(_BadgeService:AwardBadgeAndWait(..., "first")) end]],
    },
    ["counts text in characters"] = { "나다", [[_It.Seen = { _UtilLogic:SubString("가나다라", 2, 2) }]] },
    ["adds time to a date"] = {
      "2024/03/01 00:00",
      [[local day = DateTime(2024, 2, 28) + TimeSpan.FromDays(2)
      _It.Seen = { day:ToFormattedString("yyyy/MM/dd HH:mm") }]],
    },
    ["translates for the client's locale"] = {
      "Hello, Ann",
      [[_It.Seen = { _LocalizationService:GetTextFormat("hi", "Ann") }]],
      client = true,
    },
    ["tells of a camera switch"] = {
      "CameraComponent",
      [[_It:Note(_CameraService, CameraSwitchEvent, "SwitchedComponent")
      _CameraService:SwitchCameraTo(thing().CameraComponent)]],
      client = true,
    },
  }) do
    it(promise, function()
      local world, ann = start()
      local space = row.client and ann or world.server
      space:eval(THING .. row[2], ann.user.id)
      world:advance(0.2)
      assert.equal(row[1], table.concat(space:logic("It").Seen, " "))
    end)
  end

  it("takes one List Sorted credit a page, and refuses when they run out", function()
    local world = start()
    world.server:eval([[
      local board = _DataStorageService:GetSortableDataStorage("board")
      for _ = 1, 200 do
        board:GetSortedAsync(SortDirection.Ascending, 0, 9, function(code)
          _It.Seen[code] = (_It.Seen[code] or 0) + 1
        end)
      end
      wait(1)]])
    local paid = world.store.spent.ListSorted
    assert.is_true(paid >= 52 and paid <= 104)
    assert.same({ [0] = paid, [1000005] = 200 - paid }, world.server:logic("It").Seen)
  end)

  it("plays a SoundComponent's music on the one channel, which Mute silences", function()
    local _, ann = start()
    local sound = ann:eval(THING .. [[local sound = thing().SoundComponent
      _It:Note(sound.Entity, SoundPlayStateChangedEvent, "State")
      sound.Bgm, sound.AudioClipRUID, sound.PlayOnEnable = true, "tune", true
      wait(0.1) return sound]])
    assert.is_true(ann.music:isAudible())
    sound.Mute = true
    assert.is_false(ann.music:isAudible())
    assert.same({ "Play" }, ann:logic("It").Seen)
  end)

  it("passes a nearby player's key and a touch on to the server", function()
    local world, ann = start()
    world.server:eval(THING .. [[local it = thing()
      _It:Note(it, InteractionEvent, "InteractionEntity") _It:Note(it, TouchEvent, "TouchId") wait(0.2)]])
    ann:press("E")
    ann:click(ann:screenPointOf(0, 0))
    world:advance(0.2)
    assert.same({ "Entity", "1" }, world.server:logic("It").Seen)
  end)

  it("refuses a method of a script that has destroyed its entity", function()
    assert.matches("LEA%-2011", inline.error_of(start().server, THING .. "thing().Fuse:Go()"))
  end)

  it("leaves out what a world's engine lacks", function()
    local _, old = start({ coreVersion = "26.1.0.0", without = { "UtilLogic.NewGuid" } })
    local _, new = start({ coreVersion = "26.9.0.0" })
    assert.is_true(old:eval("_ApplicationService == nil") and new:eval("_ApplicationService ~= nil"))
    assert.matches("no member NewGuid", inline.error_of(old, "_UtilLogic:NewGuid()"))
  end)

  it("only warns, when lenient, of what released games do", function()
    local world = start({ lenient = true })
    local code = "_It.Count = nil _TimerService:ClearTimer(nil) return _It.Count + _HttpService:JSONDecode('{a:2}').a"
    assert.equal(2, world.server:eval(code))
    assert.equal(2, #world.journal.warnings)
  end)

  for what, code in pairs({
    ["a child's name in the wrong case"] = 'local it = thing() return it.Parent:GetChildByName("tHING").Id == it.Id',
    ["a component added twice"] = "local it = thing() return it:AddComponent(Fuse) == it.Fuse",
    ["a random integer from 1 to 0"] = "return _UtilLogic:RandomIntegerRange(1, 0) == 1",
    ["JSON of a list that starts at 0"] = [[return _HttpService:JSONEncode({ [0] = 5, 6 }) == '{"0":5,"1":6}']],
    ["a look for a member that a script lacks"] = "return _It.Absent == nil",
  }) do
    it("takes " .. what .. " only when lenient, and then warns", function()
      assert.is_string(inline.error_of(start().server, THING .. code))
      local world = start({ lenient = true })
      assert.is_true(world.server:eval(THING .. code))
      assert.matches("Released games do so too", world.journal.warnings[1])
    end)
  end

  it("begins the UI before a player enters the map, and knows the user until their end, when lenient", function()
    local world, ann = inline.world({
      lenient = true,
      scripts = {
        '@Component script Tips extends Component method void OnBeginPlay() log("tips") end end',
        [[@Component script Walker extends Component
          @ExecSpace("ClientOnly") method void OnMapEnter(Entity map) log("enter") end
          @ExecSpace("ClientOnly") method void OnBeginPlay() log("walk") end
          @ExecSpace("ServerOnly") method void OnEndPlay()
            log(_UserService:GetUserEntityByUserId(self.Entity.Name).PlayerComponent.Nickname)
          end
        end]],
      },
      files = {
        ["Hud.ui"] = inline.ui({ "Hud", { "Tips", with = { ["script.Tips"] = {} } } }),
        ["Player.model"] = inline.model("defaultplayer", { "MOD.Core.PlayerComponent", "script.Walker" }),
      },
    }, "Ann")
    ann:leave()
    assert.same({ "tips", "enter", "walk", "Ann" }, world.logs)
  end)

  it("gives a UI entity's transform for a TransformComponent, when lenient", function()
    local scripts = { "@Logic script Keeper extends Logic property TransformComponent Kept = nil end" }
    local files = { ["Hud.ui"] = inline.ui({ "Hud" }) }
    local code = [[_Keeper.Kept = _EntityService:GetEntityByPath("/ui/Hud").TransformComponent
      return _Keeper.Kept ~= nil]]
    for _, lenient in ipairs({ false, true }) do
      local _, ann = inline.world({ lenient = lenient, scripts = scripts, files = files }, "Ann")
      assert.equal(lenient, ann:eval(code))
    end
  end)

  it("knows the world's id and the stock models' names, and places a body by a Vector2", function()
    local world, ann = start({ worldId = "abc" })
    assert.equal("abc", world.server:eval("Environment.WorldId"))
    assert.equal("uisprite", world.server:eval('_EntryService:GetModelIdByName("UISprite")'):match("%a+$"))
    assert.equal(4, ann:eval([[local me = _UserService.LocalPlayer
      me.RigidbodyComponent:SetWorldPosition(Vector2(3, 4))
      return me.TransformComponent.WorldPosition.y]]))
  end)
end)
