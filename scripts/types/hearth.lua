---@meta hearth
-- Hearth's API, for editors. `./dev docs` writes this from the tables in bindings/api.

--- A number, or `{ low, high }`. A param may stand for any number.
---@alias hearth.Range number|number[]

--- `{ x = 0, y = 9 }` or `{ 0, 9 }`. A missing axis is 0.
---@alias hearth.Vector { x?: number, y?: number }|number[]

--- `"#rgb"`, `"#rgba"`, `"#rrggbb"`, `"#rrggbbaa"`, `fx.rgb(...)`, `fx.hsl(...)`, or a colour param.
---@alias hearth.ColorLike string|hearth.Color

--- The name of a built-in shape, or any image.
---@alias hearth.Shape hearth.ShapeName|hearth.Image

--- Evenly spaced values, or `{ t, value, ease }` keys with t from 0 to 1. An ease ("in" and "out" are quadratic) shapes the way to its key. Up to 1024.
---@alias hearth.Curve number|number[]|(number|hearth.Ease)[][]

--- A curve of colours.
---@alias hearth.ColorCurve hearth.ColorLike|hearth.ColorLike[]|(number|hearth.ColorLike)[][]

--- A list of vectors, or of x, y, x, y and so on. Up to 65536 points.
---@alias hearth.Points hearth.Vector[]|number[]

--- A list of bursts `{ kind, count, options }` and of signal names; one may stand alone. A kind in the same file may be given by name.
---@alias hearth.Links string|table

--- An effect's function. It runs as a coroutine.
---@alias hearth.Body fun(self: hearth.Effect)

--- u runs right and v down, from 0 to 1. It gives r, g, b and perhaps a; or a place in the palette; or the alpha of white.
---@alias hearth.FieldProgram fun(u: number, v: number, time: number): any, number?, number?, number?

---@alias hearth.ShapeName
---| "glow"
---| "triangle"
---| "square"
---| "circle"
---| "ring"

---@alias hearth.Blend
---| "alpha"
---| "add"
---| "multiply"
---| "screen"
---| "subtract"
---| "lighten"
---| "darken"
---| "replace"

---@alias hearth.Filter
---| "linear"
---| "nearest"

---@alias hearth.Space
---| "world"
---| "local"

---@alias hearth.ColorSpace
---| "srgb"
---| "oklab"
---| "hsl"

---@alias hearth.Ease
---| "linear"
---| "smooth"
---| "step"
---| "in"
---| "out"
---| "in_out"
---| "in_cubic"
---| "out_cubic"
---| "in_out_cubic"
---| "in_sine"
---| "out_sine"
---| "in_out_sine"
---| "in_expo"
---| "out_expo"
---| "in_out_expo"
---| "in_back"
---| "out_back"
---| "in_out_back"
---| "in_elastic"
---| "out_elastic"
---| "in_out_elastic"
---| "in_bounce"
---| "out_bounce"
---| "in_out_bounce"

--- The options of `fx.scene`.
---@class hearth.SceneOptions
--- In pixels. Range: 1 to 16384. Default: `640`.
---@field width? integer
--- In pixels. Range: 1 to 16384. Default: `360`.
---@field height? integer
--- Behind everything. In a window, transparent shows as dark. Default: `"#00000000"`.
---@field background? hearth.ColorLike
--- For the window.
---@field title? string
--- A line about its keys, which the window shows.
---@field help? string

--- What a particle is born with. A range is drawn once for each particle. A burst or an emitter may override any of its kind's.
---@class hearth.BirthProperties
--- Seconds. One drawn at or below 0 is never born. Default: `1`.
---@field life? hearth.Range
--- Pixels per second. Default: `0`.
---@field speed? hearth.Range
--- Degrees from the effect's angle. Default: `0`.
---@field direction? hearth.Range
--- The full angle of the cone about `direction`. Range: at least 0. Default: `0`.
---@field spread? hearth.Range
--- Measures `direction` from straight out of the area's centre. Default: `false`.
---@field outward? boolean
--- A random speed of up to this either way, on each axis. Range: at least 0. Default: `0`.
---@field jitter? hearth.Range
--- The share that it takes of its effect's velocity, or its parent particle's. Default: `0`.
---@field inherit? hearth.Range
--- Its full width, in pixels. Range: at least 0. Default: `8`.
---@field size? hearth.Range
--- Degrees. Default: `0`.
---@field rotation? hearth.Range
--- Degrees per second. Default: `0`.
---@field spin? hearth.Range
--- A pair draws between two, and a palette draws one of its colours. "parent" takes that of the particle that made it. Default: `"#ffffff"`.
---@field color? hearth.ColorLike|hearth.ColorLike[]|hearth.Palette|"parent"
--- Multiplies the colour's. Range: 0 to 1. Default: `1`.
---@field alpha? hearth.Range
--- An offset from the effect, along its angle. Default: `0`.
---@field x? hearth.Range
--- An offset from the effect, across its angle. Default: `0`.
---@field y? hearth.Range
--- Where around that it appears. By default, at the point itself.
---@field area? hearth.Area

--- The properties of `fx.particles`, beside the birth properties.
---@class hearth.KindProperties: hearth.BirthProperties
--- A built-in shape, or any image. Default: `"glow"`.
---@field shape? hearth.Shape
--- Width over height, on top of an image's own. Range: more than 0. Default: `1`.
---@field aspect? hearth.Range
--- How it is laid over what is behind. Default: `"alpha"`.
---@field blend? hearth.Blend
--- "nearest" keeps pixel art sharp. Default: `"linear"`.
---@field filter? hearth.Filter
--- Higher layers are drawn later. Default: `0`.
---@field layer? integer
--- It faces its velocity, and is longer by this many seconds of travel. 0 only turns it. Range: at least 0.
---@field stretch? hearth.Range
--- A flipbook.
---@field frames? integer|hearth.Frames
--- A ribbon behind it.
---@field ribbon? number|hearth.Ribbon
--- Curves from birth to death.
---@field over_life? hearth.OverLife
--- Pixels per second squared. Default: `{ x = 0, y = 0 }`.
---@field gravity? hearth.Vector
--- The k in dv/dt = -k v. Range: at least 0. Default: `0`.
---@field drag? hearth.Range
--- Acceleration away from `center`. A negative one attracts. Default: `0`.
---@field radial? hearth.Range
--- Acceleration clockwise about `center`. Default: `0`.
---@field tangential? hearth.Range
--- A place in the kind's space. By default, where the emitter stood at the particle's birth.
---@field center? hearth.Vector
--- A swirling force.
---@field turbulence? number|hearth.Turbulence
--- "local" particles move, turn and scale with their effect. Default: `"world"`.
---@field space? hearth.Space
--- What it bounces off.
---@field collide? hearth.Collide
--- Bursts as `{ kind, count, options }`, and names of signals, which are sent with x and y.
---@field on_death? hearth.Links
--- The same, at each impact.
---@field on_collide? hearth.Links
--- `{ kind, options }`: each particle is an emitter.
---@field trail? [hearth.Kind|string, hearth.TrailOptions]
--- A fire that it heats, where that fire is shown.
---@field ignite? hearth.Fire|hearth.Ignite
--- A program that runs once for each particle, after the birth properties.
---@field birth? fun(p: hearth.Particle)
--- A program that runs in each step, after the forces and before the move.
---@field update? fun(p: hearth.Particle, dt: number)

--- Curves from birth to death. Each multiplies an attribute as it is used, and never changes it.
---@class hearth.OverLife
--- Times its size. Default: `1`.
---@field size? hearth.Curve
--- Times its alpha. Default: `1`.
---@field alpha? hearth.Curve
--- Times its colour. Default: `"#ffffff"`.
---@field color? hearth.ColorCurve|hearth.Palette
--- Times its velocity. Default: `1`.
---@field speed? hearth.Curve
--- Times its spin. Default: `1`.
---@field spin? hearth.Curve

--- A flipbook: the image is a grid of frames, read like text.
---@class hearth.Frames
--- Frames across. This number alone will do for the table. Range: 1 to 1024.
---@field columns integer
--- Frames down. Range: 1 to 1024. Default: `1`.
---@field rows? integer
--- How many are used. By default, all. Range: 1 to 1048576.
---@field count? integer
--- Loops at this rate. By default it plays once over the particle's life.
---@field fps? hearth.Range
--- Starts on a random frame, and stays there unless `fps` is given. Default: `false`.
---@field random? boolean

--- A strip along each particle's recent path, which narrows and fades.
---@class hearth.Ribbon
--- How far back it reaches. This number alone will do for the table. Range: 0.001 to 60.
---@field seconds number
--- Times the particle's size. Range: at least 0. Default: `1`.
---@field width? number
--- How many segments it has. Range: 1 to 64. Default: `12`.
---@field points? integer
--- "glow" is soft, other shapes are solid, and an image is stretched along it. Default: `"glow"`.
---@field shape? hearth.Shape

--- A swirling force, from curl noise.
---@class hearth.Turbulence
--- Pixels per second squared. This number alone will do for the table.
---@field strength number
--- The width of a swirl, in pixels. Range: more than 0. Default: `64`.
---@field size? number
--- How many swirls drift past in a second. Default: `0.5`.
---@field speed? number

--- What a particle bounces off, as a point. Places are in the kind's space; `fx.owner.y + 80` is one that follows the effect.
---@class hearth.Collide
--- It is solid below this y.
---@field floor? hearth.Range
--- It is solid above this y.
---@field ceiling? hearth.Range
--- It is solid left of this x.
---@field left? hearth.Range
--- It is solid right of this x.
---@field right? hearth.Range
--- Up to 8 discs.
---@field circles? hearth.Circle[]
--- Also asks the game, through `config.terrain`. Default: `false`.
---@field host? boolean
--- The share of its speed into the surface that it keeps. Range: 0 to 2. Default: `0.5`.
---@field bounce? hearth.Range
--- The share of its speed along the surface that it loses in a bounce, or in 0.1 s of sliding. Range: 0 to 1. Default: `0`.
---@field friction? hearth.Range
--- It dies at the first touch. Default: `false`.
---@field kill? boolean

--- A solid disc.
---@class hearth.Circle
--- In pixels. Range: at least 0.
---@field radius number
--- Of its centre. Default: `0`.
---@field x? number
--- Of its centre. Default: `0`.
---@field y? number

--- The options of a trail, beside the birth properties.
---@class hearth.TrailOptions: hearth.BirthProperties
--- Births per second, from each particle. Range: at least 0. Default: `0`.
---@field rate? number
--- Births per pixel that it moves. Range: at least 0. Default: `0`.
---@field per_pixel? number

--- How particles heat a fire.
---@class hearth.Ignite
--- One made at file level. It alone will do for the table.
---@field fire hearth.Fire
--- What the cells are raised to. By default, the peak. Range: 0 to 255.
---@field heat? number
--- In cells; 1 is the one under the particle. Range: 1 to 32. Default: `1`.
---@field radius? integer

--- The options of `self:emit`, beside the birth properties.
---@class hearth.EmitOptions: hearth.BirthProperties
--- Births per second. Range: at least 0. Default: `0`.
---@field rate? number
--- Births per pixel that the effect moves. Range: at least 0. Default: `0`.
---@field per_pixel? number
--- Seconds until it closes. By default, it stays open. Range: at least 0.
---@field duration? number
--- It starts as if it had been open this many seconds. Range: 0 to 60. Default: `0`.
---@field prewarm? number
--- The most particles that it has alive. Further births are dropped. Range: at least 0.
---@field max? number

--- The options that sprites, lines and ribbons share.
---@class hearth.LookOptions
--- What it shows. Along a line or a ribbon, "glow" is soft, other shapes are solid, and an image is stretched.
---@field shape? hearth.Shape
--- An offset from the effect, along its angle. Default: `0`.
---@field x? number
--- An offset from the effect, across its angle. Default: `0`.
---@field y? number
--- Multiplies the shape or the image. Default: `"#ffffff"`.
---@field color? hearth.ColorLike
--- Multiplies the colour's. Outside 0 to 1 it is clamped. Default: `1`.
---@field alpha? number
--- How it is laid over what is behind. Default: `"alpha"`.
---@field blend? hearth.Blend
--- Higher layers are drawn later. In one layer, shown things lie under particles. Default: `0`.
---@field layer? integer

--- The options of `self:show`, beside the shared ones.
---@class hearth.ShowOptions: hearth.LookOptions
--- In pixels; a negative one mirrors. By default 32 for a shape, or an image's own.
---@field width? number
--- Either side follows the other, if it is left out.
---@field height? number
--- Degrees from the effect's angle. Default: `0`.
---@field rotation? number
--- The point of it, from 0 to 1, that lies at (x, y) and that it turns about. Default: `{ x = 0.5, y = 0.5 }`.
---@field anchor? hearth.Vector
--- "nearest" keeps pixel art sharp. Default: `"linear"`.
---@field filter? hearth.Filter
--- Frames across the image. Range: 1 to 1024. Default: `1`.
---@field columns? integer
--- Frames down the image. Range: 1 to 1024. Default: `1`.
---@field rows? integer
--- Which one it shows, from 1. It wraps round. Default: `1`.
---@field frame? number

--- The options of `self:line`, beside the shared ones. It is solid by default.
---@class hearth.LineOptions: hearth.LookOptions
--- In pixels. Default: `4`.
---@field width? number
--- The share of its width that is gone by the last point. Range: 0 to 1. Default: `0`.
---@field taper? number
--- Whether the points are in the effect's own axes, or the world's. Default: `"local"`.
---@field space? hearth.Space
--- Assign this to redraw it.
---@field points? hearth.Points

--- The options of `self:ribbon`, beside the shared ones. It is a glow by default.
---@class hearth.RibbonOptions: hearth.LookOptions
--- In pixels. Default: `4`.
---@field width? number
--- How far back it reaches. Range: 0.001 to 60. Default: `0.5`.
---@field seconds? number

--- The options of `fx.fire`. All but the size can be assigned while it burns.
---@class hearth.FireOptions
--- In cells. Range: 1 to 16384.
---@field width integer
--- In cells. Range: 1 to 16384.
---@field height integer
--- How heat rises. It also sets the defaults below. Default: `"doom"`.
---@field rule? "doom"|"average"|hearth.FireRule
--- The hottest value: 36 for "doom", else 255. Range: 1 to 255.
---@field peak? integer
--- Heat lost by a DOOM cell that rises straight (1), or by every averaged cell (0). Fractions count. Range: 0 to 255.
---@field cooling? number
--- Spread over 0 to `peak`; heat 0 is transparent. The DOOM colours, or else the HSL ramp.
---@field palette? hearth.Palette
--- What feeds the bottom row: "solid" for "doom", else "random". An image is stretched over the fire, and its alpha is fuel at every step.
---@field source? "solid"|"random"|"none"|hearth.Image
--- Cells to the right per row. Fractions count. Range: -100000 to 100000. Default: `0`.
---@field wind? number
--- Whether the sides join. Default: `true`.
---@field wrap? boolean
--- Steps per second: 27 for "doom", else 60. At 0 it steps only by hand. Range: 0 to 1000000.
---@field rate? number

--- An averaging rule of your own.
---@class hearth.FireRule
--- The cells that are summed, as `{ dx, dy }`: up to 16, and up to 8 away. `dy = 1` is the row below. Default: `{ { -1, 1 }, { 0, 1 }, { 1, 1 }, { 0, 2 } }`.
---@field taps? integer[][]
--- The sum is divided by this and truncated. By default, the number of taps plus 0.0125. Range: 1 to 1000000.
---@field divisor? number

--- The options of `fire:stamp`, in cells.
---@class hearth.StampOptions
--- Of the stamp's centre. By default, the fire's.
---@field x? number
--- Of the stamp's centre. By default, the fire's.
---@field y? number
--- Its width, with the height in proportion: 8, or the image's own. Range: at least 0.
---@field size? number
--- Overrides `size`. Range: at least 0.
---@field width? number
--- Overrides `size`. Range: at least 0.
---@field height? number
--- In degrees. Default: `0`.
---@field rotation? number
--- Where it is opaque. By default, the peak. Range: at least 0.
---@field heat? number

--- The options of `fx.field`.
---@class hearth.FieldOptions
--- In pixels. Range: 1 to 16384.
---@field width integer
--- In pixels. Range: 1 to 16384.
---@field height integer
--- With one, the function gives a position in it from 0 to 1, and may add an alpha.
---@field palette? hearth.Palette
--- How fast its time runs. A change makes no jump. Default: `1`.
---@field speed? number
--- Its time wraps round to 0 after this long. With tiling noise, that makes a loop. Range: more than 0.
---@field period? number

--- The options of `noise`, `voronoi` and `curl`. A cell is one unit wide.
---@class hearth.NoiseOptions
--- Repeats after this many cells; a vector sets each axis. 0 is never. Default: `0`.
---@field tile? integer|hearth.Vector
--- For `noise`: layers of finer detail. Range: 1 to 8. Default: `3`.
---@field octaves? integer

--- The options of `fx.area.image`.
---@class hearth.ImageAreaOptions
--- In pixels. By default, the image's own. Range: at least 0.
---@field width? number
--- By default, in proportion to the width. Range: at least 0.
---@field height? number
--- The share of full alpha or heat that a pixel must exceed. Range: 0 to 1. Default: `0`.
---@field threshold? number

--- The options of `fx.palette.gradient`.
---@class hearth.GradientOptions
--- How many colours. Range: 1 to 65536. Default: `256`.
---@field size? integer
--- Where colours are mixed. OKLab keeps lightness even. Default: `"srgb"`.
---@field space? hearth.ColorSpace

--- The options of `fx.palette.hsl`.
---@class hearth.HslOptions
--- From and to, in degrees. Default: `{ 0, 256 / 3 }`.
---@field hue? number|number[]
--- Of every colour. Range: 0 to 1. Default: `1`.
---@field saturation? number
--- From and to. What passes 1 is white. Range: at least 0. Default: `{ 0, 2 }`.
---@field lightness? number|number[]
--- How many colours. Range: 1 to 65536. Default: `256`.
---@field size? integer

--- The argument of `fx.palette.channels`.
---@class hearth.ChannelCurves
--- Red, 0 to 1. Default: `0`.
---@field r? hearth.Curve
--- Green. Default: `0`.
---@field g? hearth.Curve
--- Blue. Default: `0`.
---@field b? hearth.Curve
--- Alpha. Default: `1`.
---@field a? hearth.Curve
--- How many colours. Range: 1 to 65536. Default: `256`.
---@field size? integer

--- A playing effect: the `self` of its function, or what `spawn` gives.
---@class hearth.Effect
--- In the world. Assigning it moves the effect, which sweeps there over the step.
---@field x number
--- In the world.
---@field y number
--- Degrees.
---@field angle number
--- Pixels per second. Assigning it makes the effect drift.
---@field vx number
--- Pixels per second.
---@field vy number
--- Scales every length, speed and force, its children's too. A negative one mirrors left and right.
---@field scale number
--- How fast its time runs, and its children's. Range: 0 to 1000.
---@field time_scale number
--- Assign it to a child before it starts. Two with the same seed look the same.
---@field seed integer
--- Whether it follows its parent, from where it is now.
---@field attached boolean
--- Seconds since it started.
---@field time number
--- Whether it has a task, a handler, an emitter, something shown, a child or a particle.
---@field alive boolean
--- Its params by name, to read or assign.
---@field params table<string, any>
local Effect = {}

--- Gives birth to `count` particles now.
---@param kind hearth.Kind
---@param count hearth.Range
---@param options? hearth.BirthProperties
function Effect:burst(kind, count, options) end

--- Opens an emitter. It gives birth while it has a `rate` or a `per_pixel`.
---@param kind hearth.Kind
---@param options hearth.EmitOptions
---@return hearth.Emitter
function Effect:emit(kind, options) end

--- Draws a shape or an image until it is stopped.
---@param shape hearth.Shape
---@param options? hearth.ShowOptions
---@return hearth.Sprite
function Effect:show(shape, options) end

--- Draws a line through points until it is stopped.
---@param points hearth.Points
---@param options? hearth.LineOptions
---@return hearth.Line
function Effect:line(points, options) end

--- Draws a ribbon along the effect's recent path.
---@param options? hearth.RibbonOptions
---@return hearth.EffectRibbon
function Effect:ribbon(options) end

--- Starts a child at a world position, by default the effect's own. What is set on it before the next wait is its initial state.
---@param name string
---@param x? number
---@param y? number
---@param params? table<string, any>
---@return hearth.Effect
function Effect:spawn(name, x, y, params) end

--- Runs a function beside the others, with its own waits.
---@param body function
---@param ... any
---@return hearth.Task
function Effect:task(body, ...) end

--- Runs the handler as a task for each event from the host, and each signal from its particles and descendants. The window sends "key" (name), "mouse" (x, y), and "click" and "release" (x, y, button).
---@param event string
---@param handler function
---@return hearth.Task
function Effect:on(event, handler) end

--- Tells its ancestors and the host.
---@param event string
---@param ... any
function Effect:signal(event, ...) end

--- Calls this effect's handlers.
---@param event string
---@param ... any
function Effect:send(event, ...) end

--- Jumps, with no streak and no speed to inherit.
---@param x number
---@param y number
---@param angle? number
function Effect:teleport(x, y, angle) end

--- Ends its tasks, emitters, shown things and children. Particles live on, and fires burn out.
function Effect:stop() end

--- Removes it and all that it made, now.
function Effect:kill() end

--- What `emit` gives. Its options are also its fields, and can be assigned.
---@class hearth.Emitter
--- Births per second. Range: at least 0. Default: `0`.
---@field rate number
--- Births per pixel that the effect moves. Range: at least 0. Default: `0`.
---@field per_pixel number
--- Seconds until it closes. By default, it stays open. Range: at least 0.
---@field duration number
--- It starts as if it had been open this many seconds. Range: 0 to 60. Default: `0`.
---@field prewarm number
--- The most particles that it has alive. Further births are dropped. Range: at least 0.
---@field max number
--- Seconds. One drawn at or below 0 is never born. Default: `1`.
---@field life hearth.Range
--- Pixels per second. Default: `0`.
---@field speed hearth.Range
--- Degrees from the effect's angle. Default: `0`.
---@field direction hearth.Range
--- The full angle of the cone about `direction`. Range: at least 0. Default: `0`.
---@field spread hearth.Range
--- Measures `direction` from straight out of the area's centre. Default: `false`.
---@field outward boolean
--- A random speed of up to this either way, on each axis. Range: at least 0. Default: `0`.
---@field jitter hearth.Range
--- The share that it takes of its effect's velocity, or its parent particle's. Default: `0`.
---@field inherit hearth.Range
--- Its full width, in pixels. Range: at least 0. Default: `8`.
---@field size hearth.Range
--- Degrees. Default: `0`.
---@field rotation hearth.Range
--- Degrees per second. Default: `0`.
---@field spin hearth.Range
--- A pair draws between two, and a palette draws one of its colours. "parent" takes that of the particle that made it. Default: `"#ffffff"`.
---@field color hearth.ColorLike|hearth.ColorLike[]|hearth.Palette|"parent"
--- Multiplies the colour's. Range: 0 to 1. Default: `1`.
---@field alpha hearth.Range
--- An offset from the effect, along its angle. Default: `0`.
---@field x hearth.Range
--- An offset from the effect, across its angle. Default: `0`.
---@field y hearth.Range
--- Where around that it appears. By default, at the point itself.
---@field area hearth.Area
local Emitter = {}

--- Closes it. Its particles live on.
function Emitter:stop() end

--- What `show` gives. Its options are also its fields, and can be assigned.
---@class hearth.Sprite
--- In pixels; a negative one mirrors. By default 32 for a shape, or an image's own.
---@field width number
--- Either side follows the other, if it is left out.
---@field height number
--- Degrees from the effect's angle. Default: `0`.
---@field rotation number
--- The point of it, from 0 to 1, that lies at (x, y) and that it turns about. Default: `{ x = 0.5, y = 0.5 }`.
---@field anchor hearth.Vector
--- "nearest" keeps pixel art sharp. Default: `"linear"`.
---@field filter hearth.Filter
--- Frames across the image. Range: 1 to 1024. Default: `1`.
---@field columns integer
--- Frames down the image. Range: 1 to 1024. Default: `1`.
---@field rows integer
--- Which one it shows, from 1. It wraps round. Default: `1`.
---@field frame number
--- What it shows. Along a line or a ribbon, "glow" is soft, other shapes are solid, and an image is stretched.
---@field shape hearth.Shape
--- An offset from the effect, along its angle. Default: `0`.
---@field x number
--- An offset from the effect, across its angle. Default: `0`.
---@field y number
--- Multiplies the shape or the image. Default: `"#ffffff"`.
---@field color hearth.ColorLike
--- Multiplies the colour's. Outside 0 to 1 it is clamped. Default: `1`.
---@field alpha number
--- How it is laid over what is behind. Default: `"alpha"`.
---@field blend hearth.Blend
--- Higher layers are drawn later. In one layer, shown things lie under particles. Default: `0`.
---@field layer integer
local Sprite = {}

--- Removes it. The effect's own fire burns out first.
function Sprite:stop() end

--- What `line` gives. Its options are also its fields, and can be assigned.
---@class hearth.Line
--- In pixels. Default: `4`.
---@field width number
--- The share of its width that is gone by the last point. Range: 0 to 1. Default: `0`.
---@field taper number
--- Whether the points are in the effect's own axes, or the world's. Default: `"local"`.
---@field space hearth.Space
--- Assign this to redraw it.
---@field points hearth.Points
--- What it shows. Along a line or a ribbon, "glow" is soft, other shapes are solid, and an image is stretched.
---@field shape hearth.Shape
--- An offset from the effect, along its angle. Default: `0`.
---@field x number
--- An offset from the effect, across its angle. Default: `0`.
---@field y number
--- Multiplies the shape or the image. Default: `"#ffffff"`.
---@field color hearth.ColorLike
--- Multiplies the colour's. Outside 0 to 1 it is clamped. Default: `1`.
---@field alpha number
--- How it is laid over what is behind. Default: `"alpha"`.
---@field blend hearth.Blend
--- Higher layers are drawn later. In one layer, shown things lie under particles. Default: `0`.
---@field layer integer
local Line = {}

--- Removes it.
function Line:stop() end

--- What `ribbon` gives. Its options are also its fields, and can be assigned.
---@class hearth.EffectRibbon
--- In pixels. Default: `4`.
---@field width number
--- How far back it reaches. Range: 0.001 to 60. Default: `0.5`.
---@field seconds number
--- What it shows. Along a line or a ribbon, "glow" is soft, other shapes are solid, and an image is stretched.
---@field shape hearth.Shape
--- An offset from the effect, along its angle. Default: `0`.
---@field x number
--- An offset from the effect, across its angle. Default: `0`.
---@field y number
--- Multiplies the shape or the image. Default: `"#ffffff"`.
---@field color hearth.ColorLike
--- Multiplies the colour's. Outside 0 to 1 it is clamped. Default: `1`.
---@field alpha number
--- How it is laid over what is behind. Default: `"alpha"`.
---@field blend hearth.Blend
--- Higher layers are drawn later. In one layer, shown things lie under particles. Default: `0`.
---@field layer integer
local EffectRibbon = {}

--- Lets it run out.
function EffectRibbon:stop() end

--- What `task` and `on` give.
---@class hearth.Task
local Task = {}

--- Ends the task, or removes the handler.
function Task:stop() end

--- What `fx.particles` gives.
---@class hearth.Kind

--- The `p` of `birth` and `update`. Writes persist, and a new name is a new attribute.
---@class hearth.Particle: { [string]: number }
--- Its position, in the kind's space.
---@field x number
--- Its position, in the kind's space.
---@field y number
--- Pixels per second.
---@field vx number
--- Pixels per second.
---@field vy number
--- Seconds since its birth.
---@field age number
--- The age at which it dies. 0 kills it now.
---@field life number
--- Age over life, from 0 to 1.
---@field t number
--- Its full width.
---@field size number
--- Degrees.
---@field rotation number
--- Degrees per second.
---@field spin number
--- Red, 0 to 1.
---@field r number
--- Green, 0 to 1.
---@field g number
--- Blue, 0 to 1.
---@field b number
--- 0 to 1.
---@field alpha number
--- The effect that it belongs to.
---@field effect hearth.Owner

--- `fx.owner`, and a program's `p.effect`: traced values for the state of whichever effect is using them.
---@class hearth.Owner
--- In the world.
---@field x number
--- In the world.
---@field y number
--- Degrees.
---@field angle number
--- Negative if it is mirrored.
---@field scale number

--- What the functions of `fx.area` give.
---@class hearth.Area

--- A picture. Fires and fields are images too, and go wherever one does.
---@class hearth.Image
--- In pixels.
---@field width integer
--- In pixels.
---@field height integer

--- An image that burns. Its options are also its fields. Cells count from 0.
---@class hearth.Fire: hearth.Image
--- In cells. Range: 1 to 16384.
---@field width integer
--- In cells. Range: 1 to 16384.
---@field height integer
--- How heat rises. It also sets the defaults below. Default: `"doom"`.
---@field rule "doom"|"average"|hearth.FireRule
--- The hottest value: 36 for "doom", else 255. Range: 1 to 255.
---@field peak integer
--- Heat lost by a DOOM cell that rises straight (1), or by every averaged cell (0). Fractions count. Range: 0 to 255.
---@field cooling number
--- Spread over 0 to `peak`; heat 0 is transparent. The DOOM colours, or else the HSL ramp.
---@field palette hearth.Palette
--- What feeds the bottom row: "solid" for "doom", else "random". An image is stretched over the fire, and its alpha is fuel at every step.
---@field source "solid"|"random"|"none"|hearth.Image
--- Cells to the right per row. Fractions count. Range: -100000 to 100000. Default: `0`.
---@field wind number
--- Whether the sides join. Default: `true`.
---@field wrap boolean
--- Steps per second: 27 for "doom", else 60. At 0 it steps only by hand. Range: 0 to 1000000.
---@field rate number
local Fire = {}

--- A cell's heat. Outside the fire it is 0.
---@param x number
---@param y number
---@return integer
function Fire:get(x, y) end

--- Sets a cell, to at most the peak.
---@param x number
---@param y number
---@param heat number
function Fire:set(x, y, heat) end

--- Sets every cell.
---@param heat number
function Fire:fill(heat) end

--- Heats the cells under a shape or an image, by its alpha. It never cools any.
---@param shape hearth.Shape
---@param options? hearth.StampOptions
function Fire:stamp(shape, options) end

--- Steps it now, once by default.
---@param count? integer
function Fire:step(count) end

--- An image that a program computes.
---@class hearth.Field: hearth.Image
--- In pixels.
---@field width integer
--- In pixels.
---@field height integer

--- A list of colours: `#palette` is its size, and `palette[i]` is colour i, from 1. It never changes, so each method gives a new one.
---@class hearth.Palette: { [integer]: hearth.Color }
local Palette = {}

--- The same colours, last first.
---@return hearth.Palette
function Palette:reverse() end

--- Stretched or squeezed to `size` colours.
---@param size integer
---@return hearth.Palette
function Palette:resample(size) end

--- In flat bands, at the same size.
---@param bands integer
---@return hearth.Palette
function Palette:posterize(bands) end

--- With alpha rising from nothing over the first `share` of it: 0.25 by default.
---@param share? number
---@return hearth.Palette
function Palette:fade_in(share) end

--- Moved `amount` of the way to another palette: 0.5 by default.
---@param other hearth.Palette
---@param amount? number
---@return hearth.Palette
function Palette:mix(other, amount) end

--- The colour at `t`, from 0 to 1.
---@param t number
---@return hearth.Color
function Palette:sample(t) end

--- A colour that was read back or computed. `tostring` gives `"#rrggbbaa"`.
---@class hearth.Color
--- Red, 0 to 1.
---@field r number
--- Green, 0 to 1.
---@field g number
--- Blue, 0 to 1.
---@field b number
--- Alpha, 0 to 1.
---@field a number

--- The module: `local fx = require "hearth"`.
local fx = {}

--- Declares an effect. Names are global in a world. `params` declares numbers and colours with their defaults, and may be left out.
---@param name string
---@param params table<string, any>|hearth.Body
---@param body? hearth.Body
function fx.effect(name, params, body) end

--- Declares the effect that the `hearth` command starts by itself.
---@param options hearth.SceneOptions
---@param body hearth.Body
function fx.scene(options, body) end

--- Declares a kind of particle, while the file loads. The name need only be unique in its file.
---@param name string
---@param properties? hearth.KindProperties
---@return hearth.Kind
function fx.particles(name, properties) end

--- An image that burns.
---@param options hearth.FireOptions
---@return hearth.Fire
function fx.fire(options) end

--- An image that a program computes for each pixel.
---@param options hearth.FieldOptions
---@param program hearth.FieldProgram
---@return hearth.Field
function fx.field(options, program) end

--- A PNG, by its path from this file.
---@param path string
---@return hearth.Image
function fx.image(path) end

--- Stands for the live value of the effect's param, in a kind, an emitter, a shown thing, a fire or a program. It takes arithmetic, and a colour has `.r`, `.g`, `.b` and `.a`.
---@param name string
---@return any
function fx.param(name) end

--- Waits that long, or with no argument for one update. Gives the time that passed.
---@param seconds? number
---@return number
function fx.wait(seconds) end

--- Moves an object's numbers and colours to new values, and waits until it is done.
---@param object any
---@param seconds number
---@param fields table<string, any>
---@param ease? hearth.Ease
function fx.tween(object, seconds, fields, ease) end

--- A colour from channels between 0 and 1, which may be params.
---@param r number
---@param g number
---@param b number
---@param a? number
---@return hearth.Color
function fx.rgb(r, g, b, a) end

--- A colour from a hue in degrees; the rest are 0 to 1.
---@param hue number
---@param saturation number
---@param lightness number
---@param a? number
---@return hearth.Color
function fx.hsl(hue, saturation, lightness, a) end

--- Any colour, as one whose channels can be read.
---@param color hearth.ColorLike
---@return hearth.Color
function fx.color(color) end

--- Builds palettes.
fx.palette = {}

--- Runs through evenly spaced colours, or through `{ t, colour }` stops.
---@param stops hearth.ColorCurve
---@param options? hearth.GradientOptions
---@return hearth.Palette
function fx.palette.gradient(stops, options) end

--- Reads GIMP .gpl, JASC .pal, Paint.NET .txt, .hex or a PNG strip, from beside the script. Saving that file reloads the script.
---@param path string
---@return hearth.Palette
function fx.palette.load(path) end

--- A ramp of hue and lightness. With no options, the classic fire ramp.
---@param options? hearth.HslOptions
---@return hearth.Palette
function fx.palette.hsl(options) end

--- One curve of straight segments for each channel.
---@param curves hearth.ChannelCurves
---@param size? integer
---@return hearth.Palette
function fx.palette.channels(curves, size) end

--- The 37 colours of the DOOM fire, or their interpolation.
---@param size? integer
---@return hearth.Palette
function fx.palette.doom(size) end

--- A body heated from black, between two temperatures in kelvin: 900 and 6500 by default.
---@param from? number
---@param to? number
---@param size? integer
---@return hearth.Palette
function fx.palette.blackbody(from, to, size) end

--- Where particles are born. Each area is centred on the emitter, and turns with its effect.
fx.area = {}

--- Anywhere in a rectangle.
---@param width number
---@param height? number
---@return hearth.Area
function fx.area.box(width, height) end

--- Anywhere in a disc.
---@param radius number
---@return hearth.Area
function fx.area.circle(radius) end

--- On a circle, or between two.
---@param radius number
---@param outer? number
---@return hearth.Area
function fx.area.ring(radius, outer) end

--- Between two points. With one argument, on a level line of that length.
---@param x1 number
---@param y1? number
---@param x2? number
---@param y2? number
---@return hearth.Area
function fx.area.line(x1, y1, x2, y2) end

--- On an image, as often as each pixel is opaque. On a fire, as often as each cell is hot.
---@param image hearth.Image
---@param options? hearth.ImageAreaOptions
---@return hearth.Area
function fx.area.image(image, options) end

--- Works on traced values and on plain numbers alike.
fx.math = {}

--- Of radians.
---@param x number
---@return number
function fx.math.sin(x) end

--- Of radians.
---@param x number
---@return number
function fx.math.cos(x) end

--- The angle of (x, y), in radians.
---@param y number
---@param x? number
---@return number
function fx.math.atan(y, x) end

--- The square root.
---@param x number
---@return number
function fx.math.sqrt(x) end

--- e to the power x.
---@param x number
---@return number
function fx.math.exp(x) end

--- The natural logarithm.
---@param x number
---@return number
function fx.math.log(x) end

--- Without its sign.
---@param x number
---@return number
function fx.math.abs(x) end

--- Rounded down.
---@param x number
---@return number
function fx.math.floor(x) end

--- x - floor(x).
---@param x number
---@return number
function fx.math.fract(x) end

--- The least.
---@param x number
---@param ... number
---@return number
function fx.math.min(x, ...) end

--- The greatest.
---@param x number
---@param ... number
---@return number
function fx.math.max(x, ...) end

--- Kept between two bounds: 0 and 1 by default.
---@param x number
---@param low? number
---@param high? number
---@return number
function fx.math.clamp(x, low, high) end

--- a + (b - a) t.
---@param a number
---@param b number
---@param t number
---@return number
function fx.math.mix(a, b, t) end

--- 0 below the edge, else 1.
---@param edge number
---@param x number
---@return number
function fx.math.step(edge, x) end

--- A smooth rise from 0 at `from` to 1 at `to`.
---@param from number
---@param to number
---@param x number
---@return number
function fx.math.smoothstep(from, to, x) end

--- 1 if a < b, else 0.
---@param a number
---@param b number
---@return number
function fx.math.less(a, b) end

--- `yes` unless the condition is 0 or false. This is a program's `if`.
---@param condition number|boolean
---@param yes number
---@param no number
---@return number
function fx.math.select(condition, yes, no) end

--- Between the two; with one argument from 0, and with none from 0 to 1. Each call is its own draw.
---@param low? number
---@param high? number
---@return number
function fx.math.random(low, high) end

--- Smooth value noise, from 0 to 1.
---@param x number
---@param y? number
---@param options? hearth.NoiseOptions
---@return number
function fx.math.noise(x, y, options) end

--- The distance to the nearest of one point in each cell, at most 1.
---@param x number
---@param y? number
---@param options? hearth.NoiseOptions
---@return number
function fx.math.voronoi(x, y, options) end

--- The x and y of a swirling flow, whose speed is about 1.
---@param x number
---@param y? number
---@param options? hearth.NoiseOptions
---@return number, number
function fx.math.curl(x, y, options) end

--- 1 inside an ellipse about (0.5, 0.5), and 0 outside. In a field its edge is one pixel soft.
---@param u number
---@param v number
---@param width? number
---@param height? number
---@param softness? number
---@return number
function fx.math.ellipse(u, v, width, height, softness) end

--- floor(x steps) / steps.
---@param x number
---@param steps number
---@return number
function fx.math.posterize(x, steps) end

--- An easing curve at `t`, from 0 to 1.
---@param ease hearth.Ease
---@param t number
---@return number
function fx.math.ease(ease, t) end

--- Reads a curve or a palette at `t`, or an image at (t, v), all from 0 to 1. A colour comes as r, g, b, a.
---@param source hearth.Curve|hearth.ColorCurve|hearth.Palette|hearth.Image
---@param t number
---@param v? number
---@return number, number, number, number
function fx.math.sample(source, t, v) end

---@type hearth.Owner
fx.owner = nil

return fx
