-- The panel beside the table: whose turn it is, and everyone's score.
local layout = require("marelle.layout")

local panel = {}

local HEADER_H = 80
local SCORE_W = 84

---On an upright phone the header is at the top, beside the host's button.
---@return Box header
---@return Box scores its right end
local function upright_header()
  local header = { x = 8, y = screen.bar.y, w = screen.bar.x - 16, h = screen.bar.h }
  local scores_w = #players <= layout.SCORES_IN_THE_HEADER and #players * SCORE_W or 0
  return header, layout.cut(layout.inset(header, 6), "right", scores_w)
end

---@param seat integer
---@param title Text
local function draw_upright_header(seat, title)
  local header, scores = upright_header()
  local player = players[seat]
  layout.fill(header, player.color)
  header.w = scores.x - header.x + 6
  layout.write(
    layout.inset(header, 12, 2),
    title,
    { size = 26, bold = true, align = "left", color = player.text_color }
  )
end

---@param scores Text[]
---@param turn? integer
local function draw_upright_scores(scores, turn)
  local header, row = upright_header()
  if row.w == 0 then
    row = { x = header.x, y = header.y + header.h + 6, w = screen.w - 2 * header.x, h = layout.SCORES_ROW_H - 6 }
  end
  for seat, cell in ipairs(layout.grid(row, #players, 1, 4)) do
    local is_playing = seat == turn and #players > 1
    layout.fill(cell, "surface", { radius = 10, outline = is_playing and "ink" or "card-outline" })
    local pawn_w = math.min(cell.w * 0.36, 30)
    if cell.w > 70 then
      local x, y = layout.center(layout.cut(cell, "left", pawn_w + 4))
      draw.pawn(x + 2, y, pawn_w * 1.2, seat)
    else
      layout.fill(layout.cut(layout.inset(cell, 4, 2), "bottom", 6), players[seat].color, { radius = 3 })
    end
    layout.write(cell, scores[seat], { size = 26, bold = true, wrap = false })
  end
end

---The words that tell a seat to play.
---```lua
---draw.text(panel.turn(state.turn), 40, 40)
---```
---@param seat integer
---@return Text
function panel.turn(seat)
  -- A no-break space keeps « Équipe 1 » from breaking before its number.
  local name = players[seat].name:gsub(" (%d+)$", "\u{a0}%1")
  return text.format({ fr = "À vous : {name}", en = "Your turn: {name}" }, { name = name })
end

---Draws the panel under a header in a seat's colour. Returns the space left inside. On an upright phone the header goes
---to the top of the screen.
---```lua
---local _, side = layout.screen()
---local inside = panel.open(side, state.turn, panel.turn(state.turn))
---```
---@param box Box
---@param seat integer
---@param title Text
---@return Box
function panel.open(box, seat, title)
  local inside = layout.inset(box, 0)
  local player = players[seat]
  draw.rect(box.x, box.y + 4, box.w, box.h, "veil", { radius = 20 })
  layout.fill(box, "surface", { radius = 20 })
  if screen.upright then
    draw_upright_header(seat, title)
    return layout.inset(box, 10)
  end
  local header = layout.cut(inside, "top", HEADER_H)
  layout.fill(header, player.color, { radius = { 20, 20, 0, 0 } })
  local x, y = layout.center(layout.cut(header, "left", 82))
  draw.circle(x + 1, y, 29, "piece")
  draw.pawn(x + 1, y, 44, seat)
  header.w = header.w - 10
  layout.write(layout.inset(header, 0, 4), title, { size = 28, bold = true, align = "left", color = player.text_color })
  return layout.inset(inside, 16, 10)
end

---One seat's line: a mark if it is playing, its pawn, its name and its score, with `kept_free` of space left of the score.
---```lua
---panel.seat({ x = 40, y = 40, w = 280, h = 46 }, 1, state.scores[1], state.turn == 1)
---```
---@param row Box
---@param seat integer
---@param score Text
---@param is_playing boolean
---@param kept_free? number
function panel.seat(row, seat, score, is_playing, kept_free)
  local middle = row.y + row.h / 2
  local size = math.min(26, row.h * 0.72)
  if is_playing then
    layout.fill(layout.inset(row, -6, 0), "disabled", { radius = 10 })
    draw.polygon({ row.x + 3, middle - 6, row.x + 13, middle, row.x + 3, middle + 6 }, "ink")
  end
  draw.pawn(row.x + 36, middle, row.h - 4, seat)
  local name = { x = row.x + 60, y = row.y, w = row.w - 110 - (kept_free or 0), h = row.h }
  layout.write(name, players[seat].name, { size = size, bold = is_playing, align = "left", wrap = false })
  draw.text(score, row.x + row.w - 2, middle, { size = size, bold = true, align = "right", valign = "middle" })
end

---Every seat's line, cut from the bottom of the box, and no higher than `max_height` in all. On an upright phone
---they are one row at the top of the screen, and the box stays whole.
---```lua
---local _, side = layout.screen()
---panel.scores(side, state.scores, state.turn)
---```
---@param box Box
---@param scores Text[]
---@param turn? integer
---@param max_height? number
function panel.scores(box, scores, turn, max_height)
  if screen.upright then
    return draw_upright_scores(scores, turn)
  end
  local area = layout.cut(box, "bottom", math.min(46 * #players, max_height or 280), 12)
  for seat, row in ipairs(layout.grid(area, 1, #players, 0)) do
    panel.seat(row, seat, scores[seat], seat == turn)
  end
end

---A card's instruction, picture and prompt, for a question screen of your own.
---```lua
---panel.card({ x = 20, y = 20, w = 900, h = 220 }, board.cards[state.card])
---```
---@param box Box
---@param card Card|table
---@param otherwise? Text the instruction, where neither the card nor the board has one
function panel.card(box, card, otherwise)
  layout.fill(box, "surface", { outline = "card-outline" })
  local inside = layout.inset(box, 20, 10)
  local instruction = card.instruction or board.instruction or otherwise
  if instruction then
    layout.write(
      layout.cut(inside, "top", screen.upright and 50 or 44),
      instruction,
      { size = screen.upright and 24 or 32, color = "muted" }
    )
  end
  local picture_box = inside
  if card.picture and card.prompt then
    picture_box = layout.cut(inside, "left", math.min(inside.h, inside.w * (screen.upright and 0.35 or 1)), 16)
  end
  layout.picture(picture_box, card.picture)
  layout.write(inside, card.prompt or "", { size = 64, bold = true })
end

---In place of `panel.card` under the option `listen`: a button that plays the move `say`.
---```lua
---panel.listen({ x = 20, y = 20, w = 900, h = 220 })
---```
---@param box Box
function panel.listen(box)
  layout.fill(box, "surface", { outline = "card-outline" })
  local place = layout.inset(box, math.max((box.w - 420) / 2, 0), math.max((box.h - 96) / 2, 0))
  ui.button(layout.at(place, { id = "say", text = { fr = "Écouter", en = "Listen" }, icon = "sound", size = 44 }))
end

---Cuts the place of a button, 64 high, off the bottom of a panel. On an upright phone it is `width` wide at the right,
---and leaves the rest of the panel beside it.
---```lua
---local _, side = layout.screen()
---ui.button(layout.at(panel.button_place(side), { id = "roll", text = "Lancer" }))
---```
---@param box Box
---@param width? number 170 unless given
---@return Box
function panel.button_place(box, width)
  if screen.upright then
    return layout.cut(layout.cut(box, "right", width or 170, 10), "bottom", 64)
  end
  return layout.cut(box, "bottom", 64, 12)
end

---A bar that empties as a timer runs, and nothing once it is over.
---```lua
---panel.countdown({ x = 20, y = 240, w = 900, h = 14 }, state.clock)
---```
---@param box Box
---@param clock? integer a timer
function panel.countdown(box, clock)
  local spent = timer.progress(clock)
  if spent then
    layout.fill(box, "disabled", { radius = box.h / 2 })
    draw.rect(box.x, box.y, box.w * (1 - spent), box.h, spent > 0.75 and "wrong" or "accent", { radius = box.h / 2 })
  end
end

return panel
