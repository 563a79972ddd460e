-- One shot, fired along the effect's angle. The flash is local, so it stays on a moving gun.
local fx = require "hearth"
local sprites = require "lib.sprites"

local smoke = fx.particles("smoke", {
  shape = sprites.wisp, frames = sprites.any_of_four, color = "#b0aaa4", rotation = { 0, 360 },
  life = { 0.4, 0.9 }, size = { 24, 42 }, speed = { 30, 330 }, spread = 16, drag = 5, gravity = { y = -50 },
  over_life = { size = { 0.4, 1, 1.3 }, alpha = { 0, 0.3, 0.15, 0.05, 0 } },
})

local tongues = fx.particles("tongues", {
  space = "local", blend = "add", color = fx.param("color"), stretch = 0.05,
  life = { 0.07, 0.12 }, size = { 20, 34 }, speed = { 400, 1500 }, spread = 9, drag = 9, x = 14,
  over_life = { size = { 1, 0.9, 0.2 }, alpha = { 1, 0.9, 0 } },
})

local glare = fx.particles("glare", {
  space = "local", shape = sprites.star, blend = "add", color = fx.param("color"),
  life = 0.1, size = 110, x = 10, rotation = { -12, 12 }, over_life = { size = { 0.8, 1, 0.3 }, alpha = { 1, 0.8, 0 } },
})

local sparks = fx.particles("sparks", {
  blend = "add", stretch = 0.02, life = { 0.1, 0.32 }, size = { 2.5, 4 }, speed = { 300, 1000 }, spread = 34, drag = 5,
  over_life = { color = { "#ffffff", "#ffc050", "#ff500000" } },
})

fx.effect("muzzle_flash", { color = "#ffa848", smoke = 1 }, function(self)
  self:burst(glare, 1)
  self:burst(glare, 1, { size = 60, color = "#ffffff" })
  self:burst(tongues, 12)
  for _, side in ipairs({ -62, 62 }) do
    self:burst(tongues, 4, { direction = side, speed = { 150, 420 }, size = { 12, 18 }, x = 8 })
  end
  self:burst(sparks, 12)
  self:burst(smoke, 8 * self.params.smoke)
end)
