-- Run `hearth main.lua`, change a number, and save. The window follows.
local fx = require "hearth"
require "effects.explosion"

local sparks = fx.particles("sparks", {
  blend = "add", life = { 1.2, 2 }, size = { 5, 10 }, stretch = 0.03,
  direction = -90, spread = 30, speed = { 250, 430 }, gravity = { y = 420 },
  collide = { floor = 480, bounce = 0.4 },
  over_life = { color = { "#ffffff", "#ffc040", "#ff5010", "#80000000" } },
})

fx.effect("fountain", { amount = 1 }, function(self)
  self:emit(sparks, { rate = 300 * fx.param("amount") })
end)

fx.scene({ width = 960, height = 540, background = "#0c0a12", help = "Click anywhere" }, function(self)
  self:spawn("fountain", 480, 470)
  self:on("click", function(x, y) self:spawn("explosion", x, y) end)
end)
