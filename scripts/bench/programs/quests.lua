local TAGS = { "hunt", "gather", "escort", "boss" }

return function()
  local quests, total = {}, 0
  for id = 0, 599 do
    local tags = { TAGS[id % 4 + 1], TAGS[(id * 3 + 1) % 4 + 1] }
    quests[id + 1] = { id = id, level = id * 13 % 60, reward = id * 97 % 500, tags = tags }
  end
  for level = 10, 49, 2 do
    local best
    for i = 1, 600 do
      local quest = quests[i]
      local gap = quest.level - level
      if gap <= 10 and gap >= -10 then
        local tags, factor = quest.tags, 1
        for j = 1, #tags do
          local tag = tags[j]
          if tag == "boss" then factor = 2 end
          if #tag > 4 then total = total + 1 end
        end
        local scored = { id = quest.id, score = quest.reward * factor }
        if not best or scored.score > best.score then best = scored end
      end
    end
    total = total + best.id
  end
  return total
end
