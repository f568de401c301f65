-- The screen: the clue, the word, the letters to call and the balloons.
local count_hidden = require("count_hidden")
local ease = require("marelle.ease")
local layout = require("marelle.layout")
local panel = require("marelle.panel")

local ALPHABET = "abcdefghijklmnopqrstuvwxyz"
-- These letters have keys of their own on a French keyboard.
local ACCENTED = { a = "à", c = "ç", e = "éè", u = "ù" }

---A long answer breaks after a space or a hyphen.
---@param word string
---@return string[] rows
local function break_into_rows(word)
  local longest = screen.upright and math.max(10, #word / 3) or math.max(15, #word / 2)
  local rows = {}
  for part in text.upper(word):gmatch("[^ -]+[ -]?") do
    if #rows > 0 and text.len(rows[#rows] .. part) <= longest then
      rows[#rows] = rows[#rows] .. part
    else
      table.insert(rows, part)
    end
  end
  return rows
end

---Draws a letter around the origin. Spaces and punctuation have no tile.
---@param state State
---@param letter string
local function draw_tile(state, letter)
  local tile = { x = -45, y = -60, w = 90, h = 120 }
  local is_hidden = count_hidden(state, letter) > 0
  local color = "on-table"
  if text.plain(letter):find("^%w") then
    color = is_hidden and "wrong" or "ink"
    layout.fill(tile, state.result and not is_hidden and "right-tint" or "surface", { outline = "soft" })
  end
  local is_shown = state.result or not is_hidden
  layout.write(tile, is_shown and letter or "", { size = 84, bold = true, color = color })
end

---The word has one tile for each letter, and the tiles shrink to fit the box.
---@param state State
---@param word string
---@param box Box
local function draw_word(state, word, box)
  local rows = break_into_rows(word)
  local size = 100
  for _, line in ipairs(rows) do
    size = math.min(size, box.w / text.len(line), box.h / #rows / 1.3)
  end
  local middle_x, middle_y = layout.center(box)
  for row, line in ipairs(rows) do
    local trimmed = line:gsub(" $", "")
    local letters = text.letters(trimmed)
    for column, letter in ipairs(letters) do
      local x = middle_x + (column - (#letters + 1) / 2) * size
      local y = middle_y + (row - (#rows + 1) / 2) * size * 1.3
      local is_new = text.plain(letter) == state.last
      local grown = is_new and ease.back(timer.progress(state.effect)) or 1
      draw.push { x = x, y = y, scale = size / 100 * grown }
      draw_tile(state, letter)
      draw.pop()
    end
  end
end

---The balloons carry a present, which sinks as they burst.
---@param state State
---@param box Box
local function draw_balloons(state, box)
  local most = board.options.balloons
  local x, y = layout.center(box)
  local has_just_missed = state.misses > 0 and state.tried[state.last] ~= "right" and state.result ~= "right"
  local burst = has_just_missed and ease.out(timer.progress(state.effect)) or 1
  draw.push { x = x, y = y, scale = math.min(box.w / 280, box.h / 340) }
  local knot_y = 30 + 40 * (state.misses - 1 + burst) / most
  for index = math.max(state.misses, 1), most do
    local balloon_x = (index - (most + 1) / 2) * 220 / most
    local balloon_y = index % 2 * 64 - 124
    if index > state.misses then
      draw.line(balloon_x, balloon_y + 32, 0, knot_y, "muted", { thickness = 2 })
      draw.circle(balloon_x, balloon_y, 32, "seat-" .. index, { outline = "ink", thickness = 2 })
    else
      draw.picture("💥", balloon_x - 50, balloon_y - 50, 100, 100, { opacity = 1 - burst })
    end
  end
  draw.picture(state.result == "right" and "🏆" or "🎁", -50, knot_y - 8, 100, 100)
  draw.pop()
end

---@param state State
---@param box Box
local function draw_row_of_balloons(state, box)
  for index, cell in ipairs(layout.grid(box, board.options.balloons, 1)) do
    local x, y = layout.center(cell)
    local radius = math.min(cell.w / 2 - 2, 20)
    if index > state.misses then
      draw.line(x, y, x, box.y + box.h, "muted", { thickness = 2 })
      draw.circle(x, y - 10, radius, "seat-" .. index, { outline = "ink", thickness = 2 })
    else
      draw.picture("💥", x - radius, y - 10 - radius, 2 * radius, 2 * radius)
    end
  end
end

---@param state State
---@param box Box
local function draw_letters(state, box)
  local cells = screen.upright and layout.grid(box, 7, 4) or layout.grid(box, 9, 3, 8)
  for index = 1, #ALPHABET do
    local letter = ALPHABET:sub(index, index)
    local enabled = not state.tried[letter]
    ui.button(layout.at(cells[index], {
      id = letter,
      move = "guess",
      arg = letter,
      key = letter,
      enabled = enabled,
      text = letter:upper(),
      size = screen.upright and 34 or 44,
    }))
    if enabled and ACCENTED[letter] then
      for _, accented in ipairs(text.letters(ACCENTED[letter])) do
        input.key(accented, "guess", letter)
      end
    end
  end
  local label = { fr = "Mot ?", en = "Word?" }
  cells[27].w = box.x + box.w - cells[27].x
  ui.button(layout.at(cells[27], { id = "whole", move = "spell", arg = "", text = label, size = 24, style = "quiet" }))
end

---@param typed string
---@param box Box
local function draw_whole_word(typed, box)
  local rows = layout.grid(layout.inset(box, screen.upright and 0 or 100, box.h / 6), 1, 2, 16)
  local placeholder = { fr = "Écrivez le mot entier", en = "Type the whole word" }
  local field = { id = "word", move = "spell", value = typed, placeholder = placeholder }
  if screen.upright then
    field.move = "spell_and_solve"
    field.enter_only = true
  end
  ui.field(layout.at(rows[1], field))
  local places = layout.grid(rows[2], screen.upright and 1 or 2, 1, 16)
  ui.button(layout.at(places[1], { id = "letters", text = { fr = "Une lettre", en = "A letter" }, style = "quiet" }))
  if not screen.upright then
    ui.button(layout.at(places[2], { id = "solve", text = { fr = "Valider", en = "Check" }, main = true }))
  end
end

---@param state State
return function(state)
  draw.background("table")
  local area, side = layout.screen(84)
  local round = math.min(state.round, #state.words)
  local entry = state.words[round]
  local clue = layout.cut(area, "top", area.h * (screen.upright and 0.27 or 0.32), 12)
  local keys = layout.cut(area, "bottom", screen.upright and 272 or area.h * 0.47, 12)
  if board.options.listen and entry.card and not state.result then
    panel.listen(clue)
  else
    panel.card(clue, board.cards[entry.card] or entry, { fr = "Quel est ce mot ?", en = "What is the word?" })
  end
  panel.countdown(layout.cut(layout.inset(clue, 20, 8), "bottom", 14), state.clock)

  draw_word(state, entry.word, area)
  if state.result then
    local label = state.round < #state.words and { fr = "Mot suivant", en = "Next word" } or "Scores"
    ui.button(
      layout.at(
        layout.inset(keys, screen.upright and 40 or 260, keys.h / 4),
        { id = "next", text = label, main = true, size = 44 }
      )
    )
  elseif state.typed then
    draw_whole_word(state.typed, keys)
  else
    draw_letters(state, keys)
  end
  local inside = panel.open(side, state.turn, panel.turn(state.turn))
  panel.scores(inside, state.scores, state.turn, 200)
  local count = screen.upright and layout.cut(inside, "right", 90) or layout.cut(inside, "top", 40)
  layout.write(count, round .. " / " .. #state.words, { size = 32, bold = true })
  if screen.upright then
    draw_row_of_balloons(state, inside)
  else
    draw_balloons(state, inside)
  end
end
