std = "lua53"
max_line_length = 120
exclude_files = { "node_modules", "dist", ".cache" }
files["spec"] = { std = "+busted" }
files["templates"] = { std = "+busted" }
files["scripts/bench/card-plays.lua"] = { read_globals = { "emulator", "image" } }
files["scripts/bench/frame-calls.lua"] = { read_globals = { "emulator", "image", "input" } }
