-- A track as round stones along a road.

---@alias Point { x: number, y: number }

---@param centres table<integer, Point> by square, from 0
---@param side number
---@param road Point[]
---@return Layout
return function(centres, side, road)
  local cells = {}
  local radius = side / 2
  for at = 0, #centres do
    local x, y = centres[at].x - radius, centres[at].y - radius
    cells[at] = {
      x = x,
      y = y,
      w = side,
      h = side,
      outline = { x, y, x + side, y, x + side, y + side, x, y + side },
      radii = { radius, radius, radius, radius },
      inside = { x = x + side * 0.08, y = y + side * 0.08, w = side * 0.84, h = side * 0.84 },
    }
  end
  local line = {}
  for _, point in ipairs(road) do
    table.insert(line, point.x)
    table.insert(line, point.y)
  end
  return { cells = cells, side = side, road = line }
end
