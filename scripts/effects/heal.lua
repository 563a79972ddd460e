-- A healing spell, cast at a character's feet. All of it is local, so it follows them.
local fx = require "hearth"
local sprites = require "lib.sprites"
local m = fx.math

local color, radius = fx.param("color"), fx.param("radius")

local rings = fx.particles("rings", {
  space = "local", shape = sprites.halo, aspect = 3, blend = "add", color = color, life = 0.9, size = radius * 2.8,
  over_life = { size = { { 0, 0.3 }, { 1, 1, "out_cubic" } }, alpha = { 0, 1, 0.5, 0.2, 0 } },
})

local shafts = fx.particles("shafts", {
  space = "local", blend = "add", color = color, aspect = { 0.07, 0.14 }, life = { 0.6, 1 }, size = { 9, 18 },
  area = fx.area.line(radius * 1.7), y = -40, direction = -90, speed = { 30, 80 },
  over_life = { alpha = { 0, 0.45, 0 } },
})

local motes = fx.particles("motes", {
  space = "local", shape = sprites.star, blend = "add", color = color, life = { 0.9, 1.3 }, size = { 16, 34 },
  direction = -90, speed = { 80, 130 }, ribbon = { seconds = 0.3, width = 0.2 },
  birth = function(p)
    p.phase, p.r, p.g, p.b = m.random(2 * math.pi), p.r + 0.3, p.g + 0.3, p.b + 0.3
    p.x = m.cos(p.phase) * radius
  end,
  update = function(p) -- a narrowing helix, dimmer on its far side
    local angle = p.phase + p.age * 6
    p.x, p.alpha = m.cos(angle) * radius * (1 - p.t * 0.55), 0.7 + m.sin(angle) * 0.3
  end,
  over_life = { size = { 0, 1, 0.8, 0.6, 0 } },
})

fx.effect("heal", { color = "#4cf08c", radius = 46, seconds = 0.9 }, function(self)
  local seconds = self.params.seconds
  local light = self:show(sprites.light, { y = -36, width = radius * 7, color = color, alpha = 0, blend = "add" })
  self:burst(rings, 1)
  self:emit(rings, { rate = 3.5, duration = seconds })
  self:emit(shafts, { rate = 34, duration = seconds })
  self:emit(motes, { rate = 26, duration = seconds })
  fx.tween(light, seconds * 0.4, { alpha = 0.5 }, "out")
  fx.tween(light, seconds * 0.6 + 0.9, { alpha = 0 }, "in_out")
  light:stop()
end)
