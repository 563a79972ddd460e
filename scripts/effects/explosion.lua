-- An explosion in layers, back to front: smoke, a fireball, burning debris, sparks and a flash.
local fx = require "hearth"
local sprites = require "lib.sprites"

local smoke = fx.particles("smoke", {
  shape = sprites.billow, frames = sprites.any_of_four, color = { "#988e88", "#e0d8d0" },
  area = fx.area.circle(22), outward = true, speed = { 60, 290 }, drag = 3.6, gravity = { y = -55 },
  life = { 1.1, 2 }, size = { 60, 105 }, rotation = { -25, 25 }, spin = { -14, 14 },
  over_life = {
    size = { { 0, 0.35 }, { 1, 1.25, "out_cubic" } },
    color = { { 0, "#ffc060" }, { 0.14, "#e07830" }, { 0.34, "#706460" }, { 1, "#68686c" } },
    alpha = { { 0, 0 }, { 0.1, 0.9 }, { 0.4, 0.7 }, { 1, 0 } },
  },
})

local soot = fx.particles("soot", {
  shape = sprites.wisp, frames = sprites.any_of_four, life = { 0.35, 0.7 }, size = { 12, 20 },
  rotation = { 0, 360 }, jitter = 14,
  over_life = {
    size = { 0.6, 1.5 },
    color = { { 0, "#ffd070" }, { 0.15, "#e05820d0" }, { 0.4, "#504848a0" }, { 1, "#48484800" } },
  },
})

local fireball = fx.particles("fireball", {
  shape = sprites.wisp, frames = sprites.any_of_four, blend = "add",
  area = fx.area.circle(12), outward = true, speed = { 90, 520 }, drag = 6.5, gravity = { y = -110 },
  life = { 0.3, 0.75 }, size = { 60, 110 }, rotation = { 0, 360 }, spin = { -80, 80 },
  over_life = {
    size = { { 0, 0.35 }, { 1, 1.1, "out_expo" } },
    color = { { 0, "#fff0c0" }, { 0.12, "#ffa040d0" }, { 0.45, "#e8601890" }, { 1, "#70140400" } },
  },
})

local debris = fx.particles("debris", {
  blend = "add", color = "#ffd890", life = { 0.5, 0.95 }, size = { 8, 13 },
  direction = -90, spread = 280, speed = { 340, 540 }, drag = 2, gravity = { y = 330 },
  over_life = { size = { 1, 0.8, 0 } }, trail = { soot, { per_pixel = 0.25 } },
})

local sparks = fx.particles("sparks", {
  blend = "add", stretch = 0.045, life = { 0.3, 1.1 }, size = { 3, 6 },
  spread = 360, speed = { 150, 720 }, drag = 3.2, gravity = { y = 160 },
  over_life = { color = { "#ffffff", "#ffc860", "#ff6a18", "#c0200000" } },
})

local flash = fx.particles("flash", {
  shape = sprites.light, blend = "add", life = 0.4, size = 520,
  over_life = { color = { "#fff4d8", "#ff902870", "#ff500020", "#ff400000" } },
})

local wave = fx.particles("wave", {
  shape = sprites.halo, blend = "add", color = "#ffd0a0", life = 0.35, size = 340,
  over_life = { size = { { 0, 0.1 }, { 1, 1, "out_cubic" } }, alpha = { { 0, 0.5 }, { 1, 0, "out" } } },
})

fx.effect("explosion", { size = 1, smoke = 1, debris = 1 }, function(self)
  self.scale = self.scale * self.params.size
  self:burst(flash, 1)
  self:burst(wave, 1)
  self:burst(fireball, 26)
  self:burst(sparks, 70)
  self:burst(debris, 9 * self.params.debris)
  fx.wait(0.05)
  self:burst(smoke, 24 * self.params.smoke)
end)
