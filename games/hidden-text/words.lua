-- Reads a passage as words and signs, and tells which of its words a call finds.
local words = {}

---A word, or one sign of punctuation.
---@class Token
---@field text string
---@field length integer in letters
---@field key? string what all the occurrences of a word share: `ecole` for « École », `l'` for « L’ ». A sign has none
---@field gap? "space"|"no-break"|"line" what parts it from the token before

-- A longer run of letters is cut, so that it can wrap.
local LONGEST_WORD = 30
local GAPS = { ["\n"] = "line", ["\u{a0}"] = "no-break", ["\226\128\175"] = "no-break" }

---@param letter string
---@return boolean
local function is_of_a_word(letter)
  return text.plain(letter):find("^%w") ~= nil or text.upper(letter) ~= text.lower(letter)
end

---@param passage string
---@return Token[]
function words.read(passage)
  local tokens = {}
  local gap
  for _, letter in ipairs(text.letters(passage)) do
    local last = tokens[#tokens]
    local plain = text.plain(letter)
    if GAPS[letter] or plain == " " then
      if gap ~= "line" then
        gap = GAPS[letter] or "space"
      end
    elseif is_of_a_word(letter) and last and last.key and not gap and last.length < LONGEST_WORD then
      last.text = last.text .. letter
      last.key = last.key .. plain
      last.length = last.length + 1
    elseif plain ~= "" then
      table.insert(tokens, { text = letter, length = 1, key = is_of_a_word(letter) and plain or nil, gap = gap })
      gap = nil
    end
  end
  for index = 1, #tokens - 2 do
    local word, sign, following = tokens[index], tokens[index + 1], tokens[index + 2]
    if word.key and text.plain(sign.text) == "'" and following.key and not sign.gap and not following.gap then
      word.key = word.key .. "'"
    end
  end
  return tokens
end

---Returns a text's words, without its signs. Each has a gap only if a space or a line parts it from the word before.
---@param passage string
---@return Token[]
function words.list(passage)
  local list = {}
  local gap
  for _, token in ipairs(words.read(passage)) do
    gap = gap or token.gap
    if token.key then
      token.gap = #list > 0 and gap or nil
      table.insert(list, token)
      gap = nil
    end
  end
  return list
end

---A word also finds its elided form: « je » finds « j’ », and « la » finds « l’ ».
---@param key string
---@param list Token[]
---@return table<string, boolean> keys
local function found_by_one(key, list)
  local elided = key == "la" and "l'" or key:gsub("e$", "") .. "'"
  local keys = {}
  for index, word in ipairs(list) do
    local is_si = key == "si" and word.key == "s'" and list[index + 1].key:find("^ils?$")
    if word.key == key or word.key == elided or is_si then
      keys[word.key] = true
    end
  end
  return keys
end

---@param called Token[]
---@param list Token[]
---@param start integer
---@return boolean
local function stands_at(called, list, start)
  for index, piece in ipairs(called) do
    local word = list[start + index - 1]
    if word.key ~= piece.key or (index > 1 and word.gap) then
      return false
    end
  end
  return true
end

---Words that are joined, as in « l’école » or « est-ce », are found together only if the passage joins them too.
---Otherwise hyphens would let a team call a whole sentence.
---@param called Token[]
---@param list Token[] the passage's words
---@return table<string, boolean> keys
function words.found_by(called, list)
  if #called == 1 then
    return found_by_one(called[1].key, list)
  end
  for start = 1, #list - #called + 1 do
    if stands_at(called, list, start) then
      local keys = {}
      for _, piece in ipairs(called) do
        keys[piece.key] = true
      end
      return keys
    end
  end
  -- « l’école » still finds the noun of « une école ».
  if called[1].key:sub(-1) == "'" then
    return words.found_by({ table.unpack(called, 2) }, list)
  end
  return {}
end

---Returns how alike two passages are: the share of their words that both have, from 0 to 1.
---@param one Token[]
---@param other Token[]
---@return number
function words.likeness(one, other)
  local unmatched = {}
  for _, word in ipairs(one) do
    unmatched[word.key] = (unmatched[word.key] or 0) + 1
  end
  local shared = 0
  for _, word in ipairs(other) do
    if (unmatched[word.key] or 0) > 0 then
      unmatched[word.key] = unmatched[word.key] - 1
      shared = shared + 1
    end
  end
  return 2 * shared / math.max(#one + #other, 1)
end

return words
