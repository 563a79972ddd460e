-- What versus shows beside the six stock ship effects: hulls, shots and the sky.
local fx = require "hearth"
local m = fx.math

local nebula = fx.field({ width = 512, height = 512 }, function(u, v)
  local dx, dy = m.curl(u * 6, v * 6)
  local blue = m.noise(u * 6 + dx * 0.2, v * 6 + dy * 0.2, { octaves = 5 }) ^ 3
  local rose = m.noise(u * 5 + 17 + dy * 0.3, v * 5 + dx * 0.3, { octaves = 5 }) ^ 4
  return rose * 0.4 + blue * 0.04, blue * 0.15 + rose * 0.04, 0.06 + blue * 0.4 + rose * 0.22
end)

local stars = fx.particles("stars", {
  layer = -1, blend = "add", life = { 4, 9 }, size = { 2, 6 }, color = { "#90b0ff", "#ffe8d0" },
  over_life = { alpha = { 0, 1, 0.6, 1, 0 } },
})

local fence = fx.particles("fence", {
  blend = "add", life = { 0.6, 1.4 }, size = { 6, 22 }, jitter = 14,
  over_life = { color = { "#ff70d000", "#b050ffb0", "#3040ff00" } },
})

fx.effect("arena", { radius = 800 }, function(self)
  local radius = self.params.radius
  local span = 2 * radius + 900
  self:show(nebula, { width = span, layer = -2 })
  self:emit(stars, { area = fx.area.box(span), rate = 300, prewarm = 9 })
  self:emit(fence, { area = fx.area.ring(radius), rate = 3000, prewarm = 2 })
end)

fx.effect("hull", { color = "#ffffff" }, function(self)
  local color = fx.param("color")
  self:show("glow", { width = 120, color = color, alpha = 0.3, blend = "add" })
  self:show("triangle", { x = -7, width = 40, height = 18, rotation = 90, color = color, alpha = 0.6, layer = 1 })
  self:show("triangle", { x = 2, width = 20, height = 40, rotation = 90, color = color, layer = 1 })
  self:show("circle", { x = -2, width = 12, height = 6, color = "#102040", layer = 1 })
end)

fx.effect("bullet", function(self)
  self:show("glow", { width = 36, height = 8, color = "#fff4c0", blend = "add" })
end)

fx.effect("rocket", function(self)
  self:show("triangle", { width = 8, height = 22, rotation = 90, layer = 1 })
end)
