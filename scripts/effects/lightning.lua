-- A bolt from the sky that strikes the effect's position, several times along much the same path.
local fx = require "hearth"
local sprites = require "lib.sprites"

local color = fx.param("color")

local sparks = fx.particles("sparks", {
  blend = "add", stretch = 0.04, life = { 0.2, 0.6 }, size = { 2.5, 4.5 },
  direction = -90, spread = 170, speed = { 80, 380 }, gravity = { y = 600 }, drag = 1.5,
  over_life = { color = { "#ffffff", color }, alpha = { 1, 1, 0 } },
})

local flash = fx.particles("flash", {
  shape = sprites.light, blend = "add", color = color, life = 0.28, over_life = { alpha = { 0.8, 0.25, 0 } },
})

--- A crooked path: each segment's middle is pushed aside, by less each time round.
---@param from number[]
---@param to number[]
---@param rounds integer
---@return number[][]
local function crooked(from, to, rounds)
  local points = { from, to }
  for _ = 1, rounds do
    for i = #points, 2, -1 do
      local a, b, push = points[i - 1], points[i], fx.math.random(-0.21, 0.21)
      table.insert(points, i, { (a[1] + b[1]) / 2 + (b[2] - a[2]) * push, (a[2] + b[2]) / 2 - (b[1] - a[1]) * push })
    end
  end
  return points
end

---@param self hearth.Effect
---@param points number[][]
---@param width number
---@param taper number
local function draw(self, points, width, taper)
  local alpha, rough = fx.param("brightness"), {}
  for i = 1, #points, 4 do rough[#rough + 1] = points[i] end
  self:line(rough, {
    shape = "glow", width = width * 11, taper = taper, color = color, alpha = alpha * 0.45, blend = "add",
  })
  self:line(points, { shape = "glow", width = width * 3, taper = taper, color = color, alpha = alpha, blend = "add" })
  self:line(points, { width = width * 0.7, taper = taper, alpha = alpha, blend = "add" })
end

fx.effect("lightning", { color = "#8ca4ff", height = 300, forks = 6, strikes = 3, brightness = 1 }, function(self)
  local height, brightness = self.params.height, self.params.brightness
  local trunk = crooked({ fx.math.random(-0.25, 0.25) * height, -height }, { 0, 0 }, 6)
  draw(self, trunk, 3.6, 0.3)
  for _ = 1, math.floor(self.params.forks) do
    local root = trunk[math.random(4, #trunk * 3 // 4)]
    local reach = -root[2] * fx.math.random(0.3, 0.6)
    draw(self, crooked(root, { root[1] + reach * fx.math.random(-1, 1), root[2] + reach }, 4), 2, 1)
  end
  for strike = 1, math.floor(self.params.strikes) do
    self:burst(flash, 1, { size = height * 2, y = -height / 2, alpha = 0.5 })
    self:burst(flash, 1, { size = 170 })
    self:burst(sparks, 16)
    self.params.brightness = brightness
    fx.tween(self.params, strike + 1 > self.params.strikes and 0.3 or 0.11, { brightness = 0 }, "in")
  end
  self:stop()
end)
