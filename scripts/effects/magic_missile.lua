-- A bolt that weaves along the effect's angle and bursts, signalling "hit" with x and y.
-- For a projectile that the game moves itself, use `magic_trail` and `magic_burst`.
local fx = require "hearth"
local sprites = require "lib.sprites"

local color = fx.param("color")
local pale = fx.rgb(color.r + 0.45, color.g + 0.45, color.b + 0.45)

local mist = fx.particles("mist", {
  shape = sprites.wisp, frames = sprites.any_of_four, blend = "add", color = color, rotation = { 0, 360 },
  life = { 0.35, 0.7 }, size = { 22, 40 }, jitter = 24, drag = 4,
  over_life = { size = { 0.6, 1.3 }, alpha = { 0.4, 0 } },
})

local glints = fx.particles("glints", {
  shape = sprites.star, blend = "add", color = pale, life = { 0.4, 0.9 }, size = { 8, 22 },
  jitter = 70, drag = 3.5, gravity = { y = 50 }, over_life = { size = { 1, 0.4, 0.8, 0 } },
})

local wave = fx.particles("wave", {
  shape = sprites.halo, blend = "add", color = color, life = 0.45, size = 170,
  over_life = { size = { { 0, 0.1 }, { 1, 1, "out_expo" } }, alpha = { 1, 0 } },
})

fx.effect("magic_trail", { color = "#5a78ff" }, function(self)
  self:ribbon({ width = 30, seconds = 0.45, color = color, blend = "add" })
  self:ribbon({ width = 9, seconds = 0.3, blend = "add" })
  self:show(sprites.light, { width = 150, color = color, blend = "add" })
  self:show(sprites.star, { width = 64, blend = "add" })
  self:emit(mist, { per_pixel = 0.16, rate = 10 })
  self:emit(glints, { per_pixel = 0.1, rate = 8 })
end)

fx.effect("magic_burst", { color = "#5a78ff" }, function(self)
  self:burst(wave, 1)
  self:burst(glints, 1, { size = 190, life = 0.25, jitter = 0 })
  self:burst(glints, 36, { spread = 360, speed = { 60, 330 } })
  self:burst(mist, 16, { spread = 360, speed = { 40, 220 }, size = { 40, 66 } })
end)

fx.effect("magic_missile", { color = "#5a78ff", range = 320, speed = 380, weave = 26 }, function(self)
  local params = self.params
  local bolt = self:spawn("magic_trail", self.x, self.y, { color = params.color })
  local seconds, heading = params.range / math.max(params.speed, 1), math.rad(self.angle)
  local cos, sin, side = math.cos(heading), math.sin(heading), math.random(0, 1) * 2 - 1
  local steps = math.ceil(seconds * 60)
  for step = 1, steps do
    local share = (step / steps) ^ 1.3
    local ahead = params.range * share * self.scale
    local aside = math.sin(share * 3 * math.pi) * params.weave * side * (1 - share * 0.5) * self.scale
    fx.tween(bolt, seconds / steps, { x = self.x + ahead * cos - aside * sin, y = self.y + ahead * sin + aside * cos })
  end
  bolt:stop()
  self:spawn("magic_burst", bolt.x, bolt.y, { color = params.color })
  self:signal("hit", bolt.x, bolt.y)
end)
