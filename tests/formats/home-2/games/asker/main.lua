local game = { moves = {} }

function game.setup()
  return { results = {} }
end

function game.moves.ask()
  quiz.ask(quiz.draw(1), 1, "answered")
end

function game.moves.answered(state, result)
  table.insert(state.results, result)
end

function game.outcome(state)
  if #state.results == 2 then return { winners = { 1 } } end
end

function game.view()
  ui.button { id = "ask", x = 0, y = 0, w = 200, h = 80, text = "?" }
end

return game
