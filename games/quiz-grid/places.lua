-- Where the headings and the tiles lie, on screen and on paper.
local layout = require("marelle.layout")

local places = {}

---A pupil calls a column by its topic, or by a letter if it has none.
---@param state State
---@param column integer
---@return string
function places.heading(state, column)
  local topic = state.topics[column]
  if not topic then
    return string.char(string.byte("A") + column - 1)
  end
  return text.upper(text.sub(topic, 1, 1)) .. text.sub(topic, 2)
end

---A phone has each topic across, under its heading.
---@param state State
---@param box Box
---@param topics integer
---@param tiles_each integer
---@return Box[] headings
---@return Box[] tiles
local function in_rows(state, box, topics, tiles_each)
  local headings, cells = {}, {}
  for topic, band in ipairs(layout.grid(box, 1, topics, 6)) do
    headings[topic] = layout.cut(band, "top", math.min(band.h * 0.3, 44))
    cells[topic] = layout.grid(band, tiles_each, 1, 8)
  end
  local tiles = {}
  for index, tile in ipairs(state.tiles) do
    tiles[index] = cells[tile.column][tile.row]
  end
  return headings, tiles
end

---@param state State
---@param box Box
---@param gap number
---@return Box[] headings
---@return Box[] tiles
function places.of(state, box, gap)
  local columns = 1
  local rows = 1
  for _, tile in ipairs(state.tiles) do
    columns = math.max(columns, tile.column)
    rows = math.max(rows, tile.row)
  end
  if screen.upright then
    return in_rows(state, box, columns, rows)
  end
  local headings = layout.grid(layout.cut(box, "top", 84, gap), columns, 1, gap)
  local cells = layout.grid(box, columns, rows, gap)
  local tiles = {}
  for index, tile in ipairs(state.tiles) do
    tiles[index] = cells[(tile.row - 1) * columns + tile.column]
  end
  return headings, tiles
end

return places
