-- Lays a track of any length out as a spiral in a box: from the bottom left, anticlockwise, to the middle.
local spiral = {}

---@class Cell: Box
---@field outline number[] a polygon whose point shows the way
---@field radii number[]
---@field seam? number[] its edge with the next square

---@class Layout
---@field cells table<integer, Cell> by square, from 0
---@field side number about the size of a square
---@field notch number how far a square's point reaches into the next
---@field title? Box the room left in the middle

---@alias Slot { column: integer, row: integer, dx: integer, dy: integer }

---A grid's slots in spiral order, from 0, each with the way that leads into it.
---@param columns integer
---@param rows integer
---@return table<integer, Slot>
local function wind(columns, rows)
  local slots, seen = {}, {}
  local column, row, dx, dy = 0, rows - 1, 1, 0
  for index = 0, columns * rows - 1 do
    slots[index], seen[row * columns + column] = { column = column, row = row, dx = dx, dy = dy }, true
    local ahead, below = column + dx, row + dy
    if ahead < 0 or ahead >= columns or below < 0 or below >= rows or seen[below * columns + ahead] then
      dx, dy = dy, -dx
    end
    column, row = column + dx, row + dy
  end
  return slots
end

---@param block Box
---@param slot Slot
---@return boolean
local function holds(block, slot)
  return slot.column >= block.x
    and slot.column < block.x + block.w
    and slot.row >= block.y
    and slot.row < block.y + block.h
end

---The largest block of free slots that is `wanted`, in grid units.
---@param free Slot[]
---@param wanted fun(block: Box): boolean
---@return Box?
local function largest_block(free, wanted)
  local best
  for _, first in ipairs(free) do
    for _, last in ipairs(free) do
      local block =
        { x = first.column, y = first.row, w = last.column - first.column + 1, h = last.row - first.row + 1 }
      local suits = block.w > 0 and block.h > 0 and (not best or block.w * block.h > best.w * best.h)
      if suits and wanted(block) then
        local count = 0
        for _, slot in ipairs(free) do
          count = count + (holds(block, slot) and 1 or 0)
        end
        best = count == block.w * block.h and block or best
      end
    end
  end
  return best
end

---@param length integer
---@param area Box
---@param columns integer
---@param rows integer
---@param to_beat number a merit
---@return table?
local function try_grid(length, area, columns, rows, to_beat)
  local wall = math.min(16, 0.17 * math.min(area.w / columns, area.h / rows))
  local w, h = (area.w + wall) / columns - wall, (area.h + wall) / rows - wall
  -- No bonus below could make up for squares this small.
  if math.min(w, h) * 1.2 < to_beat then
    return nil
  end
  local slots = wind(columns, rows)
  local free = table.move(slots, length, #slots, 1, {})
  local finish = largest_block(free, function(block)
    return block.w <= 2 and block.h <= 2 and holds(block, slots[length])
  end) --[[@as Box]]
  local rest = {}
  for _, slot in ipairs(free) do
    rest[#rest + 1] = not holds(finish, slot) and slot or nil
  end
  local title = largest_block(rest, function(block)
    return block.w * w >= 150
  end)
  -- Large squares come first; a large finish and a title are worth a little of their size.
  local merit = math.min(w, h) * (1 + 0.02 * finish.w * finish.h + (title and 0.07 or 0) - 0.003 * #rest)
  return { slots = slots, w = w, h = h, wall = wall, finish = finish, title = title, merit = merit }
end

---@param length integer
---@param area Box
---@return table
local function best_grid(length, area)
  local best
  for rows = 2, 30 do
    local fewest = math.max(2, length // rows + 1)
    for columns = fewest, fewest + 1 do
      if columns * rows <= length + 24 then
        local grid = try_grid(length, area, columns, rows, best and best.merit or -math.huge)
        best = grid and (not best or grid.merit > best.merit) and grid or best
      end
    end
  end
  return best
end

---The squares between two bends share out the room between them, so that the track has no gaps.
---@param cells table<integer, Box>
---@param first integer
---@param last integer
---@param way Slot
local function fill_straight(cells, first, last, way)
  local along, size = way.dx ~= 0 and "x" or "y", way.dx ~= 0 and "w" or "h"
  local low, high = first, last
  if way.dx + way.dy < 0 then
    low, high = last, first
  end
  local start = cells[low][along] + cells[low][size]
  local room, count = cells[high][along] - start, last - first - 1
  if count == 0 then
    cells[first][size] = cells[first][size] + room
    cells[first][along] = cells[first][along] - (first == high and room or 0)
  end
  for at = first + 1, last - 1 do
    local cell = { x = cells[first].x, y = cells[first].y, w = cells[first].w, h = cells[first].h }
    cell[along], cell[size] = start + (math.abs(at - low) - 1) * room / count, room / count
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

---Each side of a box, clockwise from the top: its first corner, and the way that it faces.
local SIDES = { { 0, 0, 0, -1 }, { 1, 0, 1, 0 }, { 1, 1, 0, 1 }, { 0, 1, -1, 0 } }

---Gives a square a point on the side where it is left, and a notch on the side where it is entered.
---@param cells table<integer, Cell>
---@param at integer
---@param entry? Slot
---@param exit? Slot
---@param depth number
local function shape(cells, at, entry, exit, depth)
  local cell = cells[at]
  cell.outline, cell.radii = {}, {}
  local function add(x, y, radius)
    table.move({ x, y }, 1, 2, #cell.outline + 1, cell.outline)
    cell.radii[#cell.radii + 1] = radius
  end
  for index, side in ipairs(SIDES) do
    local following = SIDES[index % 4 + 1]
    local x, y = cell.x + side[1] * cell.w, cell.y + side[2] * cell.h
    local end_x, end_y = cell.x + following[1] * cell.w, cell.y + following[2] * cell.h
    add(x, y, (touches(cells[at - 1], x, y) or touches(cells[at + 1], x, y)) and 0 or 16)
    local leaves = exit and exit.dx == side[3] and exit.dy == side[4]
    local way = leaves and exit or entry and entry.dx == -side[3] and entry.dy == -side[4] and entry
    if way then
      local tip_x, tip_y = (x + end_x) / 2 + way.dx * depth, (y + end_y) / 2 + way.dy * depth
      add(tip_x, tip_y, 0)
      cell.seam = leaves and { x, y, tip_x, tip_y, end_x, end_y } or cell.seam
    end
  end
end

---@param length integer
---@param area Box
---@return Layout
function spiral.lay_out(length, area)
  local grid = best_grid(length, area)
  local slots, pitch_x, pitch_y = grid.slots, grid.w + grid.wall, grid.h + grid.wall
  local function in_pixels(block)
    local x, y = area.x + block.x * pitch_x, area.y + block.y * pitch_y
    return { x = x, y = y, w = block.w * pitch_x - grid.wall, h = block.h * pitch_y - grid.wall }
  end
  local cells, bend = {}, 0
  for at = 0, length do
    local slot = slots[at]
    if at == 0 or at == length or slots[at + 1].dx ~= slot.dx then
      cells[at] = in_pixels(at == length and grid.finish or { x = slot.column, y = slot.row, w = 1, h = 1 })
      if at > 0 then
        fill_straight(cells, bend, at, slot)
      end
      bend = at
    end
  end
  local side = math.min(grid.w, grid.h)
  local notch = math.min(side * 0.14, 20)
  for at = 0, length do
    local is_inside = at > 0 and at < length
    shape(cells, at, is_inside and slots[at] or nil, at < length and slots[at + 1] or nil, notch)
  end
  return { cells = cells, side = side, notch = notch, title = grid.title and in_pixels(grid.title) }
end

return spiral
