-- What each device shows. Only the describer's ever gets the word.
-- The clock is left to the wall: a screen that changed each second would lose taps.
local phrases = require("phrases")
local rules = require("rules")
local words = require("words")

local YOUR_TURN = { fr = "À vous de faire deviner !", en = "Your turn to give the clues!" }
local HIDE_IT = { fr = "Cachez votre écran à votre équipe.", en = "Hide your screen from your team." }
local YOU_GUESS = { fr = "À vous de deviner !", en = "Your turn to guess!" }

---A device shows the first line large, and the second small.
---@param large string|Translations
---@param small Translations
---@return Translations
local function two_lines(large, small)
  if type(large) == "string" then
    large = { fr = large, en = large }
  end
  return { fr = large.fr .. "\n" .. small.fr, en = large.en .. "\n" .. small.en }
end

---@param state State
---@return DeviceView
local function for_the_describer(state)
  if state.phase == "ready" then
    local start = { id = "start", text = phrases.start }
    return { picture = "🤫", text = two_lines(YOUR_TURN, HIDE_IT), buttons = { start } }
  elseif state.phase == "starting" then
    return { picture = "🤫", text = phrases.get_ready }
  elseif state.phase == "revealed" then
    return { text = state.played[#state.played].is_found and phrases.found or phrases.passed }
  end
  -- The moves do not read `arg`. It makes the host drop a press that was meant for an earlier word.
  return {
    picture = words.picture(state.card),
    text = two_lines(words.on(state.card) or "", phrases.clue[board.options.way]),
    buttons = {
      { id = "found", text = phrases.found, arg = state.card },
      { id = "pass", text = phrases.pass, arg = state.card },
    },
  }
end

---@param state State
---@param device integer
---@return DeviceView?
return function(state, device)
  local describer = rules.describer(state)
  if state.phase == "summary" or not describer then
    return nil
  elseif device == describer then
    return for_the_describer(state)
  elseif rules.is_in_the_team(state, device) then
    return { picture = "🤔", text = two_lines(YOU_GUESS, phrases.hint[board.options.way]) }
  end
  return nil
end
