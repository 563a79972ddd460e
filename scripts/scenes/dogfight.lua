-- Two squadrons that hunt each other, with all six ship effects.
local fx = require "hearth"
local sprites = require "lib.sprites"
require "effects.ship"
local m = fx.math

local WIDTH, HEIGHT = 1280, 720
local TEAMS = { "#a0c0ff", "#60ff60" }
local TICK = 1 / 60 -- the rules run at a fixed rate, so the battle is the same at any frame rate

local nebula = fx.field({ width = 640, height = 360 }, function(u, v)
  local dx, dy = m.curl(u * 4, v * 2.3)
  local blue = m.noise(u * 4 + dx * 0.2, v * 2.3 + dy * 0.2, { octaves = 6 }) ^ 3
  local red = m.noise(u * 3 + 40 + dy * 0.3, v * 2 + dx * 0.3, { octaves = 6 }) ^ 4
  return 0.01 + red * 0.34 + blue * 0.03, 0.01 + blue * 0.13 + red * 0.04, 0.06 + blue * 0.34 + red * 0.2
end)

local stars = fx.particles("stars", {
  layer = -1, blend = "add", life = { 4, 9 }, size = { 2, 5 }, color = { "#90b0ff", "#ffe8d0" },
  area = fx.area.box(WIDTH, HEIGHT), over_life = { alpha = { 0, 0.9, 0.5, 0.9, 0 } },
})

---@class dogfight.Ship
---@field body hearth.Effect
---@field engine hearth.Effect
---@field team integer
---@field hull integer

---@type dogfight.Ship[]
local ships = {}

---@param from hearth.Effect
---@param team integer
---@return dogfight.Ship?, number distance, number turn How far it must turn to face that ship.
local function nearest_enemy(from, team)
  local nearest, least, turn = nil, math.huge, 0
  for _, ship in ipairs(ships) do
    local dx, dy = ship.body.x - from.x, ship.body.y - from.y
    if ship.team ~= team and ship.hull > 0 and math.sqrt(dx ^ 2 + dy ^ 2) < least then
      nearest, least = ship, math.sqrt(dx ^ 2 + dy ^ 2)
      turn = (math.deg(math.atan(dy, dx)) - from.angle + 180) % 360 - 180
    end
  end
  return nearest, least, turn
end

---@param body hearth.Effect
---@param speed number
---@param grip number The share of its old velocity that is replaced.
local function drive(body, speed, grip)
  local heading = math.rad(body.angle)
  body.vx, body.vy = m.mix(body.vx, math.cos(heading) * speed, grip), m.mix(body.vy, math.sin(heading) * speed, grip)
end

fx.effect("hull", { color = "#ffffff" }, function(self)
  local color = fx.param("color")
  self:show(sprites.light, { width = 110, color = color, alpha = 0.35, blend = "add" })
  self:show("triangle", { x = -6, width = 34, height = 16, rotation = 90, color = color, alpha = 0.6, layer = 1 })
  self:show("triangle", { x = 2, width = 17, height = 34, rotation = 90, color = color, layer = 1 })
  self:show("circle", { x = -2, width = 10, height = 5, color = "#102040", layer = 1 })
end)

fx.effect("shot", { team = 1, rocket = 0 }, function(self)
  local rocket, team = self.params.rocket > 0, math.floor(self.params.team)
  self:show(rocket and "triangle" or "glow", { width = 7, height = rocket and 20 or 30, rotation = 90, blend = "add" })
  if rocket then
    local trail = self:spawn("rocket_trail")
    trail.angle, trail.attached = self.angle, true
  end
  while self.time < (rocket and 3 or 0.7) do
    local target, distance, turn = nearest_enemy(self, team)
    if target and distance < 18 then
      target.hull = target.hull - (rocket and 5 or 1)
      self:signal("impact", rocket and "rocket_hit" or "bullet_hit", self.x, self.y)
      break
    end
    if rocket then self.angle = self.angle + m.clamp(turn, -1.7, 1.7) end
    drive(self, rocket and 340 or 720, 1)
    fx.wait(TICK)
  end
  self:stop()
end)

--- Steers at the nearest enemy, breaks off when too close, and keeps away from the edges.
---@param scene hearth.Effect
---@param ship dogfight.Ship
local function fly(scene, ship)
  local body, next_bullet, next_rocket = ship.body, 0, 0.5 + math.random() * 2
  while ship.hull > 0 do
    local _, distance, turn = nearest_enemy(body, ship.team)
    local aimed = math.abs(turn) < 16 and distance < 520
    if math.abs(body.x - WIDTH / 2) > WIDTH * 0.38 or math.abs(body.y - HEIGHT / 2) > HEIGHT * 0.33 then
      turn = (math.deg(math.atan(HEIGHT / 2 - body.y, WIDTH / 2 - body.x)) - body.angle + 180) % 360 - 180
    elseif distance < 110 then
      turn = -turn
    end
    body.angle = body.angle + m.clamp(turn, -2.8, 2.8)
    ship.engine.params.thrust = math.abs(turn) < 110 and 1 or 0
    drive(body, 230, 0.03 * ship.engine.params.thrust)
    if aimed and body.time > next_bullet then
      local rocket = body.time > next_rocket and 1 or 0
      scene:spawn("shot", body.x, body.y, { team = ship.team, rocket = rocket }).angle = body.angle
      next_bullet, next_rocket = body.time + 0.16, next_rocket + rocket * (body.time - next_rocket + 2.5)
    end
    fx.wait(TICK)
  end
end

---@param scene hearth.Effect
---@param slot integer
local function live_and_die(scene, slot)
  local team = slot % 2 + 1
  while true do
    local x, y = WIDTH * (0.7 * team - 0.55), HEIGHT * (0.15 + math.random() * 0.7)
    scene:spawn("respawn", x, y)
    local body = scene:spawn("hull", x, y, { color = TEAMS[team] })
    local engine = body:spawn("engine_trail", x, y)
    engine.attached, body.angle = true, 180 * (team - 1)
    ships[slot] = { body = body, engine = engine, team = team, hull = 8 }
    fly(scene, ships[slot])
    scene:spawn("death", body.x, body.y, { color = TEAMS[team] })
    body:stop()
    fx.wait(1.5)
  end
end

fx.scene({ width = WIDTH, height = HEIGHT, background = "#000018", title = "Dogfight" }, function(self)
  self:show(nebula, { x = WIDTH / 2, y = HEIGHT / 2, width = WIDTH, layer = -2 })
  self:emit(stars, { x = WIDTH / 2, y = HEIGHT / 2, rate = 60, prewarm = 9 })
  self:on("impact", function(effect, x, y) self:spawn(effect, x, y) end)
  for slot = 1, 6 do self:task(live_and_die, self, slot) end
end)
