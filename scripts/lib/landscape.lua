-- A night sky over hills, as a backdrop for scenes.
local fx = require "hearth"
local m = fx.math

local landscape = {}

---@param sky hearth.ColorLike[] From the top down to the horizon.
---@param ground hearth.ColorLike
---@param starlight number 0 for an overcast sky.
---@return hearth.Field
function landscape.image(sky, ground, starlight)
  local colors, soil = fx.palette.gradient(sky, { space = "oklab" }), fx.color(ground)
  return fx.field({ width = 1280, height = 720 }, function(u, v)
    local r, g, b = m.sample(colors, v * 1.45 + (m.noise(u * 4, v * 9, { octaves = 5 }) - 0.5) * 0.22)
    local star = m.smoothstep(0.065, 0, m.voronoi(u * 48, v * 27)) * m.noise(u * 90, v * 50) * starlight * (0.8 - v)
    r, g, b = r + star, g + star, b + star
    for ridge, haze in ipairs({ 0.4, 0.55, 1 }) do
      local bumps = m.noise(u * (6 - ridge * 1.5) + ridge * 9, 0, { octaves = 7 - ridge })
      local crest = 0.44 + ridge * 0.095 + bumps * (0.2 - ridge * 0.05)
      local inside = m.clamp((v - crest) * 720) * haze
      r, g, b = m.mix(r, soil.r, inside), m.mix(g, soil.g, inside), m.mix(b, soil.b, inside)
    end
    local grain = m.noise(u * 1280, v * 720, { octaves = 1 }) / 160 -- hides the bands of a dark gradient
    return r + grain, g + grain, b + grain
  end)
end

return landscape
