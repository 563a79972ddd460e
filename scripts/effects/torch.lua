-- A torch's flame. Carry it about: the flames trail behind, and the light goes with it.
local fx = require "hearth"
local sprites = require "lib.sprites"

local flames = fx.particles("flames", {
  shape = sprites.wisp, frames = sprites.any_of_four, blend = "add", color = fx.param("color"),
  area = fx.area.circle(7), direction = -90, spread = 30, speed = { 20, 50 }, inherit = 0.25,
  life = { 0.5, 0.85 }, size = { 32, 46 }, rotation = { 0, 360 }, spin = { -120, 120 },
  gravity = { y = -400 }, drag = 1.2, turbulence = { strength = 300, size = 40, speed = 3 },
  over_life = {
    size = { 0.65, 1, 0.85, 0.55, 0.2 },
    color = { "#ffffff00", "#ffe0c090", "#ffb080b0", "#ff6040a0", "#c0202000" },
  },
})

local embers = fx.particles("embers", {
  blend = "add", color = fx.param("color"), stretch = 0.03, area = fx.area.circle(8),
  life = { 0.7, 1.6 }, size = { 3, 5 }, direction = -90, spread = 50, speed = { 40, 100 },
  gravity = { y = -60 }, drag = 1, turbulence = { strength = 300, size = 40 },
  over_life = { alpha = { 1, 1, 0 } },
})

fx.effect("torch", { color = "#ff9a3c", strength = 1 }, function(self)
  local light = self:show(sprites.light, { y = -14, width = 300, color = fx.param("color"), blend = "add" })
  self:emit(flames, { rate = 100 * fx.param("strength"), per_pixel = 0.12, prewarm = 1 })
  self:emit(embers, { rate = 6 * fx.param("strength"), prewarm = 1 })
  while true do
    light.alpha = (0.24 + fx.math.noise(self.time * 7) * 0.2) * self.params.strength
    fx.wait()
  end
end)
