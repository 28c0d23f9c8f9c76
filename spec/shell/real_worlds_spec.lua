-- The game, synced into copies of real workspaces. None of them is in the project, so each needs its variable.
local dir = require("pl.dir")
local path = require("pl.path")
local tablex = require("pl.tablex")
local guest = require("spec.support.guest")
local seat = require("spec.support.fight")

local function games_in(remake)
  local games = {}
  for _, folder in ipairs(dir.getdirectories(remake)) do
    games[#games + 1] = path.isdir(folder .. "/RootDesk") and folder or nil
  end
  return games
end

local SOURCES = {
  { "GRAVEHAND_WORKSPACES", function(folder) return { folder .. "/stock" } end },
  -- Each of its hundred enemies tests every wall of its map on each tick, so it gets fewer ticks.
  { "GRAVEHAND_MAPLERUSH", function(folder) return { folder } end, fps = 10 },
  { "GRAVEHAND_MSWREMAKE", games_in },
}

--- The errors that name our scripts, and those that the host did not have before the game opened.
local function our_errors(world, earlier)
  local found = {}
  for _, problem in ipairs(world.errors) do
    local is_ours = problem:find("src/") or problem:find("Gravehand") or not earlier[problem]
    found[#found + 1] = is_ours and problem or nil
  end
  return found
end

local function visit(workspace, fps, finally)
  local folder = guest.inCopyOf(workspace)
  finally(function()
    dir.rmtree(folder)
  end)
  local visitor = seat({
    folders = { folder },
    inspector = { TestMode = "", AutoStart = false },
    world = { tolerateErrors = true, lenient = true, fps = fps },
  })
  -- Maple Soul Hero plays an opening story for 36 s, and changes its own UI until then.
  guest.settleIn(visitor, 40)
  local player = visitor.player
  local before, earlier = guest.hostState(player), tablex.makeset(visitor.world.errors)
  guest.visit(visitor, function(screen)
    assert.same({}, guest.hostUiInSight(player), screen)
  end)
  assert.same(before, guest.hostState(player))
  assert.same({}, our_errors(visitor.world, earlier))
end

describe("the game is opened, played and closed, leaving all as it was, in", function()
  for _, source in ipairs(SOURCES) do
    local variable, workspaces_in = table.unpack(source)
    local folder = os.getenv(variable)
    if not folder then
      pending("the worlds of " .. variable)
    end
    for _, workspace in ipairs(folder and workspaces_in(folder) or {}) do
      it(path.basename(workspace), function()
        visit(workspace, source.fps, finally)
      end)
    end
  end
end)
