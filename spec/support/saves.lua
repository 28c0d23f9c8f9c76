-- Servers of one released game, and a look into their sessions and their storage.
local play = require("spec.support.play")

local codec = play.module("core/codec")
local saves = { KEY = "GravehandSave" }

local servers_made = 0

--- `options` are the world's. The screens stay shut unless they say otherwise.
function saves.server(store, options)
  servers_made = servers_made + 1
  local settings = { store = store, seed = servers_made, published = true, fps = 20, loopLimit = false }
  for name, value in pairs(options or {}) do
    settings[name] = value
  end
  return play.world(settings)
end

function saves.sessionOf(player)
  local server = player.world.server
  local sessionOf = server:module("server/session").sessionOf
  return server:call(sessionOf, server:component(player, "GravehandLink"))
end

--- The view that the server has last published to the player on a topic.
function saves.published(player, topic)
  local letter = player.world.server:component(player, "GravehandLink").Outbox[topic]
  return letter and codec.decode(letter.payload, math.huge)
end

local serials = setmetatable({}, { __mode = "k" })

--- Makes a request as the player's client would, or as `sender` for them. `body` may be any text, too.
function saves.request(player, kind, body, sender)
  serials[player] = (serials[player] or 0) + 1
  local text = type(body) == "string" and body or codec.encode(body or {})
  sender = sender or player
  sender:forge({ player, "GravehandLink" }, "Request", serials[player], kind, text)
end

function saves.status(player)
  return saves.published(player, "save")
end

--- Joins with no client scripts, and waits for the load. Gives the player, their profile and the seconds that it took.
function saves.enter(world, name)
  local player = world:join(name or "Ann", { silent = true, settle = 0 })
  local session = saves.sessionOf(player)
  local seconds = world:advanceUntil(function()
    return session.profile
  end, 60)
  return player, session.profile, seconds
end

--- Changes the profile as the game would.
function saves.change(player, change, is_checkpoint)
  local session = saves.sessionOf(player)
  player.world.server:call(function()
    change(session.profile)
    session:profileChanged(is_checkpoint ~= false)
  end)
end

function saves.earn(player, coins, is_checkpoint)
  saves.change(player, function(profile)
    profile.coins = profile.coins + coins
  end, is_checkpoint)
end

function saves.waitFor(player, status, limit)
  return player.world:advanceUntil(function()
    return saves.status(player) == status
  end, limit or 60)
end

local user_ids = {}

function saves.storageOf(name)
  name = name or "Ann"
  user_ids[name] = user_ids[name] or saves.server():join(name, { silent = true, settle = 0 }).user.id
  return "user/" .. user_ids[name]
end

function saves.text(store, name)
  return store:get(saves.storageOf(name), saves.KEY)
end

function saves.stored(store, name)
  return codec.decode(saves.text(store, name), math.huge)
end

--- The text of a save whose player has left. `fields` replace those of a new profile.
function saves.textOf(fields)
  local profile = play.module("profile/profile").newProfile()
  for name, value in pairs(fields or {}) do
    profile[name] = value
  end
  return codec.encode({ format = play.module("profile/migrations").currentFormat(), revision = 1, profile = profile })
end

--- Storage in which Ann has a save: a text, or the fields of a profile.
function saves.storeWith(save, options)
  local store = play.store(options)
  store:put(saves.storageOf(), saves.KEY, type(save) == "string" and save or saves.textOf(save))
  return store
end

return saves
