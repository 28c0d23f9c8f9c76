rockspec_format = "3.0"
package = "gravehand"
version = "dev-1"
source = { url = "file://." }
description = {
  summary = "What Gravehand's Lua specs need. Install it with: luarocks install --only-deps gravehand-dev-1.rockspec",
  license = "MIT",
}
dependencies = { "lua ~> 5.3", "busted >= 2.0", "luacheck >= 1.0" }
build = { type = "none" }
