-- What a web page plays for a pupil who only wants the words: one card after another, the missed ones first.
local layout = require("marelle.layout")

local game = { moves = {} }

local MOST_QUESTIONS = 20

---@param state table
local function ask(state)
  local label = ("%d / %d"):format(state.asked + 1, state.length)
  quiz.ask(quiz.review(1) or quiz.draw(1), 1, "answered", { label = label })
end

---@return table
function game.setup()
  local state = { asked = 0, right = 0, length = 0 }
  for _, card in ipairs(board.cards) do
    state.length = math.min(state.length + (card.removed and 0 or 1), MOST_QUESTIONS)
  end
  ask(state)
  return state
end

---@param state table
---@param result Result
function game.moves.answered(state, result)
  state.asked, state.right = state.asked + 1, state.right + (result.correct and 1 or 0)
  if state.asked < state.length then
    ask(state)
  end
end

---@param state table
---@return Outcome?
function game.outcome(state)
  return state.asked >= state.length
      and { winners = 2 * state.right > state.asked and { 1 } or {}, scores = { state.right } }
    or nil
end

function game.view()
  draw.background("table")
  layout.write(layout.inset(screen, 80), board.title, { size = "huge", bold = true, color = "soft" })
end

return game
