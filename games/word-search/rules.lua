-- A turn: the team marks one line of letters. If it spells the answer to a clue, that is a point.
local grid = require("grid")
local lines = require("lines")
local mend = require("mend")
local seats = require("marelle.seats")
local words = require("words")
local zones = require("zones")

---@class State
---@field turn integer
---@field grid Grid
---@field scores integer[]
---@field last? { from: integer, to: integer, word?: integer }
---@field flash? integer the timer of that last line
---@field party? integer the timer of the confetti
---@field is_over? boolean

local moves = {}
local rules = { moves = moves }

---@return State
function rules.setup()
  return { turn = 1, grid = grid.make(), scores = seats.all(0) }
end

---@param state State
---@return Word[]
function rules.hidden(state)
  local hidden = {}
  for _, word in ipairs(state.grid.words) do
    if not word.owner then
      table.insert(hidden, word)
    end
  end
  return hidden
end

---@param state State
local function end_if_all_found(state)
  if #rules.hidden(state) == 0 and not state.party then
    state.party = timer.animate(2.2, "finish")
  end
end

---@param word Word
---@param line { from: integer, to: integer }
---@return boolean
local function lies_along(word, line)
  local is_forwards = word.from == line.from and word.to == line.to
  local is_backwards = word.from == line.to and word.to == line.from
  return is_forwards or is_backwards
end

---Returns the index of the word that this line finds, if that word is still hidden.
---@param state State
---@param line { from: integer, to: integer }
---@return integer?
local function word_along(state, line)
  local cells = lines.between(state.grid.size, line.from, line.to) or {}
  local spelt = lines.read(state.grid, cells)
  local spelt_alike
  for index, word in ipairs(state.grid.words) do
    -- Two words may have the same letters, so the one that lies there comes first.
    if lies_along(word, line) then
      if word.owner then
        return nil
      end
      return index
    elseif not word.owner and (word.letters == spelt or word.letters == spelt:reverse()) then
      spelt_alike = index
    end
  end
  return spelt_alike
end

---@param state State
---@param line { from: integer, to: integer }
function moves.mark(state, line)
  state.last = { from = line.from, to = line.to, word = word_along(state, line) }
  state.flash = timer.animate(0.8)
  local word = state.grid.words[state.last.word or 0]
  if word then
    word.owner = state.turn
    word.from = line.from
    word.to = line.to
    state.scores[state.turn] = state.scores[state.turn] + 1
    quiz.record(word.card, state.turn, true)
  end
  sound.play(state.last.word and "right" or "wrong")
  state.turn = state.turn % #players + 1
  end_if_all_found(state)
end

---@param state State
---@param line { from: integer, to: integer } between two zones
function moves.mark_roughly(state, line)
  moves.mark(state, zones.line_meant(state.grid, line))
end

---The first hint rings a word's first letter. The second gives that word away, and ends the turn.
---@param state State
function moves.hint(state)
  local word = rules.hidden(state)[1]
  sound.play("pop")
  if not word.is_hinted then
    word.is_hinted = true
    return
  end
  quiz.record(word.card, state.turn, false)
  word.owner = 0
  for index, other in ipairs(state.grid.words) do
    if other == word then
      state.last = { from = word.from, to = word.to, word = index }
    end
  end
  state.flash = timer.animate(0.8)
  state.turn = state.turn % #players + 1
  end_if_all_found(state)
end

---@param state State
function moves.finish(state)
  state.is_over = true
end

---@param state State
---@return boolean
local function has_begun(state)
  for _, word in ipairs(state.grid.words) do
    if word.owner or word.is_hinted then
      return true
    end
  end
  return state.last ~= nil or math.max(table.unpack(state.scores)) > 0
end

---The grid follows the cards. Before the first turn it is made again, and later it is mended.
---@param state State
function rules.reloaded(state)
  local changed = {}
  for _, word in ipairs(state.grid.words) do
    if words.letters_of(board.cards[word.card]) ~= word.letters then
      table.insert(changed, word)
    end
  end
  if #changed == 0 then
    return
  elseif not has_begun(state) then
    state.grid = grid.make()
    return
  end
  local last = state.last
  local last_found = last and state.grid.words[last.word or 0]
  state.grid = mend(state.grid, changed)
  state.flash = nil
  -- The word that was last found may have another place in the list, or none.
  if last_found then
    state.last = nil
    for index, word in ipairs(state.grid.words) do
      if word == last_found then
        state.last = { from = word.from, to = word.to, word = index }
      end
    end
  end
  end_if_all_found(state)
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
    local message = { fr = "Tous les mots sont trouvés.", en = "Every word is found." }
    return { winners = seats.leaders(state.scores), scores = state.scores, message = message }
  end
end

---@param state State
---@param accuracy number
---@return string? move
---@return table? line
function rules.bot(state, accuracy)
  local word = dice.pick(rules.hidden(state))
  if not word then
    return nil
  end
  if dice.int(1, 100) <= 100 * accuracy then
    return "mark", { from = word.from, to = word.to }
  end
  -- A hint would give the other teams' words away.
  if #players > 1 and accuracy > 0.5 then
    return "mark", { from = 1, to = 2 }
  end
  return "hint"
end

return rules
