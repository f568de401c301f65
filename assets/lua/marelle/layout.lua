-- Boxes: cutting the screen up, and putting things in the pieces. A box has an `x`, a `y`, a `w` and an `h`.
local layout = {}

local MARGIN = 20
local UPRIGHT_MARGIN = 8
local UPRIGHT_PANEL_H = 152
-- The header of an upright screen has space for this many scores. More than that take a row under it.
layout.SCORES_IN_THE_HEADER = 2
layout.SCORES_ROW_H = 40

---@param height number
---@param bar Box
---@return Box, Box
local function table_and_panel(height, bar)
  local area = { x = MARGIN, y = MARGIN, w = bar.x - 2 * MARGIN, h = height - 2 * MARGIN }
  local side = { x = bar.x, y = MARGIN, w = bar.w, h = bar.y - MARGIN - 14 }
  return area, side
end

---@param panel_height number
---@return Box, Box
local function table_over_panel(panel_height)
  local area = layout.inset(screen, UPRIGHT_MARGIN)
  local scores_h = #players > layout.SCORES_IN_THE_HEADER and layout.SCORES_ROW_H or 0
  layout.cut(area, "top", screen.bar.h + scores_h, UPRIGHT_MARGIN)
  return area, layout.cut(area, "bottom", panel_height, UPRIGHT_MARGIN)
end

---The screen as our games share it: the table on the left, and a panel above the host bar. On an upright phone the
---panel lies under the table, and is 152 high unless told otherwise.
---```lua
---local area, side = layout.screen()
---```
---@param panel_height? number on an upright phone
---@return Box table
---@return Box panel
function layout.screen(panel_height)
  if screen.upright then
    return table_over_panel(panel_height or UPRIGHT_PANEL_H)
  end
  return table_and_panel(screen.h, screen.bar)
end

---The same two boxes on the stage of `input.pointer`, 1280 by 720. Moves may use these.
---```lua
---local field = layout.stage()
---```
---@return Box table
---@return Box panel
function layout.stage()
  return table_and_panel(720, { x = 954, y = 642, w = 310, h = 64 })
end

---A smaller box: `x` off the left and the right, and `y`, or else `x`, off the top and the bottom.
---```lua
---local inside = layout.inset(layout.screen(), 24)
---```
---@param box Box
---@param x number
---@param y? number
---@return Box
function layout.inset(box, x, y)
  y = y or x
  return { x = box.x + x, y = box.y + y, w = box.w - 2 * x, h = box.h - 2 * y }
end

---Its centre's x and y.
---```lua
---local x, y = layout.center(screen.bar)
---```
---@param box Box
---@return number x
---@return number y
function layout.center(box)
  return box.x + box.w / 2, box.y + box.h / 2
end

---Takes a strip, then a gap, off one side of the box, which shrinks. Returns the strip.
---```lua
---local area = layout.screen()
---local heading = layout.cut(area, "top", 80, 20)
---```
---@param box Box
---@param side "top"|"bottom"|"left"|"right"
---@param size number
---@param gap? number
---@return Box
function layout.cut(box, side, size, gap)
  local strip = { x = box.x, y = box.y, w = box.w, h = box.h }
  local taken = size + (gap or 0)
  local along = "x"
  local length = "w"
  if side == "top" or side == "bottom" then
    along = "y"
    length = "h"
  end
  strip[length] = size
  box[length] = box[length] - taken
  if side == "top" or side == "left" then
    box[along] = box[along] + taken
  else
    strip[along] = box[along] + box[length] + taken - size
  end
  return strip
end

---Equal cells, row by row.
---```lua
---local cells = layout.grid(layout.screen(), 7, 6, 8)
---```
---@param box Box
---@param columns integer
---@param rows integer
---@param gap? number
---@return Box[]
function layout.grid(box, columns, rows, gap)
  gap = gap or 0
  local cells = {}
  local w = (box.w + gap) / columns
  local h = (box.h + gap) / rows
  for index = 0, columns * rows - 1 do
    local column = index % columns
    local row = index // columns
    cells[index + 1] = { x = box.x + column * w, y = box.y + row * h, w = w - gap, h = h - gap }
  end
  return cells
end

---The largest cells for this many things, from square to half again as wide, centred in the box.
---```lua
---local cells = layout.tiles(layout.screen(), 12, 16)
---```
---@param box Box
---@param count integer
---@param gap? number
---@return Box[]
function layout.tiles(box, count, gap)
  gap = gap or 0
  local best = { merit = -math.huge }
  for columns = 1, count do
    local rows = math.ceil(count / columns)
    local widest = (box.w + gap) / columns - gap
    local tallest = (box.h + gap) / rows - gap
    local w = math.min(widest, tallest * 1.5)
    local h = math.min(tallest, widest)
    -- A full last row is worth slightly smaller cells.
    local merit = (w + h) * (count % columns == 0 and 1.08 or 1)
    if merit > best.merit then
      best = { merit = merit, columns = columns, rows = rows, w = w, h = h }
    end
  end
  local spare_w = box.w + gap - best.columns * (best.w + gap)
  local spare_h = box.h + gap - best.rows * (best.h + gap)
  local cells = layout.grid(layout.inset(box, spare_w / 2, spare_h / 2), best.columns, best.rows, gap)
  -- The last row may have cells to spare.
  for index = #cells, count + 1, -1 do
    cells[index] = nil
  end
  return cells
end

---Gives a control the box's place, and returns it.
---```lua
---ui.button(layout.at({ x = 40, y = 40, w = 200, h = 80 }, { id = "roll", text = "Lancer" }))
---```
---@param box Box
---@param control table
---@return table
function layout.at(box, control)
  control.x = box.x
  control.y = box.y
  control.w = box.w
  control.h = box.h
  return control
end

---`draw.rect` over a box, with round corners unless told otherwise. With no colour and no outline it draws nothing.
---```lua
---layout.fill(layout.screen(), "surface")
---```
---@param box Box
---@param color? Color
---@param options? ShapeOptions
function layout.fill(box, color, options)
  options = options or {}
  options.radius = options.radius or 16
  if color or options.outline then
    draw.rect(box.x, box.y, box.w, box.h, color, options)
  end
end

---`draw.text` fitted in a box, and centred unless told otherwise.
---```lua
---layout.write(layout.screen(), board.title, { size = "huge" })
---```
---@param box Box
---@param words Text
---@param options? TextOptions
function layout.write(box, words, options)
  options = options or {}
  options.w = box.w
  options.h = box.h
  options.align = options.align or "center"
  options.valign = options.valign or "middle"
  draw.text(words, box.x, box.y, options)
end

---`draw.picture` fitted in a box.
---```lua
---layout.picture(layout.screen(), "🏆")
---```
---@param box Box
---@param source? string
---@param options? PictureOptions
function layout.picture(box, source, options)
  draw.picture(source, box.x, box.y, box.w, box.h, options)
end

return layout
