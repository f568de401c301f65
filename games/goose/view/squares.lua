-- Draws the track: each square with its number, and its card or its effect.
local boxes = require("marelle.layout")
local cards = require("cards")
local draw_card = require("view.card_face")
local news = require("news")
local special = require("view.special")
local track = require("track").of(board)

local SMALLEST = 18

---A caption that would not read from the back row is left out. Returns whether it was drawn.
---@param words Text
---@param box Box
---@return boolean
local function draw_caption(words, box)
  if draw.measure(words, { size = SMALLEST, bold = true }) > box.w then
    return false
  end
  local style = { size = math.max(box.h * 0.72, SMALLEST), min_size = SMALLEST, bold = true, color = "on-track" }
  boxes.write(box, words, style)
  return true
end

---@param layout Layout
local function draw_start(layout)
  local box = layout.cells[0].inside
  local x, y = boxes.center(box)
  local next_x, next_y = boxes.center(layout.cells[1])
  local caption_h = math.max(24, layout.side * 0.32)
  local caption = { x = box.x, y = y - caption_h - 2, w = box.w + 2, h = caption_h }
  if draw_caption({ fr = "Départ", en = "Start" }, caption) then
    y = y + layout.side * 0.19
  end
  local own_x, own_y = boxes.center(layout.cells[0])
  draw.push { x = x, y = y, rotation = math.atan(next_y - own_y, next_x - own_x) }
  draw.icon("arrow-right", 0, 0, layout.side * 0.42, "on-track")
  draw.pop()
end

---@param layout Layout
local function draw_finish(layout)
  local box = boxes.inset(layout.cells[track.last].inside, 0, layout.road and 3 or 0)
  local above = boxes.inset(box, 0)
  local caption = boxes.cut(above, "bottom", math.max(24, math.min(box.h * 0.26, 52)))
  caption.y = caption.y - (layout.road and layout.side * 0.06 or 0)
  if draw_caption({ fr = "Arrivée", en = "Finish" }, caption) then
    box = above
  end
  local size = math.min(box.w * 0.66, box.h * 0.84)
  local x, y = boxes.center(box)
  draw.circle(x, y, size / 2, "piece")
  draw.picture("🏆", x - size * 0.35, y - size * 0.35, size * 0.7, size * 0.7)
end

---A stone's number is on a badge at its rim, which leaves the whole stone to its picture.
---@param layout Layout
---@param at integer
---@param size number
local function draw_number(layout, at, size)
  local cell = layout.cells[at]
  if not layout.road then
    draw.text(at, math.max(cell.inside.x, cell.x + 6), cell.inside.y, { size = size, bold = true, color = "on-track" })
    return
  end
  local x, y = cell.x + cell.w * 0.13, cell.y + cell.h * 0.13
  local half = at > 99 and 20 or 14
  draw.rect(x - half, y - 13, 2 * half, 26, "on-track", { radius = 13 })
  draw.text(at, x, y, { size = SMALLEST, bold = true, color = "track", align = "center", valign = "middle" })
end

---@param state State
---@param layout Layout
---@param at integer
local function draw_contents(state, layout, at)
  local box = layout.cells[at].inside
  local side = layout.side
  local number_size = math.max(SMALLEST, math.min(side * 0.23, 28))
  local card = cards.on(state, at)
  if at == track.last then
    draw_finish(layout)
  elseif track.special[at] then
    special.draw(track.special[at], boxes.inset(box, 0, layout.road and 2 or 0), layout.road and 3 or number_size)
  elseif card and layout.road then
    draw_card(card, boxes.inset(box, side * 0.09), boxes.inset(box, -side * 0.02, side * 0.14), side)
  elseif card then
    local top = number_size * 1.1
    local space = { x = box.x, y = box.y + top, w = box.w, h = box.h - top + 2 }
    draw_card(card, { x = box.x + 6, y = box.y + top - 2, w = box.w - 8, h = box.h - top }, space, side)
  else
    boxes.write(box, at, { size = math.max(side * 0.42, SMALLEST), bold = true, color = "on-track" })
    return
  end
  draw_number(layout, at, number_size)
end

---@param at integer
---@param palette Palette
---@return Color
local function color_of(at, palette)
  if track.special[at] then
    return special.color(track.special[at])
  elseif at == 0 or at == track.last then
    return "goal"
  end
  return at % 2 == 0 and palette.even or palette.odd
end

---@param state State
---@param layout Layout
local function draw_destination(state, layout)
  local legs = track:travel(state.origin, state.throw)
  local bounces = legs[2] and legs[2].by == "bounce"
  local cell = layout.cells[(bounces and legs[2] or legs[1]).to]
  draw.polygon(cell.outline, nil, { radius = cell.radii, outline = "piece", thickness = 11 })
  draw.polygon(cell.outline, nil, { radius = cell.radii, outline = players[state.turn].color, thickness = 7 })
end

---@param state State
---@param layout Layout
---@param palette Palette
return function(state, layout, palette)
  local cells = layout.cells
  ---@type Color?
  local outline
  if layout.road then
    outline = palette.edge or "on-track"
  elseif screen.purpose == "print" and not palette.edge then
    outline = "seam"
  end
  -- The squares are drawn from the end, so that each one's point lies over the next.
  for at = track.last, 0, -1 do
    draw.polygon(cells[at].outline, color_of(at, palette), { radius = cells[at].radii, outline = outline })
  end
  for at = 0, layout.road and -1 or track.last - 1 do
    draw.polyline(cells[at].seam, palette.seam, { thickness = 2.5 })
  end
  if state.phase == "thrown" then
    draw_destination(state, layout)
  end
  draw_start(layout)
  for at = 1, track.last do
    draw_contents(state, layout, at)
  end
  if screen.purpose == "preview" then
    for at = layout.places and 0 or 1, track.last do
      ui.spot(boxes.at(cells[at], { list = "squares", key = at, text = news.square(at) }))
    end
  end
end
