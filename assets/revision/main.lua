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
  local card_count = 0
  for _, card in ipairs(board.cards) do
    if not card.removed then
      card_count = card_count + 1
    end
  end
  local state = { asked = 0, right = 0, length = math.min(card_count, MOST_QUESTIONS) }
  ask(state)
  return state
end

---@param state table
---@param result Result
function game.moves.answered(state, result)
  state.asked = state.asked + 1
  if result.correct then
    state.right = state.right + 1
  end
  if state.asked < state.length then
    ask(state)
  end
end

---@param state table
---@return Outcome?
function game.outcome(state)
  if state.asked < state.length then
    return nil
  end
  local has_passed = state.right > state.asked / 2
  return { winners = has_passed and { 1 } or {}, scores = { state.right } }
end

function game.view()
  draw.background("table")
  layout.write(layout.inset(screen, 40, 80), board.title, { size = "huge", bold = true, color = "soft" })
end

return game
