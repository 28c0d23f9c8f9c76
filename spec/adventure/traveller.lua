-- A player on an Adventure in the whole built game. Whatever they do, they do by clicking.
local play = require("spec.support.play")

local ROOT = "GravehandAdventure/"
local PAGES = { "Dialog", "Browser", "Choice", "Event", "Map", "Shop", "Gear", "Death", "Receipt", "Result" }

local Traveller = {}
Traveller.__index = Traveller

local function join(world, options)
  local player = world:join("Ann", options)
  local link = world.server:component(player, "GravehandLink")
  world:advanceUntil(function() return link.Session and link.Session.profile end)
  return setmetatable({ world = world, player = player, session = link.Session }, Traveller)
end

--- At the title, unless `mode` asks for a test start, which `node`, `gold` and `seed` shape.
--- `world` and `join` hold more options for those.
local function traveller(options)
  options = options or {}
  local settings = { fps = 10, loopLimit = false }
  for name, value in pairs(options.world or {}) do settings[name] = value end
  settings.properties = {
    Gravehand = {
      Language = options.language or "en", TestMode = options.mode, TestSeed = options.seed or 3,
      TestNode = options.node, TestGold = options.gold,
    },
  }
  local ann = join(play.world(settings), options.join)
  ann:settle(1)
  return ann
end

function Traveller:rejoin()
  self.player:leave()
  self.world:advance(3)
  local again = join(self.world)
  again:settle(1)
  return again
end

--- The server's own state.
function Traveller:run()
  return self.session.profile.run
end

function Traveller:look(path)
  return self.player:look(ROOT .. path)
end

function Traveller:shows(path)
  return self.player:entity("/ui/" .. ROOT:sub(1, -2)).EnabledInHierarchy
    and self.player:entity("/ui/" .. ROOT .. path).EnabledInHierarchy
end

--- The topmost page or dialog; nil at the title and in a battle.
function Traveller:page()
  for _, name in ipairs(PAGES) do
    if self:shows(name) then return name end
  end
end

--- Waits until the screen takes clicks again.
function Traveller:settle(seconds)
  self.world:advance(seconds or 0.2)
  self.world:advanceUntil(function() return not self:shows("Shield") end, 60)
  self.world:advance(play.READING_SECONDS)
end

function Traveller:click(path)
  self.player:click(ROOT .. path)
  self:settle()
end

--- The paths of all that can be clicked under `path`, in drawing order.
function Traveller:buttons(path, found)
  found = found or {}
  for _, child in ipairs(self.player:entity("/ui/" .. ROOT .. path).Children:ToTable()) do
    local childPath = path .. "/" .. child.Name
    if child.Enable and (child.ButtonComponent or path == "Browser/Cards") then
      found[#found + 1] = childPath
    elseif child.Enable and child.Name ~= "Paths" and child.Children.Count > 0 then
      self:buttons(childPath, found)
    end
  end
  return found
end

--- The first button of the topmost page, or under `within`, that has a text beginning with these words.
function Traveller:find(words, within)
  for _, path in ipairs(self:buttons(within or self:page() or error("No page is open."))) do
    for _, text in ipairs(self:look(path).texts) do
      if text:sub(1, #words) == words then return path end
    end
  end
  error(("No button says %q among: %s"):format(words, table.concat(self.player:texts(), " | ")))
end

function Traveller:press(...)
  for _, words in ipairs({ ... }) do self:click(self:find(words)) end
end

--- Two clicks on one spot, `gap` seconds apart.
function Traveller:double_click(path, gap)
  local rect = self:look(path).rect
  local point = { x = 960 + rect.x, y = 540 + rect.y }
  self.player:click(point)
  self.world:advance(gap)
  self.player:click(point)
  self:settle(1)
end

function Traveller:choose_mode(tile)
  self.player:click("GravehandTitle/" .. tile)
  self.world:advanceUntil(function() return self:page() end, 60)
  self:settle()
end

--- The nodes that glow.
function Traveller:choices()
  local glowing = {}
  for _, path in ipairs(self:buttons("Map/Nodes")) do
    if self:shows(path .. "/Glow") then glowing[#glowing + 1] = path end
  end
  return glowing
end

function Traveller:notice()
  local banner = self.player:look("GravehandNotice/Banner")
  return banner.texts[1]
end

function Traveller:on_server(act)
  self.world.server:call(function() act(self.world.server:module("server/run-driver")) end)
end

--- Changes the run on the server, and shows the result.
function Traveller:arrange(change)
  self:on_server(function(driver)
    change(self:run())
    driver.presentRun(self.session)
  end)
  self:settle(0.3)
end

--- Ends the battle on the server, as battles have screens and specs of their own, and waits for the next page.
function Traveller:end_battle(wins)
  local run = self:run()
  self:on_server(function(driver)
    if run.phase == "ambush" then
      local killer = not wins and { foe = "swarmer", attack = "stab" } or nil
      local hp, ending = wins and run.hp or 0, wins and "won" or "died"
      local outcome = { ending = ending, hp = hp, kills = 3, passives = run.passives, killer = killer }
      driver.reportRunAmbush(self.session, outcome)
    end
    while run.phase == "fight" do
      local fight = run.fight
      if wins then
        for index, foe in ipairs(fight.foes) do foe.hp, foe.block, foe.statuses = index == 1 and 1 or 0, 0, {} end
        fight.hand[1], fight.energy = "strike", 1
      else
        fight.hero.hp, fight.hero.block = 1, 0
      end
      driver.commandRun(self.session, wins and { kind = "play", index = 0, target = 0 } or { kind = "endTurn" })
    end
  end)
  self.world:advanceUntil(function() return self:page() and self:page() ~= "Map" end, 60)
  self:settle()
end

return traveller
