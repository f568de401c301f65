local class = require("tests.support.class")
local start, throws, expect = class.start, class.throws, class.expect

test("a turn is Lancer, then C’est parti, and the screen tells it", function()
  local match = play { dice = { 1, 3 } }
  assert(match:shows("À vous : Beagle") and not match:enabled("go"))
  match:press("Lancer")
  assert(not match:enabled("roll") and not match:enabled("go") and not match:shows("= 4"))
  match:wait(0.8)
  assert(match:shows("Résultat") and match:shows("= 4") and match:shows("En route pour la case 4 !"))
  match:press("C’est parti")
  match:wait(0.3)
  assert(not match:enabled("roll") and not match:enabled("go"))
  match:settle()
  expect(match, "4 0", 2)
  assert(match:shows("Beagle : case 4.") and match:shows("À vous : Goldie"))
end)

test("it speaks English too", function()
  local match = play { lang = "en", dice = { 1, 3 } }
  throws(match, "-")
  assert(match:shows("Your turn: Goldie") and match:shows("Beagle: square 4.") and match:enabled("Roll"))
end)

test("Space and a clicker play a whole turn", function()
  local match = start { dice = { 5 }, cards = class.CARDS }
  for _, key in ipairs { "space", "pagedown", "pagedown", "enter" } do
    match:key(key)
    match:settle()
  end
  expect(match, "5 0", 2)
end)

test("one to eight teams take turns in order", function()
  for count = 1, 8 do
    local match = start { players = count, dice = { 1, 1, 1, 1, 1, 1, 1, 1, 1 } }
    throws(match, ("- "):rep(count))
    expect(match, ("1"):rep(count, " "), 1)
  end
end)

test("one to three dice are added up", function()
  for count, total in ipairs { 2, 5, 9 } do
    local match = start { options = { dice = count }, dice = { 2, 3, 4 } }
    throws(match, "-")
    expect(match, total .. " 0")
  end
end)

test("reach: the last square or beyond wins, and Restart puts every pawn back", function()
  local match = start { options = { length = 10 }, dice = { 6, 1, 6 } }
  throws(match, "- - -")
  assert(match:outcome().winners[1] == 1 and match:outcome().scores[1] == 10)
  assert(match:shows("Victoire : Beagle !") and not match:shows("Lancer"))
  match:press("restart")
  expect(match, "0 0", 1)
  assert(match:outcome() == nil and match:enabled("roll"))
end)

test("bounce: the excess is walked back, and only an exact throw wins", function()
  local match = start { players = 1, options = { length = 10, finish = "bounce" }, dice = { 6, 6, 2 } }
  throws(match, "- -")
  expect(match, "8")
  throws(match, "-")
  assert(match:outcome().winners[1] == 1)
end)

test("a bounce never goes below the start", function()
  local options = { length = 10, finish = "bounce", dice = 3 }
  local match = start { players = 1, options = options, dice = { 3, 3, 1, 6, 6, 6 } }
  throws(match, "- -")
  expect(match, "0")
end)

test("minutes: the round is finished, then the pawns in front win", function()
  local match = start { players = 3, options = { minutes = 1 }, dice = { 4, 2, 4 } }
  throws(match, "-")
  match:wait(60)
  assert(match:shows("Dernier tour !"))
  throws(match, "-")
  assert(match:outcome() == nil)
  throws(match, "-")
  assert(table.concat(match:outcome().winners, " ") == "1 3" and match:shows("Le temps est écoulé"))
end)

test("minutes: a pause stops the clock, and a question does not", function()
  local match = start { players = 1, options = { minutes = 1 }, cards = class.CARDS }
  match:key("escape")
  match:wait(600)
  match:press("Reprendre")
  throws(match, "right")
  assert(match:outcome() == nil)
  match:press("roll")
  match:settle()
  match:press("go")
  match:wait(90)
  match:press("reveal")
  match:press("right")
  assert(match:outcome().winners[1] == 1)
end)

test("undo gives the same throw again", function()
  local match = play { seed = 7 }
  match:press("roll")
  local first = table.concat(match:state().throw)
  match:undo()
  assert(#match:state().throw == 0)
  match:press("roll")
  assert(table.concat(match:state().throw) == first)
end)

test("dice, steps, the mark and the victory each have their sound", function()
  local match = start { players = 1, options = { length = 10, dice = 2 }, dice = { 1, 1, 6, 6 }, cards = class.CARDS }
  throws(match, "wrong")
  assert(table.concat(match:sounds(), " ") == "dice step step step wrong")
  throws(match, "right")
  assert(table.concat(match:sounds(), " "):find("step right victory$"))
end)

test("the rules page has only this board’s rules", function()
  local match = play { options = { preset = "french" } }
  match:press("Règles")
  assert(match:shows("tomber juste sur la case 63") and match:shows("cadenas") and not match:shows("question"))
  match = start { cards = class.CARDS }
  match:key("f1")
  assert(match:shows("question") and not match:shows("Sur une oie"))
end)
