-- A ragged ring of force. The field is drawn from one param, which a tween drives.
local fx = require "hearth"
local sprites = require "lib.sprites"
local m = fx.math

fx.effect("shock_wave", { size = 320, color = "#58b8ff", seconds = 0.8, progress = 0 }, function(self)
  local progress, color = fx.param("progress"), fx.param("color")
  local wave = fx.field({ width = 320, height = 320 }, function(u, v)
    local radius = sprites.radius(u, v)
    local turns = m.atan(v - 0.5, u - 0.5) / (2 * math.pi)
    local streaks = m.noise(turns * 40, radius * 1.5 - progress * 2, { tile = { x = 40 } })
    local behind = m.ease("out_cubic", progress) * 0.96 - radius
    local front = m.smoothstep(-0.012, 0.006, behind)
    local wake = m.exp(-m.max(behind, 0) / (0.02 + streaks ^ 2 * 0.3 * (1.1 - progress)))
    local white = m.exp(-m.abs(behind) * 55)
    return color.r + white, color.g + white, color.b + white, front * wake * m.smoothstep(1, 0.3, progress)
  end)
  local shown = self:show(wave, { width = fx.param("size"), blend = "add" })
  fx.tween(self.params, self.params.seconds, { progress = 1 })
  shown:stop()
end)
