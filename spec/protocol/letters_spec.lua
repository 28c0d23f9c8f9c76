local play = require("spec.support.play")

local codec = play.module("core/codec")
local letters = play.module("protocol/letters")
local patches = play.module("protocol/text-patch")

local WORDS = { "strike", "defend+", "소환", 'a "quote"', "\\12,3;", "%1", ",", "" }

--- Changes a few places of a view, and gives its text.
local function next_text(view)
  for _ = 1, math.random(0, 3) do
    local list = view[math.random(#view)]
    if #list > 0 and math.random() < 0.4 then
      table.remove(list, math.random(#list))
    else
      table.insert(list, math.random(#list + 1), { id = WORDS[math.random(#WORDS)], hp = math.random(99) })
    end
  end
  return codec.encode(view)
end

describe("a patch", function()
  it("gives back the text exactly, splits no character, and is far shorter for a small change", function()
    math.randomseed(1)
    local view, base, whole, patched = { {}, {}, {} }, "", 0, 0
    for _ = 1, 200 do
      local text = next_text(view)
      local patch = patches.patchOf(base, text)
      assert.equal(text, patches.applyPatch(base, patch))
      assert.is_true(#patch <= #text and utf8.len(patch) ~= nil)
      base, whole, patched = text, whole + #text, patched + #patch
    end
    assert.is_true(patched < whole / 4)
    assert.equal("", patches.applyPatch(base, patches.patchOf(base, "")))
  end)
end)

describe("letters", function()
  it("bring only posted views, in order, and always the last, over a line that drops and reorders", function()
    math.randomseed(2)
    local sender, receiver, view = letters.newSender(), letters.newReceiver(), { {}, {} }
    local posted, underway, last = {}, {}, nil
    local function send(action)
      underway[#underway + 1] = math.random() < 0.7 and action or nil
    end
    local function arrive(letter)
      local payload = letters.openLetter(receiver, letter)
      if payload then
        assert.equal(posted[letter.revision], payload)
        last = payload
      end
      local revision = receiver.revision
      send(function()
        letters.acknowledgeLetter(sender, revision)
      end)
    end
    for frame = 1, 1500 do
      if frame < 1200 and math.random() < 0.15 then
        posted[#posted + 1] = next_text(view)
        letters.post(sender, posted[#posted])
      end
      local letter = letters.nextLetter(sender, 0.1)
      if letter then
        send(function()
          arrive(letter)
        end)
      end
      if #underway > 0 and math.random() < 0.5 then
        table.remove(underway, math.random(#underway))()
      end
    end
    assert.equal(posted[#posted], last)
    assert.is_nil(letters.nextLetter(sender, 5))
    assert.is_true(#receiver.kept < 20)
  end)

  it("reach a receiver that has lost what it had", function()
    local sender, receiver = letters.newSender(), letters.newReceiver()
    letters.post(sender, '["a long first view",1]')
    letters.acknowledgeLetter(sender, 1)
    letters.post(sender, '["a long first view",2]')
    assert.is_nil(letters.openLetter(receiver, letters.nextLetter(sender, 0)))
    assert.equal(sender.payload, letters.openLetter(receiver, letters.nextLetter(sender, 1)))
  end)
end)
