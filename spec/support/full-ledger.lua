-- The largest Ledger that play can write. `module` gives a built module's exports.
return function(module)
  local ids = module("core/records").idsOf
  local kept = module("profile/ledger/entries").KEPT
  local ledger = module("profile/ledger/ledger").openLedger({})
  local goods, upgrades = ids(module("content/goods/index").GOODS), ids(module("content/arena/upgrades").UPGRADES)
  local foes, lineages = ids(module("content/bestiary").FOE_NAMES), ids(module("content/lineages").LINEAGES)
  ledger.cards, ledger.deeds = ids(module("content/cards/index").CARDS), ids(module("content/ledger/deeds").DEEDS)
  ledger.things = table.move(goods, 1, #goods, #upgrades + 1, table.move(upgrades, 1, #upgrades, 1, {}))
  ledger.colours = ids(module("content/ledger/colours").LEGION_COLOURS)
  ledger.colour, ledger.lastKiller = "gilt", foes[1]
  for _, id in ipairs(goods) do
    if module("content/goods/index").GOODS[id].coins then table.insert(ledger.boughtGoods, id) end
  end
  for _, id in ipairs(foes) do ledger.foes[id] = 123456 end
  for _, id in ipairs(ids(module("content/ledger/looks").FEAT_ICONS)) do ledger.feats[id] = 123456 end
  for _, id in ipairs(lineages) do ledger.wins.adventure[id], ledger.wins.survival[id] = 10, 10 end
  for _, id in ipairs(ids(module("profile/ledger/scores").BOARDS)) do ledger.scores[id] = 2012345 end
  for place = 1, #ledger.deeds do ledger.badges[place] = ("%032d"):format(place) end
  ledger.tried = { adventure = 1, survival = 1 }
  for place = 1, kept.runs do
    local is_arena = place % 4 == 0
    local run = {
      mode = is_arena and "survival" or "adventure", seed = ("%018d"):format(place * 7919), day = place, toll = 10,
      lineage = lineages[place % #lineages + 1], ground = is_arena and "catacomb" or nil, killer = foes[place],
      won = place % 3 == 0 or nil, reached = 48, kills = 12345, seconds = 5432, coins = 1234, kit = {}, goods = {},
    }
    for index = 1, kept.kit do run.kit[index] = is_arena and index % #upgrades + 1 or index % 30 - #ledger.cards end
    for index = 1, kept.goods do run.goods[index] = #ledger.things - index end
    ledger.runs[place] = run
  end
  return ledger
end
