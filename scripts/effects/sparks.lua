-- Sparks from a grinder or a cut cable. They bounce on a floor `drop` pixels below, and some split.
local fx = require "hearth"
local sprites = require "lib.sprites"

local COOLING = { "#ffffff", "#ffe090", "#ffa030", "#f05010", "#90100000" }

local splinters = fx.particles("splinters", {
  blend = "add", stretch = 0.03, life = { 0.1, 0.25 }, size = { 2, 3 }, spread = 360, speed = { 40, 150 },
  inherit = 0.4, over_life = { color = { "#fff0c0", "#ff801800" } },
})

local sparks = fx.particles("sparks", {
  blend = "add", life = { 0.7, 1.9 }, size = { 3.5, 5.5 }, ribbon = { seconds = 0.07, points = 5 },
  direction = -35, spread = fx.param("spread"), speed = { fx.param("speed") * 0.25, fx.param("speed") },
  gravity = { y = 620 }, drag = 0.7, over_life = { color = COOLING },
  collide = { floor = fx.owner.y + fx.param("drop"), bounce = { 0.25, 0.6 }, friction = 0.25 },
  on_collide = { splinters, { 0, 2 } },
})

fx.effect("sparks", { amount = 1, speed = 380, spread = 44, drop = 80 }, function(self)
  local glare = self:show(sprites.star, { color = "#ffe0a8", blend = "add" })
  self:show(sprites.light, { width = 200, color = "#ff9030", alpha = 0.45, blend = "add" })
  self:emit(sparks, { rate = 170 * fx.param("amount") })
  while true do
    glare.width, glare.rotation = math.random(44, 80), math.random(-20, 20)
    fx.wait(1 / 24)
  end
end)
