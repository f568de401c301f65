-- It asks one card after another, and says when, for the benchmark's clock.
local game = { moves = {} }

---@return table
function game.setup()
  return { asked = 0 }
end

---@param state table
function game.moves.ask(state)
  state.asked = state.asked + 1
  quiz.ask(quiz.draw(), 1, "ask")
  print("asked", state.asked)
end

function game.view()
  draw.background("table")
  ui.button { id = "ask", main = true, x = 100, y = 100, w = 200, h = 80 }
end

return game
