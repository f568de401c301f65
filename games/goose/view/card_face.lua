-- Draws a card on its square: its picture, or its prompt if that reads from the back row, or else a sign for its task.
local boxes = require("marelle.layout")

local LONGEST_PROMPT = 40
local SMALLEST = 18
local ARTICLES = { the = true, a = true, an = true }
local SIGNS = { order = "🧩", sort = "🗂️", pairs = "🔗", dictation = "🎧" }

---Fitting a prompt takes many measures, so each result is kept, by the prompt and the size of its space.
---@type table<string, string|false>
local fitted = {}

---@param words string
---@param space Box
---@return boolean
local function fits(words, space)
  for word in words:gmatch("[^ -]+%-?") do
    if draw.measure(word, { size = SMALLEST, bold = true }) > space.w then
      return false
    end
  end
  local _, height = draw.measure(words, { w = space.w, size = SMALLEST, bold = true })
  return height <= space.h
end

---Cuts a long word near its middle, before a consonant that has a vowel after it and does not end "ch" or "th".
---@param word string
---@return string
local function hyphenated(word)
  local length = text.len(word)
  if length < 9 then
    return word
  end
  for _, shift in ipairs { 0, 1, -1, 2 } do
    local cut = length // 2 + shift
    local before, after = text.plain(text.sub(word, cut, cut)), text.plain(text.sub(word, cut + 1, cut + 2))
    local starts_a_syllable = after:match("^[^aeiouyhlr][aeiouy]") or after:match("^[bcfgpt][hlr]")
    if starts_a_syllable or (before:match("[aeiouylr]") and after:match("^[lr][aeiouy]")) then
      return text.sub(word, 1, cut) .. "-" .. text.sub(word, cut + 1)
    end
  end
  return word
end

---Returns the prompt whole, without its article, or with its long words cut; false if none of those fits.
---@param prompt string
---@param space Box
---@return string|false
local function fit(prompt, space)
  if text.len(prompt) > LONGEST_PROMPT then
    return false
  elseif fits(prompt, space) then
    return prompt
  end
  local first, rest = prompt:match("^(%a+) (.+)")
  local short = first and ARTICLES[first:lower()] and rest or prompt
  local cut = short:gsub("[^ -]+", hyphenated)
  return (fits(short, space) and short) or (fits(cut, space) and cut)
end

---@param card Card
---@return string
local function sign_for(card)
  if card.verb then
    return "🔀"
  elseif not card.answer then
    return "💬"
  elseif SIGNS[board.options.answering] then
    return SIGNS[board.options.answering]
  elseif card.prompt:find("___", 1, true) then
    return "✏️"
  elseif #card.choices > 0 or card.prompt:find("?", 1, true) then
    return "❓"
  end
  return "📖"
end

---@param number integer
---@param box Box for a picture
---@param space Box for words
---@param side number
return function(number, box, space, side)
  local card = board.cards[number]
  local is_by_ear = board.options.listen and screen.purpose ~= "print"
  if is_by_ear or card.picture then
    boxes.picture(box, is_by_ear and "🎧" or card.picture)
    return
  end
  local prompt = card.verb or card.prompt or ""
  local key = ("%d %d %s"):format(space.w // 1, space.h // 1, prompt)
  if fitted[key] == nil then
    fitted[key] = fit(prompt, { x = 0, y = 0, w = space.w // 1, h = space.h // 1 })
  end
  local style = { size = math.max(side * 0.26, SMALLEST), min_size = SMALLEST, bold = true, color = "on-track" }
  local words = fitted[key]
  if words then
    boxes.write(space, words, style)
    return
  end
  local sign = boxes.inset(box, 2)
  if screen.purpose == "print" then
    -- On paper, the question is on the cut-out card of this number.
    style.size = SMALLEST
    boxes.write(boxes.cut(sign, "bottom", 24), text.format({ fr = "n° {n}", en = "no. {n}" }, { n = number }), style)
  end
  boxes.picture(sign, sign_for(card))
end
