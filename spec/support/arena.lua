-- Stages scenes in the built arena simulation.
local play = require("spec.support.play")

local stage = { module = play.module, NEVER = 1000000000, TOUGH = 100000 }

local create = play.module("arena/create")
local step = play.module("arena/step")
local inputs = play.module("arena/stream/input")
local heading = play.module("arena/world/heading")
local spawn = play.module("arena/foes/spawn")
local legion = play.module("arena/legion/legion")
local levels = play.module("arena/hero/levels")
local formations = play.module("content/arena/formations")

stage.move = inputs.moveOf
stage.aim = heading.headingOf
--- The rarer fields of an enemy, to change them.
stage.extra = play.module("arena/foes/extra").ownExtra

local function merged(base, changes)
  for name, value in pairs(changes or {}) do
    base[name] = value
  end
  return base
end

function stage.survival(changes)
  return merged({ mode = "survival", seed = 1, weapon = "staff", meta = {} }, changes)
end

function stage.ambush(changes)
  local stats = merged({}, play.module("content/hero-stats").BASE_STATS)
  local minions = { "skeletonWarrior" }
  return merged(
    stage.survival({ mode = "ambush", wave = 2, stats = stats, hp = 100, minions = minions, passives = {} }),
    changes
  )
end

function stage.distance(a, b)
  return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2)
end

--- The active items of a pool, or those of them with a field's value, which may be an enemy's extra one.
function stage.live(pool, field, value)
  local items = {}
  for i = 1, pool.count do
    local item = pool.items[i]
    if field == nil or item[field] == value or (item.extra and item.extra[field] == value) then
      items[#items + 1] = item
    end
  end
  return items
end

local Scene = {}
Scene.__index = Scene

--- A run as it really starts.
function stage.run(setup)
  local arena = create.createArena(setup or stage.survival())
  return setmetatable({ arena = arena, hero = arena.hero, log = {} }, Scene)
end

--- A run on an open field, where no enemy comes by itself.
function stage.empty(setup)
  local scene = stage.run(setup)
  merged(scene.arena.field, { obstacles = {}, plots = {} })
  merged(scene.arena.wave, { beganAt = 0, spawnAt = stage.NEVER, mobAt = stage.NEVER, endsAt = stage.NEVER })
  scene.arena.growth.xp = 0
  return scene
end

--- Plays steps with the given input, and logs their cues.
function Scene:step(count, input)
  local arena, given = self.arena, merged(inputs.createInput(), input)
  for _ = 1, count or 1 do
    step.stepArena(arena, given)
    for i = 1, arena.cues.count do
      self.log[#self.log + 1] = merged({ tick = arena.tick }, arena.cues.items[i])
    end
  end
  return self
end

--- Plays until the condition holds, and returns how many steps that took.
function Scene:until_(condition, input)
  for count = 1, 6000 do
    self:step(1, input)
    if condition() then
      return count
    end
  end
  error("the scene never got there", 2)
end

function Scene:cues(kind, subject)
  local found = {}
  for _, cue in ipairs(self.log) do
    if cue.kind == kind and (subject == nil or cue.subject == subject) then
      found[#found + 1] = cue
    end
  end
  return found
end

--- Plays until the next such cue, and returns it.
function Scene:next_cue(kind, subject, input)
  local before = #self:cues(kind, subject)
  self:until_(function()
    return #self:cues(kind, subject) > before
  end, input)
  return self:cues(kind, subject)[before + 1]
end

function Scene:order(order, minion)
  local choice = 0
  for place, id in ipairs(self.arena.legion.roster) do
    choice = id == minion and place - 1 or choice
  end
  return self:step(1, { order = order, choice = choice })
end

function Scene:foe(id, x, y)
  return spawn.spawnFoe(self.arena, id, x, y)
end

--- An enemy that stands still, strikes nobody and does not die.
function Scene:dummy(x, y, id)
  local changes =
    { speed = 0, hp = stage.TOUGH, maxHp = stage.TOUGH, touchReadyAt = stage.NEVER, actUntil = stage.NEVER }
  return merged(self:foe(id or "swarmer", x, y), changes)
end

function stage.harm(dummy)
  return stage.TOUGH - dummy.hp
end

function Scene:minion(id, x, y)
  return legion.raiseMinion(self.arena, id, x, y)
end

--- A minion that stands still and strikes nobody.
function Scene:statue(id, x, y)
  return merged(self:minion(id, x, y), { shoveTicks = stage.NEVER })
end

function Scene:upgrade(id, ranks)
  for _ = 1, ranks or 1 do
    levels.applyUpgrade(self.arena, id)
  end
  return self
end

--- Takes a formation at once; with "none", the present one loses its effect.
function Scene:formation(id)
  local state = self.arena.legion
  if id == "none" then
    return merged(state, { formedAt = stage.NEVER, effect = formations.NO_EFFECT }) and self
  end
  merged(state, { formation = id, effect = formations.FORMATIONS[id].effect, needsArranging = true })
  return self
end

function Scene:invulnerable()
  self.hero.invulnerableUntil = stage.NEVER
  return self
end

--- Puts an obstacle in the plot north-east of the centre, which spans 0 to 8 on both axes.
function Scene:obstacle(x, y, radius)
  local field = self.arena.field
  field.obstacles[1] = { x = x, y = y, radius = radius }
  field.plots[field.halfPlots * (2 * field.halfPlots + 2) + 1] = field.obstacles[1]
  return self
end

function Scene:place_hero(x, y)
  merged(self.hero, { x = x, y = y })
  return self
end

return stage
