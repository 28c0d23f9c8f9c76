local adventure = require("spec.support.adventure")

local encode, view = adventure.encode, adventure.view
local random = adventure.module("core/random")
local randomCommand = adventure.module("bots/adventure-random").randomCommand
local sensibleMove = adventure.module("bots/combat-sensible").sensibleMove

local ARGUMENTS = {
  chooseWeapon = { "weapon" },
  travel = { "node" },
  take = { "choice", "index" },
  upgrade = { "card" },
  acceptQuest = { "quest" },
  buy = { "index" },
  sell = { "gear" },
  removeCard = { "card" },
  equip = { "gear" },
  unequip = { "gear" },
  discardGear = { "gear" },
  discardPotion = { "potion" },
  play = { "index" },
  potion = { "index" },
}
local LIES = { 0 / 0, math.huge, -math.huge, -1, 0.5, 1000, math.maxinteger, "0", "", "length", true, false, {}, { 0 } }

--- One step of a hero who chooses at random and fights well; a command, or the name of an ambush's end.
local function nextStep(run, stream)
  if run.phase == "ambush" then
    return random.pick(stream, { "win", "lose" })
  end
  return run.phase == "fight" and sensibleMove(run.fight) or randomCommand(view(run), stream)
end

local function take(run, step)
  if type(step) == "string" then
    adventure[step](run)
  else
    assert.is_nil(adventure.apply(run, step).refusal)
  end
end

local function assertNoSharedTable(value, seen)
  assert(not seen[value], "a table is in the run twice")
  seen[value] = true
  for _, inner in pairs(value) do
    if type(inner) == "table" then
      assertNoSharedTable(inner, seen)
    end
  end
end

local function runsInEveryPhase()
  local runs = {}
  for _, node in ipairs({ "town", "fight", "ambush", "rest", "quest", "treasure", "shop", "elite", "boss" }) do
    runs[node] = adventure.start({ node = node, gold = 5000, gear = { "ring-rare-1" } })
    runs[node].bag.gear, runs[node].bag.potions = { "cape-rare-1" }, { "boneMilk" }
  end
  adventure.give(runs.shop, "leave")
  adventure.lose(runs.elite)
  runs.receipt = adventure.reloaded(runs.elite)
  adventure.give(runs.receipt, "revive")
  adventure.give(runs.boss, "abandon")
  runs.weapon = adventure.module("run/run").startRun({ mode = "adventure", seeds = runs.boss.seeds })
  return runs
end

describe("a lying client", function()
  it("changes nothing with a wrong argument, in any phase", function()
    for _, run in pairs(runsInEveryPhase()) do
      local before = encode(run)
      for kind, names in pairs(ARGUMENTS) do
        assert.is_string(adventure.apply(run, { kind = kind }).refusal)
        for _, name in ipairs(names) do
          for _, lie in ipairs(LIES) do
            local command = { kind = kind, choice = 0, index = 0 }
            command[name] = lie
            assert.is_string(adventure.apply(run, command).refusal)
          end
        end
      end
      assert.equal(before, encode(run))
    end
  end)

  it("changes nothing with what is no command", function()
    local run = adventure.start()
    local before = encode(run)
    assert.equal("unknownCommand", adventure.apply(run, nil).refusal)
    for _, lie in ipairs(LIES) do
      assert.equal("unknownCommand", adventure.apply(run, lie).refusal)
      assert.equal("unknownCommand", adventure.apply(run, { kind = lie }).refusal)
    end
    assert.equal("unknownCommand", adventure.apply(run, { kind = "buy", index = 0, wear = "yes" }).refusal)
    assert.equal(before, encode(run))
  end)

  it("gets the same run from 1.0 as from 1", function()
    local run, other = adventure.start(), adventure.start()
    local node = view(run).reachable[2]
    adventure.give(run, "buy", { index = 1 })
    adventure.give(other, "buy", { index = 1.0 })
    adventure.give(run, "travel", { node = node })
    adventure.give(other, "travel", { node = node + 0.0 })
    assert.equal(encode(run), encode(other))
  end)
end)

describe("a run's state", function()
  it("replays from its seeds and commands, even when saved and loaded after each", function()
    local phases = {}
    for seed = 1, 3 do
      local run, twin = adventure.start({ seed = seed }), adventure.start({ seed = seed })
      local stream = random.createRandom({ seed })
      for _ = 1, 500 do
        local step = nextStep(run, stream)
        take(run, step)
        take(twin, step)
        assertNoSharedTable(run, {})
        twin = adventure.reloaded(twin)
        phases[run.phase] = true
      end
      assert.equal(encode(run), encode(twin))
    end
    for _, phase in ipairs({ "map", "shop", "fight", "reward", "rest", "dead", "receipt" }) do
      assert.is_true(phases[phase], phase)
    end
  end)

  it("stays under 5,000 bytes in a late fight with a big deck and a full bag", function()
    local deck = {}
    for index = 1, 60 do
      deck[index] = "armyOfTheDead+"
    end
    local run = adventure.start({ node = "boss", deck = deck, gear = adventure.fullSet("legendary", 99) })
    run.bag.gear = adventure.fullSet("legendary", 98)
    assert.is_true(#encode(run) < 5000)
  end)
end)

describe("the seeds", function()
  local function seen(seeds)
    local fight = adventure.start({ seeds = seeds, node = "fight" })
    local ambush = view(adventure.start({ seeds = seeds, node = "ambush" })).ambush
    return { map = encode(adventure.map(fight).nodes), arena = ambush.seed, deck = encode(fight.fight.shuffles) }
  end

  it("are independent: the arena's and each word of the deck's change nothing else", function()
    local plain = seen({ map = { 1 }, arena = { 2 }, deck = { 3, 4 } })
    for _, case in ipairs({
      { "arena", { map = { 1 }, arena = { 9 }, deck = { 3, 4 } } },
      { "deck", { map = { 1 }, arena = { 2 }, deck = { 9, 4 } } },
      { "deck", { map = { 1 }, arena = { 2 }, deck = { 3, 9 } } },
    }) do
      for part, value in pairs(seen(case[2])) do
        assert.equal(part ~= case[1], value == plain[part])
      end
    end
    local otherMap = seen({ map = { 9 }, arena = { 2 }, deck = { 3, 4 } })
    assert.same({ false, true }, { otherMap.map == plain.map, otherMap.deck == plain.deck })
  end)

  it("are in no view, and nor is the draw order", function()
    for name, run in pairs(runsInEveryPhase()) do
      run.seeds = { map = run.seeds.map, arena = { 1234567891 }, deck = { 1234567892, 1234567893 } }
      local text = encode(view(run)) .. encode(adventure.map(run))
      assert.is_nil(text:find("123456789") or text:find('"draw"') or text:find('"a0"') or text:find('"seeds"'))
      assert.equal(name == "ambush", text:find('"seed"') ~= nil)
    end
  end)
end)
