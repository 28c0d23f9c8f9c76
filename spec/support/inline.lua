-- Maker's files, written small, for specs of the emulator.
local play = require("spec.support.play")

local inline = {}

local function xy(pair)
  return { x = pair[1], y = pair[2] }
end

local function components_of(node)
  local anchors = node.anchors or { 0.5, 0.5, 0.5, 0.5 }
  local transform = {
    AnchorsMin = xy(anchors),
    AnchorsMax = xy({ anchors[3], anchors[4] }),
    anchoredPosition = xy(node.at or { 0, 0 }),
    RectSize = xy(node.size or { 100, 100 }),
    Pivot = xy(node.pivot or { 0.5, 0.5 }),
    ActivePlatform = node.platform,
  }
  transform["@type"] = "MOD.Core.UITransformComponent"
  local components = { transform }
  for name, values in pairs(node.with or {}) do
    local component = { ["@type"] = name:match("^script%.") and name or ("MOD.Core." .. name .. "Component") }
    for key, value in pairs(values) do
      component[key] = value
    end
    components[#components + 1] = component
  end
  return components
end

local function flatten(node, parent_path, order, entities)
  local path = parent_path .. "/" .. node[1]
  local body = { enable = node.enable, visible = node.visible, displayOrder = order, modelId = node.model }
  body["@components"] = components_of(node)
  entities[#entities + 1] = { id = "id" .. path, path = path, jsonString = body }
  for index = 2, #node do
    flatten(node[index], path, index - 2, entities)
  end
  return entities
end

--- The text of a .ui file. A node is `{ "Name", child, ..., at = { x, y }, with = { Button = {} } }`.
--- An entity's id is "id" and its path.
function inline.ui(group)
  group.anchors = { 0, 0, 1, 1 }
  group.with = { UIGroup = { DefaultShow = group.show ~= false, GroupOrder = group.order }, CanvasGroup = {} }
  return play.emulator.encodeJson({ ContentProto = { Entities = flatten(group, "/ui", 0, {}) } })
end

--- The text of a .model file.
function inline.model(id, components, values)
  return play.emulator.encodeJson({
    ContentProto = { Json = { Id = id, Name = id, Components = components, Values = values } },
  })
end

--- A world of these scripts, and the clients that have joined it under these names.
function inline.world(options, ...)
  local world = play.world(options)
  local clients = {}
  for index, name in ipairs({ ... }) do
    clients[index] = world:join(name)
  end
  return world, table.unpack(clients)
end

--- The error that some Lua raises in a space.
function inline.error_of(space, code)
  local succeeded, problem = pcall(space.eval, space, code)
  assert(not succeeded, "no error came from: " .. code)
  return problem
end

return inline
