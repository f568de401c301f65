local function list(answers)
  local cards = {}
  for index, answer in ipairs(answers) do
    cards[index] = { prompt = "clue " .. index, answer = answer }
  end
  return { cards = cards }
end

local function name_of(match, cell)
  local size = match:state().grid.size
  return ("%d-%d"):format((cell - 1) % size + 1, (cell - 1) // size + 1)
end

local function drag(match, from, to)
  match:drag("from-" .. name_of(match, from), "to-" .. name_of(match, to))
end

---How often these letters can be read, in any of the eight directions.
local function times_in(grid, letters)
  local count = 0
  for cell = 0, grid.size * grid.size - 1 do
    for way = 0, 8 do
      local x, y, read = cell % grid.size, cell // grid.size, ""
      while way ~= 4 and #read < #letters and math.min(x, y) >= 0 and math.max(x, y) < grid.size do
        read, x, y = read .. grid.letters[y * grid.size + x + 1], x + way % 3 - 1, y + way // 3 - 1
      end
      count = count + (read == letters and 1 or 0)
    end
  end
  return count
end

test("each word is there once, and the filler spells no other answer", function()
  -- Short words of common letters, which chance alone would spell in most grids.
  local others = { "as", "es", "se", "te", "et", "en", "ne", "an", "sa", "ta" }
  local board = list { "le chou", "un doigt", table.unpack(others) }
  for seed = 1, 12 do
    local grid = play({ board = board, seed = seed, options = { ways = "all" } }):state().grid
    expect({ times_in(grid, "chou"), times_in(grid, "doigt") }, { 1, 1 })
    for _, other in ipairs(others) do
      expect(times_in(grid, other), 0, other)
    end
  end
end)

test("a word inside another is not hidden with it", function()
  expect(#play({ board = list { "le chat", "le chaton", "la poule" } }):state().grid.words, 2)
end)

test("a word is found by dragging either way or by two taps, and a miss passes the turn", function()
  local match = play { board = list { "l’école", "le cahier", "un stylo" } }
  local first, second, third = table.unpack(match:state().grid.words)
  assert(match:shows("clue 1") and not match:shows("cahier"))
  drag(match, first.to, first.from)
  match:expect { scores = { 1, 0 }, turn = 2 }
  drag(match, first.from, first.to)
  match:expect { scores = { 1, 0 }, turn = 1 }
  match:tap("from-" .. name_of(match, second.from))
  match:tap("to-" .. name_of(match, second.to))
  drag(match, third.from, third.to)
  match:settle()
  expect(match:outcome().scores, { 2, 1 })
end)

test("two hints give a word away for no point", function()
  local match = play { board = list { "l’école", "le cahier" } }
  for _ = 1, 4 do
    match:press("hint")
  end
  match:settle()
  expect(match:outcome().scores, { 0, 0 })
end)

test("a list with too few words says so, and one with some unfit names one", function()
  expect(check({ board = list { "12", "un os", "la mer" } })[1].severity, "error")
  local found = check({ board = list { "la mer", "le ciel", "un os" } })[1]
  assert(found.severity == "warning" and found.message:find("os"))
end)

test("a corrected word makes a new grid", function()
  local match = play { board = list { "la mer", "le ceil" } }
  match:reload(list { "la mer", "le ciel" })
  expect(times_in(match:state().grid, "ciel"), 1)
end)
