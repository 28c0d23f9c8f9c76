local adventure = require("spec.support.adventure")

local view = adventure.view
local reportAmbush = adventure.module("run/ambush").reportAmbush

describe("an ambush", function()
  it("is arena wave 2, 6 or 8 by act, with the weapon picked at the start", function()
    for act, wave in ipairs({ 2, 6, 8 }) do
      local setup = view(adventure.start({ node = "ambush", weapon = "arrow", with = { act = act } })).ambush
      assert.same({ "ambush", wave, "arrow" }, { setup.mode, setup.wave, setup.weapon })
    end
  end)

  it("allows the minions that the deck can raise", function()
    local function minions(deck)
      return view(adventure.start({ node = "ambush", deck = deck })).ambush.minions
    end
    assert.same({}, minions({ "strike" }))
    assert.same({ "skeletonWarrior", "zombie" }, minions({ "raise+", "shambler", "raise" }))
    assert.same({ "skeletonWarrior" }, minions({ "endlessLegion" }))
  end)

  it("pays like a fight when won, and leaves the wounds", function()
    local run = adventure.start({ node = "ambush", level = 20, gold = 0 })
    local result = reportAmbush(run, { ending = "won", hp = 42, kills = 30, passives = {} })
    assert.same({ "battleWon" }, result.milestones)
    assert.same({ "reward", 42, 30 }, { run.phase, run.hp, run.record.kills })
    assert.equal(3, #run.reward.choices[1].prizes)
    assert.equal("notNow", reportAmbush(run, { ending = "won", hp = 100, passives = {} }).refusal)
  end)

  it("starts again after leaving, as the same wave, with the HP and Undying that the server last saw", function()
    for _, ending in ipairs({ false, "quit", "mismatch", "tooFast" }) do
      local run = adventure.start({ node = "ambush", with = { passives = { "undying" } } })
      local expected = view(run).ambush
      reportAmbush(run, { ending = ending or nil, hp = 17, passives = {} })
      expected.hp, expected.passives = 17, {}
      assert.same(expected, view(adventure.reloaded(run)).ambush)
    end
  end)

  it("kills a hero last seen at 0 HP, however it ended", function()
    local run = adventure.start({ node = "ambush" })
    reportAmbush(run, { ending = "quit", hp = 0, passives = {} })
    assert.equal("dead", run.phase)
  end)

  it("cannot be won or left by any command of the player's", function()
    local run = adventure.start({ node = "ambush" })
    assert.equal("notNow", adventure.refusal(run, "leave"))
    assert.equal("unknownCommand", adventure.refusal(run, "reportAmbush", { ending = "won", hp = 100 }))
  end)
end)
