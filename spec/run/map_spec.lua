local adventure = require("spec.support.adventure")

local generateMap = adventure.module("run/wayside-map").generateWaysideMap

describe("an act's map", function()
  local maps = {}

  setup(function()
    for seed = 1, 60 do
      local nodes, byId = generateMap({ seed }, seed % 3 + 1).nodes, {}
      for _, node in ipairs(nodes) do
        byId[node.id] = node
      end
      maps[seed] = { nodes = nodes, byId = byId }
    end
  end)

  local function eachNode(check)
    for seed, map in ipairs(maps) do
      for _, node in ipairs(map.nodes) do
        if not check(node, node.id // 10, map) then
          error(("seed %d, node %d (%s)"):format(seed, node.id, node.kind))
        end
      end
    end
  end

  local function eachEdge(check)
    eachNode(function(node, floor, map)
      for _, id in ipairs(node.next) do
        if not check(node, map.byId[id], floor, map) then
          return false
        end
      end
      return true
    end)
  end

  it("is the same for the same seed and act, and differs with either", function()
    local function drawn(seed, act)
      return adventure.encode(generateMap({ seed }, act).nodes)
    end
    assert.equal(drawn(7, 1), drawn(7, 1))
    assert.not_equal(drawn(7, 1), drawn(8, 1))
    assert.not_equal(drawn(7, 1), drawn(7, 2))
  end)

  it("is 7 wide, with 15 floors between a town and a boss", function()
    eachNode(function(node, floor)
      return node.id % 10 < 7 and (floor == 0) == (node.kind == "town") and (floor == 16) == (node.kind == "boss")
    end)
  end)

  it("has a fork in town, a choice of kinds at 45% of its steps or more, and events at 15% of its nodes", function()
    local steps, choices, events = 0, 0, 0
    eachNode(function(node, floor, map)
      local kinds = {}
      for _, id in ipairs(node.next) do kinds[map.byId[id].kind] = true end
      steps, choices = steps + 1, choices + (adventure.count(kinds) > 1 and 1 or 0)
      events = events + (node.kind == "event" and 1 or 0)
      return floor > 0 or #node.next >= 2
    end)
    assert.is_true(choices / steps >= 0.45, choices / steps)
    assert.near(0.15, events / steps, 0.02)
  end)

  it("has one ambush on every path", function()
    eachEdge(function(from, to, _, map)
      map.met = map.met or {}
      local met = (map.met[from.id] or 0) + (to.kind == "ambush" and 1 or 0)
      map.met[to.id] = map.met[to.id] or met
      return met == map.met[to.id] and (to.kind ~= "boss" or met == 1)
    end)
  end)

  it("leads from the town to every node, and from every node to the boss", function()
    eachNode(function(node, floor, map)
      map.reached = map.reached or {}
      for _, id in ipairs(node.next) do
        map.reached[id] = true
      end
      return (floor == 0 or map.reached[node.id]) and (floor == 16 or #node.next > 0)
    end)
  end)

  it("steps one floor up and at most one column aside", function()
    eachEdge(function(from, to, floor)
      return to.id // 10 == floor + 1 and (floor == 0 or floor == 15 or math.abs(to.id - from.id - 10) <= 1)
    end)
  end)

  it("never crosses two edges", function()
    eachEdge(function(from, to, _, map)
      local right = map.byId[from.id + 1]
      return right == nil or right.next[1] >= to.id
    end)
  end)

  it("has fights on floor 1, treasure on floor 9 and rests on floor 15", function()
    local fixed = { [1] = "fight", [9] = "treasure", [15] = "rest" }
    eachNode(function(node, floor)
      return node.kind == (fixed[floor] or node.kind)
    end)
  end)

  it("has no elite or rest before floor 6", function()
    eachNode(function(node, floor)
      return floor >= 6 or (node.kind ~= "elite" and node.kind ~= "rest")
    end)
  end)

  it("never follows an elite, a shop or a rest with its own kind", function()
    eachEdge(function(from, to)
      return from.kind ~= to.kind or from.kind == "fight"
    end)
  end)

  it("holds every kind of node", function()
    for _, map in ipairs(maps) do
      local kinds = {}
      for _, node in ipairs(map.nodes) do
        kinds[node.kind] = true
      end
      assert.equal(10, adventure.count(kinds))
    end
  end)
end)

describe("a run saved on a first-edition map", function()
  it("keeps that map and its boss until the act ends", function()
    local run = adventure.start()
    run.hasWayside = nil
    assert.same(adventure.module("run/map").generateMap(run.seeds.map, 1).nodes, adventure.map(run).nodes)
    assert.equal("paladin", adventure.map(run).boss)
    adventure.reach(run, "boss")
    adventure.clear(run)
    assert.same(generateMap(run.seeds.map, 2).nodes, adventure.map(run).nodes)
  end)
end)
