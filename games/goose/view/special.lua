-- How a special square looks: its colour, its picture, and the dark tag that says what it does.
local boxes = require("marelle.layout")
local effects = require("effects")
local news = require("news")

local special = {}

local SMALLEST = 18

---Each effect has a look, for squares with no picture of their own. A jump is a shortcut or a setback.
local LOOKS = {
  goose = { color = "boost", picture = "🪿" },
  again = { color = "boost", picture = "🎲", icon = "again" },
  shortcut = { color = "shortcut", picture = "🚀", icon = "arrow-right" },
  setback = { color = "setback", picture = "🌀", icon = "undo" },
  wait = { color = "setback", picture = "⏳", icon = "pause" },
  hold = { color = "setback", picture = "🕸️", icon = "lock" },
}

---@param square Square
---@return { color: Color, picture: string, icon: Icon? }
local function look_of(square)
  local added = effects[square.effect]
  if added then
    return { color = "goal", picture = added.picture or "✨", icon = "star" }
  end
  if square.effect == "jump" then
    return square.to > square.at and LOOKS.shortcut or LOOKS.setback
  end
  return LOOKS[square.effect]
end

---@param square Square
---@return Color
function special.color(square)
  return look_of(square).color
end

---@param words Text
---@param size number
---@return number
local function width_of(words, size)
  return (draw.measure(words, { size = size, bold = true }))
end

---@param square Square
---@param box Box
local function draw_tag(square, box)
  local icon = look_of(square).icon
  local size = math.max(SMALLEST, box.h * 0.78)
  local added = effects[square.effect]
  local label = added and (square.label or added.label)
  ---@type Text?
  local words
  if label and width_of(label, SMALLEST) + 8 <= box.w then
    icon = nil
    words = label
    size = SMALLEST
  elseif square.effect == "jump" then
    words = square.to
  elseif square.effect == "goose" then
    words = "× 2"
  elseif square.effect == "wait" then
    local turns = square.turns or 1
    local in_full = news.turns(turns)
    words = width_of(in_full, size) + size * 1.6 <= box.w and in_full or turns
  end
  local icon_w = icon and size or 0
  local words_w = words and width_of(words, size) or 0
  local x = box.x + (box.w - icon_w - words_w) / 2
  local middle = box.y + box.h / 2
  draw.rect(x - size * 0.3, box.y, icon_w + words_w + size * 0.65, box.h, "on-track", { radius = box.h / 2 })
  if icon then
    draw.icon(icon, x + size / 2, middle, size * 0.85, "track")
  end
  if words then
    draw.text(words, x + icon_w, middle, { size = size, bold = true, valign = "middle", color = "track" })
  end
end

---The teacher's own name for a square stands in for a picture, where it fits.
---@param square Square
---@param space Box
---@return boolean
local function shows_its_label(square, space)
  if not square.label or square.picture or effects[square.effect] then
    return false
  end
  local w, h = draw.measure(square.label, { w = space.w, size = SMALLEST, bold = true })
  return w <= space.w and h <= space.h
end

---@param square Square
---@param inside Box
---@param number_size number the square's number takes this much of the top left corner
function special.draw(square, inside, number_size)
  local box = boxes.inset(inside, 0)
  draw_tag(square, boxes.cut(box, "bottom", math.max(22, box.h * 0.24), 1))
  local space = { x = box.x - 2, y = box.y + number_size, w = box.w + 4, h = box.h - number_size }
  if shows_its_label(square, space) then
    boxes.write(space, square.label, { size = SMALLEST + 2, min_size = SMALLEST, bold = true, color = "on-track" })
  else
    boxes.cut(box, "left", number_size * 1.05)
    boxes.picture(boxes.inset(box, 0, 1), square.picture or look_of(square).picture)
  end
end

return special
