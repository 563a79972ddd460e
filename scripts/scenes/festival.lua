-- A winter night: a campfire, torches, snow and fireworks.
local fx = require "hearth"
local landscape = require "lib.landscape"
require "effects.campfire"
require "effects.confetti"
require "effects.fireworks"
require "effects.snow"
require "effects.torch"

local backdrop = landscape.image({ "#04050e", "#0c1430", "#2c3058" }, "#0a0c18", 2)

fx.scene({
  width = 1280, height = 720, background = "#04050e", title = "Festival", help = "Click for confetti",
}, function(self)
  self:show(backdrop, { x = 640, y = 360, layer = -9 })
  self:spawn("campfire", 640, 650, { wind = 0.1 }).scale = 1.5
  for _, x in ipairs({ 230, 1050 }) do
    self:show("square", { x = x, y = 620, width = 8, height = 130, color = "#2a1a12" })
    self:spawn("torch", x, 550)
  end
  self:spawn("snow", 640, 360, { width = 1400, height = 800, amount = 0.25 })
  self:spawn("fireworks", 640, 500, { width = 900, height = 290, size = 1.5, rate = 1.8 })
  self:on("click", function(x, y) self:spawn("confetti", x, y) end)
end)
