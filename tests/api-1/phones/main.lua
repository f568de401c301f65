local game = { moves = {} }

function game.setup()
  return {}
end

function game.moves.stop(state, press)
  state.press = press or {}
  state.team = quiz.pupils(2)
end

function game.device(_, device)
  return { text = "No " .. device, picture = "🐈", buttons = { { id = "go", text = "OK", move = "stop", arg = 7 } } }
end

function game.outcome(state)
  return state.press and { winners = { state.press.seat or 1 } } or nil
end

function game.view()
  ui.button { id = "stop", text = "OK", main = true, x = 500, y = 100, w = 200, h = 80 }
end

return game
