local stage = require("spec.support.arena")
local inputs = stage.module("arena/stream/input")
local steps = stage.module("arena/step")

local WEAPONS = { "staff", "arrow" }

describe("a run with random inputs", function()
  local ORDERS = { "summon", "summon", "repeat", "refine", "refine", "formation", "pick", "dismiss" }

  local function check(arena)
    local consort = arena.lineage.consort
    local slots, refining, helpers =
      consort and consort.slots or 0, 0, arena.boss and #stage.live(arena.foes, "master", arena.boss)
    for _, minion in ipairs(stage.live(arena.minions)) do
      slots, refining = slots + minion.slots, refining + (minion.refining and 1 or 0)
    end
    assert.same({ slots, helpers, refining > 0 },
      { arena.legion.slotsUsed, arena.boss and arena.boss.extra.helpers, arena.refining ~= nil })
    assert.is_true(slots <= arena.stats.summonSlots and arena.corpses >= 0)
    assert.is_true(arena.corpses <= arena.stats.corpseCapacity)
    for _, pool in ipairs({ arena.minions, arena.foes }) do
      for place, body in ipairs(pool.items) do
        local is_sound = body.hp > 0 and body.hp <= body.maxHp and math.abs(body.x) <= 38 and math.abs(body.y) <= 38
        if body.active ~= (place <= pool.count) or (body.active and not is_sound) then
          error(("%s is out of order at tick %d"):format(body.id, arena.tick))
        end
      end
    end
  end

  for wave, lineage in pairs({ [5] = "sexton", [10] = "powderMonk", [15] = "widow", [20] = "leech" }) do
    it(("keeps slots, corpses, HP and places within their bounds in wave %d"):format(wave), function()
      math.randomseed(wave)
      local arena = stage.run(stage.survival({ seed = wave, wave = wave, weapon = WEAPONS[wave % 2 + 1],
        lineage = lineage })).arena
      local input = inputs.createInput()
      for step = 1, 1500 do
        if step % 20 == 0 then
          input.move, input.aim, input.explode = math.random(0, 32), math.random(0, 255), math.random(4) == 1
          input.attack, input.autoAim, arena.corpses = true, math.random(2) == 1, arena.refining and 0 or 10
        end
        input.order, input.choice = ORDERS[math.random(#ORDERS)], math.random(0, 9)
        arena.hero.hp = 1000
        steps.stepArena(arena, input)
        check(arena)
      end
      assert.is_true(arena.tally.kills > 10 and arena.minions.serials > 5)
      local newcomer = stage.empty():foe("swarmer", 0, 0)
      assert.same(newcomer.extra, stage.extra(newcomer), "the shared blank record has been changed")
    end)
  end
end)

describe("an enemy's record", function()
  it("has at most 32 fields, past which Lua would double its table", function()
    local scene = stage.empty():invulnerable()
    local foe = scene:foe("knight", 3, 0)
    scene:step(100)
    assert.is_true(#stage.module("core/records").idsOf(foe) <= 32)
  end)
end)

describe("a steady tick", function()
  it("allocates under 1 KB", function()
    local scene = stage.empty(stage.survival({ weapon = "arrow" })):invulnerable()
    for place = 1, 200 do
      local id = ({ "swarmer", "archer", "shielder", "knight", "mage" })[place % 5 + 1]
      scene:foe(id, place % 20, place // 20).hp = 1e9
    end
    for place = 1, 15 do
      local minion = scene:minion(scene.arena.legion.roster[place % 9 + 1], -2, place)
      minion.hp, minion.maxHp = 1e9, 1e9
    end
    local input = inputs.createInput()
    input.attack, input.autoAim = true, true
    scene:step(150, input)
    collectgarbage("stop")
    local before = collectgarbage("count")
    for _ = 1, 100 do
      steps.stepArena(scene.arena, input)
    end
    local kilobytes = (collectgarbage("count") - before) / 100
    collectgarbage("restart")
    assert.is_true(kilobytes < 1, kilobytes)
  end)
end)
