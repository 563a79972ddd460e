-- One fire under each way of building a palette.
local fx = require "hearth"
local flames = require "lib.flames"
local lettering = require "lib.lettering"
local m = fx.math

local P = fx.palette
local ICE = { "#000010", "#2040ff", "#ffe040" }

local PALETTES = {
  { "hsl ramp", P.hsl({ hue = { 0, 60 }, lightness = { 0, 1 } }) },
  { "doom", P.doom() },
  { "blackbody", P.blackbody() },
  { "channels", P.channels({ r = { 0, 0.5, 0.9, 1 }, g = { 0, 0, 0.3, 1 }, b = { 0, 0.7, 0.9, 1 } }) },
  { "posterized", P.doom(256):posterize(6) },
  { "in srgb", P.gradient(ICE) },
  { "in oklab", P.gradient(ICE, { space = "oklab" }) },
  { "in hsl", P.gradient(ICE, { space = "hsl" }) },
  { "mixed", P.blackbody():mix(P.gradient({ "#000", "#00c060", "#c0ffe0" }), 0.8) },
  { "reversed", P.blackbody():reverse():fade_in(0.3) },
}

local fuel = flames.fuel(100, 120, function(u, v, time)
  return m.ellipse(u, v - 0.5, 0.8, 0.1, 0.03) * (0.3 + flames.flicker(u * 9, 0, time, 4))
end)
local fire = fx.fire({ width = 100, height = 120, rule = "average", source = fuel, wrap = false, cooling = 1.9 })
local warmth = flames.of(fire, 2, P.channels({ a = { 0, 1 } }))

fx.scene({ width = 1280, height = 720, background = "#08080c", title = "Palettes" }, function(self)
  fire:step(120)
  for i, entry in ipairs(PALETTES) do
    local x, y = 160 + (i - 1) % 5 * 240, 270 + (i - 1) // 5 * 330
    local colored = fx.field({ width = 200, height = 240, palette = entry[2] }, function(u, v)
      local _, _, _, heat = m.sample(warmth, u, v)
      return heat, m.smoothstep(0, 0.12, heat)
    end)
    local strip = fx.field({ width = 200, height = 14, palette = entry[2] }, function(u) return u end)
    self:show(colored, { x = x, y = y, anchor = { x = 0.5, y = 1 } })
    self:show(strip, { x = x, y = y + 13 })
    lettering.show(self, entry[1], x, y + 42, { align = 0.5 })
  end
end)
