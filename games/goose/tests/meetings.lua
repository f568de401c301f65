local class = require("tests.support.class")
local start, throws, expect = class.start, class.throws, class.expect

test("share: pawns stand together", function()
  local match = start { dice = { 3, 3 } }
  throws(match, "- -")
  expect(match, "3 3", 1)
end)

test("swap: the other pawn goes where the throw began, loses its wait and triggers nothing", function()
  local squares = { { at = 2, effect = "again" }, { at = 4, effect = "wait", turns = 3 } }
  local match = start { options = { meeting = "swap" }, squares = squares, dice = { 4, 2, 2, 1 } }
  throws(match, "- - -")
  expect(match, "2 4", 1)
  assert(match:shows("Échange ! Beagle : case 2."))
  throws(match, "-")
  expect(match, "3 4", 1)
end)

test("swap: the start is shared", function()
  local squares = { { at = 5, effect = "jump", to = 0 } }
  local match = start { options = { meeting = "swap" }, squares = squares, dice = { 2, 5, 3 } }
  throws(match, "- - -")
  expect(match, "0 0")
end)

test("swap: the newcomer takes a held pawn's place", function()
  local match = start { options = { meeting = "swap" }, squares = { { at = 3, effect = "hold" } }, dice = { 3, 3, 1 } }
  throws(match, "- - -")
  expect(match, "1 3", 1)
end)

test("return: the mover goes back and triggers nothing", function()
  local match = start { options = { meeting = "return" }, squares = { { at = 3, effect = "wait" } }, dice = { 3, 3 } }
  throws(match, "- -")
  expect(match, "3 0", 2)
  assert(match:shows("Case occupée !") and match:state().waits[2] == 0)
end)

test("return: not even the start is shared, but a hold square is", function()
  local squares = { { at = 5, effect = "jump", to = 0 }, { at = 4, effect = "hold" } }
  local match = start { options = { meeting = "return" }, squares = squares, dice = { 2, 5, 3, 4, 2 } }
  throws(match, "- - -")
  expect(match, "2 0")
  throws(match, "- -")
  expect(match, "4 4", 2)
end)

test("the last square is shared under every rule", function()
  for _, meeting in ipairs { "swap", "return" } do
    local options = { length = 10, dice = 2, meeting = meeting, wrong = "stay" }
    local match = start { options = options, cards = class.CARDS, dice = { 5, 5, 5, 5 } }
    throws(match, "wrong wrong")
    expect(match, "10 10")
  end
end)

test("the question comes before the meeting, and a swapped pawn answers nothing", function()
  local match = start { options = { meeting = "swap" }, cards = class.CARDS, dice = { 3, 3, 1, 4 } }
  throws(match, "right wrong")
  expect(match, "3 0")
  throws(match, "right right")
  expect(match, "0 4", 1)
  assert(match:enabled("roll"))
end)
