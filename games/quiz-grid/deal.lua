-- Lays the tiles out: a column for each topic, from the cheapest card down to the dearest.
local surprises = require("surprises")

---@class Tile
---@field card integer
---@field column integer
---@field row integer
---@field value integer
---@field surprise? integer its place in `surprises`
---@field owner? integer the seat that won it, or 0 if none did

local deal = {}

local MOST_COLUMNS, MOST_ROWS = 5, 6

---@return { name: string, count: integer }[] tags the commonest first
---@return integer total
local function count_tags()
  local tags, by_name, total = {}, {}, 0
  for _, card in ipairs(board.cards) do
    -- The die makes another question of a verb each time.
    local weight = card.removed and 0 or card.verb and MOST_ROWS or 1
    total = total + weight
    for _, name in ipairs(card.tags) do
      local key = text.plain(name)
      if not by_name[key] then
        by_name[key] = { name = name, count = 0 }
        tags[#tags + 1] = by_name[key]
      end
      by_name[key].count = by_name[key].count + weight
    end
  end
  table.sort(tags, function(first, second)
    return first.count > second.count or first.count == second.count and first.name < second.name
  end)
  return tags, total
end

---The tags that could head a column, and the grid's size. There are none unless they fill most of the grid.
---@return string[] topics
---@return integer columns
---@return integer tiles
local function plan()
  local tags, total = count_tags()
  local wanted, columns, rows = math.min(board.options.tiles, total), 0, 0
  for count = 2, math.min(MOST_COLUMNS, #tags) do
    local depth = math.min(wanted // count, tags[count].count, MOST_ROWS)
    if count * depth >= columns * rows and depth > 0 then
      columns, rows = count, depth
    end
  end
  if columns * rows < wanted * 0.6 then
    return {}, math.min(math.ceil(math.sqrt(wanted)), MOST_COLUMNS), wanted
  end
  local topics = {}
  for _, tag in ipairs(tags) do
    topics[#topics + 1] = tag.count >= rows and tag.name or nil
  end
  return topics, columns, columns * rows
end

---@param count integer
---@param topic? string
---@param is_used table<integer, boolean>
---@return integer[]
local function cards_for(count, topic, is_used)
  local cards, spare = {}, {}
  for _, number in ipairs(quiz.deal(count, { tag = topic })) do
    table.insert(is_used[number] and spare or cards, number)
    is_used[number] = true
  end
  -- A card may have two topics, and a verb may come again.
  for _, number in ipairs(#spare > 0 and quiz.deal(MOST_COLUMNS * MOST_ROWS, { tag = topic }) or {}) do
    if #cards < count and not is_used[number] then
      cards[#cards + 1], is_used[number] = number, true
    end
  end
  while #cards < count do
    cards[#cards + 1] = quiz.deal(1, { tag = topic })[1]
  end
  return cards
end

---@param number integer
---@return number
local function difficulty(number)
  local card = board.cards[number]
  return (card.fields.points or 0) * 1000 + text.len(card.word or card.prompt or "") + number / 100000
end

---@return Tile[] tiles
---@return string[] topics none, or one for each column
function deal.tiles()
  local topics, columns, count = plan()
  topics = table.move(dice.shuffle(topics), 1, columns, 1, {})
  local tiles, is_used = {}, {}
  for column = 1, columns do
    local cards = cards_for((count + columns - column) // columns, topics[column], is_used)
    table.sort(cards, function(first, second)
      return difficulty(first) < difficulty(second)
    end)
    for row, card in ipairs(cards) do
      tiles[#tiles + 1] =
        { card = card, column = column, row = row, value = board.cards[card].fields.points or row * 100 }
    end
  end
  local places = {}
  for index = 1, #tiles do
    places[index] = index
  end
  places = dice.shuffle(places)
  for rank = 1, board.options.surprises and math.max(#tiles // 5, 1) or 0 do
    tiles[places[rank]].surprise = rank % #surprises + 1
  end
  return tiles, topics
end

local NO_CARDS =
  { fr = "Ce jeu a besoin de cartes. Ajoutez-en au plateau.", en = "This game needs cards. Add some to the board." }
local NO_TOPICS = {
  fr = "Les colonnes n’auront pas de thème : il faut au moins deux étiquettes, avec plusieurs cartes chacune.",
  en = "The columns will have no topics: that takes at least two tags, with several cards each.",
}

---@return Finding[]?
function deal.check()
  local topics, _, count = plan()
  if count == 0 then
    return { { list = "cards", index = 1, message = NO_CARDS } }
  elseif #topics == 0 and #count_tags() > 0 then
    return { { list = "cards", index = 1, message = NO_TOPICS, warning = true } }
  end
end

return deal
