local game = { moves = {} }

function game.setup()
  return { results = {} }
end

function game.moves.ask()
  quiz.ask(quiz.draw(), 1, "answered")
end

function game.moves.each()
  quiz.ask_each("answered", { among = { 2 } })
end

function game.moves.stop(state)
  quiz.stop_each()
  state.counts = { quiz.devices(), quiz.devices(2) }
end

function game.moves.answered(state, result)
  table.insert(state.results, result)
end

function game.outcome(state)
  return #state.results == 5 and { winners = { 1 } } or nil
end

function game.view()
  for place, id in ipairs { "ask", "each", "stop" } do
    ui.button { id = id, icon = "phone", x = 200 * place, y = 100, w = 180, h = 80 }
  end
end

return game
