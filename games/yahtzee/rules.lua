-- A round: up to three throws, then one box. With a board, a right answer earns each throw after the first.
local scoring = require("scoring")
local seats = require("marelle.seats")

---@class State
---@field turn integer
---@field round integer
---@field throws integer used in this round, lost ones included
---@field dice integer[]
---@field held table<integer, boolean>
---@field rolling? integer a timer
---@field missed? boolean the last throw was lost to a wrong answer
---@field selected? string
---@field scored? string the category just entered
---@field stamp? integer the timer of that entry's animation
---@field sheets Sheet[]

local moves = {}
local rules = { moves = moves, ROUNDS = 13, THROWS = 3 }

---@return State
function rules.setup()
  local sheets = {}
  for seat = 1, #players do
    sheets[seat] = { boxes = {}, jokers = 0 }
  end
  return { turn = 1, round = 1, throws = 0, dice = {}, held = {}, sheets = sheets }
end

---@param state State
---@return boolean
local function is_choosing(state)
  return state.throws > 0 and not state.rolling and not state.scored
end

---@param state State
---@return boolean
function rules.can_hold(state)
  return is_choosing(state) and state.throws < rules.THROWS
end

---@param state State
---@return boolean
function rules.can_roll(state)
  local all_are_held = true
  for die = 1, 5 do
    all_are_held = all_are_held and state.held[die]
  end
  return state.throws == 0 or (rules.can_hold(state) and not all_are_held)
end

---The boxes that may be selected now, each with its points.
---@param state State
---@return table<string, integer>
function rules.offers(state)
  return is_choosing(state) and scoring.offers(state.sheets[state.turn], state.dice) or {}
end

---@param state State
function moves.roll(state)
  state.selected = nil
  local card = state.throws > 0 and quiz.draw(state.turn) or nil
  quiz.ask(card, state.turn, "throw", {
    label = { fr = "Pour relancer", en = "To throw again" },
    if_wrong = { fr = "Ce lancer est perdu.", en = "This throw is lost." },
  })
end

---With no card to ask, this comes at once, as if after a right answer.
---@param state State
---@param result Result
function moves.throw(state, result)
  state.throws, state.missed = state.throws + 1, not result.correct
  if result.correct then
    for die = 1, 5 do
      state.dice[die] = state.held[die] and state.dice[die] or dice.roll()
    end
    state.rolling = timer.animate(0.8, "land")
    sound.play("dice")
  end
end

---@param state State
function moves.land(state)
  state.rolling = nil
end

---@param state State
---@param die integer
function moves.hold(state, die)
  state.held[die], state.selected = not state.held[die], nil
  sound.play("flip")
end

---@param state State
---@param category string
function moves.select(state, category)
  state.selected = category
end

---@param state State
---@param category string
function moves.score(state, category)
  local sheet, points = state.sheets[state.turn], rules.offers(state)[category]
  if scoring.is_joker(sheet, state.dice) and sheet.boxes.yahtzee == 50 then
    sheet.jokers = sheet.jokers + 1
  end
  sheet.boxes[category], state.scored, state.selected = points, category, nil
  state.stamp = timer.animate(0.5)
  sound.play(points > 0 and "right" or "step")
end

---@param state State
function moves.next(state)
  state.turn = state.turn % #players + 1
  state.round = state.round + (state.turn == 1 and 1 or 0)
  state.throws, state.dice, state.held, state.scored, state.missed = 0, {}, {}, nil, nil
end

---@param state State
---@return Standing
function rules.standing(state)
  local scores = {}
  for seat, sheet in ipairs(state.sheets) do
    scores[seat] = scoring.totals(sheet).total
  end
  return { turn = state.turn, scores = scores }
end

---@param state State
---@return Outcome?
function rules.outcome(state)
  if state.scored and state.round == rules.ROUNDS and state.turn == #players then
    local scores = rules.standing(state).scores --[[@as number[] ]]
    return { winners = seats.leaders(scores), scores = scores }
  end
end

return rules
