-- A candle flame: a still teardrop that a slow noise leans and stretches. It stands on its wick.
local fx = require "hearth"
local sprites = require "lib.sprites"
local m = fx.math

local heat = fx.palette.gradient({
  { 0, "#ff400000" }, { 0.18, "#ff6a1090" }, { 0.42, "#ffb53c" }, { 0.7, "#fff0b8" }, { 1, "#fffdf2" },
})

fx.effect("candle", { size = 90, draught = 1 }, function(self)
  local size, draught = fx.param("size"), fx.param("draught")
  local flame = fx.field({ width = 96, height = 192, period = 64 }, function(u, v, time)
    ---@param lane number
    ---@return number
    local function gust(lane)
      return (m.noise(lane, time * 2 + v * 0.9, { tile = { y = 128 }, octaves = 2 }) - 0.5) * draught
    end
    local up = (0.96 - v) / (0.82 + gust(7.5) * 0.25)
    local x = u - 0.5 - gust(0.5) * up ^ 2 * 0.55
    local along = m.clamp(up)
    local half_width = 0.56 * m.sqrt(along) * (1 - along) ^ 0.85
    local inside = m.clamp(1 - (x / (half_width + 0.001)) ^ 2)
    local r, g, b, a = m.sample(heat, inside * m.smoothstep(-0.1, 0.42, up) * (1.25 - up * 0.6))
    local blue = m.smoothstep(0.24, 0.03, up) -- where the gas burns clean
    local rim = m.smoothstep(0, 0.4, inside) * (0.75 - inside * 0.55)
    return m.mix(r, 0.2, blue), m.mix(g, 0.35, blue), m.mix(b, 1, blue), m.mix(a, rim, blue)
  end)

  local light = self:show(sprites.light, { y = size * -0.4, width = size * 3.5, color = "#ff9838", blend = "add" })
  self:show("square", { y = size * 0.36, width = size * 0.36, height = size * 0.6, color = "#e8cfa4" })
  self:show("circle", { y = size * 0.06, width = size * 0.36, height = size * 0.08, color = "#fff0cc" })
  self:show("square", { y = size * -0.03, width = size * 0.02, height = size * 0.18, color = "#2a180e" })
  self:show(flame, { height = size, anchor = { x = 0.5, y = 0.96 }, blend = "screen" })
  while true do
    light.alpha = 0.42 + m.noise(self.time * 5) * 0.14 * self.params.draught
    fx.wait()
  end
end)
