-- Any image as fuel. Put your own in `logo`: fx.image("logo.png").
local fx = require "hearth"
local flames = require "lib.flames"
local lettering = require "lib.lettering"
local sprites = require "lib.sprites"
local m = fx.math

local logo = lettering.image("HEARTH", 120)

-- The fire has a cell for every CELL pixels of the logo, and room above and beside it for flames.
local CELL, SIDE, ABOVE = 2, 50, 190
local WIDTH, HEIGHT = logo.width + 2 * SIDE, logo.height + ABOVE

local fuel = flames.fuel(WIDTH // CELL, HEIGHT // CELL, function(u, v, time)
  local _, _, _, ink = m.sample(logo, (u * WIDTH - SIDE) / logo.width, (v * HEIGHT - ABOVE) / logo.height)
  return ink * (0.3 + flames.flicker(u * 46, v * 8, time, 3))
end)

-- The letters are coals: dark, with cracks that breathe.
local letters = fx.field({ width = logo.width, height = logo.height, period = 64 }, function(u, v, time)
  local _, _, _, ink = m.sample(logo, u, v)
  local cracks = m.voronoi(u * 64, v * 14) ^ 3 * m.noise(u * 9, v * 2 + time, { tile = { y = 64 }, octaves = 1 })
  local glow = cracks * 1.5 + v ^ 4 * 0.75
  return 0.1 + glow, 0.03 + glow ^ 2 * 0.42, 0.02 + glow ^ 3 * 0.08, ink
end)

local embers = fx.particles("embers", {
  blend = "add", stretch = 0.035, layer = 1, life = { 1, 2.6 }, size = { 3, 5.5 },
  direction = -90, spread = 40, speed = { 40, 130 }, drag = 0.8,
  gravity = { x = fx.param("wind") * 120, y = -50 }, turbulence = { strength = 240, size = 60 },
  over_life = { color = flames.cooling },
})

fx.effect("burning_logo", { wind = 0.05, cooling = 2.6, embers = 1 }, function(self)
  local fire = fx.fire({
    width = fuel.width, height = fuel.height, rule = "average", source = fuel, wrap = false,
    cooling = fx.param("cooling"), wind = fx.param("wind"),
  })
  fire:step(90)

  local glow = { y = -30, width = WIDTH * 1.7, height = HEIGHT * 2.2, color = "#ff5a18", alpha = 0.4, blend = "add" }
  self:show(sprites.light, glow)
  self:show(flames.of(fire, CELL), { y = -ABOVE / 2, blend = "screen" })
  self:show(letters)
  local hottest = fx.area.image(fire, { width = WIDTH, threshold = 0.35 })
  self:emit(embers, { rate = 110 * fx.param("embers"), y = -ABOVE / 2, area = hottest, prewarm = 2 })
end)
