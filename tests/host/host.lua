-- Drives a world through hearth.host. It runs in the stock interpreter, and in a game's own state.
local host = require "hearth.host"

local path = os.tmpname()
local function save(color)
  local file <close> = assert(io.open(path, "w"))
  file:write(([[
    local fx = require "hearth"
    fx.effect("box", { size = 10, tint = "%s" }, function(self)
      self:show("square", { width = fx.param("size"), color = fx.param("tint") })
      self:on("ask", function(text, number) print(text) self:signal("answer", text .. "!", number * 2) end)
    end)]]):format(color))
end

local function pixel(world, x, y, view)
  local at = (y * 64 + x) * 4 + 1
  return ("%02x%02x%02x%02x"):format(world:render(64, 64, view):byte(at, at + 3))
end

local function fails(text, ...)
  local worked, message = pcall(...)
  assert(not worked and message:find(text, 1, true), message)
end

local world = host.create({ seed = 3, hot_reload = false })
assert(select(2, world:load("nowhere.lua")):find("nowhere.lua"))
save("#ff0000")
assert(world:load(path))
assert(world:effects().box.size == 10 and world:effects().box.tint == "#ff0000ff")
assert(select(2, world:spawn("bx")):find("did you mean 'box'"))

local box = assert(world:spawn("box", 20, 20, { size = 16 }))
world:update(0.25)
assert(pixel(world, 27, 20) == "ff0000ff" and pixel(world, 29, 20) == "00000000")
assert(pixel(world, 32, 32, { x = 20, y = 20 }) == "ff0000ff")
assert(pixel(world, 20, 20, { first_layer = 1, background = "#123456" }) == "123456ff")

save("#0000ff")
assert(select(2, world:reload()):find("nowhere.lua")) -- that one is still missing, and holds up no other
box:move(40, 40)
box:send("ask", "hello", 21)
world:update(0.25)
assert(pixel(world, 47, 40) == "0000ffff" and world:stats().time == 0.5)
local x, _, width = box:bounds()
assert(x <= 32 and x + width >= 48 and width < 32)

local next_event, state = world:events()
local effect, name, text, number = next_event(state)
assert(effect == box and name == "answer" and text == "hello!" and number == 42)
local last
for message, level in world:messages() do last = level .. " " .. message end
assert(last == "print hello")

box:set({ tint = "#00ff00" })
box:set_scale(2)
world:update(0)
assert(pixel(world, 55, 40) == "00ff00ff")
fails("expected a colour", box.set, box, { tint = "green" })
fails("unknown key 'sead'", host.create, { sead = 1 })
fails("from 1 to 16384", world.render, world, 0, 10)

box:stop()
world:update(0.1)
assert(not box:is_alive() and select(2, next_event(state)) == "finished")

local orphan = world:spawn("box")
world:close()
orphan:move(1, 2)
assert(not orphan:is_alive())
fails("this world is closed", world.update, world, 1)
os.remove(path)
