local function list(topics, each)
  local cards = {}
  for _, topic in ipairs(topics) do
    for size = 1, each do
      local tags = topic ~= "" and { topic } or nil
      cards[#cards + 1] = { prompt = topic .. " " .. size, answer = topic .. ("a"):rep(size), tags = tags }
    end
  end
  return { cards = cards }
end

local function press(match, controls)
  for control in controls:gmatch("%S+") do
    match:press(control)
  end
end

test("each column is one topic, with its longer answers worth more", function()
  local match = play { board = list({ "mer", "ville", "sport" }, 4) }
  local state, cards = match:state(), match:board().cards
  expect({ #state.tiles, #state.topics }, { 12, 3 })
  for _, tile in ipairs(state.tiles) do
    expect(cards[tile.card].prompt, state.topics[tile.column] .. " " .. tile.value // 100)
  end
end)

test("with no tags the columns have letters, no card comes twice, and a single tag is reported", function()
  local state, seen = play({ board = list({ "" }, 14) }):state(), {}
  expect({ #state.tiles, state.topics }, { 14, {} })
  for _, tile in ipairs(state.tiles) do
    assert(not seen[tile.card])
    seen[tile.card] = true
  end
  expect(check { board = list({ "" }, 14) }, {})
  expect(check({ board = list({ "mer" }, 14) })[1].severity, "warning")
end)

test("a right answer wins the tile, a stolen one half, and the last tile ends the match", function()
  local match = play { board = list({ "mer", "ville" }, 2), options = { steal = true } }
  press(match, "tile-1-2 reveal right tile-2-2 steal steal-1 reveal right")
  match:expect { scores = { 300, 0 } }
  assert(not match:enabled("tile-1-2"))
  press(match, "open reveal wrong open reveal right")
  match:settle()
  expect(match:outcome().scores, { 300, 100 })
end)

test("a skipped card gives way to one of its topic", function()
  local match = play { board = list({ "mer", "ville" }, 3) }
  match:press("tile-1-1")
  for _ = 1, 6 do
    match:press("skip")
    assert(match:shows(match:state().topics[1] .. " "))
  end
end)

test("a card's own points are its tile's value", function()
  local board = list({ "" }, 4)
  board.cards[2].points = 750
  local match = play { board = board }
  match:press("750")
  assert(match:shows("Goldie") and match:shows("750"))
end)

test("every surprise helps the last team, whoever opens it", function()
  for surprise, scores in ipairs { { 1100, 600 }, { 1100, 600 }, { 1100, 700 } } do
    local tiles = {
      { card = 1, column = 1, row = 1, value = 100, surprise = surprise },
      { card = 2, column = 2, row = 1, value = 100 },
    }
    local match = play { board = list({ "" }, 4), state = { tiles = tiles, scores = { 1000, 200 } } }
    press(match, "tile-1-1 go reveal right tile-2-1 reveal right")
    match:expect { scores = { scores[1], scores[2] - (surprise == 2 and 100 or 0) } }
  end
end)

test("surprises are there only when asked for", function()
  for count, surprises in pairs { [0] = false, [3] = true } do
    local found = 0
    for _, tile in ipairs(play({ board = list({ "" }, 16), options = { surprises = surprises } }):state().tiles) do
      found = found + (tile.surprise and 1 or 0)
    end
    expect(found, count)
  end
end)
