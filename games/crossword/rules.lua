-- A turn: the team takes a clue, then spells its word in the grid or answers it on the host's card.
local mend = require("mend")
local seats = require("marelle.seats")
local weave = require("weave")
local words = require("words")

---@class State
---@field turn integer
---@field grid Grid
---@field scores integer[]
---@field chosen? integer the word being tried
---@field typed string
---@field misfit? string a whole word that was typed, and has not the right length
---@field clock? integer the timer of the option `seconds`, from the turn's first clue
---@field last? { word: integer, correct: boolean }
---@field flash? integer the timer of the last word to be filled in
---@field party? integer the timer of the confetti
---@field is_over? boolean

local moves = {}
local rules = { moves = moves }

-- After this many misses a word is given away, so that a grid is always finished.
local MOST_MISSES = 2

---@return State
function rules.setup()
  return { turn = 1, grid = weave(), scores = seats.all(0), typed = "" }
end

---Returns the cell of a word's letter. A cell is one number, row * 100 + column, so that it can be a table's key.
---@param word Word
---@param index integer
---@return integer
function rules.cell(word, index)
  if word.is_down then
    return (word.y + index - 1) * 100 + word.x
  end
  return word.y * 100 + word.x + index - 1
end

---@param cell integer
---@return integer column
---@return integer row
function rules.column_and_row(cell)
  return cell % 100, cell // 100
end

---Returns the letters that everyone can see, by cell.
---@param state State
---@return table<integer, string>
function rules.known(state)
  local known = {}
  for _, word in ipairs(state.grid.words) do
    if word.owner then
      for index = 1, #word.letters do
        known[rules.cell(word, index)] = word.letters:sub(index, index)
      end
    end
  end
  return known
end

---@param state State
---@return integer[]
function rules.open_words(state)
  local open = {}
  for index, word in ipairs(state.grid.words) do
    if not word.owner then
      table.insert(open, index)
    end
  end
  return open
end

---An attempt is what has been typed, then the known letters that follow it, up to one that reads `stop`.
---@param state State
---@param stop? string
---@return string
function rules.attempt(state, stop)
  local word = state.grid.words[state.chosen]
  local known = rules.known(state)
  local spelt = state.typed
  while #spelt < #word.letters do
    local letter = known[rules.cell(word, #spelt + 1)]
    if not letter or letter == stop then
      break
    end
    spelt = spelt .. letter
  end
  return spelt
end

---@param state State
function moves.say(state)
  quiz.say(state.grid.words[state.chosen].card)
end

---@param state State
---@param index integer
function moves.pick(state, index)
  if state.chosen then
    input.join_undo()
  elseif board.options.seconds then
    state.clock = timer.after(board.options.seconds, "submit")
  end
  state.chosen = index
  state.typed = ""
  state.misfit = nil
  if board.options.listen then
    moves.say(state)
  else
    sound.play("flip")
  end
end

---A pupil may type the letters that are already there, or leave them out.
---@param state State
---@param key string
function moves.type(state, key)
  input.join_undo()
  if key == "backspace" then
    state.typed = state.typed:sub(1, -2)
  elseif key and text.len(key) == 1 then
    local word = state.grid.words[state.chosen]
    for letter in text.plain(key):gmatch("[a-z]") do
      local spelt = rules.attempt(state, letter) .. letter
      state.typed = spelt:sub(1, #word.letters)
    end
  end
end

---@param state State
local function end_if_full(state)
  if #rules.open_words(state) == 0 and not state.party then
    state.party = timer.animate(2.2, "finish")
  end
end

---@param state State
---@param finder? integer
---@param is_revealed boolean
local function end_the_turn(state, finder, is_revealed)
  local word = state.grid.words[state.chosen]
  timer.cancel(state.clock)
  if finder then
    word.owner = finder
    state.scores[finder] = state.scores[finder] + 1
  else
    word.misses = word.misses + 1
    if is_revealed or word.misses == MOST_MISSES then
      word.owner = 0
    end
  end
  state.last = { word = state.chosen, correct = finder ~= nil }
  state.flash = timer.animate(0.7)
  state.chosen = nil
  state.typed = ""
  state.turn = state.turn % #players + 1
  end_if_full(state)
end

---@param state State
function moves.submit(state)
  local word = state.grid.words[state.chosen]
  local correct = words.is_an_answer(board.cards[word.card], rules.attempt(state))
  quiz.record(word.card, state.turn, correct)
  sound.play(correct and "right" or "wrong")
  end_the_turn(state, correct and state.turn or nil, false)
end

---A phone's own keyboard gives the whole word at once, with or without its article. One that cannot fit is no miss.
---@param state State
---@param typed string
function moves.spell(state, typed)
  local length = #state.grid.words[state.chosen].letters
  local plain = text.plain(typed)
  local spelt = plain:gsub("[^a-z]", "")
  local without_article = plain:gsub("^%s*%a+[ '’]", ""):gsub("[^a-z]", "")
  if #spelt ~= length and #without_article == length then
    spelt = without_article
  end
  if #spelt == length then
    state.typed = spelt
    moves.submit(state)
  else
    input.join_undo()
    state.misfit = text.sub(typed, 1, 60)
  end
end

---@param state State
function moves.ask(state)
  local word = state.grid.words[state.chosen]
  local label = text.format({ fr = "{n} lettres", en = "{n} letters" }, { n = #word.letters })
  quiz.ask(word.card, state.turn, "answered", { label = label, skip = false })
end

---Every team that is right, on its slate or after a miss, earns the point.
---@param state State
---@param result Result
function moves.answered(state, result)
  if not state.chosen then
    return
  end
  local finder = result.correct and state.turn or result.right[1]
  for _, seat in ipairs(result.right) do
    if seat ~= finder then
      state.scores[seat] = state.scores[seat] + 1
    end
  end
  end_the_turn(state, finder, true)
end

---@param state State
function moves.finish(state)
  state.is_over = true
end

---@param state State
---@return boolean
local function has_begun(state)
  for _, word in ipairs(state.grid.words) do
    if word.owner or word.misses > 0 then
      return true
    end
  end
  return state.last ~= nil or state.chosen ~= nil or math.max(table.unpack(state.scores)) > 0
end

---@param state State
local function mend_the_grid(state)
  local chosen = state.grid.words[state.chosen or 0]
  local last = state.last
  local last_tried = last and state.grid.words[last.word]
  if chosen and words.has_changed(chosen) then
    state.typed = ""
  end
  mend(state.grid)
  -- The chosen word and the last one tried may now have other places in the list, or none.
  state.chosen = nil
  state.last = nil
  for index, word in ipairs(state.grid.words) do
    if word == chosen then
      state.chosen = index
    end
    if last and word == last_tried then
      state.last = { word = index, correct = last.correct }
    end
  end
  if not state.chosen then
    timer.cancel(state.clock)
  end
  end_if_full(state)
end

---@param grid Grid
---@return boolean
local function has_a_changed_word(grid)
  for _, word in ipairs(grid.words) do
    if words.has_changed(word) then
      return true
    end
  end
  return false
end

---The grid follows the cards. Before the first turn it is made again, and later it is mended.
---@param state State
function rules.reloaded(state)
  local left_out = state.grid.left_out
  for index = #left_out, 1, -1 do
    if board.cards[left_out[index]].removed then
      table.remove(left_out, index)
    end
  end
  if not has_a_changed_word(state.grid) then
    return
  end
  if has_begun(state) then
    mend_the_grid(state)
  else
    state.grid = weave()
  end
end

---@param state State
---@return Standing
function rules.standing(state)
  return { turn = state.turn, scores = state.scores }
end

---@param state State
---@return Outcome?
function rules.outcome(state)
  if state.is_over then
    local message = { fr = "La grille est remplie.", en = "The grid is full." }
    return { winners = seats.leaders(state.scores), scores = state.scores, message = message }
  end
end

---@param state State
---@return string? move
---@return integer? word
function rules.bot(state)
  local first = rules.open_words(state)[1]
  if state.chosen then
    return "ask"
  elseif first then
    return "pick", first
  end
end

return rules
