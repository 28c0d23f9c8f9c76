-- The play API ships in the package, where `gravehand test` finds it for a creator's specs.
if not package.path:find("scripts/lua/", 1, true) then
  package.path = package.path .. ";./scripts/lua/?.lua"
end
return require("gravehand.play")
