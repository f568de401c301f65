-- A turn, from the throw to the next team. A throw is settled in this order:
-- the movement, one question, the meeting with another pawn, then the square's own effect.
local cards = require("cards")
local effects = require("effects")
local news = require("news")
local seating = require("marelle.seats")
local track = require("track").of(board)
local turn_for = require("turn")
local walk = require("walk")

---@class State
---@field turn integer
---@field phase "ready"|"rolling"|"thrown"|"walking"|"asking"|"on the last"|"over"
---@field positions integer[]
---@field waits integer[] turns still to miss
---@field throw integer[]
---@field origin integer where this throw began
---@field legs Leg[] of the last movement
---@field animation? integer the timer of the roll or the walk
---@field goes_alone? boolean the pawn is about to walk with no press
---@field slide? { timer: integer, from: table<integer, integer> } pawns on their way back, by seat
---@field laid table<integer, integer> card by square
---@field used table<integer, boolean> the cards laid so far
---@field reviewed? integer the card of the last question, if it was a review
---@field events Event[] since the last throw
---@field clock integer whole seconds played, when there is a time limit
---@field pending? Pending a board's own effect, under way
---@field notes? table whatever those effects keep
---@field first? integer the seat that has won, while the others play on for second place
---@field ending? { winners: integer[], reason: string, second: integer? }

local moves = {}
local rules = { moves = moves }
local options = board.options
local seat_count = #players

---@return State
function rules.setup()
  ---@type State
  local state = {
    turn = 1,
    phase = "ready",
    positions = seating.all(0),
    waits = seating.all(0),
    throw = {},
    origin = 0,
    legs = {},
    laid = {},
    used = {},
    events = {},
    clock = 0,
  }

  cards.lay(state)
  if options.minutes then
    timer.every(1, "tick")
  end
  return state
end

---@param state State
---@param kind string one of the sentences in news.lua
---@param details? table
local function report(state, kind, details)
  local event = details or {}
  event.kind = kind
  event.seat = state.turn
  event.at = state.positions[state.turn]
  state.events[#state.events + 1] = event
end

---@param state State
---@param winners integer[]
---@param reason string
local function finish(state, winners, reason)
  state.phase = "over"
  if state.first then
    -- The match was already won, and the others were playing for second place.
    state.ending = { winners = { state.first }, reason = "arrived", second = winners[1] }
  else
    state.ending = { winners = winners, reason = reason }
  end
end

---@param state State
---@param seat integer
---@return integer[] the other seats on its square
local function company(state, seat)
  local others = {}
  for other = 1, seat_count do
    if other ~= seat and state.positions[other] == state.positions[seat] then
      others[#others + 1] = other
    end
  end
  return others
end

---@param state State
---@param seat integer
---@return boolean
function rules.is_held(state, seat)
  return track:effect(state.positions[seat]) == "hold" and #company(state, seat) == 0
end

---@param state State
---@return boolean
local function all_are_held(state)
  for seat = 1, seat_count do
    if seat ~= state.first and not rules.is_held(state, seat) then
      return false
    end
  end
  return true
end

---@param state State
local function pass_the_turn(state)
  if all_are_held(state) then
    return finish(state, {}, "deadlock")
  end
  while true do
    if state.turn == seat_count and options.minutes and timer.now() >= options.minutes * 60 then
      local winners = state.first and {} or seating.leaders(state.positions)
      return finish(state, winners, "time")
    end
    local seat = state.turn % seat_count + 1
    local waits = state.waits[seat]
    local is_held = rules.is_held(state, seat)
    state.turn = seat
    if seat ~= state.first then
      if waits == 0 and not is_held then
        break
      end
      state.waits[seat] = math.max(waits - 1, 0)
      report(state, is_held and "still_held" or "missed")
    end
  end
  state.phase = "ready"
  if state.positions[state.turn] == track.last then
    state.phase = "on the last"
    timer.after(1.5, "ask_again")
  end
end

---@param state State
local function win(state)
  if state.first or not options.play_on or seat_count < 3 then
    return finish(state, { state.turn }, "arrived")
  end
  state.first = state.turn
  report(state, "first")
  sound.play("victory")
  pass_the_turn(state)
end

---Moves a pawn with no question, no meeting and no effect.
---@param state State
---@param seat integer
---@param square integer
local function send(state, seat, square)
  if seat == state.first then
    return
  end
  local is_sliding = state.slide and timer.progress(state.slide.timer)
  if not is_sliding then
    state.slide = { timer = timer.animate(0.7), from = {} }
  end
  state.slide.from[seat] = state.positions[seat]
  state.positions[seat] = square
end

---@param state State
---@return boolean whether the pawn is still on its square
local function meet(state)
  local at = state.positions[state.turn]
  if options.meeting == "share" or at == state.origin or at == track.last then
    return true
  end
  local others = company(state, state.turn)
  if options.meeting == "swap" and at > 0 then
    for _, other in ipairs(others) do
      send(state, other, state.origin)
      state.waits[other] = 0
      report(state, "swapped", { other = other, to = state.origin })
    end
  elseif options.meeting == "return" and #others > 0 and track:effect(at) ~= "hold" then
    send(state, state.turn, state.origin)
    report(state, "taken")
    return false
  end
  return true
end

---@param state State
---@param turns integer
local function make_wait(state, turns)
  state.waits[state.turn] = math.max(state.waits[state.turn], turns)
end

---Returns what a wrong answer would cost the pawn whose turn it is.
---@param state State
---@return "back"|"stay"|"wait"
local function penalty(state)
  local at = state.positions[state.turn]
  local effect = track:effect(at)
  if options.wrong == "back" and (at <= state.origin or effect == "wait" or effect == "hold") then
    return "stay"
  end
  return options.wrong
end

---Puts the next question that a board's own effect has asked for, or else ends the turn.
---@param state State
local function go_on_with_effect(state)
  local pending = state.pending --[[@as Pending]]
  local seat = pending.queue[1]
  if seat then
    local effect = effects[pending.effect]
    local label = effect and effect.label
    state.phase = "asking"
    return quiz.ask(cards.draw(seat), seat, "effect_answered", { label = label, skip = cards.unpinned })
  end
  state.pending = nil
  state.phase = "ready"
  if pending.again then
    report(state, "again")
  else
    pass_the_turn(state)
  end
end

---@param state State
---@param result Result
function moves.effect_answered(state, result)
  local seat = table.remove(state.pending.queue, 1)
  local effect = effects[state.pending.effect]
  -- The effect may have been deleted from the script while its question was open.
  if effect and effect.answered then
    effect.answered(turn_for(state, send), seat, result.correct)
  end
  go_on_with_effect(state)
end

---@param state State
---@param correct boolean
local function settle(state, correct)
  if not meet(state) then
    return pass_the_turn(state)
  end
  local square = track.special[state.positions[state.turn]]
  local by = state.legs[#state.legs].by
  local effect = square and square.effect
  if effect == "hold" and rules.is_held(state, state.turn) then
    report(state, "held")
  elseif by == "jump" or by == "opening" then
    return pass_the_turn(state)
  elseif effect and effects[effect] then
    state.pending = { effect = effect, correct = correct, queue = {} }
    effects[effect].land(turn_for(state, send))
    return go_on_with_effect(state)
  elseif effect == "wait" then
    make_wait(state, square.turns or 1)
    report(state, "waits", { turns = square.turns or 1 })
  elseif effect == "again" and correct then
    report(state, "again")
    state.phase = "ready"
    return
  end
  pass_the_turn(state)
end

---@param state State
---@param card? integer
---@param reason? string why it is not the square's own
local function ask(state, card, reason)
  local at = state.positions[state.turn]
  state.phase = "asking"
  local cost = news.penalty(penalty(state), state.origin, at)
  local label = reason and news.REASONS[reason] or news.square(at)
  quiz.ask(card, state.turn, "answered", { label = label, if_wrong = cost, skip = cards.unpinned })
end

---@param state State
function moves.roll(state)
  state.phase = "rolling"
  state.events = {}
  state.slide = nil
  state.origin = state.positions[state.turn]
  state.throw = dice.rolls(track.dice)
  state.animation = timer.animate(0.8, "land")
  sound.play("dice")
end

---@param state State
function moves.land(state)
  state.phase = "thrown"
  if options.brisk then
    state.goes_alone = true
    timer.animate(0.8, "go")
  end
end

---@param state State
function moves.go(state)
  state.goes_alone = nil
  state.phase = "walking"
  state.legs = track:travel(state.origin, state.throw)
  state.animation = timer.animate(walk.seconds(state.legs), "arrive")
  sound.play("step", { times = walk.steps(state.legs), during = state.animation })
end

---@param state State
function moves.arrive(state)
  local at = state.legs[#state.legs].to
  state.positions[state.turn] = at
  report(state, "arrived")
  local card, reason
  if cards.in_play and at > 0 then
    card, reason = cards.to_ask(state, at)
  end
  if card then
    ask(state, card, reason)
  elseif at == track.last then
    win(state)
  else
    settle(state, true)
  end
end

---@param state State
function moves.ask_again(state)
  state.origin = track.last
  state.events = {}
  state.slide = nil
  ask(state, cards.draw(state.turn) or cards.on(state, track.last))
end

---@param state State
---@param result Result
function moves.answered(state, result)
  local at = state.positions[state.turn]
  local cost = penalty(state)
  -- With the host's `steal` or `everyone`, another team that is right earns a square, short of the last.
  for _, seat in ipairs(result.right) do
    if seat ~= state.turn and state.positions[seat] < track.last - 1 then
      send(state, seat, state.positions[seat] + 1)
      report(state, "bonus", { other = seat })
    end
  end
  if result.correct and at == track.last then
    return win(state)
  elseif result.correct then
    cards.replace(state, at, result.card)
  elseif cost == "back" then
    send(state, state.turn, state.origin)
    report(state, "wrong_back")
    return pass_the_turn(state)
  elseif cost == "wait" then
    make_wait(state, 1)
  end
  report(state, result.correct and "right" or "wrong_" .. cost)
  settle(state, result.correct)
end

---@param state State
function moves.tick(state)
  state.clock = math.floor(timer.now())
end

---@param state State
---@return Outcome?
function rules.outcome(state)
  local ending = state.ending
  if not ending then
    return nil
  end
  return { winners = ending.winners, scores = state.positions, message = news.ending(ending.reason, ending.second) }
end

---@param state State
---@return Standing
function rules.standing(state)
  return { turn = state.turn, scores = state.positions }
end

local BOT_MOVES = { ready = "roll", thrown = "go" }

---@param state State
---@return string?
function rules.bot(state)
  if state.goes_alone then
    return nil
  end
  return BOT_MOVES[state.phase]
end

return rules
