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

---A board that has grown goes on past its last place in the same way, if there is room.
---@param length integer
---@param last MapPlace
---@param before MapPlace
---@return MapPlace
local function finish_after(length, last, before)
  local share = (length - last.key) / (last.key - before.key)
  local x, y = last.x + (last.x - before.x) * share, last.y + (last.y - before.y) * share
  if x < 0 or x > 1 or y < 0 or y > 1 then
    return far_from(length, last)
  end
  return { key = length, x = x, y = y }
end

---A board that has been shortened stops on its way to the first place that is past its end.
---@param length integer
---@param frame Box
---@param squares Square[]
---@return MapPlace[]
local function places_of(length, frame, squares)
  local places = {}
  for _, square in ipairs(squares) do
    if square.x and square.at >= 0 then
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
  while #places > 1 and places[#places - 1].key >= length do
    table.remove(places)
  end
  local last, before = places[#places], places[#places - 1]
  if not before then
    table.insert(places, far_from(length, last))
  elseif last.key ~= length then
    places[last.key > length and #places or #places + 1] = finish_after(length, last, before)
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
  local strides = {}
  for index, place in ipairs(places) do
    local to = { x = frame.x + place.x * frame.w, y = frame.y + place.y * frame.h }
    local from = road[index - 1] or to
    local steps = index > 1 and place.key - places[index - 1].key or 1
    for step = 1, steps do
      local share = step / steps
      centres[place.key - steps + step] = { x = from.x + (to.x - from.x) * share, y = from.y + (to.y - from.y) * share }
      table.insert(strides, math.sqrt((to.x - from.x) ^ 2 + (to.y - from.y) ^ 2) / steps)
    end
    road[index] = to
  end
  -- A few squares that are close together do not shrink all the others.
  table.sort(strides)
  local side = math.max(SMALLEST, math.min(strides[2 + length // 5] - 4, LARGEST))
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
