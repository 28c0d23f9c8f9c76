local inline = require("spec.support.inline")
local play = require("spec.support.play")

local BUTTON = { SpriteGUIRenderer = {}, Button = {}, UITouchReceive = {} }
local LABEL = { SpriteGUIRenderer = {}, Text = { Text = "Strike" } }

local HELLO = { Word = "saved", Button = { IsRelative = false, ComponentId = "id/ui/Hud/Far:ButtonComponent" } }

local FILES = {
  ["Hud.ui"] = inline.ui({
    "Hud",
    { "Card", { "Label", with = LABEL, model = "uitext", enable = false }, with = BUTTON },
    { "Over", at = { 60, 0 }, with = BUTTON },
    { "Far", at = { 500, 0 }, size = { 200, 20 }, with = BUTTON },
    { "Corner", anchors = { 1, 0, 1, 0 }, pivot = { 1, 0 }, at = { -10, 20 }, { "Fill", anchors = { 0, 0, 1, 1 } } },
    { "Jump", at = { 0, -300 }, platform = 2, with = { SpriteGUIRenderer = {}, Button = { KeyCode = 32 } } },
  }),
  ["Popup.ui"] = inline.ui({
    "Popup",
    { "Dimmer", anchors = { 0, 0, 1, 1 }, with = { SpriteGUIRenderer = {}, ["script.Hello"] = HELLO } },
    show = false,
    order = 2,
  }),
  ["Hello.mlua"] = [[@Component script Hello extends Component
    property string Word = "default"
    property TextComponent Label = "id/ui/Hud/Card/Label"
    property ButtonComponent Button = nil
    method void OnBeginPlay() log(self.Word, self.Label.Text, self.Button.Entity.Name) end end]],
}

local LISTEN = [[
  function ui(path) return _EntityService:GetEntityByPath("/ui/" .. path) end
  function listen(sender, name, ...)
    for _, kind in ipairs({ ... }) do
      local short = tostring(kind):gsub("Event$", ""):gsub("^UITouch", "")
      sender:ConnectEvent(kind, function(event) last = event log(name .. short) end)
    end
  end
  for _, name in ipairs({ "Card", "Over", "Far" }) do listen(ui("Hud/" .. name), name, ButtonClickEvent) end]]

describe("a client's UI", function()
  local world, ann

  local function join(name, options)
    local client = world:join(name, options)
    client:eval(LISTEN)
    return client
  end

  local function heard()
    return table.concat(world.logs, " ")
  end

  before_each(function()
    world = play.world({ files = FILES })
    ann = join("Ann")
  end)

  it("follows anchors and pivots, and a wider screen extends the canvas", function()
    local rect = ann:look("Corner").rect
    assert.same({ 850, 950, -520, -420 }, { rect.left, rect.right, rect.bottom, rect.top })
    assert.near(1160, join("Bob", { width = 1560, height = 720 }):look("Corner").rect.right, 1e-6)
  end)

  it("stretches a child with its parent, and keeps offsets and size in step", function()
    ann:eval([[
      ui("Hud/Corner/Fill").UITransformComponent.OffsetMin = Vector2(10, 0)
      ui("Hud/Corner").UITransformComponent.RectSize = Vector2(300, 50)]])
    local fill = ann:entity("/ui/Hud/Corner/Fill").UITransformComponent
    assert.same({ 290, 50, 5, 0 }, { fill.RectSize.x, fill.RectSize.y, fill.anchoredPosition.x, fill.OffsetMax.x })
    assert.equal(660, ann:look("Corner/Fill").rect.left)
  end)

  it("gives a click to the topmost sprite, and SetSiblingIndex changes which that is", function()
    local overlap = { x = 960 + 30, y = 540 }
    ann:click(overlap)
    ann:eval("_UILogic:SetSiblingIndex(ui('Hud/Card').UITransformComponent, 1000)")
    ann:click(overlap)
    assert.equal("OverButtonClick CardButtonClick", heard())
  end)

  it("cannot click a card under a label that takes raycasts, though the label is transparent or invisible", function()
    ann:eval("ui('Hud/Card/Label').Enable = true ui('Hud/Card/Label').Visible = false")
    ann:click({ x = 950, y = 540 })
    assert.equal("", heard())
    assert.error_matches(function()
      ann:click("Card")
    end, "/ui/Hud/Card/Label takes the pointer")
    ann:eval("ui('Hud/Card/Label').SpriteGUIRendererComponent.RaycastTarget = false")
    ann:click("Card")
    assert.equal("CardButtonClick", heard())
  end)

  it("hit-tests through rotation and scale", function()
    local above = { x = 1460, y = 540 + 180 }
    ann:click(above)
    ann:eval([[
      local transform = ui("Hud/Far").UITransformComponent
      transform.UIRotation, transform.UIScale = Vector3(0, 0, 90), Vector3(2, 2, 1)]])
    ann:click(above)
    ann:click({ x = 1460 + 90, y = 540 })
    assert.equal("FarButtonClick", heard())
  end)

  it("begins a hidden group's scripts only when it is shown, and a higher group shields a lower", function()
    assert.same({ false, true }, { ann:look("Dimmer").shown, ann:canClick("Card") })
    ann:eval("ui('Popup').Enable = true")
    world:step()
    assert.same({ "saved\tStrike\tFar", false }, { heard(), ann:canClick("Card") })
    ann:eval("ui('Popup').CanvasGroupComponent.BlocksRaycasts = false")
    assert.is_true(ann:canClick("Card"))
  end)

  it("raises no click for the right button, a release elsewhere, or a group that is not interactable", function()
    ann:click("Far", "right")
    ann:drag("Far", "Card")
    ann:eval("ui('Hud').CanvasGroupComponent.Interactable = false")
    ann:click("Far")
    assert.equal("", heard())
  end)

  it("raises hover and drag events in order, with screen points", function()
    ann:eval([[listen(ui("Hud/Far"), "", UITouchEnterEvent, UITouchExitEvent, UITouchDownEvent, UITouchUpEvent,
      UITouchBeginDragEvent, UITouchDragEvent, UITouchEndDragEvent)]])
    ann:drag("Far", { x = 1460, y = 940 })
    assert.equal("Enter Down Exit BeginDrag Drag Drag Drag Drag Up EndDrag", heard())
    assert.same({ -1, 400 }, { ann:eval("last.TouchId, _UILogic:ScreenToUIPosition(last.TouchPoint).y") })
  end)

  it("tells fingers apart, and shows phone-only buttons, which press their key", function()
    local phone = join("Bob", { width = 1280, height = 720, mobile = true })
    phone:eval("listen(ui('Hud/Far'), '', UITouchUpEvent)")
    phone:pointerDown("Far", 2)
    phone:pointerDown("Jump", 1)
    assert.is_true(phone:eval("_InputService:IsKeyPressed(KeyboardKey.Space)"))
    phone:pointerUp({ x = 0, y = 0 }, 2)
    assert.equal(2, phone:eval("last.TouchId"))
    assert.is_false(ann:look("Jump").shown)
  end)

  it("clones an entity with its children and present values, and the clone is its own", function()
    ann:eval([[
      ui("Hud/Card/Label").Enable = true
      ui("Hud/Card/Label").TextComponent.Text = "Bash"
      ui("Hud/Card").UITransformComponent.RectSize = Vector2(40, 60)
      assert(ui("Hud/Card").UITransformComponent.AlignmentOption == AlignmentType.Center)
      local copy = ui("Hud/Card"):Clone("Copy")
      copy:AttachTo(ui("Hud/Corner"))
      copy.SpriteGUIRendererComponent.Color = Color.red
      copy.SpriteGUIRendererComponent.ImageRUID = "abc"
      ui("Hud/Card/Label").TextComponent.Text = "Defend"]])
    local copy = ann:look("/ui/Hud/Corner/Copy")
    assert.same({ { "Bash" }, 40, "#ff0000", "abc" }, { copy.texts, copy.rect.width, copy.color, copy.image })
    assert.same({ "#ffffff", { "Defend", "Bash" } }, { ann:look("Card").color, ann:texts() })
  end)

  it("raises hold and release only for a long press", function()
    ann:eval("listen(_InputService, '', KeyDownEvent, KeyUpEvent, KeyHoldEvent, KeyReleaseEvent)")
    ann:press("W")
    assert.equal("KeyDown KeyUp", heard())
    ann:hold("Tab", 0.5)
    assert.matches("KeyUp KeyDown KeyHold .* KeyHold KeyUp KeyRelease$", heard())
    assert.is_true(ann:eval("last.key == KeyboardKey.Tab"))
  end)

  it("reports mouse buttons as keys, and only the left one as a screen touch", function()
    ann:eval("listen(_InputService, '', ScreenTouchEvent)")
    ann:pointerDown({ x = 5, y = 7 }, "right")
    local state = [[_InputService:IsKeyPressed(KeyboardKey.Mouse1), _InputService:GetCursorPosition().y,
      _InputService:IsPointerOverUI()]]
    assert.same({ true, 7, false }, { ann:eval(state) })
    ann:click({ x = 5, y = 7 })
    assert.equal("ScreenTouch", heard())
  end)
end)
