-- One round of a homework: the cards that the host lists, of which a missed one comes back at the end.
local layout = require("marelle.layout")

local game = { moves = {} }

---A round ends here even if some words are still being missed.
local MOST_QUESTIONS = 30

---@param state table
local function ask(state)
  local label = ("%d / %d"):format(state.asked + 1, #state.cards)
  quiz.ask(state.cards[state.asked + 1], 1, "answered", { label = label, skip = false })
end

---@return table
function game.setup()
  local state = { cards = {}, asked = 0, right = 0 }
  for number in board.options.round:gmatch("%d+") do
    table.insert(state.cards, math.tointeger(tonumber(number)))
  end
  ask(state)
  return state
end

---@param state table
---@param result Result
function game.moves.answered(state, result)
  state.asked = state.asked + 1
  if result.correct then
    state.right = state.right + 1
  elseif #state.cards < MOST_QUESTIONS then
    table.insert(state.cards, state.cards[state.asked])
  end
  if state.asked < #state.cards then
    ask(state)
  end
end

---@param state table
---@return Outcome?
function game.outcome(state)
  return state.asked == #state.cards and { winners = {}, scores = { state.right } } or nil
end

function game.view()
  draw.background("table")
  layout.write(layout.inset(screen, 40, 80), board.title, { size = "huge", bold = true, color = "soft" })
end

return game
