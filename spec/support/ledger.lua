-- Players with a Ledger on released servers: with no screens, or at the title.
local play = require("spec.support.play")
local saves = require("spec.support.saves")

local ledger = {}

--- A Ledger with these fields.
function ledger.with(fields)
  local made = play.module("profile/ledger/ledger").openLedger({})
  for name, value in pairs(fields or {}) do made[name] = value end
  return made
end

local Guest = {}
Guest.__index = Guest

--- `options.save` holds the fields of the stored profile. With `options.screens`, the client runs.
function ledger.join(world, name, options)
  options = options or {}
  if options.save then
    local text = type(options.save) == "string" and options.save or saves.textOf(options.save)
    world.store:put(saves.storageOf(name), saves.KEY, text)
  end
  local join = options.join or {}
  join.silent, join.settle = not options.screens, 0
  local player = world:join(name, join)
  local session = saves.sessionOf(player)
  world:advanceUntil(function() return session.profile end, 60)
  world:advance(options.screens and 1 or 0)
  return setmetatable({ world = world, player = player, session = session, profile = session.profile }, Guest)
end

--- `settings` are the inspector's.
function ledger.server(store, settings)
  settings = settings or {}
  settings.Language = settings.Language or "en"
  return saves.server(store or play.store(), { fps = 5, properties = { Gravehand = settings } })
end

--- Ann, alone on a server, with a save that has these fields.
function ledger.alone(save, options)
  options = options or {}
  options.save = save or {}
  return ledger.join(ledger.server(nil, options.settings), "Ann", options)
end

--- For a player with no screens. Gives the refusal, if there is one.
function Guest:ask(kind, body)
  saves.request(self.player, kind, body)
  self.world:advance(0.4)
  return self.world.server:component(self.player, "GravehandLink").Player.lastRequest.answer.refusal
end

function Guest:view(topic)
  return saves.published(self.player, topic)
end

function Guest:book()
  self:ask("showLedger")
  return self:view("ledger")
end

function Guest:board(board)
  self:ask("showBoard", { board = board })
  self.world:advanceUntil(function() return self:view("board").state ~= "loading" end)
  return self:view("board")
end

function Guest:click(...)
  for _, path in ipairs({ ... }) do
    self.player:click(path)
    self.world:advance(1)
  end
end

function Guest:press(...)
  for _, key in ipairs({ ... }) do
    self.player:press(key)
    self.world:advance(1)
  end
end

function Guest:giveUpArena()
  self:press("Return", "Escape")
  self:click("Pause/Panel/Quit", "Pause/Panel/Quit")
  self.world:advance(1)
end

function Guest:text(path)
  return self.player:look(path).text
end

function Guest:command(command)
  local driver = self.world.server:module("server/run-driver")
  local result = self.world.server:call(driver.commandRun, self.session, command)
  assert(result.refusal == nil, command.kind .. " was refused: " .. tostring(result.refusal))
end

--- From the town of a run that has its weapon, into its first fight.
function Guest:setOut()
  local run = self.profile.run
  local reachable = play.module("run/view").viewOf(run).reachable
  self:command({ kind = "travel", node = reachable[#reachable] })
  return assert(run.fight)
end

--- Leaves one enemy, at 1 HP, and strikes it.
function Guest:winFight()
  local fight = self.profile.run.fight
  for index, foe in ipairs(fight.foes) do foe.hp, foe.block, foe.statuses = index == 1 and 1 or 0, 0, {} end
  fight.hand[1], fight.energy = "strike", 1
  self:command({ kind = "play", index = 0, target = 0 })
end

function Guest:loseFight()
  local run = self.profile.run
  while run.phase == "fight" do
    run.fight.hero.hp, run.fight.hero.block = 1, 0
    self:command({ kind = "endTurn" })
  end
end

--- Gives a score as the end of a run does.
function Guest:score(board, main, tie_break)
  saves.change(self.player, function(profile)
    local kept = play.module("profile/ledger/ledger").openLedger(profile)
    play.module("profile/ledger/scores").noteScore(kept, board, { main = main, tieBreak = tie_break or 0 })
  end)
end

return ledger
