local CARDS = {}
for number = 1, 8 do
  CARDS[number] = { prompt = "p" .. number, answer = "a" .. number }
end

local function ask_one(options)
  options.brisk = true
  local match = play { board = { options = options, cards = CARDS } }
  match:press("ask")
  match:press("right")
  return match
end

test("only a spaced review makes a card wait", function()
  ask_one({ review = "spaced" }):expect { asked = 1, can_wait = true }
  ask_one({}):expect { asked = 1, can_wait = false }
end)

test("the voice says a card and a text", function()
  local match = ask_one {}
  match:sounds()
  match:press("say")
  assert(table.concat(match:sounds(), " "):find("Bonjour"))
end)

test("the time limit ends the match on its standing", function()
  local match = ask_one { minutes = 1 }
  match:wait(59)
  assert(match:outcome() == nil)
  match:wait(2)
  assert(match:outcome().winners[1] == 1 and #match:outcome().winners == 1)
end)
