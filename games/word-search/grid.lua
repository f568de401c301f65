-- Makes the grid: hides the words, then fills the rest with letters that spell none of the list.
local words = require("words")

---@class Word
---@field card integer
---@field letters string
---@field from integer the cell of its first letter
---@field to integer
---@field owner? integer the seat that found it, or 0 if it was given away
---@field is_hinted? boolean

---@class Grid
---@field size integer
---@field letters string[] by cell, row by row
---@field words Word[]

local grid = {}

local WAYS = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 }, { -1, 0 }, { 0, -1 }, { -1, -1 }, { -1, 1 } }
local WAYS_IN_USE = { straight = 2, diagonal = 4, all = 8 }
-- About as common as in French, so that the words do not stand out.
local FILLER = "eeeeeeaaaassssiiinnntttrrruuullloooddccppmmvfbgh"
local RARE = "kqwxzjy"
local SPARE_WORDS = 20

---Its column and its row, from 0.
---@param size integer
---@param cell integer
---@return integer
---@return integer
function grid.place(size, cell)
  return (cell - 1) % size, (cell - 1) // size
end

---The cells from one to the other, or nil if they are in no line.
---@param size integer
---@param from integer
---@param to integer
---@return integer[]?
function grid.line(size, from, to)
  local x, y = grid.place(size, from)
  local last_x, last_y = grid.place(size, to)
  local across, down = math.abs(last_x - x), math.abs(last_y - y)
  if from == to or (across ~= 0 and down ~= 0 and across ~= down) then
    return nil
  end
  local cells, steps = {}, math.max(across, down)
  for index = 0, steps do
    cells[index + 1] = from + index * (to - from) // steps
  end
  return cells
end

---@param made Grid
---@param word Word
---@param from integer
---@param way integer[]
---@return boolean
local function try_to_lay(made, word, from, way)
  local x, y = grid.place(made.size, from)
  local last_x, last_y = x + way[1] * (#word.letters - 1), y + way[2] * (#word.letters - 1)
  if math.min(last_x, last_y) < 0 or math.max(last_x, last_y) >= made.size then
    return false
  end
  local to = last_y * made.size + last_x + 1
  local cells = grid.line(made.size, from, to) or {}
  for index, cell in ipairs(cells) do
    if made.letters[cell] and made.letters[cell] ~= word.letters:sub(index, index) then
      return false
    end
  end
  for index, cell in ipairs(cells) do
    made.letters[cell] = word.letters:sub(index, index)
  end
  word.from, word.to = from, to
  return true
end

---@param made Grid
---@param word Word
---@return boolean
local function hide(made, word)
  local count = made.size * made.size
  for _, way in ipairs(dice.shuffle(table.move(WAYS, 1, WAYS_IN_USE[board.options.ways], 1, {}))) do
    local offset = dice.int(1, count)
    for tried = 1, count do
      -- A prime stride goes through every cell, and not row by row.
      if try_to_lay(made, word, (offset + tried * 37) % count + 1, way) then
        return true
      end
    end
  end
  return false
end

---None is inside another, which would hide it twice, and none has another's clue.
---@return Word[]
local function deal()
  local dealt, all, clues = {}, {}, {}
  for _, number in ipairs(quiz.deal(board.options.words + SPARE_WORDS, { among = (words.sort_out()) })) do
    local card = board.cards[number]
    local letters, clue = words.letters_of(card) or "", (card.prompt or "") .. (card.picture or "")
    local is_apart = not clues[clue]
    for _, other in ipairs(all) do
      is_apart = is_apart and not (other:find(letters) or letters:find(other))
    end
    if is_apart then
      dealt[#dealt + 1], clues[clue] = { card = number, letters = letters }, true
      table.move({ letters, letters:reverse() }, 1, 2, #all + 1, all)
    end
  end
  return dealt
end

---Every full row, column and diagonal.
---@param size integer
---@return integer[][]
local function lines_of(size)
  local lines = {}
  local function add(x, y, last_x, last_y)
    lines[#lines + 1] = grid.line(size, y * size + x + 1, last_y * size + last_x + 1)
  end
  local last = size - 1
  for at = 0, last do
    add(0, at, last, at)
    add(at, 0, at, last)
    add(at, 0, 0, at)
    add(at, last, last, at)
    add(at, 0, last, last - at)
    add(0, at, last - at, last)
  end
  return lines
end

---The filler cells that take part in a forbidden word along this line, read either way.
---@param made Grid
---@param line integer[]
---@param is_filler table<integer, boolean>
---@param forbidden table<string, boolean>
---@param found integer[] which they are added to
local function find_spoilers(made, line, is_filler, forbidden, found)
  local spelt = ""
  for _, cell in ipairs(line) do
    spelt = spelt .. made.letters[cell]
  end
  for first = 1, #line - 1 do
    local filler = is_filler[line[first]] and line[first]
    for last = first + 1, #line do
      filler = filler or is_filler[line[last]] and line[last]
      local run = filler and spelt:sub(first, last)
      found[#found + 1] = run and (forbidden[run] or forbidden[run:reverse()]) and filler or nil
    end
  end
end

---@param made Grid
local function fill(made)
  local is_filler, to_draw = {}, {}
  for cell = 1, made.size * made.size do
    is_filler[cell] = not made.letters[cell]
    to_draw[#to_draw + 1] = is_filler[cell] and cell or nil
  end
  local lines, forbidden = lines_of(made.size), words.forbidden()
  -- The rounds are counted, since a list of every pair of letters would leave no way out.
  for round = 1, 40 do
    local letters = round <= 12 and FILLER or RARE
    for _, cell in ipairs(to_draw) do
      local at = dice.int(1, #letters)
      made.letters[cell] = letters:sub(at, at)
    end
    to_draw = {}
    for _, line in ipairs(lines) do
      find_spoilers(made, line, is_filler, forbidden, to_draw)
    end
    if #to_draw == 0 then
      return
    end
  end
end

---@return Grid
function grid.make()
  local dealt, longest, total = deal(), 8, 0
  local first = table.move(dealt, 1, math.min(board.options.words, #dealt), 1, {})
  for _, word in ipairs(first) do
    longest, total = math.max(longest, #word.letters), total + #word.letters
  end
  -- The long words go in while there is room.
  table.sort(first, function(one, other)
    return #one.letters > #other.letters or #one.letters == #other.letters and one.card < other.card
  end)
  table.move(first, 1, #first, 1, dealt)
  local size = math.min(math.max(longest, math.ceil(math.sqrt(total * 1.9))), words.LONGEST)
  local made = { size = size, letters = {}, words = {} }
  for _, word in ipairs(dealt) do
    made.words[#made.words + 1] = #made.words < board.options.words and hide(made, word) and word or nil
  end
  made.words = dice.shuffle(made.words)
  fill(made)
  return made
end

return grid
