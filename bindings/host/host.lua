---@meta hearth.host
-- Drives worlds from a game's own Lua. Each function acts as its namesake in hearth/hearth.h.

---@class hearth.host
---@field version string
local host = {}

---@class hearth.host.Options
---@field seed? integer 1 by default.
---@field hot_reload? boolean Whether `update` watches the loaded files. It does by default.
---@field max_particles? integer
---@field max_effects? integer
---@field max_memory? integer Bytes.

---@class hearth.host.View
---@field x? number The world position at the picture's centre. By default, (0, 0) is at its top left.
---@field y? number
---@field zoom? number
---@field rotation? number Degrees.
---@field first_layer? integer
---@field last_layer? integer
---@field background? string Transparent by default.

---@class hearth.host.Stats
---@field time number
---@field effects integer
---@field particles integer
---@field dropped integer
---@field memory integer
---@field errors integer
---@field loads integer

---@alias hearth.host.Params table<string, number|string> Colours are texts such as "#ff8000".

---@class hearth.host.World
local World = {}

--- The same effect is always the same value, so it can be compared, or be a key.
---@class hearth.host.Effect
local Effect = {}

---@param options? hearth.host.Options
---@return hearth.host.World
function host.create(options) end

---@param path string
---@return true?, string? error
function World:load(path) end

---@return true?, string? error
function World:reload() end

---@param name string
---@param x? number
---@param y? number
---@param params? hearth.host.Params
---@return hearth.host.Effect?, string? error
function World:spawn(name, x, y, params) end

---@return hearth.host.Effect?, string? error
function World:spawn_scene() end

---@param dt number Seconds.
function World:update(dt) end

--- Takes the waiting signals, and "finished".
---@return fun(): hearth.host.Effect, string, ...
function World:events() end

--- Takes what has been logged, with its level. Only the latest 256 messages wait.
---@return fun(): string, "print"|"info"|"error"
function World:messages() end

---@return table<string, hearth.host.Params> effects Each name, with its params' defaults.
function World:effects() end

---@return hearth.host.Stats
function World:stats() end

---@param width integer
---@param height integer
---@param view? hearth.host.View
---@return string pixels Premultiplied R, G, B and A bytes, top row first.
function World:render(width, height, view) end

function World:clear() end

--- Frees it now, rather than when it is collected. `<close>` does the same.
function World:close() end

---@param params hearth.host.Params
function Effect:set(params) end

---@param x number
---@param y number
---@param angle? number 0 by default.
function Effect:move(x, y, angle) end

---@param x number
---@param y number
---@param angle? number 0 by default.
function Effect:teleport(x, y, angle) end

---@param scale number
function Effect:set_scale(scale) end

---@param time_scale number
function Effect:set_time_scale(time_scale) end

---@param seed integer
function Effect:set_seed(seed) end

---@param event string
---@param ... number|string|boolean
function Effect:send(event, ...) end

---@return boolean
function Effect:is_alive() end

---@return integer x, integer y, integer width, integer height
function Effect:bounds() end

function Effect:stop() end

function Effect:kill() end

return host
