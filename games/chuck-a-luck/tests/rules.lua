local function start(setup)
  local match = play(setup)
  match:press("start")
  match:press("square-6")
  return match
end

local function roll(match, stake)
  if stake then
    match:type(stake)
  end
  match:press("roll")
  match:settle()
  return match:state().purse
end

test("over all 216 throws the player loses 17 stakes", function()
  -- From three sixes down, so that the purse never runs dry.
  local faces, gains = {}, {}
  for throw = 215, 0, -1 do
    table.move({ throw // 36 + 1, throw // 6 % 6 + 1, throw % 6 + 1 }, 1, 3, #faces + 1, faces)
  end
  local match, purse = start { dice = faces }, 20
  for _ = 1, 216 do
    local gain = roll(match) - purse
    purse, gains[gain] = purse + gain, (gains[gain] or 0) + 1
  end
  assert(purse == 20 - 17 and gains[-1] == 125 and gains[1] == 75 and gains[2] == 15 and gains[3] == 1)
end)

test("the start screen shows the purse, and can be left", function()
  local match = play {}
  assert(match:shows("20 jetons") and not match:enabled("roll"))
  match:press("quit")
  assert(match:outcome().scores[1] == 20 and match:shows("La chance tournera ! Revenez bientôt."))
end)

test("a throw needs a square, and nothing can be pressed while it rolls", function()
  local match = play { dice = { 2, 2, 5 } }
  match:press("start")
  assert(not match:enabled("roll") and not match:enabled("minus"))
  match:key("2")
  for _, control in ipairs { "plus", "plus", "plus", "minus", "roll" } do
    match:press(control)
  end
  for _, control in ipairs { "square-1", "plus", "stake", "roll", "quit" } do
    assert(not match:enabled(control), control)
  end
  match:settle()
  assert(match:shows("Deux 2 : vous gagnez 6 jetons !") and match:shows("26 jetons"))
  match:press("quit")
  assert(match:outcome().winners[1] == 1 and match:shows("Félicitations") and match:shows("Revenez bientôt"))
end)

test("a stake that cannot be played gets its message and costs nothing", function()
  local match = start {}
  for typed, message in pairs {
    ["0"] = "au moins 1",
    ["-3"] = "au moins 1",
    ["21"] = "dépasser",
    [("9"):rep(40)] = "dépasser",
    ["2.5"] = "entier",
    ["2,5"] = "entier",
    ["0x2"] = "entier",
    deux = "entier",
    [" "] = "entier",
  } do
    assert(roll(match, typed) == 20 and match:shows(message) and match:state().throws == 0, typed)
  end
  match:press("plus")
  assert(match:state().stake == "1")
end)

test("the stake shrinks with the purse, and an empty purse ends the game", function()
  local match = start { dice = { 1, 1, 1, 1, 1, 1 } }
  assert(roll(match, " 15") == 5 and match:state().stake == "5" and not match:enabled("plus"))
  assert(roll(match) == 0 and #match:outcome().winners == 0 and match:shows("Votre bourse est vide"))
end)

test("the purse may be random, and in dollars", function()
  local seen = {}
  for seed = 1, 12 do
    local match = play { seed = seed, lang = "en", options = { purse = "random", currency = "dollars" } }
    local purse = match:state().purse
    assert(purse >= 20 and purse <= 80 and match:shows("$" .. purse))
    seen[seed] = purse
  end
  assert(math.max(table.unpack(seen)) > 50 and math.min(table.unpack(seen)) < 50)
end)
