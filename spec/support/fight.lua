-- A player seated at a fight in the whole built game.
local play = require("spec.support.play")

local Seat = {}
Seat.__index = Seat

--- `options` has a `deck`, an `encounter`, a `language`, more `inspector` values, the options of `join`,
--- and the `world`'s, or just its `folders`.
local function seat(options)
  local settings = { fps = 20, folders = options.folders }
  settings.properties = {
    Gravehand = {
      TestMode = "fight", TestSeed = 1, TestNode = options.encounter or "sentry",
      TestDeck = table.concat(options.deck or {}, ","), Language = options.language or "en",
    },
  }
  for name, value in pairs(options.inspector or {}) do settings.properties.Gravehand[name] = value end
  for name, value in pairs(options.world or {}) do settings[name] = value end
  local world = play.world(settings)
  local player = world:join("Ada", options.join)
  local seated = setmetatable({ world = world, player = player }, Seat)
  seated.manager = world.server:component(player, "SlayCombatManager")
  seated.session = world.server:component(player, "GravehandLink").Session
  seated:settle()
  return seated
end

function Seat:settle(seconds)
  self.world:advance(seconds or 1)
end

--- The server's own state of the fight.
function Seat:fight()
  return self.session.exhibition
end

--- Changes the fight on the server, and shows the result.
function Seat:arrange(change)
  change(self:fight())
  local server = self.world.server
  server:call(server:module("server/fight-reports").reportFight, self.session, self:fight(), {})
  self:settle()
end

function Seat:text(path)
  return self.player:look(path).text
end

--- Plays as a newcomer would, reading only the screen: the first card that is not dimmed, else the end of the turn.
function Seat:click_until_over()
  local player = self.player
  for _ = 1, 200 do
    if player:look("GravehandFight/Result").shown then return self:text("Result/Verdict") end
    local choice = "GravehandFight/EndTurn"
    for number = #player:look("CardHand").children, 1, -1 do
      local card = "CardHand/Card" .. number
      if player:look(card .. "/Cost").color == "#f5c95c" then choice = card end
    end
    player:click(choice)
    for number = #player:look("Board/Foes").children, 1, -1 do
      local foe = "Foes/Foe" .. number
      if player:look("GravehandFight/Tooltip").shown and player:canClick(foe) then player:click(foe) end
    end
    self:settle(0.6)
  end
  error("The fight did not end.")
end

return seat
