-- Letters on the screen, for a game that takes typing on a whiteboard.
local layout = require("marelle.layout")

local keyboard = {}

local ALPHABET = "abcdefghijklmnopqrstuvwxyz"
local ACCENTS = "éèêàâçîôû"

---Draws a key for each letter, and one to erase. Like `input.key("any", move)`, each plays `move` with its name: the
---letter, or `backspace`. Their ids are `type-a`, `type-b`… and `type-backspace`. There is no space or apostrophe, so
---compare with `marelle.letters`.
---```lua
---keyboard.draw({ x = 20, y = 480, w = 900, h = 220 }, "guess", true)
---```
---@param box Box
---@param move string
---@param with_accents? boolean
function keyboard.draw(box, move, with_accents)
  local names = text.letters((with_accents and ACCENTS or "") .. ALPHABET)
  names[#names + 1] = "backspace"
  for index, cell in ipairs(layout.tiles(box, #names, 6)) do
    local name = names[index]
    local key = { id = "type-" .. name, move = move, arg = name, size = math.min(cell.h * 0.6, 38) }
    if name == "backspace" then
      key.icon = name
    else
      key.text = text.upper(name)
    end
    ui.button(layout.at(cell, key))
  end
end

return keyboard
