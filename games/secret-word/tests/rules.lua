local class = require("tests.support.class")

test("with no device the wall shows the word, but only once a pupil has had time to turn round", function()
  local match = class.play()
  assert(match:shows("tourne le dos") and not match:enabled("hand_over"))
  for _, word in ipairs(class.WORDS) do
    assert(not match:shows(word))
  end
  class.press(match, match, "start")
  assert(match:shows(class.secret(match)))
end)

test("a found word scores, a passed one does not, and the summary lists them with the last", function()
  local match = class.play()
  local seen = {}
  for _, button in ipairs { "start", "found", "pass" } do
    class.press(match, match, button)
    table.insert(seen, class.secret(match))
  end
  match:wait(56)
  match:expect { phase = "guessing" }
  match:wait(1)
  match:expect { phase = "summary", scores = { 1, 0 } }
  assert(match:shows("1 mot trouvé") and match:shows(seen[1]) and match:shows(seen[2]) and match:shows(seen[3]))
end)

test("a press that comes just after the bell does not skip the summary, and the teacher may allow it", function()
  local match = class.play { round_seconds = 15 }
  class.press(match, match, "start")
  match:wait(15)
  match:key("enter")
  match:expect { phase = "summary", turn = 1, scores = { 0, 0 } }
  class.pause(match)
  match:press("word-1")
  match:expect { scores = { 1, 0 } }
  match:press("word-1")
  match:expect { scores = { 0, 0 } }
end)

test("the bell between two words deals no other", function()
  local match = class.play { round_seconds = 15 }
  class.press(match, match, "start")
  match:wait(14.5)
  match:press("found")
  match:wait(5)
  match:expect { phase = "summary", scores = { 1, 0 } }
  expect(#match:state().played, 1)
end)

test("no word comes twice in a round, which ends when the list does", function()
  local match = play { board = class.list { "un", "deux", "trois", "quatre", "deux" } }
  class.press(match, match, "start")
  local seen = {}
  for _ = 1, 4 do
    assert(not seen[class.secret(match)])
    seen[class.secret(match)] = true
    class.press(match, match, "found")
  end
  match:expect { phase = "summary", scores = { 4, 0 } }
end)

test("each team plays its rounds, and the most words win", function()
  local match = class.play { rounds = 2 }
  for _, turn in ipairs { 1, 2, 1, 2 } do
    assert(match:outcome() == nil)
    match:expect { turn = turn, seconds = 60 }
    class.press(match, match, "start")
    match:press(turn == 2 and "found" or "pass")
    class.finish_the_round(match)
  end
  expect(match:outcome().winners, { 2 })
  expect(match:outcome().scores, { 0, 2 })
end)

test("a double tap on the wall scores once", function()
  local match = class.play()
  class.press(match, match, "start")
  match:tap("found")
  match:key("enter")
  class.pause(match)
  match:expect { scores = { 1, 0 }, phase = "guessing" }
end)

test("the option `way` changes what the class is told", function()
  assert(class.play():shows("décrit"))
  assert(class.play({ way = "mime" }):shows("mime"))
end)
