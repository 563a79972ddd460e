-- The gallery's title.
local fx = require "hearth"
local lettering = require "lib.lettering"
require "effects.burning_logo"
require "effects.explosion"

fx.scene({ width = 1280, height = 720, background = "#0a0608", help = "Click anywhere" }, function(self)
  self:spawn("burning_logo", 640, 400).scale = 1.3
  lettering.show(self, "fire and particles for 2d games", 640, 570, { size = 15, align = 0.5, color = "#d89868" })
  self:on("click", function(x, y) self:spawn("explosion", x, y) end)
end)
