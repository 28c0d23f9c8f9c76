local inline = require("spec.support.inline")

local BOARD = [[
@Logic
script Board extends Logic
	@Sync property integer Score = 0
	@Sync property Vector2 Spot = Vector2(0, 0)
	@Sync property SyncTable<string, integer> Kills
	@Sync property SyncTable<string> Names
	property integer Private = 0
	@ExecSpace("ClientOnly")
	method void OnSyncProperty(string name, any value) log(name, value, self[name] == value) end
end]]

local PURSE = [[
@Component
script Purse extends Component
	@Sync property integer Level = 1
	@TargetUserSync property integer Gold = 0
end]]

describe("Sync", function()
  local world, server, ann, bob

  before_each(function()
    world, ann, bob = inline.world({ scripts = { BOARD, PURSE } }, "Ann", "Bob")
    server = world.server
  end)

  it("arrives late, once for several writes, with OnSyncProperty after the value is in place", function()
    bob:leave()
    server:eval("_Board.Score = 1 _Board.Score = 2 _Board.Private = 5")
    world:advance(0.05)
    assert.equal(0, ann:logic("Board").Score)
    world:advance(0.2)
    assert.same({ 2, 0 }, { ann:eval("_Board.Score, _Board.Private") })
    assert.same({ "Score\t2\ttrue" }, world.logs)
  end)

  it("keeps a client's write on that client", function()
    ann:eval("_Board.Score = 99")
    world:advance(0.3)
    assert.same({ 0, 0 }, { server:eval("_Board.Score"), bob:eval("_Board.Score") })
  end)

  it("notices a vector or a SyncTable that changes without a write", function()
    server:eval("_Board.Spot.x = 4 _Board.Kills.Ann = 3 table.insert(_Board.Names, 'Ann')")
    world:advance(0.3)
    assert.same({ 4, 3, "Ann", 1 }, { bob:eval("_Board.Spot.x, _Board.Kills.Ann, _Board.Names[1], #_Board.Names") })
  end)

  it("refuses to treat a SyncTable as a table", function()
    assert.matches("of type SyncTable", inline.error_of(server, "_Board.Kills = {}"))
    assert.matches("next needs a table", inline.error_of(server, "next(_Board.Kills)"))
    assert.matches("holds integer", inline.error_of(server, "_Board.Kills.Ann = 'many'"))
  end)

  it("gives a late joiner the values as they stand", function()
    server:eval("_Board.Score = 7")
    assert.equal(7, world:join("Cy", { settle = 0 }):eval("_Board.Score"))
  end)

  it("sends TargetUserSync to the owner alone, also for a component added at run time", function()
    server:eval("_UserService:GetUserEntityByUserId(...):AddComponent('script.Purse')", ann.user.id)
    local purse = server:component(ann, "Purse")
    purse.Level, purse.Gold = 3, 50
    world:advance(0.3)
    local cy = world:join("Cy")
    for client, gold in pairs({ [ann] = 50, [bob] = 0, [cy] = 0 }) do
      local copy = client:component(ann, "Purse")
      assert.same({ 3, gold }, { copy.Level, copy.Gold })
    end
  end)

  it("takes a player's position from that player's own client", function()
    ann:eval("_UserService.LocalPlayer.TransformComponent.Position = Vector3(5, 6, 0)")
    world:advance(0.3)
    bob:component(ann, "TransformComponent").Position.y = 99
    world:advance(0.3)
    assert.equal(6, server:component(ann, "TransformComponent").Position.y)
    assert.equal(5, bob:component(ann, "TransformComponent").Position.x)
  end)

  it("shares no library or table between spaces", function()
    server:eval("math.secret = 1 _Board._T.secret = 1")
    assert.is_true(ann:eval("math.secret == nil and _Board._T.secret == nil"))
  end)
end)
