local play = require("spec.support.play")

local OK, NOT_FOUND, BAD_REQUEST, TIMED_OUT, EXHAUSTED, UPDATE_FAILED = 0, 1000002, 1000003, 1000004, 1000005, 2000000

describe("storage", function()
  local store, world

  local function server_on(shared)
    local started = play.world({ scripts = {}, store = shared })
    started.server:eval("saves = _DataStorageService:GetUserDataStorage('ann')")
    return started
  end

  local function run(code, on)
    return { (on or world).server:eval(code) }
  end

  before_each(function()
    store = play.store()
    world = server_on(store)
  end)

  it("takes time, and gives back what was set", function()
    assert.same({ OK }, run("saves:SetAndWait('gold', '5')"))
    assert.is_true(world.server:now() >= 0.05)
    assert.same({ OK, "5" }, run("saves:GetAndWait('gold')"))
    assert.same({ OK }, run("saves:DeleteAndWait('gold')"))
    assert.is_nil(store:get("user/ann", "gold"))
  end)

  it("gives either documented code for a key never written", function()
    assert.same({ OK }, run("saves:GetAndWait('gold')"))
    assert.same({ NOT_FOUND }, run("saves:GetAndWait('gold')", server_on(play.store({ missingCode = NOT_FOUND }))))
  end)

  it("answers Async calls through their callback", function()
    run("saves:SetAsync('gold', '5', function(code, key) log(code, key) saves:GetAsync(key, log) end)")
    run("saves:SetAsync('other', '1', nil)")
    assert.same({}, world.logs)
    world:advance(1)
    assert.same({ "0\tgold", "0\tgold\t5" }, world.logs)
  end)

  it("updates only from the expected value, which a second server can change", function()
    assert.same({ UPDATE_FAILED }, run("saves:UpdateAndWait('gold', '', '1')"))
    run("saves:SetAndWait('gold', '1')")
    assert.same({ OK, "2" }, run("saves:UpdateAndWait('gold', '1', '2')", server_on(store)))
    assert.same({ UPDATE_FAILED }, run("saves:UpdateAndWait('gold', '1', '3')"))
    assert.equal("2", store:get("user/ann", "gold"))
  end)

  for code, expected in pairs({
    ["saves:SetAndWait('k', ('x'):rep(300000))"] = OK,
    ["saves:SetAndWait('k', ('x'):rep(300001))"] = BAD_REQUEST,
    ["saves:UpdateAndWait('k', '', ('한'):rep(16667))"] = BAD_REQUEST,
    ["saves:GetAndWait(('k'):rep(100))"] = OK,
    ["saves:GetAndWait(('k'):rep(101))"] = BAD_REQUEST,
    ["saves:GetAndWait('')"] = BAD_REQUEST,
    ["_DataStorageService:GetGlobalDataStorage(('n'):rep(65)):GetAndWait('k')"] = BAD_REQUEST,
    ["local t = {} for n = 1, 20 do t['k' .. n] = '' end return saves:TransactSetAndWait(t)"] = OK,
    ["local t = {} for n = 1, 21 do t['k' .. n] = '' end return saves:TransactSetAndWait(t)"] = BAD_REQUEST,
  }) do
    it(("answers %d to %s"):format(expected, code), function()
      assert.equal(expected, run(code)[1])
    end)
  end

  it("keeps integers in a sortable storage", function()
    assert.same({ OK, 7 }, run([[
      local ranks = _DataStorageService:GetSortableDataStorage("ranks")
      ranks:SetAndWait("ann", 3)
      return ranks:IncreaseAndWait("ann", 4)]]))
  end)

  it("charges a credit for each started 4,000 bytes, from a budget that users raise and time refills", function()
    local BURST = "for _ = 1, 200 do saves:SetAsync('k', ('x'):rep(4001), nil) end"
    world:join("Ann", { silent = true })
    run(BURST)
    assert.same({ 110, 145 }, { store.spent.Set, store.spent.refused })
    assert.same({ EXHAUSTED }, run("saves:SetAndWait('k', 'x')"))
    assert.equal(OK, run("saves:GetAndWait('k')")[1])
    world:advance(600, 1)
    run(BURST)
    assert.equal(110 + 220, store.spent.Set)
  end)

  it("can time out a write that is lost, one that has landed, and one that lands later", function()
    store:fail({ operation = "write", code = "TimedOut" })
    store:fail({ operation = "write", code = "TimedOut", lands = true })
    store:fail({ operation = "write", code = "TimedOut", lands = true, late = 3 })
    for _, step in ipairs({ { "lost" }, { "landed", "landed" }, { "late", "landed" } }) do
      assert.same({ TIMED_OUT }, run(("saves:SetAndWait('k', '%s')"):format(step[1])))
      assert.same({ OK, step[2] }, run("saves:GetAndWait('k')"))
    end
    world:advance(4)
    assert.equal("late", store:get("user/ann", "k"))
  end)

  it("fails at random at its fault rate, until healed", function()
    local COUNT = "local bad = 0 for _ = 1, 50 do bad = bad + math.min(1, (saves:SetAndWait('k', 'x'))) end return bad"
    store.settings.faultRate = 0.5
    assert.near(21, run(COUNT)[1], 10)
    store:heal()
    assert.same({ 0 }, run(COUNT))
  end)

  it("lands a write that a killed server had sent, and runs no more of that server", function()
    local survivor = server_on(store)
    run("saves:SetAsync('k', 'sent', function() saves:SetAndWait('k', 'ghost') end)")
    world:kill()
    survivor:advance(2)
    assert.same({ OK, "sent" }, run("saves:GetAndWait('k')", survivor))
  end)

  it("moves to another store as plain data, and the clock does not run backwards", function()
    run("wait(30) saves:SetAndWait('k', 'kept')")
    local copy = play.store()
    copy:import(play.emulator.decodeJson(play.emulator.encodeJson(store:export())))
    local reloaded = server_on(copy)
    assert.is_true(run("os.time()", reloaded)[1] >= run("os.time()")[1])
    assert.same({ OK, "kept" }, run("saves:GetAndWait('k')", reloaded))
  end)
end)
