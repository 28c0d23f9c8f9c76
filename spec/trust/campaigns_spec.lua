-- The campaigns of `npm run soak`, cut short.
local storage = require("scripts.soak.storage")

describe("a shared world", function()
  it("loses no acknowledged save and duplicates nothing under storage faults, outages and crashes", function()
    local report = storage(120, 2)
    assert.same({ lost = 0, forked = 0, invented = 0, duplicated = 0 }, report.faults)
    assert.same({ invented = 0, lowered = 0, dropped = 0 }, report.boardFaults)
    assert.same({ 0, 24 }, { report.outages.lost, report.outages.whole + report.outages.droppedAndLogged })
    assert.is_true(report.passed and report.crashes > 0 and report.coinsPaid > 0)
  end)

  it("is judged by a campaign that notices when storage rolls a write back", function()
    local report = storage(80, 2, function(store)
      local put, writes = store.put, 0
      store.put = function(_, where, key, text)
        writes = writes + 1
        local old = store:get(where, key)
        put(store, where, key, writes % 3 == 0 and (old or tonumber(text) and 0) or text)
      end
    end)
    assert.is_true(report.faults.lost > 0 and report.boardFaults.dropped > 0)
  end)

  it("changes no state and raises no error for malformed calls", function()
    local report = require("scripts.soak.malformed")(8000, 2)
    assert.is_nil(report.firstError)
    assert.same({ 0, true }, { report.changes, report.passed })
  end)

  it("keeps 16 players within their traffic and credits, with the server agreeing on every arena", function()
    local report = require("scripts.soak.crowd")(20, 2)
    assert.is_true(report.withinBudgets and report.arenaRuns >= 8)
  end)
end)
