-- Every Server method of the game: a call that its owner could honestly make, and what each argument must not be.
local play = require("spec.support.play")

local codec = play.module("core/codec")
local packets = play.module("arena/stream/packet")
local inputs = play.module("arena/stream/input")

local NIL = {}
local WRONG = { NIL, {}, { 1, 2 }, { kind = "endTurn" }, 0 / 0, math.huge, -math.huge, 0.5, 1.5, -1, -7, 1e300 }
local NOT_TEXT = { true, false, 1, math.maxinteger, table.unpack(WRONG) }
local NOT_NUMBER = { true, false, "1", "", math.maxinteger, math.mininteger, 2 ^ 53, table.unpack(WRONG) }
local BAD_TEXT = { "nil", "__index", "%", "\0", "\xff\xfe", "<b>", "{", "[]", ("["):rep(150), ("x"):rep(100000) }

local function pick(items)
  local item = items[math.random(#items)]
  if item ~= NIL then
    return item
  end
end

local function bad(items)
  return function()
    return pick(items)
  end
end

local bad_number = bad(NOT_NUMBER)

local function bad_text()
  return pick(math.random() < 0.5 and NOT_TEXT or BAD_TEXT)
end

local BAD_JSON = { "-1", "0.5", "99999", "1e999", "1e300", "nan", "null", "true", '"0"', '"gone"', "[]", '{"a":[0]}' }
local COMMANDS = {
  '{"kind":?}',
  '{"kind":"play","index":?,"target":0}',
  '{"kind":"play","index":0,"target":?}',
  '{"kind":"potion","index":?,"target":0}',
  '{"kind":"chooseWeapon","weapon":?}',
  '{"kind":"travel","node":?}',
  '{"kind":"take","choice":?,"index":0}',
  '{"kind":"take","choice":0,"index":?}',
  '{"kind":"upgrade","card":?}',
  '{"kind":"acceptQuest","quest":?}',
  '{"kind":"buy","index":?}',
  '{"kind":"sell","gear":?}',
  '{"kind":"removeCard","card":?}',
  '{"kind":"equip","gear":?}',
  '{"kind":"unequip","gear":?}',
  '{"kind":"discardGear","gear":?}',
  '{"kind":"discardPotion","potion":?}',
  '{"kind":"endTurn","padding":"' .. ("x"):rep(200) .. '"}',
  '{"kind":"abandon"}?',
  '{"kind":"reportAmbush","ending":"won","hp":?}',
}

local function bad_command()
  if math.random() < 0.2 then
    return bad_text()
  end
  return (pick(COMMANDS):gsub("%?", pick(BAD_JSON)))
end

local function honest_packet(parts)
  local input = inputs.createInput()
  input.order = pick({ "none", "reroll", "goOn" })
  return packets.writePacket(parts.arena.Host.run, 0, 0, packets.writeStep(input))
end

local function bad_packet(parts)
  local packet, at = honest_packet(parts), math.random(18)
  return pick({
    packet:sub(1, at - 1),
    packet:sub(1, at - 1) .. pick({ "!", "\0", "\xff", " " }) .. packet:sub(at + 1),
    packet .. ("AAAAA"):rep(packets.MOST_STEPS),
    packet:sub(1, 13) .. "_____",
    "___" .. packet:sub(4),
    packet:sub(1, 3) .. "____" .. packet:sub(8),
    bad_text() or "",
    pick(NOT_TEXT) or "",
  })
end

local function always(...)
  local arguments = { ... }
  return function()
    return arguments
  end
end

local function in_phase(phase)
  return function(parts)
    return parts.profile.run and parts.profile.run.phase == phase
  end
end

local function in_fight(parts)
  return parts.session.exhibition or in_phase("fight")(parts)
end

--- A request whose honest body is `body`, or what it gives. A bad one has one bad field, unless `bad_body` makes it.
local function request(kind, body, bad_body)
  local function body_for(parts)
    return type(body) == "function" and body(parts) or body
  end
  local function with_bad_field(parts)
    local fields, names = {}, {}
    for name, value in pairs(body_for(parts)) do
      fields[name], names[#names + 1] = value, name
    end
    if #names == 0 or math.random() < 0.2 then
      return pick(math.random() < 0.5 and NOT_TEXT or { "", "{", "7", "nil" })
    end
    table.sort(names)
    fields[pick(names)] = "?"
    return (codec.encode(fields):gsub('"%?"', pick({ "-1", "0.5", "99999", "1e999", "null", '"gone"', "[]" })))
  end
  return {
    honest = function(parts)
      parts.serial = parts.serial + 1
      return { parts.serial, kind, codec.encode(body_for(parts)) }
    end,
    bad = { bad_number, bad_text, bad_body or with_bad_field },
  }
end

--- `honest` gives the arguments; `bad` makes a wrong one for each. A method with none has `isDue`, and is malformed
--- at any other time.
return {
  ["GravehandLink.Acknowledge"] = { honest = always("run", 1), bad = { bad_text, bad_number } },
  ["GravehandLink.Request changeSettings"] = request("changeSettings", {
    language = "en", sound = false, hints = false, musicVolume = 25, soundVolume = 0, shake = false, flashes = false,
    damageNumbers = false, fightSpeed = 200, avatar = true,
  }),
  ["GravehandLink.Request moveKeys"] = request("moveKeys", { explode = "Q", formation = "E" }),
  ["GravehandLink.Request resetKeys"] = request("resetKeys", {}),
  ["GravehandLink.Request reportOpen"] = request("reportOpen", { isOpen = true }),
  ["GravehandLink.Request buyMeta"] = request("buyMeta", { id = "hp", rank = 1 }),
  ["GravehandLink.Request startRun"] = request("startRun", { mode = "hardcore" }),
  ["GravehandLink.Request startRun seeded"] = request("startRun", { mode = "adventure", seed = "7" }),
  ["GravehandLink.Request startRun daily"] = request("startRun", { mode = "hardcore", daily = true }),
  ["GravehandLink.Request closeRun"] = request("closeRun", {}),
  ["GravehandLink.Request command"] = request("command", { kind = "abandon" }, bad_command),
  ["GravehandLink.Request move"] = request("move", function(parts)
    return { step = parts.session.fightStep, move = { kind = "endTurn" } }
  end, function(parts)
    return ('{"move":%s,"step":%d}'):format(tostring(bad_command() or nil), parts.session.fightStep)
  end),
  ["GravehandLink.Request leaveExhibition"] = request("leaveExhibition", {}),
  ["GravehandLink.Request beginSurvival"] = request("beginSurvival", { weapon = "staff", ground = "churchyard" }),
  ["GravehandLink.Request beginSurvival seeded"] = request("beginSurvival", { weapon = "staff", seed = "7" }),
  ["GravehandLink.Request beginSurvival daily"] = request("beginSurvival", { weapon = "staff", daily = true }),
  ["GravehandLink.Request showLedger"] = request("showLedger", {}),
  ["GravehandLink.Request showBoard"] = request("showBoard", { board = "endless" }),
  ["GravehandLink.Request buyWare"] = request("buyWare", { kind = "colour", id = "ash" }),
  ["GravehandLink.Request wearColour"] = request("wearColour", { id = "frost" }),
  ["NecromancerController.BeginSurvival"] = {
    honest = function(parts)
      return { parts.arena.Host.run, "staff" }
    end,
    bad = { bad_number, bad_text },
  },
  ["NecromancerController.Stream"] = {
    honest = function(parts)
      return { honest_packet(parts) }
    end,
    bad = { bad_packet },
  },
  ["SlayCombatManager.EndTurn"] = { honest = always(), isDue = in_fight },
  ["SlayCombatManager.PlayCard"] = { honest = always(1, 1), bad = { bad_number, bad_number } },
  ["SlayRunState.Revive"] = { honest = always(), isDue = in_phase("dead") },
  ["SlayRunState.StartRun"] = { honest = always("hardcore"), bad = { bad_text } },
}
