local CARDS = {
  { prompt = "dog", answer = "le chien" },
  { prompt = "cat", answer = "le chat" },
  { prompt = "to run", answer = "courir" },
  { prompt = "Parlez." },
}

local function keys(match, names)
  for name in names:gmatch("%S+") do
    match:key(name)
  end
end

local function distances(match)
  local cars = match:state().cars
  return cars[1].distance .. " " .. cars[2].distance
end

test("each claims a different key, and presses count only after the countdown", function()
  local match = play {}
  keys(match, "é é space é")
  match:wait(2.9)
  keys(match, "é space")
  assert(distances(match) == "0 0")
  match:wait(0.1)
  keys(match, "é space x é")
  assert(distances(match) == "2 1" and match:shows("É") and match:shows("Espace"))
end)

test("a held key does not repeat", function()
  local match = play {}
  keys(match, "a p")
  match:settle()
  match:hold("a")
  match:wait(3)
  assert(distances(match) == "1 0")
end)

test("taps alone play it, however fast they come", function()
  local match = play { options = { presses = 3 } }
  match:tap("ready-2")
  match:tap("ready-1")
  match:settle()
  for _, seat in ipairs { 1, 2, 2, 2 } do
    match:tap("drive-" .. seat)
  end
  assert(match:outcome().winners[1] == 2)
end)

test("of two presses in one frame the earlier wins, and wins are counted across races", function()
  local match = play { players = { "Élise", "Noé" }, options = { presses = 2 } }
  keys(match, "a p")
  for _, presses in ipairs { "a p p a", "p a a p" } do
    match:settle()
    keys(match, presses)
    assert(match:shows(presses == "a p p a" and "Victoire : Noé !" or "Victoire : Élise !"))
    match:press("restart")
  end
  match:settle()
  keys(match, "p p")
  assert(match:outcome().message:find("Élise 1, Noé 2"))
end)

test("a driver still hammering on Space does not dismiss the result", function()
  local match = play { options = { presses = 1 } }
  keys(match, "space p")
  match:settle()
  for _ = 1, 20 do
    match:key("space")
    match:wait(0.2)
  end
  assert(match:outcome().winners[1] == 1)
  match:wait(1)
  match:key("space")
  assert(match:outcome() == nil)
end)

test("reset lines the cars up again, and there is no undo", function()
  local match = play { lang = "en" }
  match:key("enter")
  match:settle()
  keys(match, "s j j")
  assert(distances(match) == "1 2" and not match:enabled("Undo"))
  match:press("Reset")
  keys(match, "s")
  assert(distances(match) == "0 0")
  match:press("Change keys")
  match:settle()
  assert(match:shows("Press your key"))
end)

test("with a board a right answer moves the car, and a wrong one stalls it", function()
  local match = play { board = { cards = CARDS }, options = { answers = 6 } }
  local own = { { "a", "z", "e" }, { "left", "down", "right" } }
  keys(match, "a z e left down right")
  match:settle()
  local question = match:state().cars[2].question
  match:key(own[2][question.right % #question.answers + 1])
  match:key(own[2][question.right])
  assert(distances(match) == "0 0")
  match:wait(2)
  match:press("answer-2-" .. match:state().cars[2].question.right)
  for _ = 1, 6 do
    question = match:state().cars[1].question
    assert(#question.answers > 1 and question.answers[question.right] == CARDS[question.card].answer)
    match:key(own[1][question.right])
  end
  assert(distances(match) == "6 1" and match:outcome().winners[1] == 1 and match:shows("1 sur 2"))
end)

test("four drivers each have keys, a lane and a score", function()
  local match = play { players = 4, options = { presses = 2 } }
  match:press("start")
  match:settle()
  keys(match, "s c left left")
  local outcome = match:outcome()
  assert(outcome.winners[1] == 4 and table.concat(outcome.scores, " ") == "1 0 1 2")
  assert(outcome.message:find("Moka 0, Pixel 1"))
end)

test("with a countdown, a driver who does not answer stalls", function()
  local match = play { board = { cards = CARDS }, options = { seconds = 5 } }
  match:press("start")
  match:wait(7.9)
  assert(match:enabled("answer-1-1"))
  match:wait(0.2)
  assert(not match:enabled("answer-1-1"))
  match:wait(2)
  assert(match:enabled("answer-1-1") and distances(match) == "0 0")
end)

test("by ear all have one card, and a wrong driver waits for the others", function()
  local match = play { board = { cards = CARDS }, options = { listen = true } }
  match:press("start")
  match:wait(3)
  local first, second = match:state().cars[1].question, match:state().cars[2].question
  assert(first.card == second.card and not match:shows(CARDS[first.card].prompt))
  match:press("answer-1-" .. first.right % #first.answers + 1)
  match:wait(10)
  assert(not match:enabled("answer-1-1") and not match:shows(CARDS[first.card].prompt))
  match:press("answer-2-" .. second.right)
  assert(match:enabled("answer-1-1") and distances(match) == "0 1")
end)
