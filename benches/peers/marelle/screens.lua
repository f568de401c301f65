-- Each press changes every device's own screen, and says when, for the benchmark's clock.
local game = { moves = {} }

---@return table
function game.setup()
  return { round = 0 }
end

---@param state table
function game.moves.next(state)
  state.round = state.round + 1
  print("asked", state.round)
end

---@param state table
---@param device integer
---@return table?
function game.device(state, device)
  if state.round > 0 then
    local buttons = { { id = "next", text = "Suivant", arg = state.round } }
    return { text = ("Mot %d\nAppareil %d"):format(state.round, device), picture = "🐈", buttons = buttons }
  end
end

function game.view()
  draw.background("table")
  ui.button { id = "next", main = true, x = 100, y = 100, w = 200, h = 80 }
end

return game
