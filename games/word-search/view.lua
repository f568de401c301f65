-- The screen: the letters, the clues beside them, and the scores.
local confetti = require("marelle.confetti")
local layout = require("marelle.layout")
local lines = require("lines")
local panel = require("marelle.panel")
local rules = require("rules")
local sheet = require("sheet")
local zones = require("zones")

---A letter is picked up, and put down on another in line with it: by dragging, or by two taps.
---@param state State
---@param cells Box[]
---@param from? integer the cell whose letter has been picked up
---@return integer? to the cell that it is held over
local function offer_the_letters(state, cells, from)
  if state.party then
    return nil
  end
  local to
  for cell, box in ipairs(cells) do
    local column, row = lines.place(state.grid.size, cell)
    local name = ("%d-%d"):format(column + 1, row + 1)
    if from and lines.between(state.grid.size, from, cell) then
      if ui.drop(layout.at(box, { id = "to-" .. name, move = "mark", arg = cell })) then
        to = cell
      end
    elseif ui.drag(layout.at(box, { id = "from-" .. name, arg = cell })) then
      sheet.band(cells, cell, cell, "goal", 0.86, 0.4)
    end
  end
  return to
end

---@param state State
---@param box Box
local function offer_the_zones(state, box)
  local places = layout.grid(box, zones.ACROSS, zones.ACROSS)
  local from = ui.dragged()
  for zone, place in ipairs(state.party and {} or places) do
    local is_lit = zone == from
    if from and zone ~= from then
      is_lit = ui.drop(layout.at(place, { id = "to-zone-" .. zone, move = "mark_roughly", arg = zone }))
    else
      ui.drag(layout.at(place, { id = "from-zone-" .. zone, arg = zone }))
    end
    if is_lit then
      sheet.band(places, from, zone, "goal", 1.1, 0.6)
    end
  end
end

---@param state State
---@param box Box
local function draw_grid(state, box)
  layout.fill(box, "track")
  local cells = layout.grid(layout.inset(box, screen.upright and 0 or 8), state.grid.size, state.grid.size)
  for _, word in ipairs(state.grid.words) do
    if word.owner then
      local color = word.owner > 0 and players[word.owner].color or "seam"
      sheet.band(cells, word.from, word.to, color, 0.8, 0.42)
    elseif word.is_hinted then
      local x, y = layout.center(cells[word.from])
      draw.circle(x, y, cells[1].w * 0.44, nil, { outline = "on-track", thickness = 4 })
    end
  end
  local fading = timer.progress(state.flash)
  if fading then
    local color = state.last.word and "shortcut" or "setback"
    sheet.band(cells, state.last.from, state.last.to, color, 0.9, 1 - fading)
  end
  if screen.upright then
    offer_the_zones(state, box)
  else
    -- A zone may still be in hand when the phone is turned.
    local from = cells[ui.dragged() or 0] and ui.dragged()
    local to = offer_the_letters(state, cells, from)
    if from then
      sheet.band(cells, from, to or from, "goal", 0.86)
    end
  end
  sheet.letters(cells, state.grid.letters)
end

---Once its word is found, a clue shows the answer instead.
---@param word Word
---@return Text
local function clue_text(word)
  local card = board.cards[word.card]
  if word.owner then
    return card.spelling or word.letters
  elseif screen.upright and not card.prompt then
    return text.format({ fr = "{n} lettres", en = "{n} letters" }, { n = #word.letters })
  end
  return card.prompt or string.rep("_ ", #word.letters)
end

---@param word Word
---@param row Box
local function draw_clue(word, row)
  local background = "surface"
  if word.owner then
    background = "bar"
  elseif word.is_hinted then
    background = "warning-tint"
  end
  layout.fill(row, background, { radius = 12 })
  local inside = layout.inset(row, 10, 0)
  if word.owner and word.owner > 0 then
    local x, y = layout.center(layout.cut(inside, "right", 30, 4))
    draw.pawn(x, y, math.min(row.h - 8, 40), word.owner)
  end
  local card = board.cards[word.card]
  if card.picture then
    local picture_box = layout.cut(inside, "left", math.min(inside.h, 76), 8)
    layout.picture(layout.inset(picture_box, 0, 3), card.picture)
  end
  local color = word.owner and "soft" or "ink"
  layout.write(inside, clue_text(word), {
    size = screen.upright and 24 or 32,
    min_size = screen.upright and 20 or 13,
    bold = true,
    color = color,
    align = "left",
  })
end

---@param state State
---@param box Box
local function draw_clues(state, box)
  local rows = layout.grid(box, 1, math.max(#state.grid.words, 6), 6)
  for index, word in ipairs(state.grid.words) do
    draw_clue(word, rows[index])
  end
end

---A phone shows as many clues as it has space for, and the next comes as one is found.
---@param state State
---@param box Box
local function draw_hidden_clues(state, box)
  local hidden = rules.hidden(state)
  local longest = 0
  for _, word in ipairs(hidden) do
    longest = math.max(longest, text.len(board.cards[word.card].prompt or ""))
  end
  local row_h = longest > 60 and 80 or 56
  local places = layout.grid(box, longest > 24 and 1 or 2, math.max((box.h + 4) // row_h, 1), 4)
  for index = 1, math.min(#hidden, #places) do
    draw_clue(hidden[index], places[index])
  end
end

---@param state State
---@return Text
local function news(state)
  if not state.last then
    return {
      fr = "Touchez la première lettre d’un mot, puis la dernière.",
      en = "Tap the first letter of a word, then its last.",
    }
  end
  local word = state.grid.words[state.last.word or 0]
  if word then
    local spelling = board.cards[word.card].spelling or word.letters
    if word.owner == 0 then
      return text.format({ fr = "Il fallait trouver : {word}", en = "The word was: {word}" }, { word = spelling })
    end
    return text.format({ fr = "Bravo : {word}", en = "Well done: {word}" }, { word = spelling })
  end
  return { fr = "Ce n’est pas un mot à trouver.", en = "That is not a word to find." }
end

---@param state State
return function(state)
  local area, side = layout.screen(84)
  draw.background("table")
  if screen.upright then
    local width = math.min(area.w, math.max(area.h - 180, 440))
    draw_grid(state, layout.inset(layout.cut(area, "top", width, 8), (area.w - width) / 2, 0))
    draw_hidden_clues(state, area)
  else
    local width = math.min(area.h, area.w - 280)
    local grid_box = layout.cut(area, "left", width, 14)
    draw_grid(state, layout.inset(grid_box, 0, (area.h - width) / 2))
    draw_clues(state, area)
  end

  local box = panel.open(side, state.turn, panel.turn(state.turn))
  local first_hidden = rules.hidden(state)[1]
  local label = { fr = "Indice", en = "Hint" }
  if first_hidden and first_hidden.is_hinted then
    label = { fr = "Montrer le mot", en = "Show the word" }
  end
  ui.button(layout.at(panel.button_place(box, 116), {
    id = "hint",
    text = label,
    icon = not screen.upright and "eye" or nil,
    style = "quiet",
    enabled = first_hidden ~= nil,
    double = false,
  }))
  panel.scores(box, state.scores, state.turn, box.h - 130)
  layout.write(box, news(state), { size = 32, align = "left" })
  confetti(timer.progress(state.party))
end
