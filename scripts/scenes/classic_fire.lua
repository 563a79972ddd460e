-- The averaging fire of the demo scene: each cell is the truncated mean of a few below it.
local fx = require "hearth"
local lettering = require "lib.lettering"
local m = fx.math

local WIDTH, HEIGHT = 640, 360

local RULES = {
  { "classic", { taps = { { -1, 1 }, { 0, 1 }, { 1, 1 }, { 0, 2 } }, divisor = 4.0125 } },
  { "three taps", { taps = { { -1, 1 }, { 0, 1 }, { 1, 1 } }, divisor = 3.0125 } },
  { "tall", { taps = { { -1, 1 }, { 0, 2 }, { 1, 1 }, { 0, 3 } }, divisor = 4.0125 } },
  { "leaning", { taps = { { -1, 1 }, { 0, 1 }, { -2, 2 }, { 0, 2 } }, divisor = 4.0125 } },
  { "needles", { taps = { { 0, 1 }, { 0, 2 }, { 0, 3 }, { 0, 2 }, { -1, 3 }, { 1, 3 } }, divisor = 6.06 } },
}

local PALETTES = {
  { "hsl ramp", fx.palette.hsl() },
  { "blackbody", fx.palette.blackbody() },
  { "gas", fx.palette.gradient({ { 0, "#000" }, { 0.18, "#0a1470" }, { 0.36, "#2090ff" }, { 0.55, "#e8ffff" } }) },
  { "poison", fx.palette.hsl({ hue = { 160, -20 }, lightness = { 0, 1.7 } }) },
  { "poster", fx.palette.hsl():posterize(18) },
}

local fire = fx.fire({ width = WIDTH, height = HEIGHT, rule = "average", rate = 90, cooling = 0.12 })

fx.scene({
  width = WIDTH, height = HEIGHT, background = "#000",
  title = "Classic fire", help = "Left, Right: taps    Up, Down: palette    The mouse draws heat",
}, function(self)
  local rule, palette, label = 1, 1, nil

  local function apply()
    fire.rule, fire.palette = RULES[rule][2], PALETTES[palette][2]
    if label then label.stop() end
    local text = RULES[rule][1] .. " / " .. PALETTES[palette][1]
    label = lettering.show(self, text, WIDTH / 2, 16, { size = 7, align = 0.5 })
  end

  apply()
  self:show(fire, { x = WIDTH / 2, y = HEIGHT / 2 + 4 }) -- the raw bottom rows are out of sight

  self:on("key", function(key)
    rule = (rule - 1 + (({ left = -1, right = 1 })[key] or 0)) % #RULES + 1
    palette = (palette - 1 + (({ down = -1, up = 1 })[key] or 0)) % #PALETTES + 1
    apply()
  end)

  -- One stamp from each position to the next, so that a quick stroke has no gaps.
  local last_x, last_y, last_time = 0, 0, -1
  self:on("mouse", function(x, y)
    if self.time - last_time > 0.2 then last_x, last_y = x, y end
    local dx, dy = x - last_x, y - last_y
    fire:stamp("circle", {
      x = x - dx / 2, y = y - dy / 2, width = math.sqrt(dx ^ 2 + dy ^ 2) * 1.3 + 16, height = 16,
      rotation = math.deg(math.atan(dy, dx)), heat = 220,
    })
    last_x, last_y, last_time = x, y, self.time
  end)

  -- Hot spots that wander along the bottom break its even glow into flames.
  while true do
    for spot = 1, 26 do
      local wander, strength = m.noise(spot * 3, self.time * 1.3), m.noise(spot * 3 + 1, self.time * 3)
      local x = (spot + wander * 4) / 26 * WIDTH % WIDTH
      fire:stamp("glow", { x = x, y = HEIGHT, width = 12 + strength * 30, height = 30, heat = 130 + strength * 190 })
    end
    fx.wait(1 / fire.rate)
  end
end)
