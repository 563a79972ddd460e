-- Coins that scatter, and then fly to (to_x, to_y) from the effect. Each arrival signals "coin".
local fx = require "hearth"
local sprites = require "lib.sprites"
local m = fx.math

local FRAMES = 12

-- A flipbook of half a turn. A coin on edge is its rim, swept sideways by its thickness.
local spinning = fx.field({ width = 48 * FRAMES, height = 48 }, function(u, v)
  local angle = (m.floor(u * FRAMES) + 0.5) / FRAMES * math.pi
  local x, y = m.fract(u * FRAMES) * 2 - 1, v * 2 - 1
  local facing, depth = m.abs(m.cos(angle)), m.sin(angle) * 0.11
  local face = m.sqrt(((x - depth * m.select(m.less(angle, math.pi / 2), 1, -1)) / facing) ^ 2 + y ^ 2)
  local body = m.sqrt((m.max(m.abs(x) - depth, 0) / facing) ^ 2 + y ^ 2)
  local groove = m.exp(-((face - 0.66) * 14) ^ 2) * 0.28
  local shine = m.exp(-((x + y * 0.6 + m.cos(angle * 2) * 0.5) * 3.2) ^ 2) * 0.35
  local light = m.mix(0.58, 0.95 - groove + shine - y * 0.1, m.smoothstep(0.92, 0.84, face))
  return light * 1.08, light ^ 1.5 * 0.82, light ^ 4 * 0.22, m.smoothstep(0.95, 0.89, body)
end)

local glints = fx.particles("glints", {
  shape = sprites.star, blend = "add", color = "#ffe49a", layer = 1, life = { 0.2, 0.4 }, size = { 8, 18 },
  jitter = 40, over_life = { size = { 0.4, 1, 0 } },
})

local coins = fx.particles("coins", {
  shape = spinning, frames = { columns = FRAMES, fps = { 20, 34 }, random = true }, size = { 19, 24 },
  life = 3, direction = -90, spread = 150, speed = { 140, 380 }, drag = 2.6, gravity = { y = 260 },
  birth = function(p) p.leaves = m.random(0.35, 0.85) end,
  update = function(p, dt)
    local scale = p.effect.scale
    local dx = p.effect.x + fx.param("to_x") * scale - p.x
    local dy = p.effect.y + fx.param("to_y") * m.abs(scale) - p.y
    local distance, pull = m.sqrt(dx ^ 2 + dy ^ 2) + 0.001, m.max(p.age - p.leaves, 0)
    local speed, steer = (200 + pull * 1800) * m.abs(scale), 1 - m.exp(-pull * 45 * dt)
    p.vx, p.vy = m.mix(p.vx, dx / distance * speed, steer), m.mix(p.vy, dy / distance * speed, steer)
    p.life = m.select(m.less(0, pull) * m.less(distance, speed * dt + 4), 0, p.life)
  end,
  trail = { glints, { rate = 7 } },
  on_death = { { glints, 1, { size = 56, jitter = 0 } }, "coin" },
})

fx.effect("coins", { count = 18, to_x = 150, to_y = -130 }, function(self)
  self:burst(coins, self.params.count)
  self:burst(glints, 1, { size = 120, jitter = 0 })
end)
