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

---Returns the prompt whole or without its article, or false if neither fits.
---@param prompt string
---@param space Box
---@return string|false
local function fit(prompt, space)
  local first, rest = prompt:match("^(%a+) (.+)")
  if text.len(prompt) > LONGEST_PROMPT then
    return false
  elseif fits(prompt, space) then
    return prompt
  end
  return first ~= nil and ARTICLES[first:lower()] == true and fits(rest, space) and rest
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
