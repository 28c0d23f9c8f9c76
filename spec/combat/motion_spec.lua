local looks = require("spec.support.looks")
local seat = require("spec.support.fight")

local STRIKES = { "strike", "strike", "strike", "strike", "strike" }

local function film(s, frames, path, read)
  return looks.film(s.world, frames, function() return read(s.player:look(path)) end)
end

local function x_of(look) return look.rect.x end

describe("the card table", function()
  it("has an enemy breathe, draw back, lunge and come home", function()
    local s = seat({ deck = STRIKES })
    assert.is_true(#film(s, 10, "Foe1/Body", function(look) return look.rect.height end) > 5)
    local home = s.player:look("Foe1/Body").rect.x
    s.player:click("GravehandFight/EndTurn")
    local offsets, back, lunge = film(s, 40, "Foe1/Body", x_of), nil, nil
    for place, x in ipairs(offsets) do
      back = back or (x > home + 25 and place)
      lunge = lunge or (x < home - 100 and place)
    end
    assert.is_true(back < lunge)
    assert.near(home, offsets[#offsets], 0.01)
  end)

  it("lands a hit with a flash, a number and a shake, each as the player allows", function()
    local s = seat({ deck = STRIKES })
    local function strike()
      local seen = { flash = false, number = false, shake = false }
      s.player:click("CardHand/Card1")
      for _ = 1, 24 do
        s.world:step()
        seen.flash = seen.flash or s.player:look("Foe1/Body").color ~= "#ffffff"
        seen.number = seen.number or s.player:look("GravehandFight/Popups").texts[1] == "-6"
        seen.shake = seen.shake or s.player:look("GravehandFight/Board").rect.x ~= 0
      end
      s:settle(0.5)
      return seen
    end
    assert.same({ flash = true, number = true, shake = true }, strike())
    looks.prefer(s.player, { flashes = false, damageNumbers = false, shake = false })
    assert.same({ flash = false, number = false, shake = false }, strike())
    assert.equal(2, s:fight().tally.cardsPlayed)
  end)

  it("plays a creature's clips where it has them", function()
    local resources, poses = looks.clips_of("thralledGuard")
    local s = seat({ deck = STRIKES, world = { resources = resources } })
    local function poses_after(path, frames)
      s.player:click(path)
      return film(s, frames, "Foe1/Body", function(look) return poses[look.image] end)
    end
    assert.same({ "stand", "hit", "stand" }, poses_after("CardHand/Card1", 20))
    assert.same({ "stand", "attack", "stand" }, poses_after("GravehandFight/EndTurn", 40))
    s:arrange(function(fight) fight.foes[1].hp, fight.foes[1].block = 1, 0 end)
    assert.same({ "stand", "die" }, poses_after("CardHand/Card1", 12))
  end)

  it("melts a Refine's ingredients together, and names what rises", function()
    local s = seat({ deck = { "raise", "raise", "refine" } })
    s:arrange(function(fight) fight.corpses, fight.energy, fight.hand = 10, 9, { "raise", "raise", "refine" } end)
    for _ = 1, 2 do
      s.player:click("CardHand/Card1")
      s:settle(0.7)
    end
    s.player:click("CardHand/Card1")
    s.world:advanceUntil(function() return #s.player:look("Board/Fallen").children == 2 end, 2)
    s.world:advanceUntil(function() return s.player:look("GravehandFight/Popups").texts[1] == "Grave Knight" end, 2)
    s:settle()
    assert.same({ {}, { "Minion1" } }, { s.player:look("Board/Fallen").children, s.player:look("Minions").children })
  end)

  it("replays a round sooner at a higher fight speed", function()
    local s = seat({ deck = STRIKES })
    local function frames_of_a_round()
      s.player:click("GravehandFight/EndTurn")
      local frames = 0
      repeat
        s.world:step()
        frames = frames + 1
      until s:text("EndTurn/Label") == "End Turn" or frames > 99
      s:settle()
      return frames
    end
    local usual = frames_of_a_round()
    looks.prefer(s.player, { fightSpeed = 200 })
    assert.is_true(frames_of_a_round() < 0.8 * usual)
  end)

  it("has the player's avatar as the hero if they choose, and the necromancer if the engine refuses it", function()
    local s = seat({ deck = STRIKES })
    local function shown() return { s.player:look("Board/Avatar").shown, s.player:look("Hero/Body").shown } end
    local avatar = "_EntityService:GetEntityByPath('/ui/GravehandFight/Board/Avatar')"
    assert.same({ false, true }, shown())
    looks.prefer(s.player, { avatar = true })
    s:settle(0.2)
    assert.same({ true, false }, shown())
    local wearer = s.player:eval("return " .. avatar .. ".CostumeManagerComponent.DefaultEquipUserId")
    assert.equal(s.player:eval("return _UserService.LocalPlayer.PlayerComponent.UserId"), wearer)
    s.player:eval(avatar .. ":RemoveComponent('AvatarGUIRendererComponent')")
    s.player:click("CardHand/Card1")
    s:settle()
    assert.same({ false, true }, shown())
  end)
end)
