-- Draws what a tile shows when it is face up, on screen and on paper.
local layout = require("marelle.layout")
local tiles = require("tiles")

---@param box Box
---@param tile Tile
return function(box, tile)
  local card = board.cards[tile.card or 0] or { picture = tile.picture }
  local picture = card.picture
  local words = tiles.words_on(tile)
  if tile.card and tile.is_answer then
    picture = nil
  end
  local inside = layout.inset(box, 8)
  if screen.upright and words then
    inside = layout.inset(box, 4)
    local space_h = picture and 25 or inside.h
    local w, h = draw.measure(words, { w = inside.w, size = 20, bold = true })
    local is_split = false
    for word in words:gmatch("[^ -]+") do
      is_split = is_split or draw.measure(word, { size = 20, bold = true }) > inside.w
    end
    -- The panel then has the words.
    if is_split or w > inside.w or h > space_h then
      return layout.picture(layout.inset(inside, 8), picture or "💬")
    end
  end
  if words then
    local space = picture and layout.cut(inside, "bottom", math.max(inside.h * 0.38, screen.upright and 25 or 0))
      or inside
    layout.write(
      space,
      words,
      { size = math.max(math.min(box.h * 0.3, 54), screen.upright and 20 or 0), bold = true, color = "on-track" }
    )
  end
  layout.picture(layout.inset(inside, 6), picture)
end
