local class = require("tests.support.class")

---Passes every word of a round. Returns the match, at its summary.
---@param board table
---@return Match
local function pass_them_all(board)
  local match = play { board = board }
  class.press(match, match, "start")
  while match:enabled("pass") do
    class.press(match, match, "pass")
  end
  return match
end

test("verbs are infinitives, and tasks, gaps, jumbles and long sentences are left out", function()
  local match = pass_them_all {
    cards = {
      { prompt = "big / large", answer = "grand" },
      { picture = "☀️", answer = "Il fait beau." },
      { verb = "se lever (imparfait)" },
      { prompt = "Nous ___ tard. (dîner, imparfait)", answer = "dînions" },
      { prompt = "Parlez de vous." },
      { prompt = "Il y a ___ vent. (some)", answer = "du" },
      { prompt = "lis / je", answer = "je lis" },
      { prompt = "A long one", answer = "Le soir, je regarde un film avec mon frère." },
    },
  }
  expect(#match:state().played, 4)
  for _, word in ipairs { "grand", "Il fait beau.", "se lever", "dîner" } do
    assert(match:shows(word), word)
  end
  assert(not match:shows("imparfait") and not match:shows("dînions"))
end)

test("a card that `tags` leaves out is never dealt, and a reversed board still gives its French", function()
  local board = class.list(class.WORDS)
  board.options = { tags = "ferme", direction = "reverse" }
  for number = 1, 4 do
    board.cards[number].tags = { "ferme" }
  end
  local match = pass_them_all(board)
  expect(#match:state().played, 4)
  assert(match:shows("le chien") and not match:shows("le cheval") and not match:shows("la souris"))
end)

test("under `both`, each word is still played once, in French", function()
  local board = class.list(class.WORDS)
  board.options = { direction = "both" }
  local match = pass_them_all(board)
  expect(#match:state().played, #class.WORDS)
  assert(not match:shows("clue"))
end)

test("a list with too few words to guess is refused, with the reason", function()
  local problems = check { board = class.list { "un", "deux", "trois", "Voici une phrase bien trop longue." } }
  expect(#problems, 1)
  assert(problems[1].message:find("four words") or problems[1].message:find("quatre mots"))
end)

test("a deleted word leaves the round, even as it is revealed, and its point stays", function()
  local match = class.play()
  class.press(match, match, "start")
  local word = class.secret(match)
  local board = class.list(class.WORDS)
  table.remove(board.cards, match:state().card)
  match:press("found")
  match:reload(board)
  assert(not match:shows(word))
  class.pause(match)
  match:expect { phase = "guessing", played = {}, scores = { 1, 0 } }
end)
