-- A new player, with keys and mouse alone, from the title through all three acts. `most_deaths` ends a hopeless run.
local Pilgrim = require("scripts.soak.pilgrim")
local traveller = require("spec.adventure.traveller")
local visits = require("spec.survival.visit")

local FPS = 5
local BUILDS = { "swarm", "explosion", "plague" }

return function(most_deaths, seed)
  local ann = traveller({ world = { fps = FPS, seed = seed } })
  local pilgrim = Pilgrim.new(ann, visits.of(ann.world, ann.player), BUILDS[seed % #BUILDS + 1], seed)
  ann:choose_mode("Adventure")
  local run = ann:run()
  while run.phase ~= "over" and run.record.deaths < most_deaths do
    if run.phase == "fight" then
      pilgrim:fight()
    elseif run.phase == "ambush" then
      pilgrim:ambush(FPS)
    else
      pilgrim:decide()
    end
  end
  if run.phase == "over" then ann.world:advanceUntil(function() return ann:page() == "Result" end, 60) end
  local verdict = ann:page() == "Result" and ann:look("Result/Panel/Heading").text or nil
  local record = run.record
  return {
    passed = verdict == "VICTORY!" and record.bosses == 3,
    floors = record.floors, deaths = record.deaths, given = pilgrim.given,
  }
end
