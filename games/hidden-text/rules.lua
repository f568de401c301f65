-- A turn: the team calls a word, and scores wherever it stands in the passage.
local passages = require("passages")
local seats = require("marelle.seats")
local words = require("words")

---@class State
---@field turn integer
---@field scores integer[]
---@field round integer
---@field rounds integer
---@field number integer the passage's place in the whole board
---@field passage Passage
---@field stage "reading"|"calling"|"shown"
---@field finders table<string, integer> by a word's key: the seat that found it, or 0 if it was given
---@field misses string[] the latest first
---@field news? News
---@field shows_meaning? boolean
---@field flash? integer the timer of the words that have just appeared
---@field party? integer the timer of the confetti
---@field is_over? boolean
---@field kept? { number: integer } the last passage that was played

---What the last move did.
---@class News
---@field kind "found"|"missed"|"given"|"repeated"|"several"|"passed"
---@field word? string
---@field keys? table<string, boolean> the words that appeared
---@field points? integer
---@field seat? integer

local moves = {}
local rules = { moves = moves }

-- A small word scores once however often it stands, so that « le » and « de » do not decide the match.
local LONGEST_SMALL_WORD = 3
local SMALL_WORD_POINTS = 1
local POINTS_EACH_TIME = 2

local LONGEST_CALL = 40
-- After an edit, the passage in hand is looked for this many places before and after its old one.
local FURTHEST_SHIFT = 20

---@param state State
---@return Token[]
function rules.hidden_words(state)
  local hidden = {}
  for _, word in ipairs(words.list(state.passage.text)) do
    if not state.finders[word.key] then
      table.insert(hidden, word)
    end
  end
  return hidden
end

---@param state State
---@param called string
---@return boolean
function rules.was_missed(state, called)
  for _, miss in ipairs(state.misses) do
    if text.plain(miss) == text.plain(called) then
      return true
    end
  end
  return false
end

---@param state State
---@param called Token[]
---@return Token[] found the blanks that this call fills
---@return boolean is_in_the_text
local function search(state, called)
  local keys = words.found_by(called, words.list(state.passage.text))
  local found = {}
  for _, word in ipairs(rules.hidden_words(state)) do
    if keys[word.key] then
      table.insert(found, word)
    end
  end
  return found, next(keys) ~= nil
end

---@param state State
---@param number integer
local function take_passage(state, number)
  local rounds_left = board.options.passages - state.round
  local list = passages.up_to(number + rounds_left)
  state.number = math.min(number, #list)
  state.passage = list[state.number]
  state.rounds = state.round + #list - state.number
  state.kept = { number = state.number }
end

---@param state State
local function hide_everything(state)
  state.finders = {}
  state.misses = {}
  state.news = nil
  state.shows_meaning = nil
  if #rules.hidden_words(state) == 0 then
    state.stage = "shown"
  elseif board.options.start == "look" then
    state.stage = "reading"
  else
    state.stage = "calling"
  end
end

---Playing again goes on through the board, if it has passages left.
---@param kept { number?: integer }
---@param is_restart boolean
---@return State
function rules.setup(kept, is_restart)
  local number = board.options.first
  if is_restart and kept.number and #passages.up_to(kept.number + 1) > kept.number then
    number = kept.number + 1
  end
  local state = { turn = 1, scores = seats.all(0), round = 1 }
  take_passage(state, number)
  hide_everything(state)
  return state
end

---@param state State
local function end_the_turn(state)
  state.turn = state.turn % #players + 1
end

---@param state State
---@param keys table<string, boolean>
---@param seat integer 0 for nobody
local function uncover(state, keys, seat)
  for key in pairs(keys) do
    state.finders[key] = seat
  end
  state.flash = timer.animate(0.6)
  if #rules.hidden_words(state) == 0 then
    state.stage = "shown"
    state.party = timer.animate(2.2)
  end
end

---@param found Token[]
---@return integer
local function points_for(found)
  local small = 0
  local others = 0
  for _, word in ipairs(found) do
    if word.length <= LONGEST_SMALL_WORD then
      small = SMALL_WORD_POINTS
    else
      others = others + POINTS_EACH_TIME
    end
  end
  return small + others
end

---@param state State
---@param found Token[]
---@param word string
local function score(state, found, word)
  local keys = {}
  for _, token in ipairs(found) do
    keys[token.key] = true
  end
  local points = points_for(found)
  state.scores[state.turn] = state.scores[state.turn] + points
  -- The text's own spelling is shown, whatever accents were typed.
  local spelt = text.plain(word) == text.plain(found[1].text) and found[1].text or word
  state.news = { kind = "found", word = spelt, keys = keys, points = points, seat = state.turn }
  sound.play("right")
  uncover(state, keys, state.turn)
  end_the_turn(state)
end

---Only a new word uses up the turn, whether it is there or not.
---@param state State
---@param typed string
function moves.call(state, typed)
  local word = text.sub(typed:match("[^ ].*") or "", 1, LONGEST_CALL):gsub(" +$", "")
  local called = words.list(word)
  if #called == 0 then
    return
  end
  for _, piece in ipairs(called) do
    if piece.gap then
      state.news = { kind = "several" }
      return
    end
  end

  local found, is_in_the_text = search(state, called)
  if #found > 0 then
    score(state, found, word)
  elseif is_in_the_text or rules.was_missed(state, word) then
    state.news = { kind = "repeated", word = word }
  else
    table.insert(state.misses, 1, word)
    state.news = { kind = "missed", word = word }
    sound.play("wrong")
    end_the_turn(state)
  end
end

---@param state State
function moves.pass(state)
  state.news = { kind = "passed", seat = state.turn }
  end_the_turn(state)
end

---Shows a word, for nobody's points and nobody's turn: the one whose blank was pressed, or else the longest.
---@param state State
---@param key? string
function moves.give(state, key)
  local given
  for _, word in ipairs(rules.hidden_words(state)) do
    if word.key == key then
      given = word
      break
    elseif not given or word.length > given.length then
      given = word
    end
  end
  local keys = { [given.key] = true }
  state.news = { kind = "given", word = given.text, keys = keys }
  sound.play("flip")
  uncover(state, keys, 0)
end

---@param state State
function moves.hide(state)
  state.stage = "calling"
  sound.play("flip")
end

---@param state State
function moves.show(state)
  state.stage = "shown"
  state.news = nil
  sound.play("flip")
end

---@param state State
function moves.meaning(state)
  state.shows_meaning = not state.shows_meaning
end

---The host knows the teacher's recording by the whole text, exactly as the board has it.
---@param state State
function moves.say(state)
  local passage = state.passage
  sound.say(passage.parts == 1 and board.texts[passage.source].text or passage.text)
end

---@param state State
function moves.next(state)
  if state.round == state.rounds then
    state.is_over = true
    return
  end
  timer.cancel(state.party)
  state.round = state.round + 1
  take_passage(state, state.number + 1)
  hide_everything(state)
end

---Returns the number that the passage in hand has after an edit, or nil if nothing is like it any more.
---@param state State
---@return integer?
local function find_again(state)
  local list = passages.up_to(state.number + FURTHEST_SHIFT)
  local old = words.list(state.passage.text)
  local best
  local best_merit = 0.5
  for number = math.max(state.number - FURTHEST_SHIFT, 1), #list do
    -- Of two that are as alike, such as a song's choruses, the nearer wins.
    local merit = words.likeness(old, words.list(list[number].text)) - math.abs(number - state.number) / 1000
    if merit > best_merit then
      best = number
      best_merit = merit
    end
  end
  return best
end

---A corrected passage keeps the words that were found. One that is deleted or rewritten gives way. Points stay.
---@param state State
function rules.reloaded(state)
  local number = find_again(state)
  take_passage(state, number or state.number)
  if not number then
    hide_everything(state)
    return
  end
  -- A miss that the passage now holds may be called again.
  local list = words.list(state.passage.text)
  for index = #state.misses, 1, -1 do
    if next(words.found_by(words.list(state.misses[index]), list)) then
      table.remove(state.misses, index)
      state.news = nil
    end
  end
  if #rules.hidden_words(state) == 0 then
    state.stage = "shown"
  end
end

---While the text is there to be read, the first seat has the buttons: a robot would not wait for a lone pupil.
---@param state State
---@return Standing
function rules.standing(state)
  return { turn = state.stage == "calling" and state.turn or 1, scores = state.scores }
end

---@param state State
---@return Outcome?
function rules.outcome(state)
  if state.is_over then
    return { winners = seats.leaders(state.scores), scores = state.scores }
  end
end

return rules
