-- A stylised flame on one quad: noise bends two ellipses, and flat bands colour them.
-- The flame stands on its effect's position. Other scripts can require this for `flame.field`.
local fx = require "hearth"
local m = fx.math

local flame = {}

---@class flame.Look Each is a number, or a param.
---@field speed? number
---@field noise_scale? number Cells of smooth noise across the flame.
---@field cell_scale? number Cells of Voronoi noise across it.
---@field distortion? number How far the noise pushes its top.
---@field y_scale? number Shrinks the shape, to leave room for the distortion.
---@field steps? number Bands of colour.
---@field intensity? number
---@field tint? hearth.ColorLike

---@type flame.Look
local DEFAULTS = {
  speed = 1, noise_scale = 4, cell_scale = 4.5, distortion = 1.7, y_scale = 1.2,
  steps = 3, intensity = 1.5, tint = "#ff5c1a",
}

-- Both noises repeat after as many cells as they scroll in one period, so the flame loops.
local PERIOD, NOISE_CELLS, VORONOI_CELLS = 8, 28, 36
local TALL = 0.62 -- stretches the noise upward, into tongues

--- posterize, with each edge between two bands as soft as `softness`.
---@param x number
---@param steps number
---@param softness number
---@return number
local function soft_bands(x, steps, softness)
  return m.posterize(x, steps) - (1 - m.clamp(m.fract(x * steps) / softness)) / steps
end

---@param look? flame.Look
---@param size? integer Pixels on a side: 256 by default.
---@param variant? integer Flames that differ in this burn differently.
---@return hearth.Field
function flame.field(look, size, variant)
  look, size = setmetatable(look or {}, { __index = DEFAULTS }), size or 256
  local tint, shift = fx.color(look.tint), (variant or 0) * 17
  return fx.field({ width = size, height = size, speed = look.speed, period = PERIOD }, function(u, v, time)
    local up, scroll = 1 - v, time / PERIOD
    local smooth = m.noise(u * look.noise_scale + shift, v * look.noise_scale * TALL + scroll * NOISE_CELLS,
      { tile = { y = NOISE_CELLS } })
    local cells = m.voronoi(u * look.cell_scale + shift, v * look.cell_scale * TALL + scroll * VORONOI_CELLS,
      { tile = { y = VORONOI_CELLS } })
    local push = (0.46 - m.mix(smooth, cells, 0.55)) * look.distortion * up
    local y = m.clamp(m.max(up * look.y_scale + push, up ^ 4)) -- the quad's top never cuts it off
    local warped = 1 - (1 - y) ^ 2 -- turns an ellipse into a teardrop
    local x = (u - 0.5) * (1.55 + up * 0.2) + 0.5 + (smooth - 0.5) * up * 0.5

    local body = m.ellipse(x, warped, 1, 1, (2.2 - y * 1.9) / size)
    local core = m.ellipse(x, warped + 0.11, 0.7, 0.5, 2.2 / size)
    local bands = soft_bands(((1 - y) ^ 2 + 0.3) * 1.5, look.steps, look.steps * 4 / size)
    local heat = (bands + core) * look.intensity
    -- A tint's weak channels fade sooner and bloom later, so the tip is deep and the core pale.
    local weak, strong = heat * heat * 0.7, m.sqrt(m.max(heat, 0)) * 1.15
    return m.mix(weak, strong, tint.r) * tint.r, m.mix(weak, strong, tint.g) * tint.g,
      m.mix(weak, strong, tint.b) * tint.b, body * tint.a
  end)
end

---@param name string
---@param blend hearth.Blend
local function declare(name, blend)
  local params = { size = 200 } ---@type table<string, number|string>
  for key, value in pairs(DEFAULTS) do params[key] = value end
  fx.effect(name, params, function(self)
    local look = {}
    for key in pairs(DEFAULTS) do look[key] = fx.param(key) end
    self:show(flame.field(look), { width = fx.param("size"), anchor = { x = 0.5, y = 1 }, blend = blend })
  end)
end

declare("flame", "alpha")
declare("flame_additive", "add")

return flame
