-- The pupils' sheets. Each follows from its number and the list alone, never from the dice, so that the sheets printed
-- last week can be checked today.
local layout = require("marelle.layout")

local sheets = {}

-- With more words than this, a match outlasts the lesson.
local MOST_WORDS = 48
local FEWEST_WORDS = 5
sheets.MOST = 120

---No two have an answer or a question in common, so a call fits one square only.
---@return integer[] cards
---@return boolean has_more
local function choose_the_words()
  local chosen, seen = {}, {}
  for number, card in ipairs(board.cards) do
    local keys = { "?" .. (card.prompt or "") .. (card.picture or ""), card.word and text.lower(card.word) }
    for _, answer in ipairs(card.answers) do
      keys[#keys + 1] = text.lower(answer)
    end
    local is_apart = card.answer and not card.removed
    for _, key in ipairs(keys) do
      is_apart = is_apart and not seen[key]
    end
    if is_apart and #chosen == MOST_WORDS then
      return chosen, true
    end
    for _, key in ipairs(is_apart and keys or {}) do
      seen[key] = true
    end
    chosen[#chosen + 1] = is_apart and number or nil
  end
  return chosen, false
end

local words, has_more = choose_the_words()

---The cards that are called.
sheets.words = words
sheets.size = math.min(board.options.size, math.floor(math.sqrt(#words)))

---@return string
local function code_of_the_list()
  local sum = sheets.size
  for _, card in ipairs(words) do
    for _, letter in utf8.codes(board.cards[card].spelling or "") do
      sum = (sum * 31 + letter) % 8999
    end
  end
  return tostring(1000 + sum)
end

---On each sheet and on screen. It differs when the sheets were printed from another list, or in another size.
sheets.code = code_of_the_list()

---@param seed integer
---@return integer[]
local function drawn(seed)
  local pile = table.move(words, 1, #words, 1, {})
  for place = 1, sheets.size * sheets.size do
    seed = (seed ~ seed >> 29) * 6364136223846793005 + 1442695040888963407
    local other = place + (seed >> 33) % (#pile - place + 1)
    pile[place], pile[other] = pile[other], pile[place]
  end
  return table.move(pile, 1, sheets.size * sheets.size, 1, {})
end

local made, seen = {}, {}

---Its cards, row by row. It has other words than every earlier sheet if the list allows, and else another order.
---@param number integer
---@return integer[]
function sheets.numbered(number)
  while #made < number do
    local sheet, order, set
    for try = 1, 2000 do
      sheet = drawn(#made * 2000 + try)
      local sorted = table.move(sheet, 1, #sheet, 1, {})
      table.sort(sorted)
      order, set = table.concat(sheet, " "), table.concat(sorted, ",")
      if not seen[try <= 20 and set or order] then
        break
      end
    end
    made[#made + 1], seen[order], seen[set] = sheet, true, true
  end
  return made[number]
end

---The places of a full row, column or diagonal, or of the whole sheet if that is the goal. Nil if there is none.
---@param number integer
---@param is_called table<integer, boolean>
---@return table<integer, boolean>?
function sheets.win(number, is_called)
  local sheet, size = sheets.numbered(number), sheets.size
  -- Each as its first place, its step and its length.
  local lines = { { 1, 1, #sheet } }
  if board.options.goal == "line" then
    lines = { { 1, size + 1, size }, { size, size - 1, size } }
    for at = 1, size do
      table.move({ { (at - 1) * size + 1, 1, size }, { at, size, size } }, 1, 2, #lines + 1, lines)
    end
  end
  for _, line in ipairs(lines) do
    local places, is_full = {}, true
    for index = 0, line[3] - 1 do
      local place = line[1] + index * line[2]
      places[place], is_full = true, is_full and is_called[sheet[place]]
    end
    if is_full then
      return places
    end
  end
end

---@param box Box
---@param card integer
---@param size number
---@param color? Color
function sheets.write(box, card, size, color)
  local options = { size = size, min_size = 9, bold = true, color = color }
  layout.write(layout.inset(box, 6, 4), board.cards[card].spelling or "", options)
end

local TOO_FEW = {
  fr = "Il faut au moins cinq cartes aux réponses différentes. Ajoutez des mots.",
  en = "Bingo needs at least five cards with different answers. Add more words.",
}
local SMALLER = {
  fr = "Avec {count} mots différents, les grilles auront {size} cases par côté.",
  en = "With {count} different words, the sheets will have {size} squares a side.",
}
local TOO_MANY = {
  fr = "Seuls les {count} premiers mots sont en jeu. Pour d’autres, choisissez une étiquette.",
  en = "Only the first {count} words are in play. For others, choose a tag.",
}

---@return Finding[]?
function sheets.check()
  local template = #words < FEWEST_WORDS and TOO_FEW
    or sheets.size < board.options.size and SMALLER
    or has_more and TOO_MANY
  if template then
    local message = text.format(template, { count = #words, size = sheets.size })
    return { { list = "cards", index = 1, message = message, warning = template ~= TOO_FEW } }
  end
end

return sheets
