-- Capital letters made of straight strokes: as lines to show, or as an image to burn or dissolve.
local fx = require "hearth"
local m = fx.math

local lettering = {}

-- Each pair of digits is a point on a grid 4 wide and 6 tall, and a space lifts the pen.
local GLYPHS = {
  A = "060110304146 0444", B = "03334241300006364544 3344", C = "4130100105163645",
  D = "2000063645413020", E = "40000646 0333", F = "400006 0333", G = "41301001051636454323",
  H = "0006 4046 0343", I = "1030 2026 1636", J = "4045361605", K = "0006 40130313 1346",
  L = "000646", M = "0600234046", N = "06004640", O = "20100105163645413020", P = "06003041423303",
  Q = "20100105163645413020 2446", R = "06003041423303 2346", S = "413010010213334445361605",
  T = "0040 2026", U = "000516364540", V = "002640", W = "0006234640", X = "0046 4006",
  Y = "002340 2326", Z = "00400646", ["-"] = "1333", ["+"] = "1333 2224", ["/"] = "0640",
  ["0"] = "20100105163645413020 1432", ["1"] = "112026 1636", ["2"] = "01103041420646",
  ["3"] = "01103041423323 334445361605", ["4"] = "36300444", ["5"] = "400003334445361605",
  ["6"] = "30100105163645443303", ["7"] = "004016", ["9"] = "16364541301001021343",
  ["8"] = "2010010213334445361605041333424130 3020", ["."] = "2526",
}
local ADVANCE, HEIGHT = 6, 6

---@alias lettering.Stroke number[][]

--- The strokes of a text, in grid units from its top left, and its width.
---@param text string
---@return lettering.Stroke[], number
local function strokes_of(text)
  local strokes = {}
  for i = 1, #text do
    for word in (GLYPHS[text:sub(i, i):upper()] or ""):gmatch("%d+") do
      local points = {}
      for x, y in word:gmatch("(%d)(%d)") do
        points[#points + 1] = { tonumber(x) + (i - 1) * ADVANCE, tonumber(y) }
      end
      strokes[#strokes + 1] = points
    end
  end
  return strokes, #text * ADVANCE - 2
end

---@class lettering.Style
---@field size? number The height of a letter, in pixels: 12 by default.
---@field color? hearth.ColorLike
---@field align? number 0 puts the text's left at x, 0.5 its middle, and 1 its right.
---@field layer? integer

--- Shows a text with its middle at height y. Stop what this gives to remove it.
---@param effect hearth.Effect
---@param text string
---@param x number
---@param y number
---@param style? lettering.Style
---@return { stop: fun() }
function lettering.show(effect, text, x, y, style)
  style = style or {}
  local strokes, width = strokes_of(text)
  local unit = (style.size or 12) / HEIGHT
  local lines = {}
  for i, points in ipairs(strokes) do
    for _, point in ipairs(points) do
      point[1], point[2] = (point[1] - width * (style.align or 0)) * unit, (point[2] - HEIGHT / 2) * unit
    end
    lines[i] = effect:line(points, {
      x = x, y = y, width = unit * 0.7, color = style.color or "#d8d0c4", layer = style.layer or 10,
    })
  end
  return { stop = function() for _, line in ipairs(lines) do line:stop() end end }
end

--- The square of the distance from (x, y) to the segment between two points.
---@param x number
---@param y number
---@param from number[]
---@param to number[]
---@return number
local function distance_squared(x, y, from, to)
  local run_x, run_y, dx, dy = to[1] - from[1], to[2] - from[2], x - from[1], y - from[2]
  local length = run_x ^ 2 + run_y ^ 2
  local along = m.clamp(dx * (run_x / length) + dy * (run_y / length))
  return (dx - along * run_x) ^ 2 + (dy - along * run_y) ^ 2
end

--- A short text as a white image, with a margin of a sixth of a letter's height.
---@param text string
---@param size integer The height of a letter, in pixels.
---@param weight? number The width of a stroke, as a share of that: 0.17 by default.
---@return hearth.Field
function lettering.image(text, size, weight)
  local strokes, width = strokes_of(text)
  local unit = size / HEIGHT
  local options = { width = math.ceil((width + 2) * unit), height = math.ceil((HEIGHT + 2) * unit) }
  return fx.field(options, function(u, v)
    local x, y, nearest = u * (options.width / unit) - 1, v * (options.height / unit) - 1, 100
    for _, points in ipairs(strokes) do
      for i = 2, #points do nearest = m.min(nearest, distance_squared(x, y, points[i - 1], points[i])) end
    end
    return ((weight or 0.17) * HEIGHT / 2 - m.sqrt(nearest)) * unit + 0.5
  end)
end

return lettering
