-- Which cards hold something that a team can guess: a word, a short phrase or a verb.
local words = {}

local MOST_WORDS_IN_A_PHRASE = 5
local FEWEST_CARDS = 4 -- as `min_answers` in game.toml

---A jumbled card's prompt is its own answer in pieces, as in « lis / je ».
---@param prompt string
---@param answer string
---@return boolean
local function is_jumbled(prompt, answer)
  if not prompt:find(" / ") then
    return false
  end
  for piece in text.plain(prompt):gmatch("[^/ ]+") do
    if not text.plain(answer):find(piece, 1, true) then
      return false
    end
  end
  return true
end

---Returns the infinitive that a gap sentence gives as its cue, as in « Nous ___ tard. (dîner, imparfait) ».
---@param prompt string
---@return string?
local function verb_in_brackets(prompt)
  local cue = prompt:match("%(([^(),]+)[^()]*%)$")
  if cue and text.conjugate(cue, "présent", 3) then
    return cue
  end
  return nil
end

---Returns the French to guess, or nil for a card that is left out.
---@param number integer
---@return string?
function words.on(number)
  local card = board.cards[number]
  local prompt = card.prompt or ""
  if card.removed or not card.answer then
    return nil
  elseif card.verb then
    return card.verb
  elseif prompt:find("___") then
    return verb_in_brackets(prompt)
  end
  local french = card.answer or ""
  -- Variants such as « le vélo / la bicyclette » do not make a phrase longer.
  local _, length = french:gsub(" / .*", ""):gsub("[^ ]+", "")
  if length > MOST_WORDS_IN_A_PHRASE or is_jumbled(prompt, card.answer) then
    return nil
  end
  return french
end

---@param number integer
---@return string?
function words.picture(number)
  return board.cards[number].picture
end

---Returns one card for each word that can be played, leaving out those of `played`.
---@param played Played[]
---@return integer[]
function words.unplayed(played)
  local is_taken = {}
  for _, entry in ipairs(played) do
    is_taken[words.on(entry.card)] = true
  end
  local cards = {}
  for number in ipairs(board.cards) do
    local word = words.on(number)
    if word and not is_taken[word] then
      is_taken[word] = true
      table.insert(cards, number)
    end
  end
  return cards
end

local TOO_FEW = {
  fr = "Il faut au moins quatre mots à faire deviner, et les phrases longues ou à trous ne comptent pas. Ajoutez des mots.",
  en = "At least four words to guess are needed, and long sentences or gaps do not count. Add some words.",
}

---@return Finding[]?
function words.check()
  local answers = 0
  for _, card in ipairs(board.cards) do
    if card.answer and not card.removed then
      answers = answers + 1
    end
  end
  -- With fewer answers than that, the host says so itself.
  if answers >= FEWEST_CARDS and #words.unplayed {} < FEWEST_CARDS then
    return { { list = "cards", index = 1, message = TOO_FEW } }
  end
end

return words
