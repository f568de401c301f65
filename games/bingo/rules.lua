-- The teacher calls the cards one by one. A pupil who shouts gives their sheet's number, and the game checks it.
local sheets = require("sheets")

---@class State
---@field called integer[] cards, in order
---@field is_revealed? boolean the answer of the last
---@field claim? integer the sheet being checked
---@field refused? integer a number that is no sheet's
---@field winners integer[] sheets, in order
---@field slide? integer a timer
---@field party? integer
---@field is_over? boolean

local moves = {}
local rules = { moves = moves }

---@return State
function rules.setup()
  return { called = {}, winners = {} }
end

---@param list integer[]
---@return table<integer, boolean>
function rules.set_of(list)
  local set = {}
  for _, item in ipairs(list) do
    set[item] = true
  end
  return set
end

---@param state State
---@return integer[]
function rules.uncalled(state)
  local is_called, left = rules.set_of(state.called), {}
  for _, card in ipairs(sheets.words) do
    left[#left + 1] = not is_called[card] and card or nil
  end
  return left
end

---@param state State
function moves.say(state)
  quiz.say(state.called[#state.called])
end

---@param state State
function moves.call(state)
  state.called[#state.called + 1] = quiz.draw(nil, { among = rules.uncalled(state) })
  state.is_revealed, state.refused, state.slide = nil, nil, timer.animate(0.35)
  if board.options.listen then
    moves.say(state)
  else
    sound.play("flip")
  end
end

---@param state State
function moves.reveal(state)
  state.is_revealed = true
end

---@param state State
---@param number integer
function moves.claim(state, number)
  state.refused = (number < 1 or number > sheets.MOST) and number or nil
  if state.refused then
    return
  end
  state.claim = number
  local has_won = sheets.win(number, rules.set_of(state.called))
  sound.play(has_won and "right" or "wrong")
  if has_won and not rules.set_of(state.winners)[number] then
    state.winners[#state.winners + 1], state.party = number, timer.animate(2.2)
  end
end

---@param state State
function moves.close(state)
  state.claim = nil
end

---@param state State
function moves.finish(state)
  state.is_over = true
end

---@param state State
---@return Text
function rules.winners_in_words(state)
  local numbers = { numbers = table.concat(state.winners, ", ") }
  if #state.winners == 0 then
    return { fr = "Aucune grille n’a gagné.", en = "No sheet has won." }
  elseif #state.winners == 1 then
    return text.format({ fr = "Grille gagnante : {numbers}", en = "Winning sheet: {numbers}" }, numbers)
  end
  return text.format({ fr = "Grilles gagnantes : {numbers}", en = "Winning sheets: {numbers}" }, numbers)
end

---@param state State
---@return Outcome?
function rules.outcome(state)
  if state.is_over then
    return { winners = state.winners[1] and { 1 } or {}, message = rules.winners_in_words(state) }
  end
end

---It plays until the first sheet wins.
---@param state State
---@return string move
---@return integer? sheet
function rules.bot(state)
  if state.winners[1] then
    return "finish"
  elseif state.claim then
    return "close"
  end
  local is_called = rules.set_of(state.called)
  for number = 1, #state.called >= sheets.size and board.options.sheets or 0 do
    if sheets.win(number, is_called) then
      return "claim", number
    end
  end
  return "call"
end

return rules
