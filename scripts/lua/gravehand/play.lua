-- Plays the built game, or any scripts, in the emulator. docs/emulator.md describes what a world and a client can do.
local host = require("gravehand.host")

local emulator = host.fetch('{"runtime":true}', "emulator")
local play = { emulator = emulator }

--- The game ignores a press on what has only just appeared, and one that repeats the last. This wait outlasts both.
play.READING_SECONDS = 0.7

local SOURCE_OPTIONS = { "game", "bots", "folders", "scripts", "files" }

local function unless_empty(items)
  return items and next(items) and items or nil
end

local function image_for(options)
  local files = {}
  for name, text in pairs(options.files or {}) do
    files[name] = text
  end
  for _, text in ipairs(options.scripts or {}) do
    files[text:match("script%s+([%w_]+)") .. ".mlua"] = text
  end
  local game = options.game
  if game == nil then
    game = not (options.folders or options.scripts or options.files)
  end
  local folders = unless_empty(options.folders)
  local request = { game = game, bots = options.bots, folders = folders, files = unless_empty(files) }
  return host.fetch(emulator.encodeJson(request), "image")
end

--- A server with nobody on it. It runs the project's world, or else the built game, unless given
--- `folders`, `scripts` or `files`; `game = true` adds those to the game. The other options are the emulator's
--- settings.
function play.world(options)
  options = options or {}
  local settings = {}
  for name, value in pairs(options) do
    settings[name] = value
  end
  for _, name in ipairs(SOURCE_OPTIONS) do
    settings[name] = nil
  end
  return emulator.createWorld(image_for(options), settings)
end

--- Storage for several worlds to share, or to stage faults in.
function play.store(options)
  return emulator.createStore(options)
end

local function with_source_lines(world, body)
  local function describe(problem)
    return emulator.describeHere(world.catalog, problem)
  end
  local function finish(succeeded, ...)
    if not succeeded then
      error(..., 0)
    end
    return ...
  end
  return function(...)
    return finish(xpcall(body, describe, ...))
  end
end

local module_worlds = {}

--- The exports of a built module, such as "combat/fight" or "bots/fighter". The modules of one spec file share a world.
function play.module(id)
  local bots = id:match("^bots/") ~= nil
  local world = module_worlds[bots] or play.world({ bots = bots, begin = false, loopLimit = false })
  module_worlds[bots] = world
  local exports = world.server:module(id)
  return setmetatable({}, {
    __index = function(wrapped, name)
      if type(exports[name]) ~= "function" then
        return exports[name]
      end
      wrapped[name] = with_source_lines(world, exports[name])
      return wrapped[name]
    end,
    __pairs = function()
      return pairs(exports)
    end,
  })
end

return play
