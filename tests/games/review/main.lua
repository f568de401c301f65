local game = { moves = {} }

function game.setup()
  return { turn = 1, asked = {} }
end

function game.moves.ask(state)
  quiz.ask(quiz.draw(state.turn), state.turn, "answered")
end

function game.moves.answered(state, result)
  table.insert(state.asked, result.card)
  state.result, state.turn = result, state.turn % #players + 1
end

function game.moves.finish(state)
  state.is_over = true
end

function game.outcome(state)
  return state.is_over and { winners = { 1 } } or nil
end

function game.view()
  ui.button { id = "ask", main = true, x = 0, y = 100, w = 100, h = 64 }
  ui.button { id = "finish", x = 200, y = 100, w = 100, h = 64 }
end

return game
