-- Where the grid's squares lie, on screen and on paper.
local rules = require("rules")

---@class Square: Box
---@field cell integer
---@field letter string
---@field number? integer
---@field words integer[] those that go through it

---@param grid Grid
---@param box Box
---@param largest number the side of a square, at most
---@return Square[]
return function(grid, box, largest)
  local side = math.floor(math.min(box.w / grid.columns, box.h / grid.rows, largest))
  local left, top = box.x + (box.w - side * grid.columns) // 2, box.y + (box.h - side * grid.rows) // 2
  local squares, by_cell = {}, {}
  for rank, word in ipairs(grid.words) do
    for index = 1, #word.letters do
      local cell = rules.cell(word, index)
      if not by_cell[cell] then
        local x, y, letter =
          left + (cell % 100 - 1) * side, top + (cell // 100 - 1) * side, word.letters:sub(index, index)
        by_cell[cell] = { x = x, y = y, w = side, h = side, cell = cell, letter = letter, words = {} }
        squares[#squares + 1] = by_cell[cell]
      end
      -- The word that starts here comes first.
      local through = by_cell[cell].words
      table.insert(through, index == 1 and not by_cell[cell].number and 1 or #through + 1, rank)
      by_cell[cell].number = index == 1 and word.number or by_cell[cell].number
    end
  end
  return squares
end
