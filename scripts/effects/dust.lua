-- Dust at ground level: a puff for a landing, and a trail for running feet or wheels.
local fx = require "hearth"
local sprites = require "lib.sprites"

local clouds = fx.particles("clouds", {
  shape = sprites.billow, frames = sprites.any_of_four, color = fx.param("color"),
  life = { 0.5, 1 }, size = { 26, 52 }, y = -8, rotation = { -30, 30 }, spin = { -40, 40 },
  drag = 4.5, gravity = { y = -50 },
  over_life = { size = { { 0, 0.3 }, { 1, 1.1, "out_cubic" } }, alpha = { 0.85, 0.55, 0.2, 0 } },
})

local grit = fx.particles("grit", {
  shape = "square", color = fx.param("color"), life = { 0.5, 0.9 }, size = { 1.5, 3.5 }, spin = { -600, 600 },
  y = -2, direction = -90, spread = 130, speed = { 70, 210 }, gravity = { y = 700 },
  collide = { floor = fx.owner.y, bounce = 0.35, friction = 0.4 }, over_life = { alpha = { 1, 1, 1, 0 } },
})

fx.effect("dust", { color = "#c4ac8a", force = 1 }, function(self)
  local force = self.params.force
  for _, direction in ipairs({ -5, -175 }) do
    self:burst(clouds, 10, { direction = direction, spread = 12, speed = { 30 * force, 380 * force } })
  end
  self:burst(grit, 16 * force)
end)

fx.effect("dust_trail", { color = "#c4ac8a", amount = 1 }, function(self)
  local amount = fx.param("amount")
  self:emit(clouds, { per_pixel = 0.09 * amount, size = { 18, 36 }, direction = -90, spread = 90, speed = { 10, 60 } })
  self:emit(grit, { per_pixel = 0.04 * amount, speed = { 40, 130 }, inherit = -0.15 })
end)
