-- On paper: the letters and their clues, then the same with the words ringed.
local layout = require("marelle.layout")
local sheet = require("sheet")
local ways = require("ways")

local TASK = {
  fr = "Entourez chaque réponse dans la grille, où elle n’a ni article ni accents, puis écrivez-la, avec sa première et sa dernière case. Son nombre de lettres est entre parenthèses.",
  en = "Ring each answer in the grid, where it has no article or accents, then write it down, with its first and last squares. Its number of letters is in brackets.",
}

---Returns the instruction that all the words share, or else the board's if any word goes by it.
---@param grid Grid
---@return string?
local function common_instruction(grid)
  local shared
  for index, word in ipairs(grid.words) do
    local own = board.cards[word.card].instruction
    if not own then
      return board.instruction
    elseif index == 1 then
      shared = own
    elseif own ~= shared then
      shared = nil
    end
  end
  return shared
end

---A clue is the word's prompt and length, under its card's own instruction if that is not the page's.
---@param box Box
---@param word Word
---@param instruction? string
local function draw_clue(box, word, instruction)
  local card = board.cards[word.card]
  if card.picture then
    local picture_box = layout.cut(box, "left", math.min(box.h, 76), 8)
    layout.picture(layout.inset(picture_box, 2), card.picture)
  end
  if card.instruction and card.instruction ~= instruction then
    layout.write(layout.cut(box, "top", box.h * 0.38), card.instruction, { size = 15, min_size = 8, align = "left" })
  end
  local length = ("(%d)"):format(#word.letters)
  local clue = card.prompt and card.prompt .. "\u{a0}" .. length or length
  layout.write(box, clue, { size = 22, min_size = 9, align = "left" })
end

---A ring is a dark band under a white one. All the dark ones go first, so that rings may cross.
---@param grid Grid
---@param cells Box[]
local function draw_rings(grid, cells)
  for _, word in ipairs(grid.words) do
    sheet.band(cells, word.from, word.to, "#000000", 0.8)
  end
  for _, word in ipairs(grid.words) do
    sheet.band(cells, word.from, word.to, "#ffffff", 0.72)
  end
end

---Columns have letters and rows have numbers, as in « B7 ».
---@param grid Grid
---@param cell integer
---@return string
local function name_of(grid, cell)
  return string.char(65 + (cell - 1) % grid.size) .. (cell - 1) // grid.size + 1
end

---@param grid Grid
---@param cells Box[]
local function draw_coordinates(grid, cells)
  for rank = 1, grid.size do
    local top, left = cells[rank], cells[(rank - 1) * grid.size + 1]
    layout.write(
      { x = top.x, y = top.y - 40, w = top.w, h = 28 },
      string.char(64 + rank),
      { size = 20, color = "muted" }
    )
    layout.write({ x = left.x - 46, y = left.y, w = 32, h = left.h }, rank, { size = 20, color = "muted" })
  end
end

---@param grid Grid
---@param is_the_key boolean
local function draw_page(grid, is_the_key)
  local page = layout.inset(screen, 0)
  local heading = layout.cut(page, "top", 56, 6)
  local corner = { fr = "Nom : ________________", en = "Name: ________________" }
  if is_the_key then
    corner = { fr = "Corrigé", en = "Answers" }
  end
  layout.write(layout.cut(heading, "right", 320), corner, { align = "right" })
  layout.write(heading, board.title, { size = "title", bold = true, align = "left" })
  local instruction = common_instruction(grid)
  if instruction then
    layout.write(layout.cut(page, "top", 36, 2), instruction, { size = 26, min_size = 11, bold = true, align = "left" })
  end
  local task = text.tr(TASK) .. " " .. text.tr(ways[board.options.ways])
  layout.write(layout.cut(page, "top", 72, 4), task, { size = 20, align = "left" })

  layout.cut(page, "top", 26)
  local square = layout.inset(layout.cut(page, "top", 600, 14), (page.w - 600) / 2, 0)
  layout.fill(square, nil, { outline = "ink", thickness = 2 })
  local cells = layout.grid(layout.inset(square, 10), grid.size, grid.size)
  if is_the_key then
    draw_rings(grid, cells)
  end
  sheet.letters(cells, grid.letters)
  draw_coordinates(grid, cells)

  local rows = layout.grid(page, 2, math.max(math.ceil(#grid.words / 2), 6), 8)
  for index, word in ipairs(grid.words) do
    local row = rows[index]
    local card = board.cards[word.card]
    layout.cut(row, "right", 16)
    local place = layout.inset(layout.cut(row, "right", 104, 4), 0, math.max(row.h - 38, 0) / 2)
    layout.fill(place, nil, { outline = "ink", thickness = 1, radius = 6 })
    local ends = name_of(grid, word.from) .. "–" .. name_of(grid, word.to)
    layout.write(layout.inset(place, 3, 0), is_the_key and ends or "", { size = 18, min_size = 9, wrap = false })
    local blank_width = row.w * (card.prompt and 0.42 or 0.62)
    local blank = layout.inset(layout.cut(row, "right", blank_width, 8), 8, 10)
    draw.line(blank.x, blank.y + blank.h, blank.x + blank.w, blank.y + blank.h, "ink", { thickness = 1 })
    layout.write(blank, is_the_key and card.spelling or "", { size = 22, min_size = 9, bold = true })
    draw_clue(row, word, instruction)
  end
end

---@param state State
---@return Printed[]
return function(state)
  local function draw_puzzle()
    draw_page(state.grid, false)
  end
  local function draw_key()
    draw_page(state.grid, true)
  end
  return {
    { draw = draw_puzzle, upright = true, name = { fr = "Grille", en = "Grid" }, poster = true },
    { draw = draw_key, upright = true, name = { fr = "Corrigé", en = "Answers" } },
  }
end
