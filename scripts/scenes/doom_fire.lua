-- The DOOM fire: each cell leaps to the row above, a little to one side, and may cool.
local fx = require "hearth"

local fire = fx.fire({ width = 320, height = 180, rule = "doom" })

fx.scene({
  width = 320, height = 180, background = "#070707",
  title = "DOOM fire", help = "Left, Right: wind    Up, Down: light it, put it out",
}, function(self)
  self:show(fire, { x = 160, y = 90, filter = "nearest" })
  self:on("key", function(key)
    if key == "left" then fire.wind = fire.wind - 1 end
    if key == "right" then fire.wind = fire.wind + 1 end
    if key == "up" then fire.source = "solid" end
    if key == "down" then fire.source = "none" end
  end)
end)
