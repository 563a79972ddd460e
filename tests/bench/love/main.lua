-- The particle workload in LÖVE: `love . update|frame COUNT`. For each line of its input it times a
-- batch of frames, and prints the seconds per frame and how many particles are alive.

local function make_system(count, drawn)
  local pixels = love.image.newImageData(8, 8)
  pixels:mapPixel(function() return 1, 1, 1, 0.5 end)
  local system = love.graphics.newParticleSystem(love.graphics.newImage(pixels), count * 1.2 + 100)
  system:setEmissionRate(count)
  system:setParticleLifetime(0.5, 1.5)
  system:setSpeed(50, 150)
  system:setSpread(2 * math.pi)
  system:setLinearAcceleration(0, 100)
  system:setLinearDamping(0.5)
  system:setRadialAcceleration(30)
  system:setTangentialAcceleration(20)
  system:setSpin(-math.pi, math.pi)
  system:setColors(1, 1, 1, 1, 1, 0.5, 0, 0.75, 0.5, 0, 0, 0)
  if drawn then
    system:setPosition(640, 340)
    system:setEmissionArea("uniform", 550, 260)
  else
    system:setSizes(1, 2, 0.5)
  end
  return system
end

-- Reading a canvas back waits for the drawing to finish.
local function draw(system, canvas)
  love.graphics.setCanvas(canvas)
  love.graphics.clear()
  love.graphics.setBlendMode("add")
  love.graphics.draw(system)
  love.graphics.setCanvas()
  canvas:newImageData(1, 1, 0, 0, 1, 1):release()
end

function love.load(arguments)
  local drawn, count = arguments[1] == "frame", tonumber(arguments[2])
  local system, canvas = make_system(count, drawn), love.graphics.newCanvas()
  local repeats = math.ceil(200000 / count / (drawn and 2 or 1))
  for _ = 1, 150 do system:update(1 / 60) end
  while io.read() do
    if count < 1000000 then system:update(1 / 60) end -- untimed, to fill the cache
    local start = love.timer.getTime()
    for _ = 1, repeats do
      system:update(1 / 60)
      if drawn then draw(system, canvas) end
    end
    print((love.timer.getTime() - start) / repeats, system:getCount())
    io.flush()
  end
  love.event.quit()
end
