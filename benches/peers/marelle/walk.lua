-- In place of the Goose's main.lua: its real view, with a pawn that walks for ever.
local rules = require("rules")
local view = require("view")

local game, frame = { moves = rules.moves }, 0

---@return table
function game.setup()
  local state = rules.setup()
  local leg = { from = 0, to = board.options.length - 1, by = "throw" }
  state.phase, state.legs, state.animation = "walking", { leg }, timer.every(14)
  return state
end

---@param state table
function game.view(state)
  view(state)
  frame = frame + 1
  draw.rect(0, 0, 8, 8, ("#%02x%02x00"):format(frame % 256, frame // 256))
end

return game
