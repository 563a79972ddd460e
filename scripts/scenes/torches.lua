-- Two hundred torches that share six fields. A shared field is computed once, however often it shows.
local fx = require "hearth"
local flame = require "effects.flame"
local sprites = require "lib.sprites"
local m = fx.math

local TINTS = { "#ff5c1a", "#ff5c1a", "#ff6c20", "#ff5014", "#ff6420", "#2a7cff" }
local flames = {}
for i, tint in ipairs(TINTS) do flames[i] = flame.field({ tint = tint, speed = 0.85 + i * 0.06 }, 160, i) end

local night = fx.field({ width = 4, height = 360 }, function(_, v)
  local sky = { { 0, "#05060f" }, { 0.3, "#1c1428" }, { 0.345, "#3a2028" }, { 0.35, "#140c10" }, { 1, "#080508" } }
  return m.sample(sky, v)
end)

local embers = fx.particles("embers", {
  blend = "add", layer = 100, life = { 2, 4 }, size = { 2, 5 }, area = fx.area.box(1280, 380),
  gravity = { x = 10, y = -40 }, drag = 0.8, turbulence = { strength = 70, size = 90 },
  over_life = { color = { "#ffc06000", "#ffa030", "#ff5010", "#c0200000" } },
})

fx.effect("standing_torch", { variant = 1, row = 0 }, function(self)
  local variant, layer = math.floor(self.params.variant), math.floor(self.params.row) * 3
  local tint = TINTS[variant]
  self:show(sprites.light, { y = -150, width = 330, color = tint, alpha = 0.3, blend = "add", layer = layer })
  self:show(sprites.light, { width = 300, height = 60, color = tint, alpha = 0.3, blend = "add", layer = layer })
  self:show("square", { width = 7, height = 112, anchor = { x = 0.5, y = 1 }, color = "#24140e", layer = layer + 1 })
  self:show("square", { y = -112, width = 34, height = 9, color = "#48281a", layer = layer + 1 })
  self:show(flames[variant], { y = -113, width = 108, anchor = { x = 0.5, y = 1 }, layer = layer + 2 })
end)

fx.scene({ width = 1280, height = 720, background = "#05060f", title = "200 torches, 6 fields" }, function(self)
  self:show(night, { x = 640, y = 360, width = 1280, height = 720, layer = -1 })
  self:emit(embers, { x = 640, y = 400, rate = 50, prewarm = 4 })
  -- An avenue: twenty rows of ten, from the horizon to the viewer.
  for row = 0, 19 do
    local near = 1 / (1 + (19 - row) * 0.42)
    for column = 1, 10 do
      local lane = column <= 5 and 0.5 - column or column - 5.5
      local variant = math.abs(lane) < 1 and row % 3 == 1 and #TINTS or math.random(#TINTS - 1)
      local x = 640 + (lane * 330 + (lane < 0 and -260 or 260)) * near
      local torch = self:spawn("standing_torch", x, 240 + 440 * near, { variant = variant, row = row })
      torch.scale = near * 1.45 * (math.random() < 0.5 and -1 or 1)
    end
  end
end)
