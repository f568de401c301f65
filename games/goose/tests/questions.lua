local class = require("tests.support.class")
local start, throws, expect = class.start, class.throws, class.expect

local CARDS = class.CARDS

local function numbered(count)
  local cards = {}
  for number = 1, count do
    cards[number] = { prompt = "p" .. number .. ".", answer = "a" .. number .. "." }
  end
  return cards
end

local function walk(match)
  for _, control in ipairs { "roll", "go" } do
    match:press(control)
    match:settle()
  end
end

test("back: a wrong answer returns to where the throw began", function()
  local match = start { players = 1, cards = CARDS, dice = { 2, 3 } }
  throws(match, "right")
  walk(match)
  assert(match:shows("Case 5") and match:shows("Retour à la case 2."))
  match:press("reveal")
  match:press("wrong")
  expect(match, "2")
end)

test("back: never forwards, and not from a wait or a hold square", function()
  local squares = { { at = 6, effect = "jump", to = 1 }, { at = 2, effect = "wait" }, { at = 4, effect = "hold" } }
  local match = start { players = 1, squares = squares, cards = CARDS, dice = { 3, 3 } }
  throws(match, "right wrong")
  expect(match, "1")
  match = start { players = 3, squares = squares, cards = CARDS, dice = { 2, 4, 1 } }
  throws(match, "wrong wrong right")
  expect(match, "2 4 1", 3)
end)

test("back: a pawn sent back triggers nothing there", function()
  local match = start { squares = { { at = 2, effect = "again" } }, cards = CARDS, dice = { 2, 3 } }
  throws(match, "right wrong")
  expect(match, "2 0", 2)
end)

test("stay: the pawn stays, but loses its again", function()
  local match =
    start { options = { wrong = "stay" }, squares = { { at = 2, effect = "again" } }, cards = CARDS, dice = { 2 } }
  throws(match, "wrong")
  expect(match, "2 0", 2)
end)

test("wait: a turn is missed, and of two waits the longer counts", function()
  local squares = { { at = 2, effect = "wait", turns = 2 } }
  local match =
    start { players = 3, options = { wrong = "wait" }, squares = squares, cards = CARDS, dice = { 2, 1, 3, 1, 3, 1 } }
  throws(match, "wrong wrong right")
  expect(match, "2 1 3", 3)
  throws(match, "right right right")
  expect(match, "2 4 5", 1)
end)

test("wait: the turn is missed wherever the pawn ends up", function()
  local match = start { options = { wrong = "wait", meeting = "return" }, cards = CARDS, dice = { 3, 3, 1 } }
  throws(match, "right wrong right")
  expect(match, "4 0", 1)
end)

test("a turn missed on a hold square takes one off a wait", function()
  local match =
    start { options = { wrong = "wait" }, squares = { { at = 2, effect = "hold" } }, cards = CARDS, dice = { 2, 1, 1 } }
  throws(match, "wrong right right")
  expect(match, "2 2", 1)
end)

test("only a right answer wins on the last square", function()
  local match = start { players = 1, options = { length = 10 }, cards = CARDS, dice = { 6, 6, 6 } }
  throws(match, "right wrong")
  expect(match, "6")
  assert(match:outcome() == nil)
  throws(match, "right")
  assert(match:outcome().winners[1] == 1 and match:shows("2 sur 3"))
end)

test("a pawn left on the last square gets a new card each turn, without throwing", function()
  local match = start { options = { length = 10, dice = 2, wrong = "stay" }, cards = CARDS, dice = { 5, 5, 1, 1 } }
  throws(match, "wrong right")
  assert(not match:enabled("roll"))
  match:settle()
  match:press("reveal")
  match:press("right")
  assert(match:outcome().winners[1] == 1)
end)

test("one question a throw, where the movement ended, and none on the start", function()
  local squares = { { at = 2, effect = "goose" }, { at = 3, effect = "jump", to = 0 } }
  local match = start { squares = squares, cards = CARDS, dice = { 2, 3 } }
  throws(match, "right -")
  expect(match, "4 0", 1)
end)

test("questions = false plays without them", function()
  local match = start { options = { questions = false }, cards = CARDS, dice = { 2 } }
  throws(match, "-")
  assert(not match:shows("dog"))
end)

test("a square shows its prompt, never its answer, and asks that very card", function()
  local match = start { cards = numbered(80), dice = { 4 } }
  local card = match:state().laid[4]
  assert(match:shows("p" .. card .. "."))
  walk(match)
  assert(not match:shows("a" .. card .. "."))
  match:press("reveal")
  assert(match:shows("a" .. card .. "."))
end)

test("a pinned card stays on its square, and the others repeat on the plain ones", function()
  local cards = { { prompt = "pinned", answer = "épinglé", square = 3 }, CARDS[1], CARDS[2] }
  local match =
    start { options = { length = 10 }, squares = { { at = 5, effect = "wait" } }, cards = cards, dice = { 3, 3 } }
  local laid = match:state().laid
  assert(laid[3] == nil and laid[5] == nil and laid[1] + laid[2] == 5 and laid[4] == laid[1] and laid[9] ~= 1)
  throws(match, "right")
  walk(match)
  match:press("reveal")
  assert(match:shows("épinglé"))
end)

test("with more cards than squares, a card answered right makes way for an unused one", function()
  local match = start { players = 3, options = { length = 10 }, cards = numbered(10), dice = { 1, 2, 3 } }
  local before = match:state().laid
  throws(match, "wrong right right")
  local after = match:state().laid
  assert(after[1] == before[1] and after[3] == before[3])
  for _, card in ipairs(before) do
    assert(after[2] ~= card)
  end
end)

test("editing the board mid-match moves no pawn and leaves no square without a card", function()
  local match = start { cards = CARDS, dice = { 2, 3 } }
  throws(match, "right")
  local squares = { { at = 2, effect = "jump", to = 30 } }
  match:reload {
    options = { preset = "simple" },
    squares = squares,
    cards = { { prompt = "hound", answer = "le chien" } },
  }
  expect(match, "2 0", 2)
  assert(match:shows("hound") and not match:shows("dog") and not match:shows("cat"))
  throws(match, "right")
end)
