-- Snow in a box about the effect. Near flakes are large, soft and fast; far ones small and slow.
local fx = require "hearth"
local m = fx.math

local width, height = fx.param("width"), fx.param("height")

local flakes = fx.particles("flakes", {
  color = "#f2f6ff", life = 7, area = fx.area.box(width, height), y = -60,
  birth = function(p)
    local near = m.random() ^ 4
    p.size, p.alpha = (4 + near * 13) * m.abs(p.effect.scale), 0.95 - near * 0.4
    p.pace, p.phase = (0.55 + near * 1.3) * m.abs(p.effect.scale), m.random(2 * math.pi)
  end,
  update = function(p)
    local dx, dy = m.curl(p.x / 170, p.y / 170)
    p.vx = (fx.param("wind") + dx * 16 + m.sin(p.age * 1.7 + p.phase) * 12) * p.pace
    p.vy = (36 + dy * 9) * p.pace
  end,
  over_life = { alpha = { { 0, 0 }, { 0.12, 1 }, { 0.85, 1 }, { 1, 0 } } },
})

fx.effect("snow", { width = 640, height = 400, amount = 1, wind = 12 }, function(self)
  self:emit(flakes, { rate = width * height / 2600 * fx.param("amount"), prewarm = 7 })
end)
