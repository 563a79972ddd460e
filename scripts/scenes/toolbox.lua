-- Stock effects side by side. The one-shots repeat.
local fx = require "hearth"
local lettering = require "lib.lettering"

---@class toolbox.Exhibit
---@field [1] string The file that declares it, which is also the effect's name.
---@field x? number An offset from the middle of its cell.
---@field y? number
---@field scale? number
---@field every? number Seconds from one start to the next.

---@type toolbox.Exhibit[]
local EXHIBITS = {
  { "explosion", scale = 0.55, every = 2.4 }, { "flame", y = 70, scale = 0.75 }, { "portal", scale = 0.62 },
  { "heal", y = 60, every = 2.4 }, { "candle", y = 20, scale = 0.9 },
  { "flamethrower", x = -105, scale = 0.55 }, { "muzzle_flash", x = -50, every = 0.14 },
  { "magic_missile", x = -100, scale = 0.55, every = 1.5 }, { "sparks", x = -70, y = 0, scale = 0.6 },
  { "shock_wave", scale = 0.55, every = 1.2 },
  { "smoke", y = 75, scale = 0.6 }, { "dust", y = 50, every = 1.2 },
  { "coins", x = -50, y = 50, scale = 0.8, every = 2 },
  { "confetti", y = 70, scale = 0.55, every = 2.4 }, { "dissolve", scale = 0.7, every = 2.6 },
}

for _, exhibit in ipairs(EXHIBITS) do require("effects." .. exhibit[1]) end

---@param scene hearth.Effect
---@param exhibit toolbox.Exhibit
---@param x number
---@param y number
local function display(scene, exhibit, x, y)
  lettering.show(scene, exhibit[1]:gsub("_", " "), x, y + 98, { size = 10, align = 0.5, color = "#8c8890" })
  repeat
    local effect = scene:spawn(exhibit[1], x + (exhibit.x or 0), y + (exhibit.y or 0))
    effect.scale = exhibit.scale or 1
    if exhibit.every then fx.wait(exhibit.every) end
  until not exhibit.every
end

fx.scene({ width = 1280, height = 720, background = "#0b0b10", title = "Toolbox" }, function(self)
  for i, exhibit in ipairs(EXHIBITS) do
    self:task(display, self, exhibit, 140 + (i - 1) % 5 * 250, 115 + (i - 1) // 5 * 228)
  end
end)
