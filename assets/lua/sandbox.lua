-- Builds the only world that a game sees: standard Lua without files, processes or bytecode,
-- with the same results on every run, and with no way to outlive a spent budget.

---@class SandboxHost
---@field is_spent fun(): boolean
---@field unknown_name fun(owner: string, name: string, known: string[]): string
---@field module_path fun(name: string): string
---@field compile fun(path: string, globals: table): function
---@field print fun(line: string, file: string?, line_number: integer?)
local host = ...

local error, next, rawget, select, type = error, next, rawget, select, type
local pcall, xpcall, setmetatable, tostring = pcall, xpcall, setmetatable, tostring
local metatable_of, frame_of = debug.getmetatable, debug.getinfo
local concat, move, native_sort, rep = table.concat, table.move, table.sort, string.rep
local close, create, resume, running, yield =
  coroutine.close, coroutine.create, coroutine.resume, coroutine.running, coroutine.yield

local LONGEST_MOVE = 1 << 24

local globals = {}
local sandbox = { globals = globals }

for name in ("assert error ipairs getmetatable rawequal select tonumber tostring type _VERSION"):gmatch("%S+") do
  globals[name] = _G[name]
end
globals._G, globals.math, globals.string, globals.table, globals.utf8 = globals, math, string, table, utf8
globals.coroutine = coroutine
rawset(string, "dump", nil)

-- Read-only tables: an empty shell whose metatable holds the contents.

---@param shell any
---@return any
local function contents(shell)
  local meta = metatable_of(shell)
  return meta and rawget(meta, "frozen") and meta.__index or shell
end

---@param shell table
---@return integer
local function frozen_length(shell)
  return #metatable_of(shell).__index
end

---A deep read-only copy.
---@param tree table
---@param refusal string the error on writing to it
---@return table
function sandbox.freeze(tree, refusal)
  local function refuse()
    error(refusal, 0)
  end
  local function freeze(branch)
    local copy = {}
    for key, value in next, branch do
      copy[key] = type(value) == "table" and freeze(value) or value
    end
    local meta = { __index = copy, __newindex = refuse, __len = frozen_length, __metatable = false, frozen = true }
    return setmetatable({}, meta)
  end
  return freeze(tree)
end

function globals.rawget(source, key)
  return rawget(contents(source), key)
end

function globals.rawlen(source)
  return rawlen(contents(source))
end

function globals.rawset(target, key, value)
  if contents(target) ~= target then
    target[key] = value
  end
  return rawset(target, key, value)
end

-- A fixed order for `pairs`, `next` and `table.sort`.

---Numbers, then strings, ascending; then any other keys.
---@param source table
---@return any[]
local function ordered_keys(source)
  local keys, names, others, count, in_order = {}, {}, {}, 0, true
  for key in next, source do
    local kind = type(key)
    if kind == "number" then
      count = count + 1
      keys[count], in_order = key, in_order and key == count
    elseif kind == "string" then
      names[#names + 1] = key
    else
      others[#others + 1] = key
    end
  end
  if not in_order then
    native_sort(keys)
  end
  native_sort(names)
  return move(others, 1, #others, count + #names + 1, move(names, 1, #names, count + 1, keys))
end

function globals.pairs(shell)
  if type(shell) ~= "table" then
    error("`pairs` takes a table, but got " .. type(shell) .. ".", 0)
  end
  local meta = metatable_of(shell)
  if meta and rawget(meta, "__pairs") then
    return meta.__pairs(shell)
  end
  local source = contents(shell)
  local keys, index = ordered_keys(source), 0
  return function()
    while index < #keys do
      index = index + 1
      local value = rawget(source, keys[index])
      if value ~= nil then
        return keys[index], value
      end
    end
  end
end

local RANKS = { number = 1, string = 2 }

function globals.next(shell, after)
  local source, rank, passed = contents(shell), RANKS[type(after)] or 3, after == nil
  for _, key in ipairs(ordered_keys(source)) do
    local key_rank = RANKS[type(key)] or 3
    -- `after` may have been cleared since, so it is compared and not only looked for.
    if passed or key_rank > rank or (key_rank == rank and rank < 3 and key > after) then
      return key, rawget(source, key)
    end
    passed = key == after
  end
  return nil
end

local function ascending(a, b)
  return a < b
end

-- A merge sort: Lua's own may take its pivot from the clock, which would order ties differently each time.
rawset(table, "sort", function(list, comes_first)
  comes_first = comes_first or ascending
  local count, width = #list, 1
  local from, to = move(list, 1, count, 1, {}), {}
  while width < count do
    for start = 1, count, 2 * width do
      local middle = math.min(start + width, count + 1)
      local left, right, stop = start, middle, math.min(middle + width, count + 1)
      for at = start, stop - 1 do
        if right < stop and (left >= middle or comes_first(from[right], from[left])) then
          to[at], right = from[right], right + 1
        else
          to[at], left = from[left], left + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  move(from, 1, count, 1, list)
end)

-- The budget is counted between instructions, so nothing may catch its error or run where it is not counted.

local function unless_spent(ok, ...)
  if ok then
    return ok, ...
  elseif host.is_spent() then
    error((...), 0)
  elseif type((...)) == "userdata" then
    return false, tostring((...))
  end
  return ok, ...
end

function globals.pcall(...)
  return unless_spent(pcall(...))
end

function globals.xpcall(body, handler, ...)
  return unless_spent(xpcall(body, function(failure)
    return host.is_spent() and failure or handler(failure)
  end, ...))
end

function globals.setmetatable(target, meta)
  if type(meta) == "table" and (rawget(meta, "__gc") ~= nil or rawget(meta, "frozen") == true) then
    error("A game's metatable cannot have `__gc` or `frozen`. Remove it.", 0)
  end
  return setmetatable(target, meta)
end

local worker_thread

rawset(coroutine, "resume", function(...)
  return unless_spent(resume(...))
end)

rawset(coroutine, "close", function(...)
  return unless_spent(close(...))
end)

rawset(coroutine, "yield", function(...)
  if running() == worker_thread then
    error("`coroutine.yield` works only inside a coroutine. To wait, use `timer.after`.", 0)
  end
  return yield(...)
end)

rawset(string, "rep", function(piece, count, separator)
  return rep(piece, (piece == "" and (separator or "") == "") and 0 or count, separator)
end)

rawset(table, "move", function(source, first, last, ...)
  if last + 0.0 - first > LONGEST_MOVE then
    error("`table.move` cannot move more than " .. LONGEST_MOVE .. " items.", 0)
  end
  return move(source, first, last, ...)
end)

-- Names.

local function names_in(owner)
  local names = {}
  for name in next, owner do
    names[#names + 1] = tostring(name)
  end
  native_sort(names)
  return names
end

---Makes reading a name that the table lacks an error.
---@param owner table
---@param title string
---@return table meta
function sandbox.guard(owner, title)
  local meta = { __metatable = false }
  function meta.__index(_, name)
    error(host.unknown_name(title, tostring(name), names_in(owner)), 0)
  end
  setmetatable(owner, meta)
  return meta
end

local globals_meta = sandbox.guard(globals, "")

---Once the game is loaded, a new global could only be a slip, or state that undo would miss.
function sandbox.seal()
  function globals_meta.__newindex(_, name)
    error(("`%s` is not declared. Write `local %s`, or keep it in `state`."):format(name, name), 0)
  end
end

local loaded, LOADING = {}, {}

function globals.require(given)
  if type(given) ~= "string" then
    error('`require` takes the name of a file, as in `require("rules")`, but got ' .. type(given) .. ".", 0)
  end
  local name = host.module_path(given)
  if loaded[name] == LOADING then
    error(
      ("`%s` requires itself, directly or through other files. Move what they share to a third file."):format(name),
      0
    )
  elseif loaded[name] == nil then
    local chunk = host.compile(name, globals)
    loaded[name] = LOADING
    local module = chunk(given)
    loaded[name] = module == nil or module
  end
  return loaded[name]
end

---@param value any
---@param depth integer
---@return string
local function describe(value, depth)
  if type(value) ~= "table" or rawget(metatable_of(value) or {}, "__tostring") then
    return (depth > 0 and type(value) == "string") and ("%q"):format(value) or tostring(value)
  elseif depth > 4 then
    return "{…}"
  end
  local parts = {}
  for key, item in globals.pairs(value) do
    if #parts == 100 then
      return "{ " .. concat(parts, ", ") .. ", … }"
    end
    parts[#parts + 1] = (key == #parts + 1 and "" or tostring(key) .. " = ") .. describe(item, depth + 1)
  end
  return #parts == 0 and "{}" or "{ " .. concat(parts, ", ") .. " }"
end

function globals.print(...)
  local parts = {}
  for index = 1, select("#", ...) do
    parts[index] = describe((select(index, ...)), 0)
  end
  local caller = frame_of(2, "Sl") or { source = "" }
  host.print(concat(parts, "\t"), caller.source:match("^@(.*)"), caller.currentline)
end

-- Every call into a game runs in one coroutine. A coroutine that dies keeps its stack,
-- so even running out of memory has a file and a line.

---@return thread
function sandbox.new_worker()
  worker_thread = create(function(body, first, second)
    while true do
      body, first, second = yield(body(first, second))
    end
  end)
  return worker_thread
end

---Where the worker stopped: the lines of the game's own files, innermost first.
---@return { file: string, line: integer, defined: integer }[]
function sandbox.frames()
  local frames = {}
  for level = 0, 300 do
    local frame = frame_of(worker_thread, level, "Sl")
    if not frame then
      break
    elseif frame.source:sub(1, 1) == "@" then
      frames[#frames + 1] = { file = frame.source:sub(2), line = frame.currentline, defined = frame.linedefined }
    end
  end
  return frames
end

return sandbox
