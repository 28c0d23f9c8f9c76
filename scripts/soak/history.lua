-- Every state that any server has had of one player's profile, as a tree, to judge what storage and loads then hold.
-- A state is known by a stamp among its meta upgrades, where the game carries any name along.
local play = require("spec.support.play")

local codec = play.module("core/codec")
local coins = play.module("arena/coins")

local History = {}
History.__index = History

--- `faults` counts what goes wrong: `lost`, `forked`, `invented` and `duplicated`.
function History.new(faults)
  local root = { text = codec.encode(play.module("profile/profile").newProfile()), depth = 0, earned = 0 }
  return setmetatable({ faults = faults, states = { [0] = root }, acknowledged = root }, History)
end

local function descends(state, ancestor)
  while state.depth > ancestor.depth do
    state = state.parent
  end
  return state == ancestor
end

function History:fault(kind)
  self.faults[kind] = self.faults[kind] + 1
end

function History:record(parent, profile)
  profile.meta.stamp = #self.states + 1
  local state = { text = codec.encode(profile), parent = parent, depth = parent.depth + 1, earned = parent.earned }
  self.states[profile.meta.stamp] = state
  return state
end

--- Two acknowledged states must lie on one line: a fork would let the same gold be spent twice.
function History:acknowledge(state)
  if descends(state, self.acknowledged) then
    self.acknowledged = state
  elseif not descends(self.acknowledged, state) then
    self:fault("forked")
  end
end

local function spent_on(meta)
  local spent = 0
  for _, id in ipairs(coins.metaInOrder()) do
    for rank = 0, (meta[id] or 0) - 1 do
      spent = spent + coins.metaPrice({ [id] = rank }, id)
    end
  end
  return spent
end

--- A stored or loaded profile must be a whole state that a server had, with all that was acknowledged,
--- and with the coins of exactly the runs that ended on the way to it.
function History:judge(profile)
  local state = self.states[profile.meta.stamp or 0]
  if state == nil or state.text ~= codec.encode(profile) then
    self:fault("invented")
    return self.acknowledged
  end
  if not descends(state, self.acknowledged) then
    self:fault("lost")
  end
  if profile.coins + spent_on(profile.meta) ~= state.earned then
    self:fault("duplicated")
  end
  return state
end

return History
