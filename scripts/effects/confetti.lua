-- A party popper. Scraps of paper shoot up, and then tumble and sway as they fall.
local fx = require "hearth"
local m = fx.math

local COLORS = { "#ff4d6d", "#ffb02e", "#ffe94d", "#3ddc84", "#38b6ff", "#b06cff", "#ffffff" }
local colors = fx.palette.gradient(COLORS, { size = #COLORS })
local FRAMES = 16

-- A flipbook of a scrap turning over: it narrows to an edge, and its back is darker.
local tumbling = fx.field({ width = 24 * FRAMES, height = 24 }, function(u, v)
  local facing = m.cos((m.floor(u * FRAMES) + 0.5) / FRAMES * 2 * math.pi)
  local inside_x = m.clamp((0.42 - m.abs(m.fract(u * FRAMES) - 0.5)) * 24)
  local inside_y = m.clamp((0.27 * m.abs(facing) - m.abs(v - 0.5)) * 24 + 0.5)
  local light = 0.8 + facing * 0.2
  return light, light, light, inside_x * inside_y
end)

local power, spread = fx.param("power"), fx.param("spread")

local streamers = fx.particles("streamers", {
  shape = "circle", color = colors, size = 3, life = { 1.6, 2.4 },
  ribbon = { seconds = 0.55, points = 24, shape = "square" },
  direction = -90, spread = spread, speed = { power * 0.6, power }, drag = 3.2, gravity = { y = 300 },
  update = function(p, dt) p.vx = p.vx + m.cos(p.age * 19 + p.life * 40) * 1300 * p.effect.scale * dt end,
  over_life = { alpha = { 1, 1, 1, 0 } },
})

local scraps = fx.particles("scraps", {
  shape = tumbling, frames = { columns = FRAMES, fps = { 18, 44 }, random = true }, color = colors,
  life = { 2, 3.2 }, size = { 8, 13 }, rotation = { 0, 360 }, spin = { -260, 260 },
  direction = -90, spread = spread, speed = { power * 0.2, power }, drag = { 3, 4.4 }, gravity = { y = 240 },
  turbulence = { strength = 150, size = 50, speed = 1 }, over_life = { alpha = { { 0.8, 1 }, { 1, 0 } } },
})

fx.effect("confetti", { amount = 1, power = 900, spread = 64 }, function(self)
  self:burst(scraps, 170 * self.params.amount)
  self:burst(streamers, 9 * self.params.amount)
end)
