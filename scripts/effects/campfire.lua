-- A campfire. The flames are a real fire buffer, and its hottest cells shed the embers.
local fx = require "hearth"
local flames = require "lib.flames"
local sprites = require "lib.sprites"
local m = fx.math

local WIDTH, HEIGHT = 128, 160

-- The bed of coals. Its hot spots wander, and each feeds a tongue of flame.
local coals = flames.fuel(WIDTH, HEIGHT, function(u, v, time)
  local spots = m.smoothstep(0.1, 0.75, flames.flicker(u * 13, 0, time, 4))
  return m.ellipse(u, v - 0.42, 0.66, 0.12, 0.04) * spots * (1 - ((u - 0.5) * 2.2) ^ 2)
end)

local smoke = fx.particles("smoke", {
  shape = sprites.wisp, frames = sprites.any_of_four, color = "#70686a", layer = -1,
  y = -70, area = fx.area.circle(14), direction = -90, speed = { 40, 60 }, life = { 2, 3 }, size = { 80, 120 },
  rotation = { 0, 360 }, spin = { -25, 25 }, gravity = { x = fx.param("wind") * 40 }, turbulence = 20,
  over_life = { size = { 0.4, 1.3 }, alpha = { 0, 0.22, 0.12, 0 } },
})

local embers = fx.particles("embers", {
  blend = "add", stretch = 0.03, life = { 0.8, 2.2 }, size = { 3, 5 },
  direction = -90, spread = 50, speed = { 40, 120 }, drag = 1,
  gravity = { x = fx.param("wind") * 120, y = -60 }, turbulence = { strength = 260, size = 46 },
  over_life = { color = flames.cooling },
})

fx.effect("campfire", { wind = 0, embers = 1 }, function(self)
  local fire = fx.fire({
    width = WIDTH, height = HEIGHT, rule = "average", source = coals, wrap = false,
    rate = 90, cooling = 1.4, wind = fx.param("wind") * 0.5,
  })
  fire:step(HEIGHT)

  local light = self:show(sprites.light, { y = -24, width = 520, color = "#ff7a28", blend = "add", layer = -1 })
  self:show(flames.of(fire, 1.5), { width = 170, anchor = { x = 0.5, y = 0.93 }, blend = "screen" })
  for _, log in ipairs({ { -8, 13, "#2c1810" }, { 8, -15, "#3a2114" } }) do
    self:show("square", { x = log[1], y = 10, width = 112, height = 15, rotation = log[2], color = log[3] })
  end
  self:show("glow", { y = 4, width = 130, height = 40, color = "#ff5a14", alpha = 0.7, blend = "add" })
  self:emit(smoke, { rate = 8, prewarm = 3 })
  local hottest = fx.area.image(fire, { width = 170, threshold = 0.4 })
  self:emit(embers, { rate = 16 * fx.param("embers"), y = -91, area = hottest, prewarm = 2 })
  while true do
    light.alpha = 0.3 + m.noise(self.time * 6) * 0.2
    fx.wait()
  end
end)
