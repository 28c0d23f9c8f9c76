local SCREENS = require("spec.input.screens")

local GAPS = { 0.5, 0.1, 0.3, 0.4, 0.2 }
local ARROWS = { "LeftArrow", "RightArrow", "UpArrow", "DownArrow" }
--- They take a pointer, and are no controls: the stick's pad, and the empty table.
local SURFACES = { Pad = true, Ground = true }

--- The paths of all that a pointer can press now.
local function controls_of(player)
  local paths, reachable = {}, {}
  local function collect(entity)
    for _, child in ipairs(entity.Children:ToTable()) do
      if child.Enable and (child.ButtonComponent or child.UITouchReceiveComponent) then
        paths[#paths + 1] = not SURFACES[child.Name] and child.Path or nil
      elseif child.Enable then
        collect(child)
      end
    end
  end
  collect(player:entity("/ui"))
  for _, path in ipairs(paths) do reachable[#reachable + 1] = player:canClick(path) and path or nil end
  return reachable
end

local function state_of(at)
  local session, encode = at.session, at.world.server:module("core/codec").encode
  local profile = session.profile
  local kept = { profile.coins, profile.meta, profile.settings, profile.run or false, session.exhibition or false }
  return { screen = at.player:texts(), server = encode(kept) }
end

local function time_of(at)
  return at.player:eval("return _UtilLogic.ElapsedSeconds")
end

--- Clicks the spot, and with a `gap` does so again. Either way it takes the same time.
local function click(at, spot, gap)
  local player, until_time = at.player, time_of(at) + 1.2
  player:pointerDown(spot)
  player:pointerUp()
  if gap then
    at.world:advance(gap - 0.1)
    player:pointerDown(spot)
    player:pointerUp()
  end
  at.world:advance(until_time - time_of(at) - 0.01)
end

--- Steps back if the last click opened something. False if the screen has gone for good.
local function is_back(at, path)
  if at.player:canClick(path) then return true end
  at.player:press("Escape")
  at.world:advance(0.7)
  return at.player:canClick(path)
end

describe("a second click 0.1 to 0.5 s later changes nothing more than one click did", function()
  local tried = {}
  for _, screen in ipairs(SCREENS) do
    it("on " .. screen.name, function()
      local once, twice = screen.open(), screen.open()
      local controls = controls_of(once.player)
      assert.is_true(#controls > 0)
      for place, path in ipairs(controls) do
        -- Every page has the same top bar.
        if not (path:find("/TopBar/") and tried[path]) then
          tried[path] = true
          if not (is_back(once, path) and is_back(twice, path)) then once, twice = screen.open(), screen.open() end
          local spot, gap = once.player:pointAt(path), GAPS[(place - 1) % #GAPS + 1]
          click(once, spot)
          click(twice, spot, gap)
          assert.same(state_of(once), state_of(twice), ("%s, %s s apart"):format(path, gap))
        end
      end
    end)
  end
end)

local function focus_of(player)
  local target = player:call(function()
    return player:module("client/input/focus").focusOf(player:module("client/input/layers").topLayer())
  end)
  return target and target.widget.entity.Path
end

--- The arrows to press from `start`, along known `ways`, up to and including one that has not been tried.
local function way_to_untried(ways, start)
  local queue, seen = { { at = start, keys = {} } }, { [start] = true }
  for _, stop in ipairs(queue) do
    for _, arrow in ipairs(ARROWS) do
      local keys, to = { table.unpack(stop.keys) }, ways[stop.at][arrow]
      keys[#keys + 1] = arrow
      if not to then return keys end
      if not seen[to] then seen[to], queue[#queue + 1] = true, { at = to, keys = keys } end
    end
  end
end

--- Those of the controls that the arrow keys never lead to.
local function missed_of(player, controls)
  player:press(ARROWS[1])
  local here = focus_of(player)
  local ways = { [here] = {} }
  local function missed()
    local paths = {}
    for _, path in ipairs(controls) do paths[#paths + 1] = not ways[path] and path or nil end
    return paths
  end
  for keys in function() return #missed() > 0 and way_to_untried(ways, here) or nil end do
    for _, arrow in ipairs(keys) do
      player:press(arrow)
      ways[here][arrow] = focus_of(player)
      here = ways[here][arrow]
      ways[here] = ways[here] or {}
    end
  end
  return missed()
end

describe("the keyboard alone reaches every control", function()
  for _, screen in ipairs(SCREENS) do
    if not screen.isPlay then
      it("on " .. screen.name, function()
        local player = screen.open().player
        assert.same({}, missed_of(player, controls_of(player)))
        assert.is_true(player:look("GravehandNotice/Focus").shown and player:sees("Arrows: select"))
      end)
    end
  end
end)
