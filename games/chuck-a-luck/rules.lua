-- Stake on a number and throw three dice: each that shows it wins the stake, and none loses it.
local words = require("words")

---@class Bet
---@field square integer
---@field matches integer
---@field gain integer

---@class State
---@field phase "welcome"|"betting"|"rolling"|"over"
---@field purse integer
---@field at_first integer
---@field square? integer
---@field stake string as it was typed
---@field dice integer[]
---@field bet? Bet the last one, until the next is changed
---@field animation? integer a timer
---@field throws integer

local moves = {}
local rules = { moves = moves }

local BOT_THROWS = 20

---@return State
function rules.setup()
  local purse = board.options.purse == "random" and dice.int(20, 80) or 20
  return { phase = "welcome", purse = purse, at_first = purse, stake = "1", dice = {}, throws = 0 }
end

---The stake as a number, or else one of `words.REFUSALS`.
---@param state State
---@return integer? stake
---@return string? refusal
function rules.stake(state)
  local stake = state.stake:find("^[+-]?%d+$") and tonumber(state.stake)
  if not stake then
    return nil, "not_whole"
  elseif stake < 1 or stake > state.purse then
    return nil, stake < 1 and "too_low" or "too_high"
  end
  return math.tointeger(stake)
end

---@param state State
function moves.start(state)
  state.phase = "betting"
end

---@param state State
---@param square integer
function moves.choose(state, square)
  state.square, state.bet = square, nil
  sound.play("flip")
end

---@param state State
---@param typed string
function moves.stake(state, typed)
  state.stake, state.bet = typed:gsub("%s", ""), nil
end

---From a stake that cannot be played, both buttons lead back to one that can.
---@param state State
---@param step integer
function moves.nudge(state, step)
  local stake, refusal = rules.stake(state)
  moves.stake(state, tostring(stake and stake + step or refusal == "too_high" and state.purse or 1))
end

---@param state State
function moves.roll(state)
  if not rules.stake(state) then
    return sound.play("wrong")
  end
  state.phase, state.dice, state.bet = "rolling", dice.rolls(3), nil
  state.animation = timer.animate(0.8, "land")
  sound.play("dice")
end

---@param state State
function moves.land(state)
  local stake, matches = assert(rules.stake(state)), 0
  for _, face in ipairs(state.dice) do
    matches = matches + (face == state.square and 1 or 0)
  end
  local gain = matches == 0 and -stake or matches * stake
  state.purse, state.throws = state.purse + gain, state.throws + 1
  state.bet, state.stake =
    { square = state.square, matches = matches, gain = gain }, tostring(math.min(stake, state.purse))
  state.phase, state.animation = state.purse == 0 and "over" or "betting", timer.animate(1.2)
  sound.play(gain > 0 and "right" or "wrong")
end

---@param state State
function moves.quit(state)
  state.phase = "over"
end

---@param state State
---@return Standing
function rules.standing(state)
  return { scores = { state.purse } }
end

---@param state State
---@return Outcome?
function rules.outcome(state)
  if state.phase == "over" then
    local winners = state.purse > state.at_first and { 1 } or {}
    return { winners = winners, scores = { state.purse }, message = words.farewell(state.purse, state.at_first) }
  end
end

---@param state State
---@return string? move
---@return any arg
function rules.bot(state)
  if state.phase ~= "betting" then
    return state.phase == "welcome" and "start" or nil
  elseif state.throws == BOT_THROWS then
    return "quit"
  elseif state.bet or not state.square then
    return "choose", dice.int(1, 6)
  end
  return "roll"
end

return rules
