-- Two drivers claim their keys, wait for the countdown, and race: a press, or a right answer, moves a car one step.
local questions = require("questions")

---@class Car
---@field distance integer
---@field glide? integer the timer of its last step
---@field question? Question
---@field stall? integer a timer

---@class State
---@field phase "claiming"|"countdown"|"racing"
---@field cars Car[]
---@field goal integer
---@field is_ready boolean[] by seat, while claiming
---@field count integer
---@field ticking? integer the countdown's timer
---@field pop? integer the timer of its animation
---@field winner? integer
---@field kept { wins: integer[], keys: string[][], keys_each: integer }

local moves = {}
local rules = { moves = moves }

---In the same places on French and English keyboards.
local USUAL_KEYS = { { "s", "d", "f" }, { "j", "k", "l" } }
local STALL_SECONDS = 2

---@param state State
---@param phase "claiming"|"countdown"
local function line_up(state, phase)
  timer.cancel(state.ticking)
  for _, car in ipairs(state.cars) do
    timer.cancel(car.stall)
  end
  state.phase, state.cars, state.count = phase, { { distance = 0 }, { distance = 0 } }, 4
  if phase == "countdown" then
    moves.count(state)
  else
    state.kept.keys, state.is_ready = { {}, {} }, { false, false }
  end
end

---@param kept table
---@param is_restart boolean
---@return State
function rules.setup(kept, is_restart)
  local keys_each = questions.in_play and questions.CHOICES or 1
  local same_drivers = is_restart and kept.keys and kept.keys_each == keys_each
  local state = {
    cars = {},
    goal = questions.in_play and board.options.answers or board.options.presses,
    kept = same_drivers and kept or { wins = { 0, 0 }, keys_each = keys_each },
  }
  line_up(state, same_drivers and "countdown" or "claiming")
  return state
end

---Whose key this is, and which of theirs.
---@param state State
---@param key string
---@return integer? seat
---@return integer? rank
local function owner(state, key)
  for seat, keys in ipairs(state.kept.keys) do
    for rank, own in ipairs(keys) do
      if own == key then
        return seat, rank
      end
    end
  end
end

---The seat that the next key will go to.
---@param state State
---@return integer
function rules.claimant(state)
  return state.is_ready[1] and 2 or 1
end

---A driver who taps their half needs no key.
---@param state State
---@param seat integer
function moves.ready(state, seat)
  state.is_ready[seat] = true
  sound.play("flip")
  if state.is_ready[1] and state.is_ready[2] then
    line_up(state, "countdown")
  end
end

---@param state State
---@param key string
function moves.claim(state, key)
  local seat = rules.claimant(state)
  local keys = state.kept.keys[seat]
  keys[#keys + 1] = not owner(state, key) and key or nil
  if #keys == state.kept.keys_each then
    moves.ready(state, seat)
  end
end

---@param state State
function moves.start(state)
  for seat, keys in ipairs(state.kept.keys) do
    for _, key in ipairs(state.is_ready[seat] and {} or USUAL_KEYS[seat]) do
      keys[#keys + 1] = #keys < state.kept.keys_each and not owner(state, key) and key or nil
    end
  end
  line_up(state, "countdown")
end

---@param state State
function moves.reset(state)
  line_up(state, "countdown")
end

---@param state State
function moves.keys(state)
  line_up(state, "claiming")
end

---@param state State
function moves.count(state)
  state.count, state.pop = state.count - 1, timer.animate(0.7)
  sound.tone(state.count > 0 and 440 or 880, state.count > 0 and 0.15 or 0.5)
  if state.count > 0 then
    state.ticking = timer.after(1, "count")
  else
    state.phase = "racing"
    moves.ask(state, 1)
    moves.ask(state, 2)
  end
end

---@param state State
---@param seat integer
function moves.ask(state, seat)
  state.cars[seat].question = state.kept.keys_each > 1 and questions.draw(seat) or nil
end

---@param state State
---@param seat integer
function moves.drive(state, seat)
  local car = state.cars[seat]
  timer.cancel(car.glide)
  car.distance, car.glide = car.distance + 1, timer.animate(car.question and 0.5 or 0.1)
  sound.play(car.question and "right" or "step")
  if car.distance == state.goal then
    state.winner, state.kept.wins[seat] = seat, state.kept.wins[seat] + 1
  end
end

---A wrong answer stalls the car, so that pressing at random does not pay.
---@param state State
---@param given { seat: integer, choice: integer }
function moves.answer(state, given)
  local car = state.cars[given.seat]
  local question = assert(car.question)
  quiz.record(question.card, given.seat, given.choice == question.right)
  if given.choice == question.right then
    moves.drive(state, given.seat)
    moves.ask(state, given.seat)
  else
    question.chosen, car.stall = given.choice, timer.after(STALL_SECONDS, "ask", given.seat)
    sound.play("wrong")
  end
end

---@param state State
---@return Standing
function rules.standing(state)
  return { scores = { state.cars[1].distance, state.cars[2].distance } }
end

---@param state State
---@return Outcome?
function rules.outcome(state)
  if state.winner then
    local values = { first = players[1].name, second = players[2].name, a = state.kept.wins[1], b = state.kept.wins[2] }
    local template =
      { fr = "Courses gagnées : {first} {a}, {second} {b}", en = "Races won: {first} {a}, {second} {b}" }
    return { winners = { state.winner }, scores = rules.standing(state).scores, message = text.format(template, values) }
  end
end

---@param state State
---@param accuracy number
---@return string? move
---@return any arg
function rules.bot(state, accuracy)
  local seat = dice.int(1, 2)
  local question = state.cars[seat].question
  if state.phase ~= "racing" then
    return state.phase == "claiming" and "start" or nil
  elseif not question then
    return "drive", seat
  elseif not question.chosen then
    local choice = math.random() < accuracy and question.right or question.right % #question.answers + 1
    return "answer", { seat = seat, choice = choice }
  end
end

return rules
