-- Makes the grid. Each word crosses one that is already there, where that leaves the grid tightest.
local words = require("words")

---@class Word
---@field card integer
---@field letters string
---@field x integer the column of its first letter, from 1
---@field y integer
---@field is_down boolean
---@field number integer
---@field misses integer
---@field owner? integer the seat that found it, or 0 if it was given away

---@class Grid
---@field words Word[] in the order of their numbers
---@field columns integer
---@field rows integer
---@field left_out integer[] the cards that found no place

---@class Cloth
---@field words table[]
---@field letter table<integer, string> by cell
---@field crossable table<integer, integer> by cell, the step of a word that could still cross there
---@field cells table<string, integer[]> by letter
---@field bounds { left: integer, top: integer, right: integer, bottom: integer }

local ATTEMPTS = 8
-- Tried in place of the words that do not fit.
local SPARE_WORDS = 20
-- A cell is one number, y * ROW + x, so that a step is an addition.
local ROW = 100
local MIDDLE = 50 * ROW + 50

---How many words it would cross there, or nil if it may not lie there.
---@param cloth Cloth
---@param letters string
---@param start integer
---@param step integer
---@return integer?
local function crossings(cloth, letters, start, step)
  local there, aside, count = cloth.letter, ROW + 1 - step, 0
  if there[start - step] or there[start + #letters * step] then
    return nil
  end
  for index = 1, #letters do
    local cell = start + (index - 1) * step
    if cloth.crossable[cell] == step and there[cell] == letters:sub(index, index) then
      count = count + 1
    elseif there[cell] or there[cell - aside] or there[cell + aside] then
      return nil
    end
  end
  return count
end

---@param cloth Cloth
---@param first integer
---@param last integer
---@return table
local function bounds_with(cloth, first, last)
  local bounds = cloth.bounds
  return {
    left = math.min(bounds.left, first % ROW),
    top = math.min(bounds.top, first // ROW),
    right = math.max(bounds.right, last % ROW),
    bottom = math.max(bounds.bottom, last // ROW),
  }
end

---How much of the largest grid it takes, or nil past that.
---@param bounds table
---@return number?
local function bulk(bounds)
  local across = (bounds.right - bounds.left + 1) / words.MOST_COLUMNS
  local down = (bounds.bottom - bounds.top + 1) / words.MOST_ROWS
  return across <= 1 and down <= 1 and math.max(across, down) + across * down or nil
end

---@param cloth Cloth
---@param entry table
---@param start integer
---@param step integer
local function lay(cloth, entry, start, step)
  for index = 1, #entry.letters do
    local cell, letter = start + (index - 1) * step, entry.letters:sub(index, index)
    cloth.crossable[cell] = not cloth.letter[cell] and ROW + 1 - step or nil
    cloth.letter[cell], cloth.cells[letter] = letter, cloth.cells[letter] or {}
    table.insert(cloth.cells[letter], cell)
  end
  cloth.bounds = bounds_with(cloth, start, start + (#entry.letters - 1) * step)
  table.insert(cloth.words, { entry = entry, start = start, step = step })
end

---@param cloth Cloth
---@param entry table
---@return boolean
local function try_to_lay(cloth, entry)
  local letters, best = entry.letters, nil
  for index = 1, #letters do
    for _, cell in ipairs(cloth.cells[letters:sub(index, index)] or {}) do
      local step = cloth.crossable[cell]
      local start = step and cell - (index - 1) * step
      local count = step and crossings(cloth, letters, start, step)
      local size = count and bulk(bounds_with(cloth, start, start + (#letters - 1) * step))
      if size and (not best or count / 3 - size > best.merit) then
        best = { merit = count / 3 - size, start = start, step = step }
      end
    end
  end
  if best then
    lay(cloth, entry, best.start, best.step)
  end
  return best ~= nil
end

---@param entries table[] the most wanted first
---@param wanted integer
---@return Cloth
local function attempt(entries, wanted)
  local queue = table.move(entries, 1, #entries, 1, {})
  local first = dice.shuffle(table.move(entries, 1, math.min(wanted, #entries), 1, {}))
  table.move(first, 1, #first, 1, queue)
  local bounds = { left = ROW, top = ROW, right = 0, bottom = 0 }
  local cloth = { words = {}, letter = {}, crossable = {}, cells = {}, bounds = bounds }
  lay(cloth, table.remove(queue, 1), MIDDLE, 1)
  -- A word that does not fit now may cross a later one.
  for _ = 1, 3 do
    local waiting = {}
    for _, entry in ipairs(queue) do
      waiting[#waiting + 1] = #cloth.words < wanted and not try_to_lay(cloth, entry) and entry or nil
    end
    queue = waiting
  end
  return cloth
end

---No two have the same letters or the same clue.
---@param wanted integer
---@return table[]
local function deal(wanted)
  local entries, seen = {}, {}
  for _, number in ipairs(quiz.deal(wanted + SPARE_WORDS, { among = (words.sort_out()) })) do
    local card = board.cards[number]
    local letters, clue = words.letters_of(card) or "", "?" .. (card.prompt or "") .. (card.picture or "")
    entries[#entries + 1] = not seen[letters] and not seen[clue] and { card = number, letters = letters } or nil
    seen[letters], seen[clue] = true, true
  end
  return entries
end

---@param cloth Cloth
---@return Word[]
local function numbered(cloth)
  table.sort(cloth.words, function(first, second)
    return first.start * 1000 + first.step < second.start * 1000 + second.step
  end)
  local list, number = {}, 0
  for index, laid in ipairs(cloth.words) do
    local shares_its_start = index > 1 and cloth.words[index - 1].start == laid.start
    number = number + (shares_its_start and 0 or 1)
    list[index] = {
      card = laid.entry.card,
      letters = laid.entry.letters,
      x = laid.start % ROW - cloth.bounds.left + 1,
      y = laid.start // ROW - cloth.bounds.top + 1,
      is_down = laid.step == ROW,
      number = number,
      misses = 0,
    }
  end
  return list
end

---@return Grid
return function()
  local wanted = board.options.words
  local entries, best, best_merit = deal(wanted), nil, -math.huge
  for _ = 1, ATTEMPTS do
    local cloth = attempt(entries, wanted)
    local merit = 3 * #cloth.words - bulk(cloth.bounds)
    if merit > best_merit then
      best, best_merit = cloth, merit
    end
  end
  ---@cast best Cloth
  local is_laid, left_out = {}, {}
  for _, laid in ipairs(best.words) do
    is_laid[laid.entry] = true
  end
  for _, entry in ipairs(#best.words < wanted and entries or {}) do
    left_out[#left_out + 1] = not is_laid[entry] and entry.card or nil
  end
  local columns, rows = best.bounds.right - best.bounds.left + 1, best.bounds.bottom - best.bounds.top + 1
  return { words = numbered(best), columns = columns, rows = rows, left_out = left_out }
end
