-- Builds a random function of two numbers, and runs it both as a particle's program and on plain
-- numbers. The host compares the particle's vx with what this prints.
local fx = require "hearth"
local m = fx.math

local INPUTS = 40

local function keep_small(x) return m.clamp(x, -20, 20) end
local function positive(x) return m.abs(x) + 0.5 end

-- Each takes up to three values. Those marked as jumpy turn a rounding difference into a large one,
-- so the plain run notes when an input comes near one of their jumps.
local near_a_jump
local function jumpy(distance)
  if type(distance) == "number" and math.abs(distance) < 2e-3 then near_a_jump = true end
end
local function near_whole(x) return type(x) == "number" and x - math.floor(x + 0.5) or 1 end

local OPERATIONS = {
  function(a, b) return a + b end,
  function(a, b) return a - b end,
  function(a, b) return a * b / 8 end,
  function(a, b, c) return keep_small(a * (b * 0.25 + c)) end,
  function(a, b) return a / positive(b) end,
  function(a) return -a end,
  function(a) return (a / 4) ^ 2 - (a / 8) ^ 3 + positive(a) ^ -1 + positive(a) ^ 0.5 end,
  function(a, b) return positive(a / 4) ^ m.sin(b) end,
  function(a, b) jumpy(near_whole(a / positive(b))) return a % positive(b) + a // positive(b) end,
  function(a) jumpy(near_whole(a)) return m.floor(a) - m.fract(a) end,
  function(a, b) jumpy(near_whole(a * 3)) return m.posterize(a, 3) + b * 0 end,
  function(a, b, c) jumpy(a - b) return m.select(m.less(a, b), c, a) + m.step(a, b) end,
  function(a, b) return m.sin(a) * m.cos(b) end,
  function(a, b) return m.atan(a, positive(b)) end,
  function(a) return m.sqrt(positive(a)) + m.exp(-m.abs(a)) + m.log(positive(a)) end,
  function(a, b, c) return m.min(a, b, c) + m.max(a, c) end,
  function(a, b, c) return m.mix(a, b, m.smoothstep(-3, 3, c)) end,
  function(a, b) return m.noise(a / 4, b / 4) + m.voronoi(a / 3, b / 3, { tile = 4 }) end,
  function(a, b) local x, y = m.curl(a / 5, b / 5) return x - y end,
  function(a, b) return m.ellipse(a / 20, b / 20, 2, 1.5, 0.4) + m.ease("in_out_back", m.abs(a) / 8) end,
  function(a) return m.sample({ 1, 3, -2 }, a / 9) + m.sample({ 0, 1, 0, 2, 1, 1, 0, 3 }, a / 20) end,
}

local steps = {}
for i = 1, math.random(3, 14) do
  steps[i] = { OPERATIONS[math.random(#OPERATIONS)], math.random(i + 3), math.random(i + 3), math.random(i + 3) }
end
local constant = m.random(-3, 3)

local function run(x, y, param)
  local values = { x, y, param, constant }
  for i, step in ipairs(steps) do
    values[i + 4] = keep_small(step[1](values[step[2]], values[step[3]], values[step[4]]))
  end
  return values[#values] + values[#values - 1] + values[#values - 2]
end

local kind = fx.particles("kind", { birth = function(p) p.vx = run(p.x, p.y, fx.param("gain")) end })

fx.effect("e", { gain = 1.25 }, function(self)
  for _ = 1, INPUTS do
    local x, y = math.random(-2000, 2000) / 256, math.random(-2000, 2000) / 256
    near_a_jump = false
    local expected = run(x, y, self.params.gain)
    print(near_a_jump and "nan" or expected)
    self:burst(kind, 1, { x = x, y = y })
  end
end)
