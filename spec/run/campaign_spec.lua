local adventure = require("spec.support.adventure")

local playRun = adventure.module("bots/adventure").playRun

describe("bots under audit", function()
  for seed, player in ipairs({ "swarm", "explosion", "plague", "random" }) do
    it("play Hardcore as " .. player .. " with no error or dead end, and gold, cards and gear conserved", function()
      local log = playRun({ seed = seed, mode = "hardcore", player = player, deathWishes = 0 })
      assert.is_nil(log.error)
      assert.is_true(log.floors > 0)
      assert.equal(log.won and 0 or 1, log.deaths)
    end)
  end

  it("finish an Adventure after dying three times", function()
    local log = playRun({ seed = 5, mode = "adventure", player = "plague", deathWishes = 3 })
    assert.is_nil(log.error)
    assert.is_true(log.won and log.deaths >= 3)
    assert.equal(48, log.floors)
  end)

  it("play the same run from the same seed", function()
    local entry = { seed = 6, mode = "hardcore", player = "random", deathWishes = 0 }
    assert.same(playRun(entry), playRun(entry))
  end)

  it("are stopped by gold, a card or a piece that the books do not explain", function()
    local books = adventure.module("bots/adventure-audit")
    for found, cheat in pairs({
      gold = function(run)
        run.gold = run.gold + 1
      end,
      ["the deck"] = function(run)
        run.deck[1] = "strike+"
      end,
      ["the gear"] = function(run)
        run.bag.gear[1] = "ring-rare-1"
      end,
    }) do
      local run = adventure.start()
      local opened = books.openBooks(adventure.view(run))
      books.audit(opened, adventure.view(run))
      cheat(run)
      assert.error_matches(function()
        books.audit(opened, adventure.view(run))
      end, found .. ": found")
    end
  end)
end)
