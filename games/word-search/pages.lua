-- On paper: the letters and their clues, then the same with the words ringed.
local layout = require("marelle.layout")
local sheet = require("sheet")

---@param grid Grid
---@param is_the_key boolean
local function draw_page(grid, is_the_key)
  local page = layout.inset(screen, 0)
  local heading = layout.cut(page, "top", 56, 16)
  local corner = is_the_key and { fr = "Corrigé", en = "Answers" }
    or { fr = "Nom : ________________", en = "Name: ________________" }
  layout.write(layout.cut(heading, "right", 320), corner, { align = "right" })
  layout.write(heading, board.title, { size = "title", bold = true, align = "left" })

  local square = layout.inset(layout.cut(page, "top", 700, 24), (page.w - 700) / 2, 0)
  layout.fill(square, nil, { outline = "ink", thickness = 2 })
  local cells = layout.grid(layout.inset(square, 10), grid.size, grid.size)
  -- A ring is a dark band under a white one. All the dark ones go first, so that rings may cross.
  for _, pass in ipairs(is_the_key and { { "#000000", 0.8 }, { "#ffffff", 0.72 } } or {}) do
    for _, word in ipairs(grid.words) do
      sheet.band(cells, word.from, word.to, pass[1], pass[2])
    end
  end
  sheet.letters(cells, grid.letters)

  local rows = layout.grid(page, 2, math.max(math.ceil(#grid.words / 2), 6), 8)
  for index, word in ipairs(grid.words) do
    local row, card = rows[index], board.cards[word.card]
    local blank = layout.inset(layout.cut(row, "right", row.w * 0.45, 8), 8, 10)
    draw.line(blank.x, blank.y + blank.h, blank.x + blank.w, blank.y + blank.h, "ink", { thickness = 1 })
    layout.write(blank, is_the_key and card.spelling or "", { size = 22, min_size = 9, bold = true })
    sheet.clue(row, card, card.prompt or "", { size = 22, min_size = 9 })
  end
end

---@param state State
---@return Printed[]
return function(state)
  local pages = {}
  for index, is_the_key in ipairs { false, true } do
    pages[index] = {
      upright = true,
      draw = function()
        draw_page(state.grid, is_the_key)
      end,
    }
  end
  return pages
end
