-- A turn: the team marks one line of letters. If it spells the answer to a clue, that is a point.
local grid = require("grid")
local seats = require("marelle.seats")
local words = require("words")

---@class State
---@field turn integer
---@field grid Grid
---@field scores integer[]
---@field last? { from: integer, to: integer, word?: integer }
---@field flash? integer the timer of that last line
---@field party? integer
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
    hidden[#hidden + 1] = not word.owner and word or nil
  end
  return hidden
end

---@param state State
local function end_if_all_found(state)
  if #rules.hidden(state) == 0 and not state.party then
    state.party = timer.animate(2.2, "finish")
  end
end

---@param state State
---@param line { from: integer, to: integer }
function moves.mark(state, line)
  local spelt = ""
  for _, cell in ipairs(grid.line(state.grid.size, line.from, line.to) or {}) do
    spelt = spelt .. state.grid.letters[cell]
  end
  state.last, state.flash = { from = line.from, to = line.to }, timer.animate(0.8)
  for index, word in ipairs(state.grid.words) do
    if not word.owner and (word.letters == spelt or word.letters == spelt:reverse()) then
      word.owner, word.from, word.to, state.last.word = state.turn, line.from, line.to, index
      state.scores[state.turn] = state.scores[state.turn] + 1
      quiz.record(word.card, state.turn, true)
    end
  end
  sound.play(state.last.word and "right" or "wrong")
  state.turn = state.turn % #players + 1
  end_if_all_found(state)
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
  word.owner, state.turn = 0, state.turn % #players + 1
  end_if_all_found(state)
end

---@param state State
function moves.finish(state)
  state.is_over = true
end

---A word that the teacher has changed is not in the grid. Before the first turn the grid is made again; later, the old
---word is given away.
---@param state State
function rules.reloaded(state)
  for _, word in ipairs(rules.hidden(state)) do
    if words.letters_of(board.cards[word.card]) ~= word.letters then
      if not state.last then
        state.grid = grid.make()
        return
      end
      word.owner = 0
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
  if word and dice.int(1, 100) <= 100 * accuracy then
    return "mark", { from = word.from, to = word.to }
  end
  return word and "hint"
end

return rules
