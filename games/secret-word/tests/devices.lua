local class = require("tests.support.class")

---A match whose first team has two devices, and whose second has one.
---@return Match, Device, Device, Device
local function play_with_devices()
  local match = class.play()
  local first = match:device(match:join(1))
  local rival = match:device(match:join(2))
  local second = match:device(match:join(1))
  return match, first, second, rival
end

test("only the describer's device shows the word, and the wall does once it is found", function()
  local match, first, second, rival = play_with_devices()
  assert(match:shows("Regardez vos appareils") and first:shows("faire deviner") and second:shows("de deviner"))
  class.press(match, first, "start")
  for _, button in ipairs { "found", "pass", "found" } do
    local word = class.secret(match)
    assert(first:shows(word))
    assert(not match:shows(word) and not second:shows(word) and not rival:shows(word))
    first:press(button)
    assert(match:shows(word) and not first:shows(word))
    class.pause(match)
  end
  match:expect { scores = { 2, 0 } }
end)

test("no other device has a button", function()
  local match, first, second, rival = play_with_devices()
  assert(not pcall(second.press, second, "start") and not pcall(rival.press, rival, "start"))
  class.press(match, first, "start")
  assert(not pcall(second.press, second, "found") and not pcall(rival.press, rival, "pass"))
  match:expect { scores = { 0, 0 }, played = {} }
end)

test("a double press scores once, and so do the pupil and the teacher together", function()
  local match, first = play_with_devices()
  class.press(match, match, "start")
  first:press("found")
  assert(not pcall(first.press, first, "found"))
  match:wait(1)
  match:key("enter")
  class.pause(match)
  match:expect { scores = { 1, 0 }, phase = "guessing" }
end)

test("the word goes round a team's devices", function()
  local match, first, second, rival = play_with_devices()
  for _, describer in ipairs { first, rival, second, rival, first } do
    class.press(match, describer, "start")
    assert(describer:shows(class.secret(match)))
    class.finish_the_round(match)
  end
end)

test("a device that joins in mid-round changes nothing until its team's next round", function()
  local match = play { players = 1, board = class.list(class.WORDS) }
  class.press(match, match, "start")
  local late = match:device(match:join(1))
  assert(match:shows(class.secret(match)) and not late:shows(class.secret(match)))
  class.finish_the_round(match)
  class.press(match, late, "start")
  assert(late:shows(class.secret(match)) and not match:shows(class.secret(match)))
end)

test("the teacher picks another device before the round", function()
  local match, first, second = play_with_devices()
  match:press("hand_over")
  assert(second:shows("faire deviner") and not first:shows("faire deviner"))
end)

test("handing over in mid-round stops the clock, and changes the word", function()
  local match, first, second = play_with_devices()
  class.press(match, first, "start")
  local seen = class.secret(match)
  match:wait(20)
  match:press("hand_over")
  match:wait(100)
  expect(math.ceil(match:state().seconds), 40)
  class.press(match, second, "start")
  local word = class.secret(match)
  assert(word ~= seen and second:shows(word) and not first:shows(word) and not match:shows(word))
  match:wait(40)
  match:expect { phase = "summary" }
end)

test("the word of a device that has left stays off the wall, until a pupil has turned round", function()
  local state = { phase = "guessing", describer = 1, card = 1 }
  local match = play { board = class.list(class.WORDS), state = state }
  assert(match:shows("a quitté la salle") and not match:shows("le chien"))
  match:press("Jouer sans appareil")
  assert(match:shows("tourne le dos"))
  class.press(match, match, "start")
  assert(match:shows(class.secret(match)))
end)

test("undo takes back a device's press, and the word is on that device alone", function()
  local match, first, second = play_with_devices()
  class.press(match, first, "start")
  local word = class.secret(match)
  class.press(match, first, "found")
  match:undo()
  match:expect { scores = { 0, 0 }, played = {} }
  assert(first:shows(word) and not match:shows(word) and not second:shows(word))
end)

test("the device follows a corrected card, and gets another for a deleted one", function()
  local match, first = play_with_devices()
  class.press(match, first, "start")
  local number = match:state().card
  local board = class.list(class.WORDS)
  board.cards[number].answer = "le canard"
  match:reload(board)
  assert(first:shows("le canard") and not match:shows("le canard"))
  table.remove(board.cards, number)
  match:reload(board)
  assert(not first:shows("le canard"))
  assert(first:shows(class.secret(match)) and not match:shows(class.secret(match)))
end)
