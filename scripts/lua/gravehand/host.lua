-- Asks Node for the emulator and for world images. One Node process serves a whole busted run.
local FOLDER = debug.getinfo(1, "S").source:match("^@(.*)gravehand.host%.lua$")
local SERVER = ('node "%sserve.js"'):format(FOLDER)

-- busted forgets loaded modules between spec files; the registry outlives that.
local registry = debug.getregistry()
if registry.gravehandHost then
  return registry.gravehandHost
end

-- Specs make and drop many worlds beside a large game; collecting less often saves a fifth of their time.
collectgarbage("setpause", 400)

local host = { answers = {} }
registry.gravehandHost = host

local function read_answer(stream)
  local status, length = (stream:read("l") or ""):match("^(%a+) (%d+)$")
  assert(status, "Node gave no answer. Run busted from the project's folder, after npm install.")
  return { ok = status == "ok", text = stream:read(tonumber(length)) }
end

-- Lua's pipes run one way, so answers come back through a named pipe.
local function ask_running_server(request)
  if not host.requests then
    local pipe = os.tmpname()
    os.remove(pipe)
    assert(os.execute(("mkfifo '%s'"):format(pipe)))
    host.requests = assert(io.popen(("%s > '%s'"):format(SERVER, pipe), "w"))
    host.replies = assert(io.open(pipe, "rb"))
    os.remove(pipe)
  end
  host.requests:write(request, "\n"):flush()
  return read_answer(host.replies)
end

-- Windows has no mkfifo, so there each request starts Node anew.
local function ask_new_server(request)
  local path = os.tmpname()
  assert(io.popen(('%s > "%s"'):format(SERVER, path), "w")):write(request, "\n"):close()
  local file = assert(io.open(path, "rb"))
  local answer = read_answer(file)
  file:close()
  os.remove(path)
  return answer
end

local ask = package.config:sub(1, 1) == "/" and ask_running_server or ask_new_server

--- What the Lua chunk that answers a JSON request returns. Each request is made once.
function host.fetch(request, chunk_name)
  local answer = host.answers[request]
  if not answer then
    answer = ask(request)
    if answer.ok then
      answer = { ok = true, value = assert(load(answer.text, "=" .. chunk_name))() }
    end
    host.answers[request] = answer
  end
  if not answer.ok then
    error(answer.text, 0)
  end
  return answer.value
end

return host
