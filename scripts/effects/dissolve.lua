-- Burns a picture away along a noisy front, shedding embers from the glowing edge.
-- Put your own sprite in `picture`: fx.image("ghost.png").
local fx = require "hearth"
local lettering = require "lib.lettering"
local m = fx.math

local picture = lettering.image("GONE", 72, 0.26)

local embers = fx.particles("embers", {
  blend = "add", life = { 0.5, 1.2 }, size = { 3, 7 }, direction = -70, speed = { 10, 60 }, spread = 70,
  gravity = { y = -50 }, turbulence = { strength = 260, size = 40 }, drag = 1, color = fx.param("edge"),
  over_life = { size = { 1, 0.3 }, alpha = { 1, 1, 0 } },
})

fx.effect("dissolve", { seconds = 2, edge = "#ff8a24", color = "#b8c8e0", progress = 0 }, function(self)
  local edge, color = fx.param("edge"), fx.param("color")
  local size = { width = picture.width, height = picture.height }

  --- How far ahead of the front a pixel is. Below 0 it is gone.
  ---@param u number
  ---@param v number
  ---@return number
  local function ahead(u, v)
    return m.noise(u * 13, v * 4, { octaves = 4 }) * 0.55 + u * 0.45 - fx.param("progress")
  end

  local burning = fx.field(size, function(u, v)
    local r, g, b, a = m.sample(picture, u, v)
    local glow, soot = m.smoothstep(0.06, 0.01, ahead(u, v)), m.smoothstep(0.03, 0.15, ahead(u, v))
    local white = glow ^ 6 * 0.6
    return r * color.r * soot + edge.r * glow + white, g * color.g * soot + edge.g * glow + white,
      b * color.b * soot + edge.b * glow + white, a * m.smoothstep(0, 0.008, ahead(u, v))
  end)
  local front = fx.field(size, function(u, v)
    local _, _, _, a = m.sample(picture, u, v)
    return a * m.less(m.abs(ahead(u, v)), 0.015)
  end)

  self:show(burning)
  self:emit(embers, { rate = 220, area = fx.area.image(front) })
  fx.tween(self.params, self.params.seconds, { progress = 1 })
  self:stop()
end)
