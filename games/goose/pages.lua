-- On paper: the board, its rules, its cards, and their answers in the order of the squares.
local cards = require("cards")
local news = require("news")
local view = require("view")

---@param state State
---@return Printed[]
return function(state)
  local key = {}
  for at = 1, board.options.length do
    local card = cards.on(state, at)
    if card then
      table.insert(key, { card = card, label = news.square(at) })
    end
  end
  local name = { fr = "Plateau", en = "Board" }
  return { { draw = view, name = name, poster = true }, "rules", "cards", { answers = key } }
end
