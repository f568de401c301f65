-- The words that a class is due to see again, asked of each team in turn.
local layout = require("marelle.layout")
local panel = require("marelle.panel")
local seats = require("marelle.seats")

local game = { moves = {} }

---The board lists the most urgent words first, so they are asked in its order.
---@param state table
function game.moves.next(state)
  local number = state.asked + 1
  quiz.ask(number, state.turn, "answered", { label = ("%d / %d"):format(number, state.length) })
end

---Every team gets as many questions, if there are words enough.
---@return table
function game.setup()
  local rounds = math.ceil(board.options.questions / #players)
  local state = { turn = 1, asked = 0, length = math.min(rounds * #players, #board.cards), scores = seats.all(0) }
  game.moves.next(state)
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
  local inside = panel.open(side, state.turn, panel.turn(state.turn))
  local next_word = { id = "next", text = { fr = "Mot suivant", en = "Next word" }, main = true }
  next_word.enabled = state.asked < state.length
  ui.button(layout.at(panel.button_place(inside), next_word))
  panel.scores(inside, state.scores, state.turn)
end

---@return Rule[]
function game.rules_page()
  return {
    { picture = "🔁", text = { fr = "Chaque bonne réponse vaut 1 point.", en = "Each right answer is 1 point." } },
  }
end

---@return string
function game.bot()
  return "next"
end

return game
