-- A card fight laid out by hand, on the built rules.
local load_module = require("spec.support.play").module

local M = {
  rules = load_module("combat/fight"),
  cards = load_module("cards/cards"),
  random = load_module("core/random"),
  codec = load_module("core/codec"),
  FOES = load_module("content/combat/foes").FOES,
  load = load_module,
}

function M.times(count, item)
  local list = {}
  for index = 1, count do list[index] = item end
  return list
end

local function merge(into, from)
  for key, value in pairs(from or {}) do into[key] = value end
  return into
end

function M.setup(changes)
  local hero = merge(M.rules.plainHero(), changes and changes.hero)
  local setup = { encounter = "sentry", deck = M.times(20, "strike"), potions = {}, triggers = {} }
  return merge(merge(merge(setup, { stream = M.random.createRandom({ 1 }) }), changes), { hero = hero })
end

local Table = {}
Table.__index = Table

--- `layout` overrides the fight's fields. Each of its `foes` is a dummy with 500 HP that makes its `move` every turn.
function M.lay(layout)
  local foes = layout.foes or { {} }
  local fight = M.rules.startFight(M.setup({ triggers = layout.triggers, potions = layout.potions }))
  for key, value in pairs(layout) do
    if key ~= "hero" and key ~= "foes" and key ~= "minions" then fight[key] = value end
  end
  merge(fight.hero, layout.hero)
  local laid = setmetatable({ fight = fight, hero = fight.hero, moves = {} }, Table)
  for index, foe in ipairs(foes) do
    local dummy = { uid = 100 + index, id = "halberdier", hp = 500, maxHp = 500, block = 0, statuses = {} }
    fight.foes[index] = merge(merge(dummy, { step = 0, wounded = false }), foe)
    laid.moves[index], fight.foes[index].move = foe.move or {}, nil
  end
  for index, minion in ipairs(layout.minions or {}) do
    fight.minions[index] = merge({ uid = 200 + index, id = "skeletonWarrior", hp = 6, maxHp = 6, attack = 3 }, minion)
  end
  return laid
end

--- Lends the dummies their moves for one call, so that the shared table of foes is left as it was.
function Table:apply(move)
  local moves = M.FOES.halberdier.moves
  for index, effects in ipairs(self.moves) do
    local foe = self.fight.foes[index]
    if foe.id == "halberdier" then
      foe.intent = "dummy" .. index
      moves[foe.intent] = { effects = effects }
    end
  end
  for _, fighter in ipairs({ self.hero, table.unpack(self.fight.foes) }) do
    for status in pairs(fighter.statuses) do load_module("combat/scene").listenFor(self.fight, status) end
  end
  local result = M.rules.applyMove(self.fight, move)
  for index in ipairs(self.moves) do moves["dummy" .. index] = nil end
  return result
end

--- Puts the card in the hand and plays it, at the first foe unless told. A question is left open.
function Table:begin(card, foe)
  table.insert(self.fight.hand, 1, card)
  return self:apply({ kind = "play", index = 0, target = (foe or 1) - 1 }).refusal
end

function Table:choose(option)
  return self:apply({ kind = "choose", index = option - 1 }).refusal
end

--- As `begin`, and takes the first option of each question.
function Table:play(card, foe)
  local refusal = self:begin(card, foe)
  while self.fight.choice do self:choose(1) end
  return refusal
end

--- Plays a card that is not in the table, with these effects.
function Table:play_effects(effects)
  local strike = M.cards.cardOf("strike")
  local printed = strike.effects
  strike.effects = effects
  self:play("strike")
  strike.effects = printed
end

function Table:end_turn()
  return self:apply({ kind = "endTurn" })
end

--- The HP that a foe has lost.
function Table:dealt(index)
  local foe = self.fight.foes[index or 1]
  return foe.maxHp - foe.hp
end

function Table:taken()
  return self.hero.maxHp - self.hero.hp
end

function Table:line()
  local ids = {}
  for place, minion in ipairs(self.fight.minions) do ids[place] = minion.id end
  return ids
end

function M.hit(amount, hits)
  return { kind = "damage", amount = amount, hits = hits }
end

function M.status(id, amount)
  return { kind = "status", id = id, amount = amount }
end

return M
