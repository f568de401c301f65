-- A round is "ready", then "starting", then "guessing" and "revealed" for each word, and at last "summary".
-- Nothing goes to `quiz.record`: a miss says as much about the clues as about what the team knows.
local seats = require("marelle.seats")
local words = require("words")

---@class Played
---@field card integer
---@field is_found boolean

---@class State
---@field phase "ready"|"starting"|"guessing"|"revealed"|"summary"
---@field turn integer
---@field round integer it goes up once every team has played
---@field scores integer[]
---@field last_describer integer[] by seat, a device's id, or 0 at first
---@field describer? integer the device that gets the words; nil when the wall shows them
---@field card? integer the secret, while the team is guessing
---@field played Played[] this round's words, once they are secret no more
---@field seconds number what was left when the clock last stood still
---@field clock? integer the timer that ends the round
---@field pause? integer the timer of the moment before a word, or of the one after the round
---@field is_over? boolean

local moves = {}
local rules = { moves = moves }

-- No button works for this long between two words, so a pupil and the teacher who both press score only once.
local PAUSE_SECONDS = 1.5

---@return State
function rules.setup()
  return {
    phase = "ready",
    turn = 1,
    round = 1,
    scores = seats.all(0),
    last_describer = seats.all(0),
    played = {},
    seconds = board.options.round_seconds,
  }
end

---Returns the device that gives the clues, or nil if the wall shows the words.
---Devices come and go, so it is worked out afresh until the round starts.
---@param state State
---@return integer?
function rules.describer(state)
  if state.phase ~= "ready" then
    return state.describer
  end
  local devices = quiz.pupils(state.turn)
  for _, device in ipairs(devices) do
    if device > state.last_describer[state.turn] then
      return device
    end
  end
  return devices[1]
end

---@param state State
---@param device integer
---@return boolean
function rules.is_in_the_team(state, device)
  for _, other in ipairs(quiz.pupils(state.turn)) do
    if other == device then
      return true
    end
  end
  return false
end

---@param state State
---@return number
function rules.seconds_left(state)
  return state.seconds * (1 - (timer.progress(state.clock) or 0))
end

---@param state State
---@return boolean
function rules.is_last_turn(state)
  return state.round == board.options.rounds and state.turn == #players
end

---@param state State
---@param is_found boolean
local function give_the_secret_away(state, is_found)
  table.insert(state.played, { card = state.card, is_found = is_found })
  state.card = nil
end

---A word that is still being guessed counts as passed.
---@param state State
local function stop_the_clock(state)
  state.seconds = rules.seconds_left(state)
  timer.cancel(state.clock)
  timer.cancel(state.pause)
  state.clock = nil
  state.pause = nil
  if state.card then
    give_the_secret_away(state, false)
  end
end

---@param state State
local function end_the_round(state)
  stop_the_clock(state)
  state.phase = "summary"
  state.pause = timer.after(PAUSE_SECONDS)
  sound.tone(440, 0.6)
end

---@param state State
function moves.start(state)
  state.describer = rules.describer(state)
  if state.describer then
    state.last_describer[state.turn] = state.describer
  end
  state.phase = "starting"
  state.pause = timer.after(PAUSE_SECONDS, "deal")
  sound.play("flip")
end

---No word comes twice in a round, so a short list may end it early.
---@param state State
function moves.deal(state)
  state.card = quiz.draw(state.turn, { among = words.unplayed(state.played) })
  if not state.card then
    end_the_round(state)
    return
  end
  state.phase = "guessing"
  if not state.clock then
    state.clock = timer.after(state.seconds, "time_up")
  end
end

---@param state State
---@param is_found boolean
local function reveal(state, is_found)
  give_the_secret_away(state, is_found)
  state.phase = "revealed"
  state.pause = timer.after(PAUSE_SECONDS, "deal")
end

---@param state State
function moves.found(state)
  state.scores[state.turn] = state.scores[state.turn] + 1
  reveal(state, true)
  sound.play("right")
end

---@param state State
function moves.pass(state)
  reveal(state, false)
  sound.play("flip")
end

---@param state State
function moves.time_up(state)
  state.seconds = 0
  end_the_round(state)
end

---The team's next device takes over, or else the wall. In mid-round the clock waits for it, and the word is
---given up, since a pupil who has seen it is now among those who guess.
---@param state State
function moves.hand_over(state)
  if state.phase == "ready" then
    state.last_describer[state.turn] = rules.describer(state) or 0
  else
    stop_the_clock(state)
    state.describer = nil
    state.phase = "ready"
  end
  sound.play("pop")
end

---The teacher allows a word that came on the bell, or takes back one that was given away.
---@param state State
---@param index integer in `state.played`
function moves.overrule(state, index)
  local entry = state.played[index]
  entry.is_found = not entry.is_found
  state.scores[state.turn] = state.scores[state.turn] + (entry.is_found and 1 or -1)
  sound.play("pop")
end

---@param state State
function moves.next(state)
  if rules.is_last_turn(state) then
    state.is_over = true
    return
  end
  if state.turn == #players then
    state.round = state.round + 1
  end
  state.turn = state.turn % #players + 1
  state.phase = "ready"
  state.describer = nil
  state.played = {}
  state.seconds = board.options.round_seconds
end

---Texts are read from the board, so a correction shows by itself. A deleted card goes, and its point stays.
---@param state State
function rules.reloaded(state)
  for index = #state.played, 1, -1 do
    if not words.on(state.played[index].card) then
      if state.phase == "revealed" and index == #state.played then
        state.phase = "starting"
      end
      table.remove(state.played, index)
    end
  end
  if state.card and not words.on(state.card) then
    moves.deal(state)
  end
end

---@param state State
---@return Standing
function rules.standing(state)
  return { turn = state.turn, scores = state.scores }
end

---@param state State
---@return Outcome?
function rules.outcome(state)
  if not state.is_over then
    return nil
  end
  local has_anyone_scored = math.max(table.unpack(state.scores)) > 0
  return { winners = has_anyone_scored and seats.leaders(state.scores) or {}, scores = state.scores }
end

---@param state State
---@param accuracy number
---@return string?
function rules.bot(state, accuracy)
  if state.phase == "ready" then
    return "start"
  elseif state.phase == "guessing" then
    return math.random() < accuracy and "found" or "pass"
  elseif state.phase == "summary" and not timer.progress(state.pause) then
    return "next"
  end
  return nil
end

return rules
