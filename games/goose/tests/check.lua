local function expect(board, severity, words)
  local problems = check { board = board, lang = "en" }
  if #problems ~= 1 or problems[1].severity ~= severity or not problems[1].message:find(words, 1, true) then
    print(problems)
    error("expected one " .. severity .. " with: " .. words, 2)
  end
end

test("an effect on the start, the last square or beyond is an error", function()
  for _, at in ipairs { -1, 0, 63, 64 } do
    expect({ squares = { { at = at, effect = "goose" } } }, "error", "Choose a square from 1 to 62")
  end
end)

test("a jump must lead to another square of the board", function()
  expect({ squares = { { at = 5, effect = "jump" } } }, "error", "leads nowhere")
  for _, to in ipairs { -1, 5, 64 } do
    expect({ squares = { { at = 5, effect = "jump", to = to } } }, "error", "cannot lead to square " .. to)
  end
end)

test("an entry needs an effect, and a square has one entry", function()
  expect({ squares = { { at = 5 } } }, "error", "`effect` is missing")
  expect({ squares = { { at = 5, effect = "wait" }, { at = 5, effect = "again" } } }, "error", "have at = 5")
  expect({ squares = { { at = 5, effect = "wait", turns = 10 } } }, "error", "from 1 to 9")
  expect({ squares = { { at = 5, effect = "wait", to = 9 } } }, "warning", "only goes with")
end)

test("a wall of jumps that no throw clears cannot be won", function()
  local wall = {}
  for at = 11, 16 do
    wall[#wall + 1] = { at = at, effect = "jump", to = 1 }
  end
  expect({ options = { preset = "simple" }, squares = wall }, "error", "from square 10, no throws ever reach square 63")
  wall[3] = { at = 13, effect = "hold" }
  assert(#check { board = { options = { preset = "simple" }, squares = wall } } == 0)
end)

test("a first throw that can win is a warning", function()
  expect({ squares = { { at = 4, effect = "jump", to = 63 } } }, "warning", "A first throw can win")
end)

test("a card pinned where no pawn can stop is a warning, and two on one square an error", function()
  expect({ cards = { { prompt = "a", square = 9 } } }, "warning", "No pawn can stop on square 9")
  expect({ cards = { { prompt = "a", square = 1 } } }, "warning", "No pawn can stop on square 1")
  expect({ cards = { { prompt = "a", square = 70 } } }, "warning", "outside the board")
  expect({ cards = { { prompt = "a", square = 7 }, { prompt = "b", square = 7 } } }, "error", "Two cards")
end)
