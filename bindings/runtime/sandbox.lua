-- The globals that scripts see: Lua's own, less all that reaches outside the world, and with the
-- gaps closed where the step budget would not count. Returns a function that makes one file's set.

---@class hearth.sandbox.Helpers
---@field charge fun(steps: number) Counts work against the budget.
---@field is_spent fun(): boolean
---@field patterns table<string, function> Stand-ins for the string functions that match patterns.
---@field print fun(...: any)
---@field random fun(low?: integer, high?: integer): number
---@field randomseed fun(seed?: number)

---@type hearth.sandbox.Helpers
local helpers = ...
local charge, is_spent = helpers.charge, helpers.is_spent

---@param original table
---@param changes? table
---@return table
local function copy(original, changes)
  local result = {}
  for key, value in next, original do result[key] = value end
  for key, value in next, changes or {} do result[key] = value end
  return result
end

---@param key any
---@return boolean
local function is_sortable(key)
  return type(key) == "number" or type(key) == "string"
end

---@param a number|string
---@param b number|string
---@return boolean
local function precedes(a, b)
  if type(a) ~= type(b) then return type(a) == "number" end
  return a < b
end

--- Lua's order changes from run to run, and a bake must not. Numbers come first, then strings.
---@param subject any
---@return function, any, any
local function ordered_pairs(subject)
  local meta = getmetatable(subject)
  if type(subject) ~= "table" or (type(meta) == "table" and meta.__pairs) then return pairs(subject) end
  local keys, others = {}, {}
  for key in next, subject do
    local list = is_sortable(key) and keys or others
    list[#list + 1] = key
  end
  table.sort(keys, precedes)
  table.move(others, 1, #others, #keys + 1, keys)
  local at = 0
  return function()
    repeat at = at + 1 until keys[at] == nil or rawget(subject, keys[at]) ~= nil
    return keys[at], rawget(subject, keys[at])
  end, subject, nil
end

--- Nothing counts steps inside a finaliser.
---@param subject table
---@param meta? table
---@return table
local function guarded_setmetatable(subject, meta)
  if type(meta) == "table" and rawget(meta, "__gc") ~= nil then error("scripts cannot use __gc", 2) end
  return setmetatable(subject, meta)
end

--- Nor inside a handler that the budget's own error reaches.
---@param body function
---@param handler function
---@return boolean, any ...
local function guarded_xpcall(body, handler, ...)
  return xpcall(body, function(problem)
    if is_spent() then return problem end
    return handler(problem)
  end, ...)
end

--- Each coroutine starts a fresh count, so it pays for its first stretch in advance.
---@param body function
---@return thread
local function create(body)
  charge(200)
  return coroutine.create(body)
end

---@param succeeded boolean
---@return any ...
local function results_or_raise(succeeded, ...)
  if not succeeded then error((...), 0) end
  return ...
end

--- The standard one closes a failed coroutine, whose __close handlers would run uncounted.
---@param body function
---@return function
local function wrap(body)
  local thread = create(body)
  return function(...) return results_or_raise(coroutine.resume(thread, ...)) end
end

---@param thread thread
---@return boolean, any
local function close(thread)
  if coroutine.status(thread) == "dead" then return true, nil end
  return coroutine.close(thread)
end

--- For a function of a list whose work grows with that list. Given only `light` more arguments, it
--- works at the list's end, which is free.
---@param original function
---@param per_item number
---@param light? integer
---@return function
local function by_length(original, per_item, light)
  return function(list, ...)
    if select("#", ...) ~= light and type(list) == "table" then charge(#list * per_item) end
    return original(list, ...)
  end
end

local rep, move = string.rep, table.move

local libraries = {
  coroutine = copy(coroutine, { create = create, wrap = wrap, close = close }),
  math = copy(math, { random = helpers.random, randomseed = helpers.randomseed }),
  string = copy(copy(string, helpers.patterns), {
    rep = function(text, count, separator)
      charge((tonumber(count) or 0) / 2)
      return rep(text, count, separator)
    end,
  }),
  table = copy(table, {
    insert = by_length(table.insert, 2, 1),
    remove = by_length(table.remove, 2, 0),
    sort = by_length(table.sort, 60),
    concat = by_length(table.concat, 8),
    move = function(from, first, last, to, into)
      charge(((tonumber(last) or 0) + 0.0 - (tonumber(first) or 0)) * 2)
      return move(from, first, last, to, into)
    end,
  }),
  utf8 = utf8,
}
libraries.string.dump = nil

-- Methods on strings come from here, and no script may change them for the others.
local string_meta = getmetatable("")
string_meta.__index, string_meta.__metatable = copy(libraries.string), false

local basics = {
  _VERSION = _VERSION, assert = assert, error = error, getmetatable = getmetatable, ipairs = ipairs,
  next = next, pairs = ordered_pairs, pcall = pcall, print = helpers.print, rawequal = rawequal,
  rawget = rawget, rawlen = rawlen, rawset = rawset, select = select,
  setmetatable = guarded_setmetatable, tonumber = tonumber, tostring = tostring, type = type,
  xpcall = guarded_xpcall,
}

return function()
  local globals = copy(basics)
  for name, library in next, libraries do globals[name] = copy(library) end
  globals._G = globals
  return globals
end
