-- Rain that splashes on the ground. The effect stands in the middle of that ground.
local fx = require "hearth"

local width, height, wind, color = fx.param("width"), fx.param("height"), fx.param("wind"), fx.param("color")
local SPEED = 760

local ripples = fx.particles("ripples", {
  shape = "ring", aspect = 3.6, blend = "add", color = color, life = { 0.3, 0.5 }, size = { 14, 28 },
  over_life = { size = { { 0, 0.1 }, { 1, 1, "out" } }, alpha = { 0.75, 0 } },
})

local spray = fx.particles("spray", {
  shape = "circle", blend = "add", color = color, life = { 0.16, 0.3 }, size = { 1.2, 2.2 },
  direction = -90, spread = 110, speed = { 50, 130 }, gravity = { y = 800 }, over_life = { alpha = { 0.9, 0 } },
})

local drops = fx.particles("drops", {
  blend = "add", color = color, alpha = { 0.45, 1 }, stretch = 0.05, size = { 2.8, 4.4 }, life = 10,
  x = wind * height / -SPEED, y = -height, area = fx.area.line(width),
  direction = 90, speed = { SPEED * 0.85, SPEED * 1.15 },
  birth = function(p) p.vx = p.vx + wind * p.effect.scale end,
  -- Each drop has a floor of its own, which gives the ground some depth.
  collide = { floor = { fx.owner.y - fx.param("depth") / 2, fx.owner.y + fx.param("depth") / 2 }, kill = true },
  on_collide = { { ripples, 1 }, { spray, { 1, 3 } } },
})

fx.effect("rain", { width = 640, height = 400, depth = 60, amount = 1, wind = 110, color = "#b0ccf0" }, function(self)
  self:emit(drops, { rate = width * 0.55 * fx.param("amount"), prewarm = 1.5 })
end)
