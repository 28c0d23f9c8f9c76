-- One player's visit to the arena, in the whole built game.
local play = require("spec.support.play")

local STAGE_CENTRE = 1000

local Visit = {}
Visit.__index = Visit

--- A player at the title screen. `options` has `world` and `join` options, and `inspector` values.
local function enter(options)
  options = options or {}
  local settings = { fps = 30, loopLimit = false, properties = { Gravehand = { Language = "en" } } }
  for name, value in pairs(options.world or {}) do
    settings[name] = value
  end
  for name, value in pairs(options.inspector or {}) do
    settings.properties.Gravehand[name] = value
  end
  local world = play.world(settings)
  local player = world:join("Ann", options.join)
  local controller = world.server:component(player, "NecromancerController")
  local session = world.server:module("server/session").sessionOf(controller)
  world:advanceUntil(function()
    return session.profile
  end)
  world:advance(0.5)
  local visit = { world = world, player = player, controller = controller, session = session }
  visit.profile = session.profile
  return setmetatable(visit, Visit)
end

--- A player in the first moments of a seeded run. Unless `options.crowded`, no enemy comes by itself.
local function start(options)
  options = options or {}
  options.inspector = options.inspector or {}
  options.inspector.TestMode = "survival"
  options.inspector.TestSeed = options.inspector.TestSeed or 7
  local visit = enter(options)
  visit:choose(options.weapon or "Staff")
  if not options.crowded then
    visit:arrange(function(arena)
      arena.wave.spawnAt = math.huge
      for place = 1, arena.foes.count do
        arena.foes.items[place].active = false
      end
      arena.foes.count = 0
    end)
  end
  return visit
end

function Visit:waitFor(path, limit)
  self.world:advanceUntil(function()
    return self.player:look(path).shown
  end, limit)
end

--- Clicks as a player does who has read the screen.
function Visit:click(path)
  self.world:advance(play.READING_SECONDS)
  self.player:click(path)
end

--- Stops at the briefing, if there is one.
function Visit:arm(weapon)
  self:waitFor("Weapons/" .. weapon)
  self:click("Weapons/" .. weapon)
  self:waitFor("/ui/GravehandArena")
end

function Visit:choose(weapon)
  self:arm(weapon)
  self.player:press("Return")
end

function Visit:feed()
  return self.player:component(self.player, "NecromancerController").Feed
end

--- The client's arena.
function Visit:arena()
  return self:feed().pilot.arena
end

function Visit:replay()
  return self.controller.Host.replay
end

function Visit:text(path)
  return self.player:look(path).text
end

function Visit:shows(path)
  return self.player:look(path).shown
end

--- Waits, in a pause or a level-up, until the server has replayed every step.
function Visit:catchUp()
  self.world:advanceUntil(function()
    local outbox = self:feed().pilot.outbox
    return outbox.stepCount == 0 and #outbox.parcels == 0 and self:replay().played == outbox.acknowledged
  end)
end

--- Makes the same change to both arenas during a pause, so that they go on agreeing.
--- `change` also gets a function that gives that side's arena modules.
function Visit:arrange(change)
  self.player:press("Escape")
  self:catchUp()
  for space, arena in pairs({ [self.player] = self:arena(), [self.world.server] = self:replay().arena }) do
    change(arena, function(name)
      return space:module("arena/" .. name)
    end)
  end
  self.player:press("Escape")
  self.world:advance(0.1)
end

--- Puts an enemy in the hero's face, with one HP left.
function Visit:doom()
  self:arrange(function(arena, module)
    arena.hero.hp = 1
    module("foes/spawn").spawnFoe(arena, "swarmer", arena.hero.x + 3, arena.hero.y)
  end)
end

function Visit:awaitResult()
  self.world:advanceUntil(function()
    return self:shows("GravehandArenaMenus/Result") and self:text("Result/Panel/Coins/Value") ~= "…"
  end)
end

function Visit:giveUp()
  self.player:press("Escape")
  self:click("Pause/Panel/Quit")
  self:click("Pause/Panel/Quit")
end

--- The screen point in a direction from the hero.
function Visit:towards(x, y)
  local screen = self.player.screen
  return { x = screen.width / 2 + 200 * x, y = screen.height / 2 + 200 * y }
end

--- Every entity on the stage, shown or not.
function Visit:stageEntities()
  return self.player:call(function()
    local found = {}
    local function collect(entity)
      for _, child in ipairs(entity.Children:ToTable()) do
        found[#found + 1] = child
        collect(child)
      end
    end
    collect(self.player:module("client/kit/stage").stageRoot())
    return found
  end)
end

--- The shown world sprites with one picture of the art table, in world units; without one, all of them.
function Visit:sprites(id)
  local art = id and self.player:module("content/art").ART[id]
  local entities = self:stageEntities()
  return self.player:call(function()
    local found = {}
    for _, entity in ipairs(entities) do
      local renderer = entity.SpriteRendererComponent
      local ruid = renderer and renderer.SpriteRUID or ""
      if entity.EnabledInHierarchy and ruid ~= "" and (not art or ruid == art.ruid) then
        local transform = entity.TransformComponent
        found[#found + 1] = {
          entity = entity,
          x = transform.WorldPosition.x - STAGE_CENTRE,
          y = transform.WorldPosition.y - STAGE_CENTRE,
          width = art and transform.Scale.x * art.width / 100,
          height = art and transform.Scale.y * art.height / 100,
          degrees = transform.ZRotation % 360,
          alpha = renderer.Color.a,
          blue = renderer.Color.b,
        }
      end
    end
    return found
  end)
end

--- The corners of each shown polygon, in world units.
function Visit:polygons()
  local entities = self:stageEntities()
  return self.player:call(function()
    local found = {}
    for _, entity in ipairs(entities) do
      if entity.EnabledInHierarchy and entity.PolygonRendererComponent then
        local transform, corners = entity.TransformComponent, {}
        local sine, cosine = math.sin(math.rad(transform.ZRotation)), math.cos(math.rad(transform.ZRotation))
        for place, point in ipairs(entity.PolygonRendererComponent.Points:ToTable()) do
          local x, y = point.x * transform.Scale.x, point.y * transform.Scale.y
          corners[place] = {
            x = transform.Position.x + x * cosine - y * sine,
            y = transform.Position.y + x * sine + y * cosine,
          }
        end
        found[#found + 1] = corners
      end
    end
    return found
  end)
end

--- A list that fills with the events of one type that the module sends.
function Visit:hear(eventName)
  return self.world.server:eval(
    "local heard = {} _Gravehand:ConnectEvent(" .. eventName .. ", function(e) heard[#heard + 1] = e end) return heard"
  )
end

--- The arena as seen by a player who has joined already.
local function of(world, player)
  return setmetatable({ world = world, player = player }, Visit)
end

return { enter = enter, start = start, of = of }
