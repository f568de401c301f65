-- Rows that run back and forth from the bottom. The top ones are short, and leave a bay in a corner.
local ribbon = require("paths.ribbon")

local GAP = 14
local BAY_SHARE = 0.38
local LEAST_BAY_H = 190

---@param area Box
---@param side number
---@param rows integer
---@return Plan?
local function plan(area, side, rows)
  local pitch = (area.h - side) / (rows - 1)
  if pitch < side + GAP then
    return nil
  end
  local short_rows = math.min(math.ceil(LEAST_BAY_H / pitch), rows - 2)
  local long_rows = rows - short_rows
  local bay_w = area.w * BAY_SHARE
  local bay_is_left = long_rows % 2 == 1
  local corners = {}
  for row = 0, rows - 1 do
    local left, right = area.x + side / 2, area.x + area.w - side / 2
    if row >= long_rows and bay_is_left then
      left = left + bay_w
    elseif row >= long_rows then
      right = right - bay_w
    end
    local y = area.y + area.h - side / 2 - row * pitch
    table.insert(corners, { x = row % 2 == 0 and left or right, y = y })
    table.insert(corners, { x = row % 2 == 0 and right or left, y = y })
  end
  local x = bay_is_left and area.x or area.x + area.w - bay_w + GAP
  return { corners = corners, bay = { x = x, y = area.y, w = bay_w - GAP, h = short_rows * pitch - GAP } }
end

---@param length integer
---@param area Box
---@return Layout?
return function(length, area)
  return ribbon.widest(length, function(side, folds)
    return plan(area, side, 3 + folds)
  end)
end
