-- What the tests share: a short list, and a match on it.
local class = {}

class.WORDS = { "le chien", "la vache", "un lapin", "une poule", "le cheval", "la souris" }

---@param answers string[]
---@return table board
function class.list(answers)
  local cards = {}
  for number, answer in ipairs(answers) do
    cards[number] = { prompt = "clue " .. number, answer = answer }
  end
  return { cards = cards }
end

---@param options? table
---@return Match
function class.play(options)
  return play { players = 2, board = class.list(class.WORDS), options = options }
end

---Lets the pause before a word, or after a round, go by.
---@param match Match
function class.pause(match)
  match:wait(1.6)
end

---Presses a button on the wall or on a device, and waits for the next word.
---@param match Match
---@param on Match|Device
---@param button string
function class.press(match, on, button)
  on:press(button)
  class.pause(match)
end

---@param match Match
---@return string
function class.secret(match)
  return match:board().cards[match:state().card].answer or ""
end

---Plays the round out, and goes on to the next.
---@param match Match
function class.finish_the_round(match)
  match:wait(62)
  match:press("next")
end

return class
