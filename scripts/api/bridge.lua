-- Holds one world for play-world.ts, and answers each of its calls in JSON.
local emulator, image, settings = ...
local world = emulator.createWorld(image, settings)
local subjects = { world = world, server = world.server }
local MAX_DEPTH = 20

-- The emulator's own encoder refuses an empty table, as the platform's does.
local function to_json(value, depth)
  local kind = type(value)
  if value == nil or (kind == "number" and value - value ~= 0) then
    return "null"
  elseif kind == "string" or kind == "number" or kind == "boolean" then
    return emulator.encodeJson(value)
  elseif kind ~= "table" or depth > MAX_DEPTH or not pcall(pairs, value) then
    return emulator.encodeJson(tostring(value))
  end
  local items, fields = {}, {}
  for key, item in pairs(value) do
    local text = to_json(item, depth + 1)
    fields[#fields + 1] = emulator.encodeJson(tostring(key)) .. ":" .. text
    if math.type(key) == "integer" then
      items[key] = text
    end
  end
  return #items == #fields and ("[" .. table.concat(items, ",") .. "]") or ("{" .. table.concat(fields, ",") .. "}")
end

local own = {}

function own.join(_, name, options)
  local player = world:join(name, options)
  subjects[player.user.id] = player
  return player.user.id
end

function own.logs()
  return world.logs
end

function own.errors()
  return world.errors
end

return function(subject, method, ...)
  return to_json(((own[method] or subjects[subject][method])(subjects[subject], ...)), 0)
end
