-- What a client's frames ask of the engine: property writes and method calls on its entities, components and services.
-- Reads of a property are counted apart. `input` names the services.
local FRAMES, IN_SIGHT, OUT_OF_SIGHT, MINIONS = 90, 150, 150, 15

local function join(settings)
  local world = emulator.createWorld(image, { fps = 60, loopLimit = false, properties = { Gravehand = settings } })
  local player = world:join("Ada")
  world:advance(1.5)
  return world, player
end

--- An engine object's metatable sees every use of it.
local function watch(instance, tally)
  local values, write = instance.__index, instance.__newindex
  instance.__index = function(_, key)
    local value = values[key]
    local kind = type(value) == "function" and "calls" or "reads"
    tally[kind] = tally[kind] + 1
    return value
  end
  instance.__newindex = function(proxy, key, value)
    tally.calls = tally.calls + 1
    write(proxy, key, value)
  end
end

local function is_shown(entity)
  return entity == nil or (entity.values.Enable and is_shown(entity.parent))
end

local function place_of(entity)
  local sprite = entity:component("SpriteRendererComponent")
  local at = sprite and sprite.values.SpriteRUID ~= "" and entity:component("TransformComponent").values.Position
  return at and ("%f %f"):format(at.x, at.y)
end

--- Sums over the frames: all calls and reads, the calls on what stayed hidden, and the shown sprites that moved.
local function count(world, player)
  local services, things = { calls = 0, reads = 0 }, {}
  for _, name in ipairs(input) do
    local is_there, service = pcall(player.eval, player, "return _" .. name)
    if is_there and service then watch(getmetatable(service), services) end
  end
  local function visit(entity)
    local thing = { entity = entity, calls = 0, reads = 0 }
    things[#things + 1] = thing
    watch(entity, thing)
    for _, component in ipairs(entity:components()) do
      if not component.engineType.script then watch(component, thing) end
    end
    for _, child in ipairs(entity:children()) do visit(child) end
  end
  visit(getmetatable(player:eval("return _EntityService:GetEntityByPath('/ui')")))
  visit(getmetatable(player:eval("return _UserService.LocalPlayer.CurrentMap")))
  services.calls, services.reads = 0, 0
  local sums = { calls = 0, reads = 0, hidden = 0, moving = 0 }
  for _ = 1, FRAMES do
    for _, thing in ipairs(things) do
      thing.calls, thing.reads, thing.was_shown, thing.place = 0, 0, is_shown(thing.entity), place_of(thing.entity)
    end
    world:step()
    for _, thing in ipairs(things) do
      local shown = is_shown(thing.entity)
      sums.calls, sums.reads = sums.calls + thing.calls, sums.reads + thing.reads
      if not shown and not thing.was_shown then sums.hidden = sums.hidden + thing.calls end
      if shown and place_of(thing.entity) ~= thing.place then sums.moving = sums.moving + 1 end
    end
  end
  sums.calls, sums.reads = sums.calls + services.calls, sums.reads + services.reads
  return sums
end

--- A full legion at work on enemies that are too tough to thin out. Those out of sight are too far to arrive in time.
local function fill(arena, space)
  arena.hero.hp, arena.hero.maxHp, arena.wave.spawnAt = 1e6, 1e6, math.huge
  for place = 1, MINIONS do
    space:module("arena/legion/legion").raiseMinion(arena, arena.legion.roster[place % 6 + 1], place / 4, 1).hp = 1e6
  end
  for place = arena.foes.count + 1, IN_SIGHT + OUT_OF_SIGHT do
    local side = place % 2 * 2 - 1
    local x = side * (place // 2 % 8 + (place <= IN_SIGHT and 4 or 22))
    local foe = space:module("arena/foes/spawn").spawnFoe(arena, "halberdier", x, place // 16 % 10 * 1.3 - 6)
    foe.hp, foe.maxHp = 1e6, 1e6
  end
end

local function count_arena()
  local world, player = join({ TestMode = "survival", TestSeed = 7 })
  player:click("Weapons/Staff")
  world:advance(1)
  player:press("Return")
  -- The pools warm up in the pause, in which both sides' arenas are changed alike.
  player:press("Escape")
  world:advance(2.5)
  fill(player:component(player, "NecromancerController").Feed.pilot.arena, player)
  fill(world.server:component(player, "NecromancerController").Host.replay.arena, world.server)
  player:press("Escape")
  player:pointerDown({ x = player.screen.width * 0.6, y = player.screen.height / 2 })
  world:advance(0.5)
  return count(world, player)
end

local function rounded(value)
  return math.floor(value * 100 + 0.5) / 100
end

local arena = count_arena()
local menu = count(join({}))
return emulator.encodeJson({
  engineCallsPerFrame = rounded(arena.calls / arena.moving),
  movingSprites = math.floor(arena.moving / FRAMES),
  engineCallsWhenHidden = rounded(arena.hidden / FRAMES),
  engineCallsOnIdleMenu = rounded(menu.calls / FRAMES),
  engineReadsInArena = math.floor(arena.reads / FRAMES),
  engineReadsOnIdleMenu = math.floor(menu.reads / FRAMES),
})
