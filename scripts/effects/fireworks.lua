-- Rockets that burst into stars, which shed glitter. Each generation takes its parent's colour.
local fx = require "hearth"
local sprites = require "lib.sprites"
local m = fx.math

local glitter = fx.particles("glitter", {
  blend = "add", life = { 0.3, 0.8 }, size = { 3, 5 }, jitter = 16, gravity = { y = 30 },
  update = function(p) p.alpha = (1 - p.t) * (0.6 + 0.4 * m.sin(p.age * 45 + p.life * 90)) end,
})

local stars = fx.particles("stars", {
  blend = "add", life = { 1.1, 1.6 }, size = { 6, 8 }, spread = 360, speed = 215 * fx.param("size"),
  drag = 1.9, gravity = { y = 46 }, ribbon = { seconds = 0.45, width = 0.75, points = 8 },
  over_life = { alpha = { 1, 1, 0.9, 0 }, size = { 1.2, 1, 0.7 } },
  -- A shell bursts as a sphere, which is densest at its rim when seen flat.
  birth = function(p)
    local share = m.sqrt(1 - m.random() ^ 2)
    p.vx, p.vy = p.vx * share, p.vy * share
  end,
  trail = { glitter, { rate = 5, color = "#ffe8c0" } },
})

local flash = fx.particles("flash", {
  shape = sprites.light, blend = "add", life = 0.7, size = 420 * fx.param("size"),
  over_life = { alpha = { { 0, 0.7 }, { 1, 0, "out_cubic" } } },
})

local COLORS = { "#ff4848", "#ffb030", "#58e878", "#48b0ff", "#d868ff", "#ff70b0" }
local height = fx.param("height")

local rockets = fx.particles("rockets", {
  blend = "add", life = 1, size = 7, direction = -90, spread = 26,
  color = fx.palette.gradient(COLORS, { size = #COLORS }),
  speed = { height * 1.5, height * 1.9 }, gravity = { y = height * 1.4 },
  trail = { glitter, { rate = 90, color = "#ffb868" } },
  on_death = {
    { stars, 110, { color = "parent" } },
    { stars, 36, { speed = 95 * fx.param("size"), life = { 0.6, 0.9 }, color = "#fff0d0" } },
    { flash, 1, { color = "parent" } },
    "burst",
  },
})

fx.effect("firework", { height = 220, size = 1 }, function(self)
  self:burst(rockets, 1)
end)

fx.effect("fireworks", { height = 220, size = 1, width = 240, rate = 1.5 }, function(self)
  self:burst(rockets, 1)
  self:emit(rockets, { rate = fx.param("rate"), area = fx.area.line(fx.param("width")) })
end)
