-- Effects for a two-player space game. A ship points along its effect's angle.
local fx = require "hearth"
local m = fx.math

local FIERY = { "#ff0000", "#ffff00" }

--- Every kind here is an additive triangle that fades by the time that it has left.
---@param name string
---@param properties hearth.KindProperties
---@return hearth.Kind
local function shards(name, properties)
  properties.shape, properties.blend = "triangle", "add"
  properties.update = function(p) p.alpha = m.min(1, 0.706 * (p.life - p.age)) end
  return fx.particles(name, properties)
end

--- A trail's triangles point the way that they were thrown, whatever their jitter.
---@param p hearth.Particle
local function point_backwards(p)
  p.rotation = p.effect.angle + m.select(m.less(p.effect.scale, 0), 90, -90)
end

local exhaust = shards("exhaust", {
  life = 0.5, x = -16, direction = 180, speed = 120, jitter = 12,
  size = { 4, 8 }, color = "#80a8ff", birth = point_backwards,
})

local sparks = shards("sparks", { speed = 30, spread = 360, rotation = { 0, 360 } })

local wreckage = shards("wreckage", {
  life = { 1, 2 }, speed = 30, spread = 360, jitter = 150,
  size = { 8, 22 }, rotation = { 0, 360 }, spin = { 120, 540 }, color = fx.param("color"),
  birth = function(p)
    local shade = m.random(-63, 63) / 255
    p.r, p.g, p.b = m.clamp(p.r + shade), m.clamp(p.g + shade), m.clamp(p.b + shade)
  end,
})

fx.effect("engine_trail", { thrust = 1 }, function(self)
  self:emit(exhaust, { rate = 150 * fx.param("thrust") })
end)

fx.effect("rocket_trail", function(self)
  self:emit(exhaust, { rate = 300, size = { 4, 10 }, color = FIERY })
end)

fx.effect("bullet_hit", function(self)
  self:burst(sparks, 3, { life = { 0.5, 0.75 }, jitter = 12, size = { 4, 8 } })
end)

fx.effect("rocket_hit", function(self)
  self:burst(sparks, 50, { life = { 1, 1.25 }, jitter = 600, size = { 8, 22 }, color = FIERY })
end)

fx.effect("death", { color = "#a0c0ff" }, function(self)
  self:burst(wreckage, 50)
end)

fx.effect("respawn", function(self)
  self:burst(sparks, 50, { life = { 1, 1.25 }, jitter = 150, size = { 4, 10 }, color = { "#c0c0c0", "#ffffff" } })
end)
