-- The leaderboards' side of the storage campaign: it hands out scores, and judges what reaches sortable storage.
local play = require("spec.support.play")
local saves = require("spec.support.saves")

local scores = play.module("profile/ledger/scores")
local ledgers = play.module("profile/ledger/ledger")
local keys = play.module("server/boards/board-key")

local IDS = play.module("core/records").idsOf(scores.BOARDS)
--- No run that beats a player's best is shorter.
local SECONDS_A_SCORE = 60

local Boards = {}
Boards.__index = Boards

--- `faults` counts posts that are `invented` or `lowered`, and saved scores that are `dropped`.
function Boards.new(faults)
  return setmetatable({ faults = faults, computed = {}, posted = {}, scoresAt = {} }, Boards)
end

function Boards.any()
  return IDS[math.random(#IDS)]
end

--- The bots do not last 20 waves, so they are given endless ones: mostly better than their last, and often worse.
function Boards:sometimesScore(player, now)
  local id = player.user.id
  if now < (self.scoresAt[id] or 0) or math.random() < 0.8 then
    return
  end
  self.scoresAt[id] = now + SECONDS_A_SCORE
  local score = { main = 21 + math.floor(now / SECONDS_A_SCORE) + math.random(0, 3), tieBreak = math.random(9999) }
  saves.change(player, function(profile)
    scores.noteScore(ledgers.openLedger(profile), "endless", score)
  end)
end

local function slot(user_id, storage)
  return user_id .. " " .. storage
end

local function storage_of(board)
  return "sortable/" .. scores.BOARDS[board]
end

function Boards:record(user_id, profile)
  for board, value in pairs(ledgers.readLedger(profile).scores) do
    self.computed[slot(user_id, storage_of(board)) .. value] = true
  end
end

function Boards:judgePost(storage, key, value, old)
  local place = slot(keys.readBoardKey(key).userId, storage)
  self.posted[place] = value
  self.faults.invented = self.faults.invented + (self.computed[place .. value] and 0 or 1)
  self.faults.lowered = self.faults.lowered + (value < (old or 0) and 1 or 0)
end

--- Each score of a save is on its board, or beaten there, or still owed.
function Boards:judgeSave(user_id, profile)
  local ledger, owed = ledgers.readLedger(profile), {}
  for _, board in ipairs(ledger.owed) do
    owed[board] = true
  end
  for board, value in pairs(ledger.scores) do
    local is_kept = owed[board] or (self.posted[slot(user_id, storage_of(board))] or -1) >= value
    self.faults.dropped = self.faults.dropped + (is_kept and 0 or 1)
  end
end

return Boards
