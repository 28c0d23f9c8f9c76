local function ranks_higher(a, b)
  if a.levels ~= b.levels then return a.levels > b.levels end
  return a.skills > b.skills
end

return function()
  local members, total = {}, 0
  for i = 0, 2999 do
    members[i + 1] = { guild = "g" .. i * 31 % 97, level = i * 17 % 200, skills = { i % 7, i % 11, i % 13 } }
  end
  for least = 0, 99, 20 do
    local by_guild, scores = {}, {}
    for i = 1, #members do
      local member = members[i]
      if member.level >= least then
        local group = by_guild[member.guild]
        if group then group[#group + 1] = member else by_guild[member.guild] = { member } end
      end
    end
    for _, group in pairs(by_guild) do
      local levels, count, seen = 0, 0, {}
      for i = 1, #group do
        local member = group[i]
        local skills = member.skills
        levels = levels + member.level
        for j = 1, #skills do
          local skill = skills[j]
          if not seen[skill] then seen[skill], count = true, count + 1 end
        end
      end
      scores[#scores + 1] = { levels = levels, skills = count }
    end
    table.sort(scores, ranks_higher)
    for rank = 0, 9 do
      total = total + scores[rank + 1].levels * rank + scores[rank + 1].skills
    end
  end
  return total
end
