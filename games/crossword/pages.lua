-- On paper: the empty grid with its clues, then the same filled in.
local layout = require("marelle.layout")
local squares_of = require("squares")
local words = require("words")

local TASK = {
  fr = "Écrivez chaque réponse dans la grille, sans article, sans accents et sans espaces. Son nombre de lettres est entre parenthèses.",
  en = "Write each answer in the grid, with no article, accents or spaces. Its number of letters is in brackets.",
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
    layout.picture(layout.inset(picture_box, 2, 0), card.picture)
  end
  if card.instruction and card.instruction ~= instruction then
    layout.write(layout.cut(box, "top", box.h * 0.38), card.instruction, { size = 15, min_size = 8, align = "left" })
  end
  local length = ("(%d)"):format(#word.letters)
  local clue = card.prompt and card.prompt .. "\u{a0}" .. length or length
  layout.write(box, clue, { size = 22, min_size = 9, align = "left" })
end

---@param grid Grid
---@param box Box
---@param is_down boolean
---@param instruction? string
local function draw_clues(grid, box, is_down, instruction)
  local heading = is_down and { fr = "Verticalement", en = "Down" } or { fr = "Horizontalement", en = "Across" }
  layout.write(layout.cut(box, "top", 44), heading, { bold = true, align = "left" })
  local listed = {}
  for _, word in ipairs(grid.words) do
    if word.is_down == is_down then
      table.insert(listed, word)
    end
  end
  local height = math.min(box.h / math.max(#listed, 1), 64)
  for _, word in ipairs(listed) do
    local row = layout.cut(box, "top", height)
    layout.write(layout.cut(row, "left", 36, 10), word.number, { size = 22, bold = true, align = "right" })
    draw_clue(layout.inset(row, 0, 3), word, instruction)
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
  layout.write(layout.cut(page, "top", 56, 12), TASK, { size = 20, align = "left" })
  if is_the_key and #grid.left_out > 0 then
    local template = { fr = "Sans place dans la grille : {words}", en = "No place in the grid for: {words}" }
    layout.write(layout.cut(page, "bottom", 30), text.format(template, { words = words.named(grid.left_out) }))
  end
  local grid_box = layout.cut(page, "top", page.h * 0.52, 20)
  for _, square in ipairs(squares_of(grid, grid_box, 64)) do
    layout.fill(square, nil, { radius = 0, outline = "ink", thickness = 2 })
    draw.text(square.number or "", square.x + 3, square.y + 1, { size = 14 })
    layout.write(square, is_the_key and square.letter:upper() or "", { size = square.h * 0.55, bold = true })
  end
  local columns = layout.grid(page, 2, 1, 24)
  draw_clues(grid, columns[1], false, instruction)
  draw_clues(grid, columns[2], true, instruction)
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
