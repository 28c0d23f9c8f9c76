-- `npm run soak` starts this with a campaign's name, its size and a seed. It prints the report as JSON.
local name, size, seed = ...
local report = require("scripts.soak." .. name)(math.tointeger(tonumber(size)), math.tointeger(tonumber(seed)))
report.cpuSeconds = os.clock()
print(require("spec.support.play").module("core/codec").encode(report))
