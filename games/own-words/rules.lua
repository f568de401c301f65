-- A team's height is its right answers for each pupil who plays, so a small team rises as fast as a large one.
local seats = require("marelle.seats")

---@class State
---@field right integer[] by seat
---@field sizes integer[] by seat, how many devices have answered
---@field has_answered table<integer, boolean> by device
---@field seconds? integer left, once it has started
---@field rise table<integer, { from: number, timer: integer }> by seat

local moves = {}
local rules = { moves = moves }

local METRES_A_WORD = 10

---@return State
function rules.setup()
  return { right = seats.all(0), sizes = seats.all(0), has_answered = {}, rise = {} }
end

---A pupil counts from their first answer, so a device that lies asleep holds nobody down.
---@param state State
---@param seat integer
---@return integer
function rules.height(state, seat)
  local pupils = state.sizes[seat]
  if pupils == 0 then
    return 0
  end
  local metres = METRES_A_WORD * state.right[seat] / pupils
  return math.floor(metres + 0.5)
end

---@param state State
function moves.start(state)
  state.seconds = board.options.minutes * 60
  quiz.ask_each("answered", nil, timer.after(state.seconds))
  timer.every(1, "tick")
  sound.play("flip")
end

---@param state State
function moves.tick(state)
  state.seconds = state.seconds - 1
end

---@param state State
---@param result OwnResult
function moves.answered(state, result)
  local seat = result.seat
  state.rise[seat] = { from = rules.height(state, seat), timer = timer.animate(0.5) }
  if not state.has_answered[result.device] then
    state.has_answered[result.device] = true
    state.sizes[seat] = state.sizes[seat] + 1
  end
  if result.correct then
    state.right[seat] = state.right[seat] + 1
  end
end

---@param state State
---@return Standing
function rules.standing(state)
  local heights = {}
  for seat = 1, #players do
    heights[seat] = rules.height(state, seat)
  end
  return { scores = heights }
end

---@param state State
---@return Outcome?
function rules.outcome(state)
  if state.seconds ~= 0 then
    return nil
  end
  local scores = rules.standing(state).scores or {}
  local highest = math.max(table.unpack(scores))
  local winners = highest > 0 and seats.leaders(scores) or {}
  return { winners = winners, scores = scores }
end

---@param state State
---@return string?
function rules.bot(state)
  if not state.seconds then
    return "start"
  end
end

return rules
