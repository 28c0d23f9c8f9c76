-- Nexon's own code, unmodified. None of it is in this repository: see docs/emulator.md for the two variables.
local play = require("spec.support.play")

local PACKAGES, WORKSPACES = os.getenv("GRAVEHAND_MSWPACKAGES"), os.getenv("GRAVEHAND_WORKSPACES")

local function read(path)
  local file = assert(io.open(PACKAGES .. "/" .. path, "rb"))
  local text = file:read("a")
  file:close()
  return text
end

describe("Nexon's collections package", function()
  if not PACKAGES then
    return pending("needs GRAVEHAND_MSWPACKAGES")
  end
  local FOLDER = "collections-package/MyDesk/Collections"

  -- A failed assertion only logs, so a suite that never ran would look like one that passed: count what is entered.
  local function run_suites(world)
    local entered, failures = {}, 0
    for _, name in ipairs({ "Stack", "Queue", "PriorityQueue", "Set", "LinkedList" }) do
      local suite = world.server:singleton("Test_" .. name)
      for _, method in ipairs(suite.engineType.script.methods) do
        local body = suite.values[method.name]
        suite.values[method.name] = method.name:match("^test.") and function(...)
          entered[#entered + 1] = method.name
          return body(...)
        end or body
      end
      world.server:eval(("_Test_%s:test()"):format(name))
    end
    for _, line in ipairs(world.logs) do
      failures = failures + (line:match("^FAIL:") and 1 or 0)
    end
    return #entered, failures
  end

  it("passes its 76 tests", function()
    assert.same({ 76, 0 }, { run_suites(play.world({ folders = { PACKAGES .. "/" .. FOLDER } })) })
  end)

  it("fails them when it is broken", function()
    local broken, changes = read(FOLDER .. "/CollectionFactoryLogic.mlua"):gsub("== 0", "== 1", 1)
    assert.equal(1, changes)
    local folders = { PACKAGES .. "/" .. FOLDER .. "/TestScript", PACKAGES .. "/" .. FOLDER .. "/Struct" }
    local _, failures = run_suites(play.world({ folders = folders, scripts = { broken }, tolerateErrors = true }))
    assert.is_true(failures > 0)
  end)
end)

describe("the stock scripts on the stock UI", function()
  if not (PACKAGES and WORKSPACES) then
    return pending("needs GRAVEHAND_MSWPACKAGES and GRAVEHAND_WORKSPACES")
  end
  local world, ann

  before_each(function()
    local desk = "example-stateset-package/RootDesk/MyDesk/"
    local scripts = { read(desk .. "UIPopup.mlua"), read(desk .. "UIToast.mlua") }
    world = play.world({ folders = { WORKSPACES .. "/stock" }, scripts = scripts })
    ann = world:join("Ann")
  end)

  it("open, grow and close UIPopup", function()
    assert.is_false(ann:look("PopupPanel").shown)
    ann:eval("_UIPopup:Open('계속할까요?', function() log('ok') end, nil)")
    world:advance(0.1)
    local growing = ann:look("PopupPanel")
    world:advance(0.2)
    local open = ann:look("PopupPanel")
    assert.is_true(growing.alpha > 0 and growing.alpha < 1 and growing.rect.width < open.rect.width)
    assert.same({ 1, "계속할까요?" }, { open.alpha, ann:look("PopupMessage").text })
    ann:click("PopupBtnOK")
    assert.same({ { "ok" }, true }, { world.logs, ann:look("PopupPanel").shown })
    world:advance(0.3)
    assert.is_false(ann:entity("/ui/PopupGroup").Enable)
  end)

  it("slide UIToast in at the server's call, and take it away", function()
    world.server:eval("_UIToast:ShowMessage('안녕')")
    world:advance(0.1)
    local sliding = ann:look("Toast_message")
    world:advance(0.5)
    local resting = ann:look("Toast_message")
    assert.is_true(sliding.alpha > 0 and sliding.alpha < 1 and sliding.rect.y > resting.rect.y)
    assert.same({ true, 1, "안녕" }, { resting.shown, resting.alpha, resting.text })
    world:advance(2)
    assert.is_false(ann:entity("/ui/ToastGroup").Enable)
  end)
end)
