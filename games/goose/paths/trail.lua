-- Stones along a road that winds up and down, and ducks under a bay on its way.
local stones = require("paths.stones")

local LARGEST = 124
local FEWEST_COLUMNS = 5
local GAP = 16
local SWAY = 11
local WAVE = 58
local BAY_H = 235
---Stones are this many of their own widths apart along the road, which keeps them from touching on a bend.
local SPACING = 1.14
local STEP = 28

---@class Winding
---@field columns integer
---@field pitch number
---@field first_low integer the first column that stops short, under the bay
---@field last_low integer

---@param area Box
---@param side number
---@param columns integer
---@return Winding winding
---@return number length of the road
local function wind(area, side, columns)
  local pitch = (area.w - side - 2 * SWAY) / (columns - 1)
  local low_pairs = pitch < 105 and 2 or 1
  local first_low = math.max(3, (columns // 2 - low_pairs) // 2 * 2 + 1)
  local length = columns * (area.h - side) + (columns - 1) * (math.pi / 2 - 1) * pitch - 2 * low_pairs * BAY_H
  return { columns = columns, pitch = pitch, first_low = first_low, last_low = first_low + 2 * low_pairs - 1 }, length
end

---@param area Box
---@param side number
---@param winding Winding
---@return Point[]
local function road_of(area, side, winding)
  local road = {}
  local radius = winding.pitch / 2
  local function add(x, y)
    table.insert(road, { x = x + SWAY * math.sin((y - area.y) / WAVE), y = y })
  end
  local bottom = area.y + area.h - side / 2
  local y = bottom
  for column = 1, winding.columns do
    local x = area.x + side / 2 + SWAY + (column - 1) * winding.pitch
    local is_low = column >= winding.first_low and column <= winding.last_low
    local top = area.y + side / 2 + (is_low and BAY_H or 0)
    local down = column % 2 == 0 and 1 or -1
    local turns = column < winding.columns
    local last_y = (down > 0 and bottom or top) - (turns and down * radius or 0)
    local steps = math.max(1, math.ceil(math.abs(last_y - y) / STEP))
    for step = 0, steps do
      add(x, y + (last_y - y) * step / steps)
    end
    for step = 1, turns and 7 or 0 do
      local angle = math.pi * step / 8
      add(x + radius * (1 - math.cos(angle)), last_y + down * radius * math.sin(angle))
    end
    y = last_y
  end
  return road
end

---@param road Point[]
---@param length integer
---@return table<integer, Point>
local function spread_along(road, length)
  local reached = { 0 }
  for index = 2, #road do
    local from, to = road[index - 1], road[index]
    reached[index] = reached[index - 1] + math.sqrt((to.x - from.x) ^ 2 + (to.y - from.y) ^ 2)
  end
  local centres = {}
  local index = 2
  for at = 0, length do
    local distance = reached[#road] * at / length
    while index < #road and reached[index] < distance do
      index = index + 1
    end
    local from, to = road[index - 1], road[index]
    local share = (distance - reached[index - 1]) / (reached[index] - reached[index - 1])
    centres[at] = { x = from.x + (to.x - from.x) * share, y = from.y + (to.y - from.y) * share }
  end
  return centres
end

---@param centres table<integer, Point>
---@param side number
---@return boolean
local function are_apart(centres, side)
  for at = 1, #centres do
    if (centres[at].x - centres[at - 1].x) ^ 2 + (centres[at].y - centres[at - 1].y) ^ 2 < (side + 3) ^ 2 then
      return false
    end
  end
  return true
end

---@param length integer
---@param area Box
---@return Layout?
return function(length, area)
  for side = LARGEST, 30, -2 do
    for columns = FEWEST_COLUMNS, math.floor((area.w - side - 2 * SWAY) / (side + GAP)) + 1 do
      local winding, road_length = wind(area, side, columns)
      local road = road_length >= length * side * SPACING and road_of(area, side, winding)
      local centres = road and spread_along(road, length)
      if road and centres and are_apart(centres, side) then
        local layout = stones(centres, side, road)
        local x = area.x + side + 2 * SWAY + (winding.first_low - 2) * winding.pitch
        local w = (winding.last_low - winding.first_low + 2) * winding.pitch - side - 2 * SWAY
        layout.bay = { x = x, y = area.y, w = w, h = BAY_H - GAP / 2 }
        return layout
      end
    end
  end
end
