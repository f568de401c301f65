local class = require("tests.support.class")
local start, throws, expect = class.start, class.throws, class.expect

local function goose(at)
  return { at = at, effect = "goose" }
end

test("geese chain, and the square reached has its effect", function()
  local match = start { squares = { goose(3), goose(6), { at = 9, effect = "jump", to = 20 } }, dice = { 3 } }
  throws(match, "-")
  expect(match, "20 0")
end)

test("after a bounce a goose sends backwards, never below the start", function()
  local options = { length = 10, finish = "bounce" }
  local match = start { players = 1, options = options, squares = { goose(8) }, dice = { 6, 6 } }
  throws(match, "- -")
  expect(match, "2")
  match = start { players = 1, options = options, squares = { goose(8), goose(2) }, dice = { 6, 6 } }
  throws(match, "- -")
  expect(match, "0")
end)

test("a goose or a jump that ends on the last square is an arrival", function()
  for _, square in ipairs { goose(5), { at = 5, effect = "jump", to = 10 } } do
    local match = start { options = { length = 10, finish = "bounce" }, squares = { square }, dice = { 5 } }
    throws(match, "-")
    assert(match:outcome().winners[1] == 1)
  end
end)

test("a jump ends the movement: a goose, jump, wait or again there does nothing", function()
  for _, there in ipairs {
    goose(9),
    { at = 9, effect = "jump", to = 30 },
    { at = 9, effect = "wait" },
    { at = 9, effect = "again" },
  } do
    local match =
      start { squares = { { at = 2, effect = "jump", to = 9, label = "Le tunnel" }, there }, dice = { 2, 1 } }
    throws(match, "-")
    expect(match, "9 0", 2)
    assert(match:shows("Le tunnel : en avant jusqu’à la case 9 !"))
    throws(match, "-")
    expect(match, "9 1", 1)
  end
end)

test("wait misses one turn, or as many as it says", function()
  for missed, square in ipairs { { at = 2, effect = "wait" }, { at = 2, effect = "wait", turns = 2 } } do
    local match = start { squares = { square }, dice = { 2, 3, 1, 1 } }
    throws(match, "- " .. ("- "):rep(missed))
    expect(match, "2 " .. 2 + missed, 2)
    assert(match:shows("Beagle : tour passé."))
    throws(match, "-")
    expect(match, "2 " .. 3 + missed, 1)
  end
end)

test("a single team that must wait plays on", function()
  local match = start { players = 1, squares = { { at = 2, effect = "wait", turns = 9 } }, dice = { 2, 1 } }
  throws(match, "- -")
  expect(match, "3")
end)

test("hold keeps a lone pawn, however it came, until it has company", function()
  local squares = { { at = 1, effect = "jump", to = 5 }, { at = 5, effect = "hold" } }
  local match = start { squares = squares, dice = { 1, 2, 3, 1 } }
  throws(match, "- -")
  expect(match, "5 2", 2)
  throws(match, "-")
  expect(match, "5 5", 1)
  throws(match, "-")
  expect(match, "6 5", 1)
end)

test("when every pawn is held alone the match ends, and says why", function()
  for count = 1, 2 do
    local match =
      start { players = count, squares = { { at = 1, effect = "hold" }, { at = 2, effect = "hold" } }, dice = { 1, 2 } }
    throws(match, ("- "):rep(count))
    assert(#match:outcome().winners == 0 and match:shows("Tous les pions sont bloqués"))
  end
end)

test("again gives a new throw", function()
  local match = start { squares = { { at = 2, effect = "again" } }, dice = { 2, 3 } }
  throws(match, "-")
  expect(match, "2 0", 1)
  throws(match, "-")
  expect(match, "5 0", 2)
end)

test("an entry replaces the preset's square whole, and none cancels it", function()
  local squares = { { at = 6, effect = "none" }, { at = 9, effect = "jump", to = 11 } }
  local match = start { options = { preset = "classroom" }, squares = squares, dice = { 3, 3, 4, 5 } }
  throws(match, "- -")
  expect(match, "6 11")
end)

test("a pawn that ends where it began meets no one, and the square has its effect again", function()
  local options = { length = 10, finish = "bounce", meeting = "swap" }
  local squares = { { at = 1, effect = "jump", to = 8 }, { at = 8, effect = "wait" } }
  local match = start { options = options, squares = squares, dice = { 1, 2, 4, 1 } }
  throws(match, "- - - -")
  expect(match, "8 3", 2)
end)
