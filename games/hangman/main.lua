-- Hangman without the gallows: teams take turns to call a letter, and each miss bursts a balloon.
local ease = require("marelle.ease")
local layout = require("marelle.layout")
local panel = require("marelle.panel")
local seats = require("marelle.seats")

local BONUS = 3 -- for the team that finishes a word
local ACCENTED = { a = "à", c = "ç", e = "éè", u = "ù" } -- these have keys of their own on a French keyboard
-- For a match with no board: a picture, then its word.
local SPARES = "🍓fraise 🏰château 🦋papillon 🚲vélo 🧀fromage 🐘éléphant 🥚œuf 🎸guitare"
  .. " 🍍ananas 🐢tortue 🚀fusée 🌵cactus 🥕carotte 🐬dauphin 🎻violon 🍄champignon 🦒girafe 🧲aimant"

---@class State
---@field turn integer
---@field scores integer[]
---@field round integer
---@field words { word: string, card?: integer, picture?: string }[] one for each round
---@field tried table<string, "right"|"wrong">
---@field misses integer
---@field last? string the last letter called
---@field effect? integer the timer of its animation
---@field result? "right"|"wrong" once the word is over

local game = { moves = {} }

---@param number integer?
---@return table? nothing for an answer such as « 21 », which has no letter to call
local function word_on(number)
  local card = board.cards[number]
  return card and text.plain(card.spelling):find("[a-z]") and { word = card.spelling, card = number }
end

---@return State
function game.setup()
  local words = {}
  for _, number in ipairs(quiz.deal(board.options.words, "answer")) do
    words[#words + 1] = word_on(number)
  end
  for spare in (#words == 0 and SPARES or ""):gmatch("[^ ]+") do
    table.insert(words, dice.int(1, #words + 1), { word = text.sub(spare, 2), picture = text.sub(spare, 1, 1) })
  end
  words = table.move(words, 1, board.options.words, 1, {}) -- a short list makes a short match
  return { turn = 1, scores = seats.all(0), round = 1, words = words, tried = {}, misses = 0 }
end

---Spaces and punctuation are never hidden. E finds É, and either O or E finds Œ.
---@param state State
---@param letters string
---@return integer
local function count_hidden(state, letters)
  local count = 0
  for _, letter in ipairs(text.letters(letters)) do
    local plain = text.plain(letter)
    local is_found = state.tried[plain:sub(1, 1)] or state.tried[plain:sub(-1)]
    count = count + (plain:find("^[a-z]") and not is_found and 1 or 0)
  end
  return count
end

---@param state State
---@param letter string from a to z
function game.moves.guess(state, letter)
  local entry = state.words[state.round]
  local before, is_hit = count_hidden(state, entry.word), text.plain(entry.word):find(letter)
  state.tried[letter], state.last, state.effect = is_hit and "right" or "wrong", letter, timer.animate(0.7)
  state.misses = state.misses + (is_hit and 0 or 1)
  local left = count_hidden(state, entry.word)
  state.scores[state.turn] = state.scores[state.turn] + before - left + (left == 0 and BONUS or 0)
  state.result = left == 0 and "right" or state.misses == board.options.balloons and "wrong" or nil
  sound.play(state.result or (is_hit and "flip" or "pop"))
  if not state.result then
    state.turn = state.turn % #players + 1
  else
    quiz.record(entry.card, state.turn, left == 0)
  end
end

---@param state State
function game.moves.next(state)
  state.turn, state.round = state.round % #players + 1, state.round + 1 -- each team starts a word in its turn
  if state.words[state.round] then -- otherwise the last word stays behind the end screen
    state.words[state.round] = word_on(quiz.review(state.turn, "answer")) or state.words[state.round]
    state.tried, state.misses, state.result, state.last = {}, 0, nil, nil
  end
end

---@param state State
---@return Outcome?
function game.outcome(state)
  return state.round > #state.words and { winners = seats.leaders(state.scores), scores = state.scores } or nil
end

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
  local burst = ease.out(state.tried[state.last] == "wrong" and timer.progress(state.effect) or nil)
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
function game.view(state)
  draw.background("table")
  local area, side = layout.screen()
  local round = math.min(state.round, #state.words)
  local entry = state.words[round]
  local clue, keys = layout.cut(area, "top", area.h * 0.32, 12), layout.cut(area, "bottom", area.h * 0.47, 12)
  panel.card(clue, board.cards[entry.card] or entry, { fr = "Quel est ce mot ?", en = "What is the word?" })
  draw_word(state, entry.word, area)
  if state.result then
    local label = state.round < #state.words and { fr = "Mot suivant", en = "Next word" } or "Scores"
    ui.button(layout.at(layout.inset(keys, 260, keys.h / 4), { id = "next", text = label, main = true, size = 44 }))
  else
    for index, box in ipairs(table.move(layout.grid(keys, 9, 3, 8), 1, 26, 1, {})) do
      local letter = string.char(96 + index) -- 97 is "a"
      local key = { id = letter, move = "guess", arg = letter, key = letter, enabled = not state.tried[letter] }
      key.text, key.size = letter:upper(), 44
      ui.button(layout.at(box, key))
      for _, name in ipairs(text.letters(key.enabled and ACCENTED[letter] or "")) do
        input.key(name, "guess", letter)
      end
    end
  end
  local inside = panel.open(side, state.turn, panel.turn(state.turn))
  panel.scores(inside, state.scores, state.turn, 200)
  layout.write(layout.cut(inside, "top", 40), round .. " / " .. #state.words, { size = 32, bold = true })
  draw_balloons(state, inside)
end

---@return Rule[]
function game.rules_page()
  local call = { fr = "Chaque équipe propose une lettre. E trouve É.", en = "Each team calls a letter. E finds É." }
  local score = { fr = "1 point par lettre, 3 de plus pour finir le mot.", en = "1 point a letter, 3 more to finish." }
  local miss = { fr = "Chaque erreur crève un ballon.", en = "Each miss bursts a balloon." }
  return { { picture = "🔤", text = call }, { picture = "⭐", text = score }, { picture = "🎈", text = miss } }
end

---@param state State
---@return Standing
function game.standing(state)
  return { turn = state.turn, scores = state.scores }
end

---Calls letters from the most common in French to the least, or else one that it knows is there.
---@param state State
---@param accuracy number
---@return string?, string?
function game.bot(state, accuracy)
  local known = math.random() < accuracy and text.plain(state.words[state.round].word) or ""
  for letter in (state.result and "" or known .. "esaitnrulodcpmvqfbghjxyzwk"):gmatch("[a-z]") do
    if not state.tried[letter] then
      return "guess", letter
    end
  end
  return "next"
end

return game
