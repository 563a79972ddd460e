-- imported_facts.lua EXPECTED.tsv FILE: runs the imported x.lua against a stand-in for the engine,
-- which only takes notes, and holds them against that file's facts.
local facts, file = {}, arg[2]
for line in io.lines(arg[1]) do
  local name, fact, value = line:match("^(.-)\t(.-)\t(.*)$")
  if name == file then facts[fact] = tonumber(value) or value end
end

local function check(what, value, expected)
  local near = type(expected) == "number" and math.abs(value - expected) <= 1e-4 * math.abs(expected) + 1e-6
  assert(near or value == expected, ("%s: %s is %s, not %s"):format(file, what, value, expected))
end

local function ends(range)
  if type(range) == "table" then return range[1], range[2] end
  return range, range
end

-- Every draw gives its low end, or its high end, and every curve its first value.
local function run(pick)
  local notes = { kinds = {}, tasks = {} }
  local function nothing() end
  package.loaded.hearth = {
    math = {
      random = pick, max = math.max, abs = math.abs,
      mix = function(a, b, t) return a + (b - a) * t end,
      sample = function(keys) return keys[1][2] end,
    },
    area = { box = function() return "square" end, line = function() return "line" end },
    field = nothing,
    wait = coroutine.yield,
    image = function(path)
      local png <close> = assert(io.open(path, "rb"))
      notes.texture = ("%dx%d"):format(string.unpack(">I4I4", png:read(24), 17))
    end,
    particles = function(name, kind)
      kind.name, kind.emitters = name, {}
      table.insert(notes.kinds, kind)
      return kind
    end,
    effect = function(_, body)
      body({
        burst = nothing,
        task = function(_, task, self) table.insert(notes.tasks, coroutine.wrap(function() task(self) end)) end,
        emit = function(_, kind, options)
          table.insert(kind.emitters, options)
          options.stop = function() options.stopped = true end
          return options
        end,
      })
    end,
  }
  dofile("x.lua")
  return notes
end

local ADDITIVE = { ["770,1"] = true, ["1,1"] = true, ["770,772"] = true, ["772,1"] = true, ["1,772"] = true }
local NORMAL = { ["1,771"] = true, ["770,771"] = true }

local function check_blend(kind, pair)
  if ADDITIVE[pair] or NORMAL[pair] then check("blend", kind.blend, ADDITIVE[pair] and "add" or "alpha") end
end

local function check_designer()
  local notes = run(math.min)
  local kind = notes.kinds[1]
  local emitter, low, high = kind.emitters[1], ends(kind.life)
  local rate = facts[file:find("%.pex$") and "rate_starling_per_s" or "rate_per_s"]
  check("max", emitter.max, facts.max_particles)
  check("life", (low + high) / 2, facts.lifespan_s)
  check("life's variance", (high - low) / 2, math.abs(facts.lifespan_variance_s))
  check("rate", emitter.rate, rate == "inf" and facts.max_particles / 0.01 or rate)
  check("duration", emitter.duration or -1, facts.duration_s)
  check("mode", kind.direction and "gravity" or "radius", facts.mode)
  check_blend(kind, facts.blend)
  if tostring(facts.texture_size):find("^%d+x%d+$") then check("texture", notes.texture, facts.texture_size) end
end

local function check_gdx(pick)
  local notes = run(pick)
  check("emitters", #notes.kinds, facts.emitters)
  for i, kind in ipairs(notes.kinds) do
    local function fact(name) return facts[("e%d.%s"):format(i - 1, name)] end
    local function drawn(name)
      local low, high = fact(name):match("^(.-)%.%.(.*)$")
      return pick(tonumber(low), tonumber(high))
    end
    local seconds = notes.tasks[i]()
    local emitter, refill = table.unpack(kind.emitters)
    if not emitter.life then seconds = notes.tasks[i]() end -- that was its delay
    check("name", kind.name, i .. " " .. fact("name"))
    check("min", refill and refill.max or 0, fact("min_particles"))
    check("max", emitter.max + (refill and refill.max or 0), fact("max_particles"))
    check("life", pick(ends(emitter.life)), drawn("lifespan_s_at_start"))
    if not refill then check("rate", emitter.rate, drawn("rate_per_s_at_start")) end
    if fact("mode") == "line" or fact("mode") == "square" then check("area", emitter.area, fact("mode")) end
    check_blend(kind, fact("blend"))
    while not emitter.stopped and seconds < drawn("duration_s") + 60 do seconds = seconds + (notes.tasks[i]() or 0) end
    check("continuous", tostring(not emitter.stopped), fact("continuous"))
    if emitter.stopped then check("duration", seconds, drawn("duration_s")) end
  end
end

if facts.emitters then
  check_gdx(math.min)
  check_gdx(math.max)
else
  check_designer()
end
