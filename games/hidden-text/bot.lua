-- The bot calls a word that it knows is there, or else tries a common one as a pupil would.
local rules = require("rules")

local COMMON_WORDS = { "le", "de", "un", "et", "est", "il", "les", "une", "dans", "pour", "avec", "pas", "nous" }

---@param state State
---@param accuracy number
---@return string move
---@return string? word
return function(state, accuracy)
  if state.stage == "reading" then
    return "hide"
  elseif state.stage == "shown" then
    return "next"
  elseif math.random() < accuracy then
    return "call", dice.pick(rules.hidden_words(state)).text
  end
  local word = dice.pick(COMMON_WORDS)
  if not state.finders[word] and not rules.was_missed(state, word) then
    return "call", word
  elseif #players > 1 and math.random() < 0.7 then
    return "pass"
  end
  return "give"
end
