local play = require("spec.support.play")

local function below(folder, ids)
  local found = {}
  for _, id in ipairs(ids) do
    if id:sub(1, #folder) == folder then
      found[#found + 1] = id
    end
  end
  return found
end

describe("each side", function()
  for _, mode in ipairs({ "", "fight", "survival", "adventure" }) do
    it(("loads none of the other's modules after a join with TestMode %q"):format(mode), function()
      local world = play.world({ properties = { Gravehand = { TestMode = mode } } })
      local ann = world:join("Ann")
      world:advance(1)
      local on_server, on_client = world.server:loadedModules(), ann:loadedModules()
      assert.same({}, below("client/", on_server))
      assert.same({}, below("server/", on_client))
      assert.is_true(#below("server/", on_server) > 0 and #below("client/", on_client) > 0)
    end)
  end
end)
