-- Sprites that the stock effects share. Each is a field that never changes, so it is computed once,
-- when something first shows it, and no image file has to ship with a game.
local fx = require "hearth"
local m = fx.math

local sprites = {}

--- How far (u, v) is from the middle: 0 there, and 1 at the middle of a side.
---@param u number
---@param v number
---@return number
function sprites.radius(u, v)
  return m.sqrt((u - 0.5) ^ 2 + (v - 0.5) ^ 2) * 2
end

--- The `frames` of a sprite with four variants, for a kind that picks one at random.
---@type hearth.Frames
sprites.any_of_four = { columns = 2, rows = 2, random = true }

--- Wisps of smoke or flame, in four variants.
sprites.wisp = fx.field({ width = 192, height = 192 }, function(u, v)
  local radius = sprites.radius(m.fract(u * 2), m.fract(v * 2))
  local swirl_x, swirl_y = m.curl(u * 7, v * 7)
  local grain = m.noise(u * 9 + swirl_x * 0.3, v * 9 + swirl_y * 0.3, { octaves = 4 })
  return m.smoothstep(1, 0.1, radius) * m.smoothstep(0.15, 1.1, grain + (1 - radius) * 0.45)
end)

--- Billowing clouds that are lit from above, in four variants.
sprites.billow = fx.field({ width = 192, height = 192 }, function(u, v)
  ---@param y number
  ---@return number
  local function thickness(y)
    local lumps = m.voronoi(u * 9, y * 9) * 0.45 + m.noise(u * 20, y * 20) * 0.3
    return 1 - sprites.radius(m.fract(u * 2), m.fract(v * 2) + (y - v) * 2) - lumps * 0.7
  end
  local light = m.clamp(0.72 + (thickness(v + 0.02) - thickness(v - 0.02)) * 0.9, 0.35, 1)
  return light, light, light, m.smoothstep(0, 0.4, thickness(v))
end)

--- A glint with four rays.
sprites.star = fx.field({ width = 96, height = 96 }, function(u, v)
  local x, y, radius = m.abs(u - 0.5) * 2, m.abs(v - 0.5) * 2, sprites.radius(u, v)
  local rays = m.exp(-(m.min(x, y) * (9 + 22 * radius)) ^ 1.5)
  return (rays + m.exp(-radius * 6)) * m.smoothstep(1, 0.25, radius)
end)

--- A ring with a sharp outside and a soft inside.
sprites.halo = fx.field({ width = 256, height = 256 }, function(u, v)
  local radius = sprites.radius(u, v)
  return m.smoothstep(1, 0.96, radius) * m.clamp(radius / 0.96) ^ 9
end)

--- A wide, faint light, for what a flame throws on its surroundings.
sprites.light = fx.field({ width = 128, height = 128 }, function(u, v)
  local radius = sprites.radius(u, v)
  return m.max(1 - radius ^ 2, 0) ^ 2 / (1 + 9 * radius ^ 2)
end)

return sprites
