-- Lua matches patterns in C, where no step is counted, and one that backtracks can run for years.
-- So a match that might be long is first rehearsed here, in counted Lua, along the same path.
-- Results always come from the real functions. Returns the guarded ones.

---@type fun(steps: number)
local charge = ...
local find, sub = string.find, string.sub

-- Steps that are quick enough to leave uncounted.
local QUICK = 1e6

---@class hearth.patterns.Item
---@field mark? integer Capture n opens at mark n, and closes at mark -n.
---@field repeated? integer The capture that a %1 stands for.
---@field once? string An anchored pattern for one of it.
---@field times? string Its quantifier.

--- Where the class, %b or %f that starts here ends.
---@param pattern string
---@param at integer
---@return integer
local function end_of_atom(pattern, at)
  local two = sub(pattern, at, at + 1)
  if two == "%b" then return at + 3 end
  if two == "%f" then return end_of_atom(pattern, at + 2) end
  if not find(two, "^%[") then return find(two, "^%%") and at + 1 or at end
  at = at + #(two == "[^" and two or "[")
  repeat at = at + (sub(pattern, at, at) == "%" and 2 or 1) until at > #pattern or sub(pattern, at, at) == "]"
  return at
end

---@param pattern string
---@return hearth.patterns.Item[]
local function parse(pattern)
  local items, open, captures, at = {}, {}, 0, 1
  while at <= #pattern do
    local last = end_of_atom(pattern, at)
    local atom, item = sub(pattern, at, last), {}
    if atom == "(" then
      captures = captures + 1
      open[#open + 1], item.mark = captures, captures
    elseif atom == ")" then
      item.mark = -(table.remove(open) or 0)
    elseif find(atom, "^%%%d$") then
      item.repeated = tonumber(sub(atom, 2))
    else
      local is_literal = find(atom, "^[$^*+?-]$") and not (atom == "$" and last == #pattern)
      item.once = (is_literal and "^%" or "^") .. atom
      item.times = not find(atom, "^%%[bf]") and string.match(pattern, "^[*+?-]", last + 1) or nil
    end
    items[#items + 1], at = item, last + (item.times and 2 or 1)
  end
  return items
end

--- Gives the place after the match of items[index] onward, if there is one.
---@param subject string
---@param items hearth.patterns.Item[]
---@param marks table<integer, integer>
---@param index integer
---@param at integer
---@return integer?
local function match_from(subject, items, marks, index, at)
  local item = items[index]
  if not item then return at end
  if item.mark then
    marks[item.mark] = at
    return match_from(subject, items, marks, index + 1, at)
  end
  if item.repeated then
    local text = sub(subject, marks[item.repeated] or 1, (marks[-item.repeated] or 1) - 1)
    return sub(subject, at, at + #text - 1) == text and match_from(subject, items, marks, index + 1, at + #text) or nil
  end
  while item.times == "-" do
    local after = match_from(subject, items, marks, index + 1, at)
    if after or not find(subject, item.once, at) then return after end
    at = at + 1
  end
  local _, last = find(subject, item.once .. (item.times or ""), at)
  if not last then return nil end
  charge(last - at)
  for stop = last + 1, not item.times and last + 1 or item.times == "+" and at + 1 or at, -1 do
    local after = match_from(subject, items, marks, index + 1, stop)
    if after then return after end
  end
  return nil
end

---@param subject any
---@param pattern any
---@param start any
---@param matches number How many it looks for.
---@param can_anchor boolean
local function rehearse(subject, pattern, start, matches, can_anchor)
  if type(subject) ~= "string" or type(pattern) ~= "string" then return end
  local _, quantifiers = string.gsub(pattern, "[*+?-]", "")
  if quantifiers == 0 or (#subject + 1) ^ (quantifiers + 1) <= QUICK then return end
  local anchored = can_anchor and find(pattern, "^%^")
  local items, at = parse(anchored and sub(pattern, 2) or pattern), math.tointeger(start) or 1
  at = math.max(at < 0 and #subject + at + 1 or at, 1)
  while at <= #subject + 1 and matches > 0 do
    local after = match_from(subject, items, {}, 1, at)
    if anchored then return end
    at, matches = math.max(after or 0, at + 1), matches - (after and 1 or 0)
  end
end

return {
  find = function(subject, pattern, start, plain)
    if not plain then rehearse(subject, pattern, start, 1, true) end
    return find(subject, pattern, start, plain)
  end,
  match = function(subject, pattern, start)
    rehearse(subject, pattern, start, 1, true)
    return string.match(subject, pattern, start)
  end,
  gmatch = function(subject, pattern, start)
    rehearse(subject, pattern, start, math.huge, false)
    return string.gmatch(subject, pattern, start)
  end,
  gsub = function(subject, pattern, replacement, most)
    rehearse(subject, pattern, 1, tonumber(most) or math.huge, true)
    return string.gsub(subject, pattern, replacement, most)
  end,
}
