-- Rain and lightning. Where a bolt lands, its sparks set the grass alight: particles heat a fire,
-- and the fire sheds particles.
local fx = require "hearth"
local flames = require "lib.flames"
local landscape = require "lib.landscape"
require "effects.lightning"
require "effects.rain"

local GROUND = 640
local backdrop = landscape.image({ "#06080e", "#161e2c", "#34404e" }, "#080c10", 0)

local blaze = fx.fire({
  width = 640, height = 150, rule = "average", source = "none", wrap = false, cooling = 2.8, wind = 0.25,
})

local cinders = fx.particles("cinders", {
  blend = "add", color = "#ffc070", life = { 1.5, 5 }, size = 5, stretch = 0.02,
  direction = -90, spread = 130, speed = { 80, 330 }, gravity = { y = 700 },
  collide = { floor = { GROUND - 6, GROUND + 14 }, bounce = 0.3, friction = 0.6 },
  ignite = { fire = blaze, radius = 3 },
})

local embers = fx.particles("embers", {
  blend = "add", life = { 0.5, 1.4 }, size = { 2.5, 4.5 }, direction = -75, spread = 40, speed = { 40, 130 },
  turbulence = { strength = 240, size = 50 }, over_life = { color = flames.cooling },
})

fx.scene({
  width = 1280, height = 720, background = "#06080e", title = "Storm", help = "Click to call a bolt",
}, function(self)
  ---@param x number
  local function strike(x)
    self:spawn("lightning", x, GROUND, { height = GROUND + 20, forks = 9 })
    self:burst(cinders, 26, { x = x, y = GROUND - 8 })
  end

  self:show(backdrop, { x = 640, y = 360, layer = -9 })
  -- Where a fire is shown is where particles find it, so it is shown, unseen, under its flames.
  self:show(blaze, { x = 640, y = GROUND - 130, width = 1280, alpha = 0 })
  self:show(flames.of(blaze, 1.5), { x = 640, y = GROUND - 130, width = 1280, blend = "screen" })
  local hottest = fx.area.image(blaze, { width = 1280, threshold = 0.4 })
  self:emit(embers, { x = 640, y = GROUND - 130, rate = 30, area = hottest })
  self:spawn("rain", 640, GROUND + 10, { width = 1500, height = 700, depth = 130 })
  self:on("click", strike)
  fx.wait(0.4)
  while true do
    strike(math.random(200, 1080))
    fx.wait(1.2 + math.random() * 1.6)
  end
end)
