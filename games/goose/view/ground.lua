-- Draws what lies under the squares: the ground or the teacher's picture, the track's bed, the centrepiece and the title.
local boxes = require("marelle.layout")

local ground = {}

local TILE = 320
local PLAQUE_H = 58
local CENTREPIECE_SHAPE = 240 / 150

---A page has only the pictures of the scenery that it was made with.
---@param name string
---@return string?
local function picture_named(name)
  local path = "sceneries/" .. name .. ".svg"
  return draw.measure_picture(path) and path or nil
end

---@param palette Palette
---@param scenery Scenery
---@param extent Box
function ground.draw(palette, scenery, extent)
  draw.background(palette.ground)
  local tile = picture_named(scenery.name .. "-ground")
  draw.push { clip = { x = 0, y = 0, w = extent.w, h = extent.h } }
  for y = 0, extent.h - 1, TILE do
    for x = 0, extent.w - 1, TILE do
      draw.picture(tile, x, y, TILE, TILE)
    end
  end
  draw.pop()
end

---@param layout Layout
---@param palette Palette
local function draw_bed(layout, palette)
  if layout.road then
    local width = layout.side * (layout.frame and 0.16 or 0.44)
    draw.polyline(layout.road, palette.edge or "on-track", { thickness = width + 6 })
    draw.polyline(layout.road, layout.frame and "piece" or palette.road, { thickness = width })
  elseif palette.edge then
    for _, run in ipairs(layout.runs) do
      draw.rect(run.x - 3, run.y - 3, run.w + 6, run.h + 10, palette.edge, { radius = 21 })
    end
  end
end

---@param box Box
---@param palette Palette
local function draw_plaque(box, palette)
  local style = { size = 36, min_size = 18, bold = true, color = "ink" }
  local spare = box.w - draw.measure(board.title, style) - 56
  local plaque = boxes.inset(box, math.max(spare, 0) / 2, 0)
  draw.rect(plaque.x, plaque.y + 4, plaque.w, plaque.h, palette.edge or "shadow", { radius = 16 })
  boxes.fill(plaque, "surface")
  boxes.write(boxes.inset(plaque, 12, 3), board.title, style)
end

---@param bay Box
---@param palette Palette
---@param scenery Scenery
local function draw_centrepiece(bay, palette, scenery)
  local box = boxes.inset(bay, 2, 4)
  local picture = picture_named(scenery.name)
  if box.h < 2.5 * PLAQUE_H then
    -- In a low bay, the title comes first.
    local title_w = draw.measure(board.title, { size = 18, bold = true })
    if box.w > 3 * box.h and title_w < 1.6 * (box.w - box.h * 1.3 - 28) then
      boxes.picture(boxes.cut(box, "left", box.h * 1.3, 4), picture)
    end
    draw_plaque(boxes.inset(box, 0, math.max(box.h - 1.3 * PLAQUE_H, 0) / 2), palette)
    return
  end
  local height = math.min(box.w / CENTREPIECE_SHAPE, box.h - PLAQUE_H + 6)
  local top = box.y + (box.h - height - PLAQUE_H + 6) / 2
  draw.picture(picture, box.x, top, box.w, height)
  draw_plaque({ x = box.x, y = top + height - 8, w = box.w, h = PLAQUE_H }, palette)
end

---@param layout Layout
---@param palette Palette
---@param scenery? Scenery
function ground.furnish(layout, palette, scenery)
  local has_a_picture = layout.frame and draw.measure_picture(board.options.background)
  if layout.frame and has_a_picture then
    boxes.picture(layout.frame, board.options.background, { opacity = screen.plain and 0.4 or 1 })
  end
  if layout.frame and layout.places then
    ui.map(boxes.at(layout.frame, { list = "squares", places = layout.places }))
  end
  draw_bed(layout, palette)
  local bay = layout.bay
  if bay and scenery then
    draw_centrepiece(bay, palette, scenery)
  elseif bay and has_a_picture and not layout.places then
    draw_plaque(boxes.inset(bay, 0, math.max(bay.h - PLAQUE_H, 0) / 2), palette)
  elseif bay then
    boxes.write(boxes.inset(bay, 8, 4), board.title, { size = 40, min_size = 18, bold = true, color = "on-table" })
  end
end

return ground
