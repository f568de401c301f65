-- A word as the letters of a grid.

---Its letters in lower case, without accents, spaces or signs. Nil for no word, or one with a digit, a picture or a
---letter of another alphabet.
---```lua
---assert(letters("arc-en-ciel") == "arcenciel" and letters("Œuf") == "oeuf")
---```
---@param word? string
---@return string?
local function letters(word)
  if word and word:sub(1, 1) == "@" then
    return nil
  end
  local plain = text.plain(word or ""):gsub("…", ""):gsub("[%s%p]", "")
  return plain:match("^[a-z]+$")
end

return letters
