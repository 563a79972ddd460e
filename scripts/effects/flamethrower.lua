-- A jet of fire along the effect's angle: blue at the nozzle, and rolling into smoke at its end.
local fx = require "hearth"
local sprites = require "lib.sprites"

local reach = fx.param("reach")

local smoke = fx.particles("smoke", {
  shape = sprites.billow, frames = sprites.any_of_four, color = "#58504e", inherit = 0.8,
  life = { 0.5, 1 }, size = { 55, 85 }, rotation = { -30, 30 }, gravity = { y = -90 }, drag = 2,
  over_life = { size = { 0.7, 1.3 }, alpha = { 0, 0.3, 0.15, 0 } },
})

local flames = fx.particles("flames", {
  shape = sprites.wisp, frames = sprites.any_of_four, blend = "add", inherit = 0.6,
  life = { 0.5, 0.75 }, speed = { reach * 2.1, reach * 2.6 }, spread = 7, drag = 2,
  size = { 70, 100 }, rotation = { 0, 360 }, spin = { -200, 200 },
  gravity = { y = -130 }, turbulence = { strength = 900, size = 55, speed = 2 },
  over_life = {
    size = { { 0, 0.09 }, { 1, 1.1, "out_sine" } },
    color = {
      { 0, "#3858ff" }, { 0.07, "#a090c0" }, { 0.16, "#ffa848a0" },
      { 0.5, "#ff701c60" }, { 0.8, "#d0481038" }, { 1, "#60100000" },
    },
  },
  on_death = { smoke, { 0, 1 } },
})

local drops = fx.particles("drops", {
  blend = "add", stretch = 0.025, life = { 0.4, 0.9 }, size = { 3, 5 },
  speed = { reach * 1.2, reach * 2.8 }, spread = 16, drag = 1.6, gravity = { y = 220 },
  over_life = { color = { "#ffffff", "#ffb040", "#ff400000" } },
})

fx.effect("flamethrower", { reach = 280, fuel = 1 }, function(self)
  local fuel = fx.param("fuel")
  self:show(sprites.light, {
    x = reach * 0.55, width = reach * 1.9, color = "#ff6a20", alpha = fuel * 0.3, blend = "add",
  })
  self:emit(flames, { rate = 150 * fuel })
  self:emit(drops, { rate = 40 * fuel })
end)
