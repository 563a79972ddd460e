-- A column of smoke that curls as it rises, and leans with the wind.
local fx = require "hearth"
local sprites = require "lib.sprites"

local puffs = fx.particles("puffs", {
  shape = sprites.billow, frames = sprites.any_of_four, color = fx.param("color"),
  area = fx.area.circle(5), direction = -90, spread = 18, speed = { 60, 85 },
  life = { 2.4, 3.6 }, size = { 70, 110 }, rotation = { -30, 30 }, spin = { -12, 12 },
  gravity = { x = fx.param("wind"), y = -26 }, drag = 0.5, turbulence = { strength = 15, size = 70 },
  over_life = {
    size = { { 0, 0.16 }, { 1, 1.2, "out_sine" } },
    alpha = { { 0, 0 }, { 0.06, 0.7 }, { 1, 0, "out" } },
  },
})

fx.effect("smoke", { amount = 1, wind = 10, color = "#9a9ca4" }, function(self)
  self:emit(puffs, { rate = 20 * fx.param("amount"), prewarm = 3 })
end)
