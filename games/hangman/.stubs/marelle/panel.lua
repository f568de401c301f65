-- The panel beside the table: whose turn it is, and everyone's score.
local layout = require("marelle.layout")

local panel = {}

local HEADER_H = 80

---The words that tell a seat to play.
---```lua
---draw.text(panel.turn(state.turn), 40, 40)
---```
---@param seat integer
---@return Text
function panel.turn(seat)
  return text.format({ fr = "À vous : {name}", en = "Your turn: {name}" }, { name = players[seat].name })
end

---Draws the panel under a header in a seat's colour. Returns the room left inside.
---```lua
---local _, side = layout.screen()
---local inside = panel.open(side, state.turn, panel.turn(state.turn))
---```
---@param box Box
---@param seat integer
---@param title Text
---@return Box
function panel.open(box, seat, title)
  local inside, player = layout.inset(box, 0), players[seat]
  draw.rect(box.x, box.y + 4, box.w, box.h, "veil", { radius = 20 })
  layout.fill(box, "surface", { radius = 20 })
  local header = layout.cut(inside, "top", HEADER_H)
  layout.fill(header, player.color, { radius = { 20, 20, 0, 0 } })
  local x, y = layout.center(layout.cut(header, "left", 82))
  draw.circle(x + 1, y, 29, "piece")
  draw.pawn(x + 1, y, 44, seat)
  header.w = header.w - 10
  layout.write(layout.inset(header, 0, 4), title, { size = 28, bold = true, align = "left", color = player.text_color })
  return layout.inset(inside, 16, 10)
end

---One seat's line: a mark if it is playing, its pawn, its name and its score, with `kept_free` of room left of the score.
---```lua
---panel.seat({ x = 40, y = 40, w = 280, h = 46 }, 1, state.scores[1], state.turn == 1)
---```
---@param row Box
---@param seat integer
---@param score Text
---@param is_playing boolean
---@param kept_free? number
function panel.seat(row, seat, score, is_playing, kept_free)
  local middle, size = row.y + row.h / 2, math.min(26, row.h * 0.72)
  if is_playing then
    layout.fill(layout.inset(row, -6, 0), "disabled", { radius = 10 })
    draw.polygon({ row.x + 3, middle - 6, row.x + 13, middle, row.x + 3, middle + 6 }, "ink")
  end
  draw.pawn(row.x + 36, middle, row.h - 4, seat)
  local name = { x = row.x + 60, y = row.y, w = row.w - 110 - (kept_free or 0), h = row.h }
  layout.write(name, players[seat].name, { size = size, bold = is_playing, align = "left", wrap = false })
  draw.text(score, row.x + row.w - 2, middle, { size = size, bold = true, align = "right", valign = "middle" })
end

---Every seat's line, cut from the bottom of the box, and no higher than `most` in all.
---```lua
---local _, side = layout.screen()
---panel.scores(side, state.scores, state.turn, 300)
---```
---@param box Box
---@param scores Text[]
---@param turn? integer
---@param most number
function panel.scores(box, scores, turn, most)
  local area = layout.cut(box, "bottom", math.min(46 * #players, most), 12)
  for seat, row in ipairs(layout.grid(area, 1, #players, 0)) do
    panel.seat(row, seat, scores[seat], seat == turn)
  end
end

return panel
