-- A portal: noise wound into a spiral, with motes that fall into it.
local fx = require "hearth"
local sprites = require "lib.sprites"
local m = fx.math

local size, color = fx.param("size"), fx.param("color")

local motes = fx.particles("motes", {
  space = "local", blend = "add", color = color, stretch = 0.08,
  area = fx.area.ring(size * 0.5, size * 0.66), outward = true, direction = 105, speed = size * 0.4,
  life = { 0.8, 1.3 }, size = { 3, 6 }, radial = size * -0.9, drag = 0.6,
  over_life = { alpha = { 0, 1, 1, 0 } },
  birth = function(p) p.r, p.g, p.b = p.r + 0.4, p.g + 0.4, p.b + 0.4 end,
})

fx.effect("portal", { size = 220, color = "#7a3cff", twist = 1.1, speed = 1 }, function(self)
  local options = { width = 256, height = 256, speed = fx.param("speed"), period = 16 }
  local swirl = fx.field(options, function(u, v, time)
    local radius = sprites.radius(u, v)
    local turns = m.atan(v - 0.5, u - 0.5) / (2 * math.pi)
    local depth = m.log(radius + 0.04)
    local around = (turns + depth * fx.param("twist") * 0.4 - time / 8) * 7
    local arms = m.noise(around, depth * 2.2 + time * 0.75, { tile = { x = 7, y = 12 } })
    local edge = radius + (arms - 0.5) * 0.16
    local rim = m.exp(-((edge - 0.8) * 13) ^ 2)
    local glow = arms ^ 2 * 2.6 * m.smoothstep(0.05, 0.75, radius) + rim * (0.7 + arms * 1.3)
    local white = m.max(glow - 1.1, 0) * 0.5
    return color.r * glow + white, color.g * glow + white, color.b * glow + white, m.smoothstep(0.93, 0.8, edge)
  end)
  self:show(sprites.light, { width = size * 2.6, color = color, alpha = 0.8, blend = "add" })
  self:show(swirl, { width = size })
  self:emit(motes, { rate = 90, prewarm = 1.5 })
end)
