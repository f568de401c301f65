-- A track as one ribbon of squares that touch, and that turns at right angles.
local ribbon = {}

---@class Bend: Box
---@field at integer the square that lies there

---@alias Way { dx: integer, dy: integer }

---@class Plan
---@field corners { x: number, y: number }[] the centres of the start, of each bend and of the finish
---@field bay Box

local RADIUS = 18
local LARGEST = 128
---A square may be this much shorter than the ribbon is wide.
local SHORTEST = 0.94
---The finish is longer than the others by this share.
local FINISH = 0.4

---The squares between two bends share out the space between them, so that the track has no gaps.
---@param cells table<integer, Box>
---@param first integer
---@param last integer
---@param way Way
local function fill_straight(cells, first, last, way)
  local along = way.dx ~= 0 and "x" or "y"
  local size = way.dx ~= 0 and "w" or "h"
  local low, high = first, last
  if way.dx + way.dy < 0 then
    low, high = last, first
  end
  local start = cells[low][along] + cells[low][size]
  local space = cells[high][along] - start
  local count = last - first - 1
  if count == 0 then
    -- No square lies between the bends, so the first one grows up to the other.
    cells[first][size] = cells[first][size] + space
    if first == high then
      cells[first][along] = cells[first][along] - space
    end
  end
  for at = first + 1, last - 1 do
    local cell = { x = cells[first].x, y = cells[first].y, w = cells[first].w, h = cells[first].h }
    cell[along] = start + (math.abs(at - low) - 1) * space / count
    cell[size] = space / count
    cells[at] = cell
  end
end

---@param cell? Box
---@param x number
---@param y number
---@return boolean
local function touches(cell, x, y)
  return cell ~= nil and x > cell.x - 1 and x < cell.x + cell.w + 1 and y > cell.y - 1 and y < cell.y + cell.h + 1
end

---The sides of a box go clockwise from the top. Each starts at the corner `x`, `y`, and faces the way `dx`, `dy`.
local SIDES = {
  { x = 0, y = 0, dx = 0, dy = -1 },
  { x = 1, y = 0, dx = 1, dy = 0 },
  { x = 1, y = 1, dx = 0, dy = 1 },
  { x = 0, y = 1, dx = -1, dy = 0 },
}

---@param from Box
---@param to Box
---@return Way
local function way_between(from, to)
  if to.x >= from.x + from.w - 0.5 then
    return { dx = 1, dy = 0 }
  elseif to.x + to.w <= from.x + 0.5 then
    return { dx = -1, dy = 0 }
  end
  return { dx = 0, dy = to.y > from.y and 1 or -1 }
end

---Gives a square a point on the side where it is left, and a notch for the point of the one before.
---@param cells table<integer, Cell>
---@param at integer
---@param entry? Way
---@param exit? Way
---@param depth number
local function shape(cells, at, entry, exit, depth)
  local cell = cells[at]
  cell.outline = {}
  cell.radii = {}
  local function add(x, y, radius)
    table.insert(cell.outline, x)
    table.insert(cell.outline, y)
    table.insert(cell.radii, radius)
  end
  for index, side in ipairs(SIDES) do
    local following = SIDES[index % 4 + 1]
    local x, y = cell.x + side.x * cell.w, cell.y + side.y * cell.h
    local end_x, end_y = cell.x + following.x * cell.w, cell.y + following.y * cell.h
    local is_joined = touches(cells[at - 1], x, y) or touches(cells[at + 1], x, y)
    add(x, y, is_joined and 0 or RADIUS)
    if exit and exit.dx == side.dx and exit.dy == side.dy then
      local tip_x, tip_y = (x + end_x) / 2 + exit.dx * depth, (y + end_y) / 2 + exit.dy * depth
      add(tip_x, tip_y, 0)
      cell.seam = { x, y, tip_x, tip_y, end_x, end_y }
    elseif entry and entry.dx == -side.dx and entry.dy == -side.dy then
      local seam = cells[at - 1].seam --[[@as number[] ]]
      for point = 5, 1, -2 do
        local seam_x, seam_y = seam[point], seam[point + 1]
        local is_at_the_start = math.abs(seam_x - x) + math.abs(seam_y - y) < 1
        if not is_at_the_start and math.abs(seam_x - end_x) + math.abs(seam_y - end_y) >= 1 then
          add(seam_x, seam_y, 0)
        end
      end
    end
  end
end

---Returns the part of a square that is clear of its notch.
---@param cell Box
---@param entry? Way
---@param exit? Way
---@param notch number
---@return Box
local function inside(cell, entry, exit, notch)
  local box = { x = cell.x + 5, y = cell.y + 2, w = cell.w - 10, h = cell.h - 6 }
  if not entry then
    return box
  elseif entry.dx ~= 0 then
    -- On a straight, the square's own point gives back the space that the notch takes.
    local lost = exit and exit.dx ~= 0 and 0 or notch / 2
    box.x = box.x + (entry.dx > 0 and notch / 2 or lost - notch / 2)
    box.w = box.w - lost
  elseif entry.dy < 0 then
    box.h = box.h - notch * 0.6
  else
    box.y = box.y + notch / 2
    box.h = box.h - notch / 2
  end
  return box
end

---@param first Box
---@param last Box
---@param way Way
---@return Box
local function run_between(first, last, way)
  local run = { x = first.x, y = first.y, w = first.w, h = first.h }
  local along, size = "x", "w"
  if way.dx == 0 then
    along, size = "y", "h"
  end
  run[along] = math.min(first[along], last[along])
  run[size] = math.max(first[along] + first[size], last[along] + last[size]) - run[along]
  return run
end

---@param bends Bend[] from the start to the finish
---@param side number
---@return Layout
function ribbon.through(bends, side)
  ---@type table<integer, table> boxes, which become cells
  local cells = { [0] = bends[1] }
  local ways = {}
  local runs = {}
  for index = 2, #bends do
    local from, to = bends[index - 1], bends[index]
    local way = way_between(from, to)
    cells[to.at] = to
    table.insert(runs, run_between(from, to, way))
    fill_straight(cells, from.at, to.at, way)
    for at = from.at + 1, to.at do
      ways[at] = way
    end
  end
  table.insert(runs, bends[#bends])
  local notch = math.min(side * 0.14, 20)
  local last = bends[#bends].at
  for at = 0, last do
    shape(cells, at, at < last and ways[at] or nil, ways[at + 1], notch)
    cells[at].inside = inside(cells[at], ways[at], ways[at + 1], notch)
  end
  return { cells = cells, side = side, runs = runs }
end

---Returns the space between each two bends, and how many squares the whole ribbon holds.
---@param plan Plan
---@param side number
---@return number[], integer
local function spaces_in(plan, side)
  local corners = plan.corners
  local spaces = {}
  local capacity = #corners
  for index = 2, #corners do
    local distance = math.abs(corners[index].x - corners[index - 1].x + corners[index].y - corners[index - 1].y)
    spaces[index - 1] = distance - side * (index == #corners and 1 + FINISH or 1)
    capacity = capacity + math.floor(spaces[index - 1] / (side * SHORTEST))
  end
  return spaces, capacity
end

---@param plan Plan
---@param length integer
---@param side number
---@return Layout
local function follow(plan, length, side)
  local spaces = spaces_in(plan, side)
  local counts = {}
  for index = 1, #spaces do
    counts[index] = 0
  end
  -- Each square goes to the straight where it leaves the longest ones.
  for _ = #plan.corners, length do
    local best = 1
    for index = 2, #spaces do
      if spaces[index] / (counts[index] + 1) > spaces[best] / (counts[best] + 1) then
        best = index
      end
    end
    counts[best] = counts[best] + 1
  end
  local bends = {}
  local at = 0
  for index, corner in ipairs(plan.corners) do
    bends[index] = { at = at, x = corner.x - side / 2, y = corner.y - side / 2, w = side, h = side }
    at = at + (counts[index] or 0) + 1
  end
  local finish = bends[#bends]
  local way = way_between(bends[#bends - 1], finish)
  local more = side * FINISH
  finish.x = finish.x - math.max(way.dx, 0) * more
  finish.y = finish.y - math.max(way.dy, 0) * more
  finish.w = finish.w + math.abs(way.dx) * more
  finish.h = finish.h + math.abs(way.dy) * more
  local layout = ribbon.through(bends, side)
  layout.bay = plan.bay
  return layout
end

---Lays the widest ribbon that has enough squares. `plan_for` gives longer plans as `folds` goes up from 0, then nil.
---@param length integer
---@param plan_for fun(side: number, folds: integer): Plan?
---@return Layout?
function ribbon.widest(length, plan_for)
  for side = LARGEST, 30, -2 do
    for folds = 0, 40 do
      local plan = plan_for(side, folds)
      if not plan then
        break
      elseif select(2, spaces_in(plan, side)) > length then
        return follow(plan, length, side)
      end
    end
  end
end

return ribbon
