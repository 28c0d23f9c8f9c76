-- What specs of motion share.
local play = require("spec.support.play")

local LIBRARY = play.module("content/art-library/index").LIBRARY
local CLIP = { type = "AnimationClip", width = 60, height = 80, pivotX = 30, pivotY = 0, delays = { 0.4, 0.4 } }

--- A world's `resources` in which these creatures of the library have their clips, and the name of each clip.
local function clips_of(...)
  local resources, poses = {}, {}
  for _, id in ipairs({ ... }) do
    resources[LIBRARY[id].ruid], poses[LIBRARY[id].ruid] = CLIP, "stand"
    for pose, ruid in pairs(LIBRARY[id].clips) do
      resources[ruid], poses[ruid] = CLIP, pose
    end
  end
  return resources, poses
end

--- What `read` gives over some frames, without repeats that follow each other.
local function film(world, frames, read)
  local seen = {}
  for _ = 1, frames do
    world:step()
    local value = read()
    if value ~= seen[#seen] then seen[#seen + 1] = value end
  end
  return seen
end

local function prefer(player, changes)
  player:call(player:module("client/settings/changes").changeSettings, changes)
end

return { clips_of = clips_of, film = film, prefer = prefer }
