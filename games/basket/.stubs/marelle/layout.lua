-- Boxes: cutting the screen up, and putting things in the pieces. A box is `{ x, y, w, h }`.
local layout = {}

local MARGIN = 20

---The screen as our games share it: the table on the left, and a panel above the host bar.
---```lua
---local area, side = layout.screen()
---```
---@return Box table
---@return Box panel
function layout.screen()
  local bar = screen.bar
  return { x = MARGIN, y = MARGIN, w = bar.x - 2 * MARGIN, h = screen.h - 2 * MARGIN }, {
    x = bar.x,
    y = MARGIN,
    w = bar.w,
    h = bar.y - MARGIN - 14,
  }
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
  local strip, taken = layout.inset(box, 0), size + (gap or 0)
  local along, length = "x", "w"
  if side == "top" or side == "bottom" then
    along, length = "y", "h"
  end
  strip[length], box[length] = size, box[length] - taken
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
---@param gap number
---@return Box[]
function layout.grid(box, columns, rows, gap)
  local cells, w, h = {}, (box.w + gap) / columns, (box.h + gap) / rows
  for index = 0, columns * rows - 1 do
    cells[index + 1] = { x = box.x + index % columns * w, y = box.y + index // columns * h, w = w - gap, h = h - gap }
  end
  return cells
end

---The largest cells for this many things, from square to half again as wide, centred in the box.
---```lua
---local cells = layout.tiles(layout.screen(), 12, 16)
---```
---@param box Box
---@param count integer
---@param gap number
---@return Box[]
function layout.tiles(box, count, gap)
  local best = { merit = -math.huge }
  for columns = 1, count do
    local rows = math.ceil(count / columns)
    local w, h = (box.w + gap) / columns - gap, (box.h + gap) / rows - gap
    w, h = math.min(w, h * 1.5), math.min(h, w)
    -- A full last row is worth slightly smaller cells.
    local merit = (w + h) * (count % columns == 0 and 1.08 or 1)
    best = merit > best.merit and { merit = merit, columns = columns, rows = rows, w = w, h = h } or best
  end
  local spare_w, spare_h = box.w + gap - best.columns * (best.w + gap), box.h + gap - best.rows * (best.h + gap)
  local cells = layout.grid(layout.inset(box, spare_w / 2, spare_h / 2), best.columns, best.rows, gap)
  return table.move(cells, 1, count, 1, {})
end

---Gives a control the box's place, and returns it.
---```lua
---ui.button(layout.at({ x = 40, y = 40, w = 200, h = 80 }, { id = "roll", text = "Lancer" }))
---```
---@param box Box
---@param control table
---@return table
function layout.at(box, control)
  control.x, control.y, control.w, control.h = box.x, box.y, box.w, box.h
  return control
end

---`draw.rect` over a box, with round corners unless told otherwise.
---```lua
---layout.fill(layout.screen(), "surface")
---```
---@param box Box
---@param color? Color
---@param options? ShapeOptions
function layout.fill(box, color, options)
  options = options or {}
  options.radius = options.radius or 16
  draw.rect(box.x, box.y, box.w, box.h, color, options)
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
  options.w, options.h = box.w, box.h
  options.align, options.valign = options.align or "center", options.valign or "middle"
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
