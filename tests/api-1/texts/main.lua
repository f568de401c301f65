local game = { moves = {} }

function game.setup()
  local first = board.texts[1]
  return { title = first.title, text = first.text, meaning = first.meaning, sentences = { table.unpack(first.sentences) } }
end

function game.moves.stop(state)
  state.is_over = true
end

function game.outcome(state)
  return state.is_over and { winners = { 1 } } or nil
end

function game.view()
  ui.button { id = "stop", text = "OK", main = true, x = 500, y = 100, w = 200, h = 80 }
end

return game
