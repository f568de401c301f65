-- Stones on the teacher's own picture. Those with a place lie there, and the others line up between them.
local stones = require("paths.stones")

local SMALLEST = 56
local LARGEST = 92
local MARGIN = 0.08

---Until a square is placed, the track runs back and forth over the whole picture.
---@param length integer
---@param frame Box
---@return MapPlace[]
local function first_places(length, frame)
  local rows = math.max(2, math.floor(math.sqrt((length + 1) * frame.h / frame.w)))
  local in_a_row = length // rows + 1
  local places = {}
  local function add(at)
    local row, column = at // in_a_row, at % in_a_row
    local across = (row % 2 == 0 and column or in_a_row - 1 - column) / (in_a_row - 1)
    local up = row / (length // in_a_row)
    table.insert(places, { key = at, x = MARGIN + across * (1 - 2 * MARGIN), y = 1 - MARGIN - up * (1 - 2 * MARGIN) })
  end
  for at = 0, length do
    if at == length or at % in_a_row == 0 or (at + 1) % in_a_row == 0 then
      add(at)
    end
  end
  return places
end

---An end with no place goes to the corner that is farthest from its neighbour.
---@param key integer
---@param neighbour MapPlace
---@return MapPlace
local function far_from(key, neighbour)
  return { key = key, x = neighbour.x < 0.5 and 1 - MARGIN or MARGIN, y = neighbour.y < 0.5 and 1 - MARGIN or MARGIN }
end

---@param length integer
---@param frame Box
---@param squares Square[]
---@return MapPlace[]
local function places_of(length, frame, squares)
  local places = {}
  for _, square in ipairs(squares) do
    if square.x and square.at >= 0 and square.at <= length then
      table.insert(places, { key = square.at, x = square.x, y = square.y })
    end
  end
  if #places == 0 then
    return first_places(length, frame)
  end
  table.sort(places, function(a, b)
    return a.key < b.key
  end)
  if places[1].key > 0 then
    table.insert(places, 1, far_from(0, places[1]))
  end
  if places[#places].key < length then
    table.insert(places, far_from(length, places[#places]))
  end
  return places
end

---@param length integer
---@param frame Box where the picture lies
---@param squares Square[]
---@return Layout
return function(length, frame, squares)
  local places = places_of(length, frame, squares)
  local centres = {}
  local road = {}
  local closest = LARGEST + 4
  for index, place in ipairs(places) do
    local to = { x = frame.x + place.x * frame.w, y = frame.y + place.y * frame.h }
    local from = road[index - 1] or to
    local steps = index > 1 and place.key - places[index - 1].key or 1
    for step = 1, steps do
      local share = step / steps
      centres[place.key - steps + step] = { x = from.x + (to.x - from.x) * share, y = from.y + (to.y - from.y) * share }
    end
    if index > 1 then
      closest = math.min(closest, math.sqrt((to.x - from.x) ^ 2 + (to.y - from.y) ^ 2) / steps)
    end
    road[index] = to
  end
  local side = math.max(SMALLEST, closest - 4)
  -- A stone on the picture's edge must still be whole.
  local reach = side / 2 - 14
  for at = 0, length do
    local centre = centres[at]
    centre.x = math.max(frame.x + reach, math.min(centre.x, frame.x + frame.w - reach))
    centre.y = math.max(frame.y + reach, math.min(centre.y, frame.y + frame.h - reach))
  end
  local layout = stones(centres, side, road)
  layout.frame = frame
  layout.places = places
  return layout
end
