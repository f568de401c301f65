-- Where the headings and the tiles lie, on screen and on paper.
local layout = require("marelle.layout")

local places = {}

---What a pupil calls a column by.
---@param state State
---@param column integer
---@return string
function places.heading(state, column)
  local topic = state.topics[column]
  return topic and text.upper(text.sub(topic, 1, 1)) .. text.sub(topic, 2) or string.char(64 + column)
end

---@param state State
---@param box Box
---@param gap number
---@return Box[] headings
---@return Box[] tiles
function places.of(state, box, gap)
  local columns, rows = 1, 1
  for _, tile in ipairs(state.tiles) do
    columns, rows = math.max(columns, tile.column), math.max(rows, tile.row)
  end
  local headings = layout.grid(layout.cut(box, "top", 84, gap), columns, 1, gap)
  local cells, tiles = layout.grid(box, columns, rows, gap), {}
  for index, tile in ipairs(state.tiles) do
    tiles[index] = cells[(tile.row - 1) * columns + tile.column]
  end
  return headings, tiles
end

return places
