-- Lays a track of any length out as a spiral in a box: from the bottom left, anticlockwise, to the middle.
local ribbon = require("paths.ribbon")

---@alias Slot { column: integer, row: integer, dx: integer, dy: integer }

---Returns a grid's slots in spiral order, from 0, each with the way that leads into it.
---@param columns integer
---@param rows integer
---@return table<integer, Slot>
local function wind(columns, rows)
  local slots = {}
  local seen = {}
  local column, row = 0, rows - 1
  local dx, dy = 1, 0
  for index = 0, columns * rows - 1 do
    slots[index] = { column = column, row = row, dx = dx, dy = dy }
    seen[row * columns + column] = true
    local next_column, next_row = column + dx, row + dy
    local is_outside = next_column < 0 or next_column >= columns or next_row < 0 or next_row >= rows
    if is_outside or seen[next_row * columns + next_column] then
      -- The track turns left.
      dx, dy = dy, -dx
    end
    column = column + dx
    row = row + dy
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

---Finds the largest block of free slots that is `wanted`, in grid units.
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
          if holds(block, slot) then
            count = count + 1
          end
        end
        if count == block.w * block.h then
          best = block
        end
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
  local w = (area.w + wall) / columns - wall
  local h = (area.h + wall) / rows - wall
  -- No bonus below could make up for squares this small.
  if math.min(w, h) * 1.2 < to_beat then
    return nil
  end
  local slots = wind(columns, rows)
  local free = {}
  for index = length, #slots do
    free[#free + 1] = slots[index]
  end
  local finish = largest_block(free, function(block)
    return block.w <= 2 and block.h <= 2 and holds(block, slots[length])
  end) --[[@as Box]]
  local rest = {}
  for _, slot in ipairs(free) do
    if not holds(finish, slot) then
      rest[#rest + 1] = slot
    end
  end
  local title = largest_block(rest, function(block)
    return block.w * w >= 150
  end)
  -- Large squares come first; a large finish and a title are worth a little of their size.
  local title_bonus = title and 0.07 or 0
  local merit = math.min(w, h) * (1 + 0.02 * finish.w * finish.h + title_bonus - 0.003 * #rest)
  return { slots = slots, w = w, h = h, wall = wall, finish = finish, title = title, merit = merit }
end

---@param length integer
---@param area Box
---@return table
local function best_grid(length, area)
  local best
  local best_merit = -math.huge
  for rows = 2, 30 do
    local fewest = math.max(2, length // rows + 1)
    for columns = fewest, fewest + 1 do
      if columns * rows <= length + 24 then
        local grid = try_grid(length, area, columns, rows, best_merit)
        if grid and grid.merit > best_merit then
          best = grid
          best_merit = grid.merit
        end
      end
    end
  end
  return best
end

---@param length integer
---@param area Box
---@return Layout
return function(length, area)
  local grid = best_grid(length, area)
  local slots = grid.slots
  local pitch_x, pitch_y = grid.w + grid.wall, grid.h + grid.wall
  local function in_pixels(block)
    local x, y = area.x + block.x * pitch_x, area.y + block.y * pitch_y
    return { x = x, y = y, w = block.w * pitch_x - grid.wall, h = block.h * pitch_y - grid.wall }
  end
  local bends = {}
  for at = 0, length do
    local slot = slots[at]
    if at == 0 or at == length or slots[at + 1].dx ~= slot.dx then
      local bend = in_pixels(at == length and grid.finish or { x = slot.column, y = slot.row, w = 1, h = 1 })
      bend.at = at
      table.insert(bends, bend)
    end
  end
  local layout = ribbon.through(bends, math.min(grid.w, grid.h))
  layout.bay = grid.title and in_pixels(grid.title)
  return layout
end
