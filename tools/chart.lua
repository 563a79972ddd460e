-- Draws the first table of docs/performance.md as an SVG chart: lua5.4 chart.lua < PAGE > CHART.
-- Its columns are the work, Hearth's time, the baseline, the ratios on each set, and the target.

local LEFT, WIDTH, ROW, TOP, MOST = 300, 860, 34, 52, 100
local COLORS, SETS = { "#ff9030", "#b8501c" }, { "AVX-512", "AVX2" }

---@class ChartRow
---@field work string
---@field baseline string
---@field ratios number[]
---@field target? number

---@return ChartRow[]
local function read_rows()
  local rows = {}
  for line in io.lines() do
    local work, baseline, best, avx2, target = line:match("^| (.-) |.-| (.-):.-| ([%d.]+)x / ([%d.]+)x |(.*)")
    if work then
      local ratios = { tonumber(best), tonumber(avx2) }
      rows[#rows + 1] = { work = work, baseline = baseline, ratios = ratios, target = tonumber(target:match("[%d.]+")) }
    elseif #rows > 0 then
      break
    end
  end
  return rows
end

--- The scale is logarithmic, from 1 to MOST.
---@param ratio number
---@return number
local function x_of(ratio)
  return LEFT + math.log(ratio, MOST) * (WIDTH - LEFT - 30)
end

---@param x number
---@param y number
---@param words string
---@param attributes? string
local function text(x, y, words, attributes)
  print(('<text x="%.0f" y="%.0f" %s>%s</text>'):format(x, y, attributes or "", (words:gsub("[<&]", ""))))
end

---@param x number
---@param y number
---@param width number
---@param height number
---@param color string
local function box(x, y, width, height, color)
  print(('<rect x="%.0f" y="%.0f" width="%.0f" height="%.0f" fill="%s"/>'):format(x, y, width, height, color))
end

---@param row ChartRow
---@param y number
local function draw_row(row, y)
  text(LEFT - 12, y + 10, row.work, 'text-anchor="end"')
  text(LEFT - 12, y + 23, "beside " .. row.baseline, 'text-anchor="end" font-size="11" fill="#908880"')
  for set, ratio in ipairs(row.ratios) do box(LEFT, y + 12 * (set - 1), x_of(ratio) - LEFT, 11, COLORS[set]) end
  if row.target then box(x_of(row.target) - 1, y - 2, 2, 27, "#ffffff") end
  text(x_of(math.max(row.target or 1, table.unpack(row.ratios))) + 8, y + 16, ("%gx"):format(row.ratios[1]))
end

local rows = read_rows()
local bottom = TOP + ROW * #rows
print(('<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13" %s>')
  :format(WIDTH, bottom + 28, 'fill="#e8e0d8"'))
box(0, 0, WIDTH, bottom + 28, "#0d0d12")
text(LEFT - 12, 28, "Times as fast", 'text-anchor="end" font-size="16" font-weight="bold"')
for set, name in ipairs(SETS) do
  box(LEFT + 110 * (set - 1), 18, 18, 11, COLORS[set])
  text(LEFT + 110 * (set - 1) + 25, 28, name)
end
box(LEFT + 210, 15, 2, 17, "#ffffff")
text(LEFT + 220, 28, "target")
for _, ratio in ipairs({ 1, 2, 5, 10, 20, 50, MOST }) do
  box(x_of(ratio), TOP - 6, 1, bottom - TOP + 4, "#2c2c34")
  text(x_of(ratio), bottom + 14, ratio .. "x", 'text-anchor="middle" font-size="11" fill="#908880"')
end
for i, row in ipairs(rows) do draw_row(row, TOP + ROW * (i - 1)) end
print("</svg>")
