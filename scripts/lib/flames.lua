-- Turns the smooth heat of an averaging fire into licking flames.
local fx = require "hearth"
local m = fx.math

local flames = {}

local PERIOD = 64 -- seconds; the noise repeats after it, so that old flames are as smooth as new

--- Embers to white heat.
flames.palette = fx.palette.gradient({
  { 0, "#48000000" }, { 0.11, "#98140438" }, { 0.25, "#e4420ac8" }, { 0.46, "#ff881c" },
  { 0.72, "#ffcc58" }, { 1, "#fff6d4" },
})

--- Embers as they cool, for `over_life.color`.
flames.cooling = { "#fff0b0", "#ffa030", "#ff5010", "#c0200000" }

--- Noise whose y is a clock that loops.
---@param x number
---@param y number
---@param time number
---@param speed integer Cells that pass per second.
---@return number
function flames.flicker(x, y, time, speed)
  return m.noise(x, y + time * speed, { tile = { y = PERIOD * speed }, octaves = 2 })
end

--- A field to use as a fire's source, from a function of u, v and time.
---@param width integer
---@param height integer
---@param amount hearth.FieldProgram
---@return hearth.Field
function flames.fuel(width, height, amount)
  return fx.field({ width = width, height = height, period = PERIOD }, amount)
end

--- An image of the fire, at `zoom` pixels to a cell. Curl noise bends the heat, more so higher up.
--- This gives the fire a palette of its own, so show the result and not the fire.
---@param fire hearth.Fire
---@param zoom number
---@param palette? hearth.Palette
---@return hearth.Field
function flames.of(fire, zoom, palette)
  fire.palette = fx.palette.channels({ a = { 0, 1 } })
  local width, height = fire.width, fire.height
  local options = {
    width = math.floor(width * zoom), height = math.floor(height * zoom), period = PERIOD,
    palette = palette or flames.palette,
  }
  return fx.field(options, function(u, v, time)
    local x, y, bend = u * width, v * height, m.max(1.02 - v, 0)
    local dx, dy = m.curl(x / 24, y / 34 + time * 3, { tile = { y = PERIOD * 3 } })
    local _, _, _, heat = m.sample(fire, u + dx * bend * 6 / width, v + dy * bend * 9 / height)
    return heat * (0.68 + flames.flicker(x / 7.5, y / 18, time, 8) * 0.6)
  end)
end

return flames
