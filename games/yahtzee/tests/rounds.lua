local scoring = require("scoring")

---`faces` is every die that will be thrown, as digits.
local function start(faces, setup)
  setup = setup or {}
  setup.dice = {}
  for face in faces:gmatch("%d") do
    table.insert(setup.dice, tonumber(face))
  end
  return play(setup)
end

local function press(match, controls)
  for control in controls:gmatch("%S+") do
    match:press(control)
    match:settle()
  end
end

local function enabled_rows(match)
  local rows = {}
  for _, group in ipairs { scoring.UPPER, scoring.LOWER } do
    for _, category in ipairs(group) do
      rows[#rows + 1] = match:enabled(category) and category or nil
    end
  end
  return table.concat(rows, " ")
end

test("held dice are kept through at most two more throws", function()
  local match = start("66123 456 21")
  assert(not match:enabled("hold-1") and not match:enabled("chance") and not match:enabled("next"))
  match:press("roll")
  assert(not match:enabled("roll") and not match:enabled("hold-1") and not match:enabled("chance"))
  match:settle()
  press(match, "hold-1 hold-2 hold-3 hold-3 roll hold-5 roll")
  assert(table.concat(match:state().dice) == "66216")
  assert(not match:enabled("roll") and not match:enabled("hold-1"))
end)

test("with all five held there is nothing to throw", function()
  local match = start("12345")
  press(match, "roll hold-1 hold-2 hold-3 hold-4 hold-5")
  assert(not match:enabled("roll"))
end)

test("a row previews under the pointer, is entered by Marquer, and is then closed", function()
  local match = start("66655 12346")
  press(match, "roll")
  assert(not match:shows("28") and not match:enabled("score"))
  match:hover("three-kind")
  assert(match:shows("28"))
  press(match, "three-kind")
  assert(not match:enabled("next"))
  press(match, "score")
  assert(match:shows("28 sur la ligne « Brelan »") and not match:enabled("roll") and enabled_rows(match) == "")
  press(match, "next roll")
  assert(match:shows("Manche 2 sur 13") and not match:enabled("three-kind"))
  press(match, "yahtzee score")
  assert(match:state().sheets[1].boxes.yahtzee == 0)
end)

test("a double click selects and scores, but holds a die only once", function()
  local match = start("22233")
  press(match, "roll")
  for _, control in ipairs { "hold-1", "hold-1", "full-house", "full-house" } do
    match:tap(control)
  end
  assert(match:state().held[1] and match:state().sheets[1].boxes["full-house"] == 25)
end)

test("a clicker alone plays thirteen rounds each, and the highest total wins", function()
  local match = play { players = 2, lang = "en", speed = "none" }
  for _ = 1, 2 * 13 * 6 - 1 do
    assert(not match:outcome() and match:shows("Subtotal") and match:shows("Bonus") and match:shows("Total"))
    match:key("pagedown")
    match:wait(0.05)
  end
  local outcome = match:outcome()
  assert(outcome.scores[1] == scoring.totals(match:state().sheets[1]).total)
  assert(outcome.scores[outcome.winners[1]] == math.max(table.unpack(outcome.scores)))
end)

test("without the joker a second yahtzee is an ordinary throw", function()
  local match = start("44444 44444")
  press(match, "roll yahtzee score next roll full-house score")
  assert(scoring.totals(match:state().sheets[1]).total == 50)
end)

test("a joker earns 100 and goes above, else below at full value, else above for nothing", function()
  local match = start(("44444"):rep(9), { options = { joker = true } })
  press(match, "roll yahtzee score next roll")
  assert(enabled_rows(match) == "fours")
  press(match, "fours score next roll")
  assert(enabled_rows(match) == "three-kind four-kind full-house small-straight large-straight chance")
  for category in enabled_rows(match):gmatch("%S+") do
    press(match, category .. " score next roll")
  end
  assert(enabled_rows(match) == "ones twos threes fives sixes")
  press(match, "ones score")
  assert(scoring.totals(match:state().sheets[1]).total == 50 + 20 + (20 + 20 + 25 + 30 + 40 + 20) + 0 + 800)
end)

test("a joker earns no 100 when the yahtzee box holds 0", function()
  local match = start("12346 33333", { options = { joker = true } })
  press(match, "roll yahtzee score next roll")
  assert(enabled_rows(match) == "threes")
  press(match, "threes score")
  assert(scoring.totals(match:state().sheets[1]).total == 15)
end)

test("with a board, a right answer earns each new throw and a wrong one loses it", function()
  local match = start("11111 23456", { board = { cards = { { prompt = "dog", answer = "le chien" } } } })
  press(match, "roll roll reveal wrong")
  assert(table.concat(match:state().dice) == "11111" and match:shows("Lancer perdu"))
  press(match, "roll reveal right")
  assert(table.concat(match:state().dice) == "23456" and not match:enabled("roll"))
end)

test("the rules page opens from the game", function()
  local match = play {}
  match:press("Règles")
  assert(match:shows("Treize manches") and not match:shows("bonne réponse"))
end)
