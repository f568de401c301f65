local game = { moves = {} }

function game.setup()
  timer.every(1, "tick")
  return { ticks = 0, results = {} }
end

function game.moves.tick(state)
  state.ticks = state.ticks + 1
end

function game.moves.ask()
  quiz.ask(board.cards[1] and 1, 2, "answered", { label = "Label", if_wrong = { fr = "Dommage.", en = "Too bad." } })
end

function game.moves.answered(state, result)
  table.insert(state.results, result)
end

function game.moves.own(state)
  state.choices, state.right = quiz.choices(1, 3)
  state.mark, state.dealt = quiz.mark(1, "le table"), quiz.deal(10)
  quiz.record(1, 1, true)
end

function game.view()
  draw.text("level " .. board.options.level, 0, 0)
  ui.button { id = "ask", x = 0, y = 100, w = 100, h = 64 }
  ui.button { id = "own", enabled = #board.cards > 0, x = 200, y = 100, w = 100, h = 64 }
end

return game
