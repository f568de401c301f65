local game = { moves = {} }

function game.setup()
  return { topics = board.topics.food or 0 }
end

function game.moves.stop(state)
  state.is_over = true
end

function game.outcome(state)
  return state.is_over and { winners = { 1 } } or nil
end

function game.view()
  local w, h = draw.measure_picture(board.options.ground)
  assert(w == h and not draw.measure_picture("art/none.svg"))
  assert(draw.mix("#000000", "#ffffff", 0.5) == "#808080ff")
  draw.picture(board.options.ground, 0, 0, 400, 400, { opacity = screen.plain and 0.5 or 1 })
  ui.map { list = "flags", x = 0, y = 0, w = 400, h = 400, places = { { key = 1, x = 0.5, y = 0.5 } } }
  ui.spot { list = "flags", key = 1, x = 180, y = 180, w = 40, h = 40 }
  ui.button { id = "stop", text = "OK", main = true, x = 500, y = 100, w = 200, h = 80 }
end

function game.pages()
  local lines = { board.cards[1] and { card = 1, label = "A" } }
  return { { draw = game.view, name = "A", poster = true }, { answers = lines } }
end

return game
