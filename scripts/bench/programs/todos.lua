local unpack = table.unpack

local function reduce(state, action)
  local kind, todos, user, turn = action.type, state.todos, state.user, state.turn
  if kind == "add" then
    todos = { unpack(todos) }
    todos[#todos + 1] = { id = action.id, done = false, points = action.id % 5 }
  elseif kind == "toggle" then
    local id = action.id
    todos, turn = { unpack(todos) }, turn + 1
    for i = 1, #todos do
      local todo = todos[i]
      if todo.id == id then todos[i] = { id = id, done = not todo.done, points = todo.points } end
    end
  else
    local earned = 0
    for i = 1, #todos do
      if todos[i].done then earned = earned + todos[i].points end
    end
    todos, user = { unpack(todos, #todos - 3) }, { name = user.name, score = user.score + earned }
  end
  return { todos = todos, user = user, turn = turn }
end

return function()
  local state = { todos = {}, user = { name = "ann", score = 0 }, turn = 0 }
  for i = 0, 4999 do
    local action = i % 20 == 19 and { type = "clear" }
      or i % 2 == 0 and { type = "add", id = i }
      or { type = "toggle", id = i - 3 }
    state = reduce(state, action)
  end
  return state.user.score + state.turn
end
