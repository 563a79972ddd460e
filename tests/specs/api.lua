-- Each effect here is one test of the Lua API. `hearth check` plays them all, and fails on an error.
local fx = require "hearth"
local m = fx.math

local function near(value, expected, tolerance)
  if value ~= value or math.abs(value - expected) > (tolerance or 1e-6) then
    error(value .. " is not " .. expected, 2)
  end
end

local function same(value, expected)
  if value ~= expected then error(tostring(value) .. " is not " .. tostring(expected), 2) end
end

local dot = fx.particles("dot", {})

fx.effect("colours read back", function()
  same(tostring(fx.rgb(1, 0.5, 0)), "#ff8000ff")
  same(tostring(fx.hsl(240, 1, 0.5, 0)), "#0000ff00")
  same(fx.color("#F80"), fx.color("#ff8800ff"))
  near(fx.color("#33669980").b, 0.6)
end)

fx.effect("palettes are lists of colours", function()
  local palette = fx.palette.gradient({ { 0, "#000" }, { 0.25, "#f00" }, { 1, "#fff" } }, { size = 5 })
  same(#palette, 5)
  same(tostring(palette[2]), "#ff0000ff")
  same(palette[0], nil)
  same(palette[6], nil)
  same(tostring(palette:reverse()[1]), "#ffffffff")
  same(tostring(palette:resample(9)[2]), "#800000ff")
  same(tostring(palette:posterize(2)[2]), "#000000ff")
  same(tostring(palette:fade_in(0.5)[2]), "#ff000080")
  same(tostring(palette:mix(palette:reverse())[1]), "#808080ff")
  same(tostring(palette:sample(0.125)), "#800000ff")
  same(tostring(palette[1]), "#000000ff")
end)

fx.effect("the palette builders", function()
  same(tostring(fx.palette.hsl()[33]), "#801700ff")
  same(#fx.palette.doom(), 37)
  same(tostring(fx.palette.doom(100)[100]), "#ffffffff")
  same(tostring(fx.palette.channels({ r = { 0, 1 }, b = { { 0.5, 0 }, { 1, 1 } } }, 5)[4]), "#bf0080ff")
  same(tostring(fx.palette.gradient({ "#000", "#fff" }, { size = 3, space = "oklab" })[2]), "#636363ff")
  same(#fx.palette.blackbody(1000, 3000, 12), 12)
end)

fx.effect("fx.math on plain numbers", function()
  same(m.clamp(0.1), 0.1)
  same(m.floor(16777217.5), 16777217)
  same(m.min(3, -1, 2) + m.max(3, 7), 6)
  same(m.select(m.less(1, 2), 5, 6) + m.select(false, 10, 20), 25)
  same(m.step(1, 1) + m.step(1, 0.9), 1)
  near(m.fract(-0.25), 0.75)
  near(m.smoothstep(2, 4, 2.5), 0.15625)
  near(m.posterize(0.7, 3), 2 / 3)
  near(m.ellipse(0.5, 0.74, 1, 0.5, 0.02), 0.5)
  near(m.ease("out", 0.25), 0.4375)
  near(m.sample({ 0, 10, 4 }, 0.75), 7)
  near(select(3, m.sample({ "#000", "#00f" }, 0.25)), 0.25)
  near(m.noise(1.5, 2.5, { tile = 4 }), m.noise(5.5, -1.5, { tile = 4 }), 0)
end)

fx.effect("a fire's cells and fields", function()
  local fire = fx.fire({ width = 20, height = 10, rule = "average", source = "none", rate = 0 })
  same(fire.width .. fire.rule .. fire.peak .. fire.source, "20average255none")
  fire:fill(100)
  fire:step(2)
  same(fire:get(0, 0), 98)
  fire:set(3.9, 4, 999)
  same(fire:get(3, 4), 255)
  same(fire:get(-1, 0) + fire:get(0 / 0, 1e99), 0)
  fire:stamp("square", { x = 10, y = 5, width = 4, height = 2, heat = 200 })
  same(fire:get(8, 4) .. " " .. fire:get(11, 5) .. " " .. fire:get(12, 5), "200 200 98")
  fire.rule, fire.cooling = { taps = { { 0, 1 } }, divisor = 2 }, 1
  fire:step()
  same(fire:get(8, 3), 99)
  same(fx.fire({ width = 1, height = 1 }).rate, 27)
end)

fx.effect("handles read back what was assigned", { size = 3, tint = "#f00" }, function(self)
  local emitter = self:emit(dot, { rate = 5, size = { 1, 2 } })
  emitter.rate, emitter.x = emitter.rate * 2, 7
  same(emitter.rate + emitter.x + emitter.size[2], 19)
  local sprite = self:show("circle", { width = 10, color = "#0f0" })
  same(sprite.height, 10)
  fx.tween(sprite, 0.5, { height = 30, color = "#00f" }, "out_back")
  same(sprite.height .. tostring(sprite.color) .. sprite.blend, "30.0#0000ffffalpha")
  self.params.size, self.params.tint = 0.1, "#0ff"
  local seen = {}
  for name, value in pairs(self.params) do seen[#seen + 1] = name .. "=" .. tostring(value) end
  same(table.concat(seen, " "), "size=0.1 tint=#00ffffff")
  self:stop()
end)

fx.effect("idle", { level = 1 }, function() fx.wait(1) end)

fx.effect("children stay, or follow when attached", function(self)
  local loose, tied = self:spawn("idle", 10, 0, { level = 2 }), self:spawn("idle", 10, 0)
  tied.attached = true
  self.x, self.angle, self.scale = 100, 90, 2
  near(loose.x + loose.params.level, 12)
  near(tied.x, 100)
  near(tied.y, 20)
  near(tied.angle, 90)
  loose.time_scale = 2
  fx.wait(0.75)
  same(loose.alive, false)
  same(tied.alive, true)
  near(tied.time, 0.75)
end)

fx.effect("tasks and handlers can be stopped", function(self)
  local log = ""
  local task = self:task(function(word) while true do log = log .. word fx.wait(0.1) end end, "t")
  local handler = self:on("ping", function(word) log = log .. word end)
  self:send("ping", "h")
  fx.wait(0.25)
  task:stop()
  handler:stop()
  self:send("ping", "h")
  fx.wait(1)
  same(log, "thtt")
end)

fx.effect("an effect drifts at its velocity", function(self)
  self.vx = 10
  fx.wait(0.35)
  self.vx, self.vy = 0, -4
  fx.wait(0.5)
  near(self.x, 3.5)
  near(self.y, -2)
end)

fx.effect("pairs has one order", function()
  local keys = {}
  for key in pairs({ 1, 2, b = 1, a = 1, [10] = 1, zebra = 1, [-1] = 1 }) do keys[#keys + 1] = key end
  same(table.concat(keys, " "), "-1 1 2 10 a b zebra")
end)

fx.effect("math.random keeps to its interval", function()
  local seen = {}
  for _ = 1, 200 do seen[math.random(-1, 1)] = true end
  same(next(seen, next(seen, next(seen, (next(seen))))), nil)
  assert(seen[-1] and seen[0] and seen[1])
  math.randomseed(5)
  local first = math.random()
  math.randomseed(5)
  same(math.random(), first)
end)
