local function insert(branch, cost)
  if not branch then return { cost = cost } end
  if cost < branch.cost then branch.left = insert(branch.left, cost) else branch.right = insert(branch.right, cost) end
  return branch
end

local function depth_of(branch)
  if not branch then return 0 end
  local left, right = depth_of(branch.left), depth_of(branch.right)
  return 1 + (left > right and left or right)
end

local function visit(branch, meet)
  if not branch then return end
  visit(branch.left, meet)
  meet(branch.cost)
  return visit(branch.right, meet)
end

return function()
  local costs, n, root = {}, 0, nil
  for i = 0, 3999 do
    root = insert(root, i * 7919 % 10007)
  end
  visit(root, function(cost)
    n = n + 1
    costs[n] = cost
  end)
  local total = depth_of(root)
  for at = 1, n, 2 do
    local cost = costs[at]
    if cost > 100 then total = total + cost end
  end
  return total
end
