-- The words that a class is due to see again, asked of each team in turn.
local layout = require("marelle.layout")
local panel = require("marelle.panel")
local seats = require("marelle.seats")

local game = { moves = {} }

---@param state table
local function ask(state)
  local label = ("%d / %d"):format(state.asked + 1, state.length)
  quiz.ask(quiz.draw(state.turn), state.turn, "answered", { label = label })
end

---Every team gets as many questions.
---@return table
function game.setup()
  local rounds = math.max(math.min(board.options.questions, 2 * #board.cards) // #players, 1)
  local state = { turn = 1, asked = 0, length = rounds * #players, scores = seats.all(0) }
  ask(state)
  return state
end

---@param state table
---@param result Result
function game.moves.answered(state, result)
  for _, seat in ipairs(result.right) do
    state.scores[seat] = state.scores[seat] + 1
  end
  state.asked = state.asked + 1
  state.turn = state.turn % #players + 1
  if state.asked < state.length then
    ask(state)
  end
end

---@param state table
---@return Standing
function game.standing(state)
  return { turn = state.turn, scores = state.scores }
end

---@param state table
---@return Outcome?
function game.outcome(state)
  return state.asked == state.length and { winners = seats.leaders(state.scores), scores = state.scores } or nil
end

---@param state table
function game.view(state)
  draw.background("table")
  local area, side = layout.screen()
  layout.write(area, board.title, { size = "huge", bold = true, color = "soft" })
  panel.scores(panel.open(side, state.turn, panel.turn(state.turn)), state.scores, state.turn)
end

---@return Rule[]
function game.rules_page()
  return { { picture = "🔁", text = { fr = "Chaque bonne réponse vaut 1 point.", en = "Each right answer is 1 point." } } }
end

function game.bot() end

return game
