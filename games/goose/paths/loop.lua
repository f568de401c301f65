-- Once round the edge, to finish beside the start. A long track dips into the middle on its way.
local ribbon = require("paths.ribbon")

local GAP = 20
---The middle stays this many squares wide.
local LEAST_BAY = 3.2

---@param area Box
---@param side number
---@param dips integer
---@return Plan?
local function plan(area, side, dips)
  local pitch = side + GAP
  local bay = { x = area.x + pitch, y = area.y + pitch, w = area.w - 2 * (1 + dips) * pitch, h = area.h - 2 * pitch }
  if bay.w < LEAST_BAY * side then
    return nil
  end
  local left, right = area.x + side / 2, area.x + area.w - side / 2
  local top, bottom = area.y + side / 2, area.y + area.h - side / 2
  local corners = { { x = left, y = bottom }, { x = right, y = bottom }, { x = right, y = top } }
  for dip = 1, dips do
    local x = right - (2 * dip - 1) * pitch
    table.insert(corners, { x = x, y = top })
    table.insert(corners, { x = x, y = bottom - pitch })
    table.insert(corners, { x = x - pitch, y = bottom - pitch })
    table.insert(corners, { x = x - pitch, y = top })
  end
  table.insert(corners, { x = left, y = top })
  table.insert(corners, { x = left, y = bottom - pitch })
  return { corners = corners, bay = bay }
end

---@param length integer
---@param area Box
---@return Layout?
return function(length, area)
  return ribbon.widest(length, function(side, dips)
    return plan(area, side, dips)
  end)
end
