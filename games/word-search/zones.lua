-- On a phone a letter is smaller than a finger. The grid then has fewer zones than letters, and a line between two
-- zones finds a word whose ends lie in them.
local lines = require("lines")

local zones = { ACROSS = 7 }

---Whether any part of the cell lies in the zone. Zones are numbered row by row, as cells are.
---@param size integer
---@param cell integer
---@param zone integer
---@return boolean
local function touches(size, cell, zone)
  local column, row = lines.place(size, cell)
  local zone_column, zone_row = lines.place(zones.ACROSS, zone)
  local function overlap(place, zone_place)
    return (place + 1) * zones.ACROSS > zone_place * size and place * zones.ACROSS < (zone_place + 1) * size
  end
  return overlap(column, zone_column) and overlap(row, zone_row)
end

---@param size integer
---@param zone integer
---@return integer cell
local function middle_of(size, zone)
  local column, row = lines.place(zones.ACROSS, zone)
  local function cell_at(place)
    return (2 * place + 1) * size // (2 * zones.ACROSS)
  end
  return cell_at(row) * size + cell_at(column) + 1
end

---Returns the line of cells that a line between two zones stands for: a hidden word's, if it can be one.
---@param grid Grid
---@param line { from: integer, to: integer }
---@return { from: integer, to: integer }
function zones.line_meant(grid, line)
  local function joins(first, last)
    return touches(grid.size, first, line.from) and touches(grid.size, last, line.to)
  end
  for _, word in ipairs(grid.words) do
    if not word.owner and (joins(word.from, word.to) or joins(word.to, word.from)) then
      return { from = word.from, to = word.to }
    end
  end
  return { from = middle_of(grid.size, line.from), to = middle_of(grid.size, line.to) }
end

return zones
