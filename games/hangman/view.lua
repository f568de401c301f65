-- The screen: the clue, the word, the letters to call and the balloons.
local count_hidden = require("count_hidden")
local ease = require("marelle.ease")
local layout = require("marelle.layout")
local panel = require("marelle.panel")

local ACCENTED = { a = "à", c = "ç", e = "éè", u = "ù" } -- these have keys of their own on a French keyboard

---One tile for each letter. A long answer breaks after a space or a hyphen, and its tiles shrink to fit.
---@param state State
---@param word string
---@param box Box
local function draw_word(state, word, box)
  local rows, size, x, y = {}, 100, layout.center(box)
  for part in text.upper(word):gmatch("[^ -]+[ -]?") do
    local row = #rows > 0 and text.len(rows[#rows] .. part) <= math.max(15, #word / 2) and #rows or #rows + 1
    rows[row] = (rows[row] or "") .. part
    size = math.min(size, box.w / text.len(rows[row]), box.h / #rows / 1.3)
  end
  for row, line in ipairs(rows) do
    local letters = text.letters((line:gsub(" $", "")))
    for column, letter in ipairs(letters) do
      local is_hidden, is_new = count_hidden(state, letter) > 0, text.plain(letter) == state.last
      local at_x, at_y = x + (column - (#letters + 1) / 2) * size, y + (row - (#rows + 1) / 2) * size * 1.3
      draw.push { x = at_x, y = at_y, scale = size / 100 * ease.back(is_new and timer.progress(state.effect) or nil) }
      local tile, color = { x = -45, y = -60, w = 90, h = 120 }, "on-table"
      if text.plain(letter):find("^%w") then
        color = is_hidden and "wrong" or "ink"
        layout.fill(tile, state.result and not is_hidden and "right-tint" or "surface", { outline = "soft" })
      end
      layout.write(tile, (state.result or not is_hidden) and letter or "", { size = 84, bold = true, color = color })
      draw.pop()
    end
  end
end

---The balloons carry a present, which sinks as they burst.
---@param state State
---@param box Box
local function draw_balloons(state, box)
  local most, x, y = board.options.balloons, layout.center(box)
  local burst = ease.out(
    state.misses > 0 and state.tried[state.last] ~= "right" and state.result ~= "right" and timer.progress(state.effect)
      or nil
  )
  draw.push { x = x, y = y, scale = math.min(box.w / 280, box.h / 340) }
  local hand = 30 + 40 * (state.misses - 1 + burst) / most
  for index = math.max(state.misses, 1), most do
    local bx, by = (index - (most + 1) / 2) * 220 / most, index % 2 * 64 - 124
    if index > state.misses then
      draw.line(bx, by + 32, 0, hand, "muted", { thickness = 2 })
      draw.circle(bx, by, 32, "seat-" .. index, { outline = "ink", thickness = 2 })
    else
      draw.picture("💥", bx - 50, by - 50, 100, 100, { opacity = 1 - burst })
    end
  end
  draw.picture(state.result == "right" and "🏆" or "🎁", -50, hand - 8, 100, 100)
  draw.pop()
end

---@param state State
---@param box Box
local function draw_letters(state, box)
  local cells = layout.grid(box, 9, 3, 8)
  for index = 1, 26 do
    local letter = string.char(96 + index) -- 97 is "a"
    local key = { id = letter, move = "guess", arg = letter, key = letter, enabled = not state.tried[letter] }
    key.text, key.size = letter:upper(), 44
    ui.button(layout.at(cells[index], key))
    for _, name in ipairs(text.letters(key.enabled and ACCENTED[letter] or "")) do
      input.key(name, "guess", letter)
    end
  end
  local label = { fr = "Mot ?", en = "Word?" }
  ui.button(layout.at(cells[27], { id = "whole", move = "spell", arg = "", text = label, size = 24, style = "quiet" }))
end

---@param typed string
---@param box Box
local function draw_whole_word(typed, box)
  local rows = layout.grid(layout.inset(box, 100, box.h / 6), 1, 2, 16)
  local placeholder = { fr = "Écrivez le mot entier", en = "Type the whole word" }
  ui.field(layout.at(rows[1], { id = "word", move = "spell", value = typed, placeholder = placeholder }))
  local places = layout.grid(rows[2], 2, 1, 16)
  ui.button(layout.at(places[1], { id = "letters", text = { fr = "Une lettre", en = "A letter" }, style = "quiet" }))
  ui.button(layout.at(places[2], { id = "solve", text = { fr = "Valider", en = "Check" }, main = true }))
end

---@param state State
return function(state)
  draw.background("table")
  local area, side = layout.screen()
  local round = math.min(state.round, #state.words)
  local entry = state.words[round]
  local clue, keys = layout.cut(area, "top", area.h * 0.32, 12), layout.cut(area, "bottom", area.h * 0.47, 12)
  if board.options.listen and entry.card and not state.result then
    panel.listen(clue)
  else
    panel.card(clue, board.cards[entry.card] or entry, { fr = "Quel est ce mot ?", en = "What is the word?" })
  end
  panel.countdown(layout.cut(layout.inset(clue, 20, 8), "bottom", 14), state.clock)

  draw_word(state, entry.word, area)
  if state.result then
    local label = state.round < #state.words and { fr = "Mot suivant", en = "Next word" } or "Scores"
    ui.button(layout.at(layout.inset(keys, 260, keys.h / 4), { id = "next", text = label, main = true, size = 44 }))
  elseif state.typed then
    draw_whole_word(state.typed, keys)
  else
    draw_letters(state, keys)
  end
  local inside = panel.open(side, state.turn, panel.turn(state.turn))
  panel.scores(inside, state.scores, state.turn, 200)
  layout.write(layout.cut(inside, "top", 40), round .. " / " .. #state.words, { size = 32, bold = true })
  draw_balloons(state, inside)
end
