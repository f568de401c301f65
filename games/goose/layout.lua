-- Chooses the board's path, and lays it out.
local boxes = require("marelle.layout")
local map = require("paths.map")

---@class Cell: Box
---@field outline number[] a polygon
---@field radii number[]
---@field inside Box the space for what the square shows
---@field seam? number[] its edge with the next square

---@class Layout
---@field cells table<integer, Cell> by square, from 0
---@field side number about the size of a square
---@field bay? Box the space left for the title and the centrepiece
---@field runs? Box[] the straights of a ribbon
---@field road? number[] the line through stones
---@field frame? Box where the teacher's picture lies
---@field places? MapPlace[] what holds the road on that picture

---@type table<string, fun(length: integer, area: Box): Layout?>
local PATHS = {
  spiral = require("paths.spiral"),
  snake = require("paths.snake"),
  loop = require("paths.loop"),
  trail = require("paths.trail"),
}
---A scenery's own path gives way to the spiral, which packs best, when its squares would be smaller than this.
local SMALLEST_FOR_A_SCENERY = 82
local TITLE_H = 48

local track_layout = {}

---@return boolean
local function has_places()
  for _, square in ipairs(board.squares) do
    if square.x then
      return true
    end
  end
  return false
end

---@param area Box
---@return Layout
local function on_the_map(area)
  local frame = boxes.inset(area, 0)
  local title = screen.purpose == "print" and boxes.cut(frame, "top", TITLE_H, 16) or nil
  local w, h = draw.measure_picture(board.options.background)
  if w and h then
    local scale = math.min(frame.w / w, frame.h / h)
    frame = boxes.inset(frame, (frame.w - w * scale) / 2, (frame.h - h * scale) / 2)
  end
  local layout = map(board.options.length, frame, board.squares)
  layout.bay = title
  return layout
end

---Whether the track has to keep the shape of the teacher's picture.
---@return boolean
function track_layout.is_on_a_picture()
  return has_places() or board.options.background ~= nil
end

---@param area Box
---@param own_path string the scenery's
---@return Layout
function track_layout.of(area, own_path)
  if has_places() or (board.options.background and not board.options.path) then
    return on_the_map(area)
  end
  local length = board.options.length
  -- Rows suit a track that is as narrow as a phone.
  local tall = screen.upright and area.h > area.w and PATHS.snake(length, area)
  if tall then
    return tall
  end
  local layout = PATHS[board.options.path or own_path](length, area)
  if not layout or (not board.options.path and layout.side < SMALLEST_FOR_A_SCENERY) then
    layout = PATHS.spiral(length, area) --[[@as Layout]]
  end
  layout.frame = board.options.background and area or nil
  return layout
end

return track_layout
