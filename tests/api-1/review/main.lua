local game = { moves = {} }

function game.setup()
  return { turn = 1, asked = 0 }
end

function game.moves.ask(state)
  local review = quiz.review(state.turn, "answer")
  state.reviewed = state.reviewed or review
  quiz.ask(review or quiz.draw(state.turn), state.turn, "answered")
end

function game.moves.answered(state, result)
  state.right, state.stolen_by, state.help, state.late = result.right, result.stolen_by, result.help, result.late
  state.turn, state.asked = state.turn % #players + 1, state.asked + 1
end

function game.outcome(state)
  return state.asked == 12 and { winners = { 1 } } or nil
end

function game.view()
  ui.button { id = "ask", main = true, x = 100, y = 100, w = 200, h = 80 }
end

return game
