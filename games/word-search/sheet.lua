-- Draws the letters, and a band over a line of them, on screen and on paper.
local layout = require("marelle.layout")

local sheet = {}

---@param cells Box[]
---@param from integer
---@param to integer
---@param color Color
---@param share number of a cell's width
---@param opacity? number
function sheet.band(cells, from, to, color, share, opacity)
  local x, y = layout.center(cells[from])
  local last_x, last_y = layout.center(cells[to])
  draw.line(x, y, last_x + 0.1, last_y, color, { thickness = cells[from].w * share, opacity = opacity })
end

---@param cells Box[]
---@param letters string[]
function sheet.letters(cells, letters)
  for index, cell in ipairs(cells) do
    layout.write(
      cell,
      letters[index]:upper(),
      { size = cell.h * (screen.upright and 0.7 or 0.6), bold = true, color = "on-track" }
    )
  end
end

return sheet
