-- Hangman without the gallows: teams take turns to call a letter, and each miss bursts a balloon.
local count_hidden = require("count_hidden")
local seats = require("marelle.seats")
local words = require("words")

local BONUS = 3 -- for the team that finishes a word
local LETTERS_BY_FREQUENCY = "esaitnrulodcpmvqfbghjxyzwk" -- in French

---@class State
---@field turn integer
---@field scores integer[]
---@field round integer
---@field words Entry[] one for each round
---@field tried table<string, "right"|"wrong">
---@field misses integer
---@field last? string the last letter called
---@field effect? integer the timer of its animation
---@field typed? string while the team is trying the whole word
---@field clock? integer the timer of the option `seconds`
---@field result? "right"|"wrong" once the word is over

local game = { moves = {}, view = require("view"), check = words.check }

---@param state State
local function start_the_clock(state)
  timer.cancel(state.clock)
  state.clock = nil
  if board.options.seconds and not state.result then
    state.clock = timer.after(board.options.seconds, "miss")
  end
end

---@param state State
function game.moves.say(state)
  quiz.say(board.options.listen and state.words[state.round].card or nil)
end

---@return State
function game.setup()
  local state = { turn = 1, scores = seats.all(0), round = 1, words = words.deal(), tried = {}, misses = 0 }
  start_the_clock(state)
  game.moves.say(state)
  return state
end

---@param state State
---@param found integer how many letters this turn has uncovered
---@param is_hit boolean
local function end_the_turn(state, found, is_hit)
  local entry = state.words[state.round]
  local is_whole = count_hidden(state, entry.word) == 0
  state.effect = timer.animate(0.7)
  state.typed = nil
  state.scores[state.turn] = state.scores[state.turn] + found
  if not is_hit then
    state.misses = state.misses + 1
  end
  if is_whole then
    state.scores[state.turn] = state.scores[state.turn] + BONUS
    state.result = "right"
  elseif state.misses == board.options.balloons then
    state.result = "wrong"
  else
    state.result = nil
  end
  if state.result then
    sound.play(state.result)
    quiz.record(entry.card, state.turn, is_whole)
  else
    sound.play(is_hit and "flip" or "pop")
    state.turn = state.turn % #players + 1
  end
  start_the_clock(state)
end

---@param state State
---@param letter string from a to z
function game.moves.guess(state, letter)
  local word = state.words[state.round].word
  local hidden_before = count_hidden(state, word)
  local is_hit = text.plain(word):find(letter) ~= nil
  state.tried[letter] = is_hit and "right" or "wrong"
  state.last = letter
  end_the_turn(state, hidden_before - count_hidden(state, word), is_hit)
end

---The team has tried a wrong word, or has called no letter in time.
---@param state State
function game.moves.miss(state)
  state.last = nil
  end_the_turn(state, 0, false)
end

---@param state State
---@param typed string
function game.moves.spell(state, typed)
  state.typed = typed
end

---@param state State
function game.moves.letters(state)
  state.typed = nil
end

---Accents, spaces and punctuation do not count, as for single letters.
---@param state State
function game.moves.solve(state)
  local entry = state.words[state.round]
  local typed = state.typed or ""
  local letters = text.plain(entry.word):gsub("%W", "")
  local given = text.plain(typed):gsub("%W", "")
  -- The noun alone is the hard part, so it needs no article.
  local noun = entry.card and text.plain(board.cards[entry.card].word or ""):gsub("%W", "")
  if given == letters or (given ~= "" and given == noun) or (entry.card and quiz.mark(entry.card, typed).correct) then
    local hidden = count_hidden(state, entry.word)
    for letter in letters:gmatch("%a") do
      state.tried[letter] = "right"
    end
    end_the_turn(state, hidden, true)
  elseif given ~= "" then
    game.moves.miss(state)
  end
end

---A phone's field has its own button.
---@param state State
---@param typed string
function game.moves.spell_and_solve(state, typed)
  state.typed = typed
  game.moves.solve(state)
end

---@param state State
local function start_the_word(state)
  state.tried = {}
  state.misses = 0
  state.result = nil
  state.last = nil
  state.typed = nil
  if state.words[state.round] then
    start_the_clock(state)
    game.moves.say(state)
  end
end

---@param state State
function game.moves.next(state)
  -- Each team starts a word in its turn.
  state.turn = state.round % #players + 1
  state.round = state.round + 1
  -- After the last round, the last word stays behind the end screen.
  if state.words[state.round] then
    state.words[state.round] = words.on(quiz.review(state.turn, "answer")) or state.words[state.round]
    start_the_word(state)
  end
end

---The letters called so far count for the corrected word. A balloon that the typo cost comes back.
---@param state State
local function judge_the_letters_again(state)
  local entry = state.words[state.round]
  for letter in text.plain(entry.word):gmatch("[a-z]") do
    if state.tried[letter] == "wrong" and not state.result then
      state.misses = state.misses - 1
    end
    if state.result == "right" or (state.tried[letter] and not state.result) then
      state.tried[letter] = "right"
    end
  end
  if not state.result and count_hidden(state, entry.word) == 0 then
    state.result = "right"
    state.typed = nil
    quiz.record(entry.card, state.turn, true)
    start_the_clock(state)
  end
end

---The words follow the cards. A deleted one gives way to another, or else the match is a round shorter.
---@param state State
function game.reloaded(state)
  local current = state.words[state.round]
  local was_over = state.result ~= nil
  for round = #state.words, 1, -1 do
    local entry = state.words[round]
    local corrected = words.on(entry.card)
    if corrected then
      entry.word = corrected.word
    elseif entry.card and round >= state.round then
      local is_played = round == state.round and was_over
      local other = not is_played and words.other_than(state.words)
      if other then
        state.words[round] = other
      else
        table.remove(state.words, round)
      end
    end
  end
  if #state.words == 0 then
    state.words = words.deal()
  end
  if state.words[state.round] == current then
    judge_the_letters_again(state)
  else
    start_the_word(state)
  end
end

---@param state State
---@return Outcome?
function game.outcome(state)
  if state.round > #state.words then
    return { winners = seats.leaders(state.scores), scores = state.scores }
  end
end

---@return Rule[]
function game.rules_page()
  local call = { fr = "Chaque équipe propose une lettre. E trouve É.", en = "Each team calls a letter. E finds É." }
  local score = { fr = "1 point par lettre, 3 de plus pour finir le mot.", en = "1 point a letter, 3 more to finish." }
  local miss = { fr = "Chaque erreur crève un ballon.", en = "Each miss bursts a balloon." }
  local whole = { fr = "On peut aussi tenter le mot entier.", en = "A team may try the whole word instead." }
  return {
    { picture = "🔤", text = call },
    { picture = "💡", text = whole },
    { picture = "⭐", text = score },
    { picture = "🎈", text = miss },
  }
end

---@param state State
---@return Standing
function game.standing(state)
  return { turn = state.turn, scores = state.scores }
end

---The bot calls a letter that it knows is there, or else the most common one that is left.
---@param state State
---@param accuracy number
---@return string?, string?
function game.bot(state, accuracy)
  local known = math.random() < accuracy and text.plain(state.words[state.round].word) or ""
  if state.result then
    return "next"
  end
  for letter in (known .. LETTERS_BY_FREQUENCY):gmatch("[a-z]") do
    if not state.tried[letter] then
      return "guess", letter
    end
  end
  return "next"
end

return game
