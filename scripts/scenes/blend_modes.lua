-- The same three discs and the same motes, in each of the eight blend modes.
local fx = require "hearth"
local lettering = require "lib.lettering"
local m = fx.math

local MODES = { "alpha", "add", "multiply", "screen", "subtract", "lighten", "darken", "replace" }
local COLORS = { "#ff4838", "#38d860", "#4878ff" }
local SIDE = 272

-- Dusk over hills: dark, light and coloured parts for each mode to act on.
local sky = fx.palette.gradient({ "#101838", "#5c4890", "#f08870", "#fff0c0" }, { space = "oklab" })
local backdrop = fx.field({ width = SIDE, height = SIDE }, function(u, v)
  local r, g, b = m.sample(sky, v * 1.35)
  for ridge = 1, 3 do
    local inside = m.clamp((v - 0.5 - ridge * 0.11 - m.noise(u * 3 + ridge * 7, 0) * 0.16) * SIDE) * 0.5
    r, g, b = m.mix(r, 0.08, inside), m.mix(g, 0.1, inside), m.mix(b, 0.2, inside)
  end
  return r, g, b
end)

local motes = {}
for _, mode in ipairs(MODES) do
  motes[mode] = fx.particles(mode, {
    blend = mode, shape = "triangle", layer = 2, color = fx.palette.hsl({ hue = { 0, 360 }, lightness = 0.6 }),
    area = fx.area.ring(112, 122), outward = true, direction = 90, speed = 45, radial = -17,
    life = 3, size = { 8, 16 }, spin = { -90, 90 }, over_life = { size = { 0, 1, 1, 0 } },
  })
end

fx.effect("swatch", { mode = 1 }, function(self)
  local mode, discs = MODES[self.params.mode], {}
  self:show(backdrop)
  for i, color in ipairs(COLORS) do
    discs[i] = self:show("circle", { width = 116, color = color, alpha = 0.85, blend = mode, layer = 1 })
  end
  self:emit(motes[mode], { rate = 12, prewarm = 3 })
  lettering.show(self, mode, 0, SIDE / 2 + 24, { size = 14, align = 0.5 })
  while true do
    for i, disc in ipairs(discs) do
      local angle, distance = self.time * 0.6 + i * 2 * math.pi / 3, 36 + math.sin(self.time * 0.9) * 8
      disc.x, disc.y = math.cos(angle) * distance, math.sin(angle) * distance
    end
    fx.wait()
  end
end)

fx.scene({ width = 1280, height = 720, background = "#0c0c12", title = "Blend modes" }, function(self)
  for i = 1, #MODES do
    self:spawn("swatch", 190 + (i - 1) % 4 * 300, 170 + (i - 1) // 4 * 335, { mode = i }).seed = 1
  end
end)
