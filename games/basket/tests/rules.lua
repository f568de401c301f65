local SECONDS = 7 -- of a fall, by default

---Steers to the right answer or to a wrong one, and lets it fall.
---@param match Match
---@param is_right boolean
local function catch(match, is_right)
  local question = match:state().question
  match:press("lane-" .. (is_right and question.right or question.right % #question.answers + 1))
  match:wait(SECONDS + 0.1)
end

test("the right answer scores, and a wrong one does not", function()
  local match = play { players = 1 }
  match:press("start")
  catch(match, true)
  match:expect { scores = { 1 } }
  match:wait(1.5)
  catch(match, false)
  match:expect { scores = { 1 }, asked = 1 }
end)

test("the arrows steer, and the basket stays in the field", function()
  local match = play()
  match:press("start")
  match:hold("left")
  match:wait(2)
  match:release("left")
  assert(match:state().x == 120)
end)

test("a finger steers, in a wide window too", function()
  local match = play { window = "1680x720" }
  match:press("start")
  match:point(900, 500, true)
  match:wait(1)
  assert(match:state().x == 700)
end)

test("teams play one after the other, and the best wins", function()
  local match = play { players = 2, options = { questions = 1 } }
  for seat = 1, 2 do
    match:expect { turn = seat }
    match:press("start")
    catch(match, seat == 2)
    match:wait(3)
  end
  assert(match:outcome().winners[1] == 2)
end)

test("a board's answers fall, and its open tasks are left out", function()
  local cards = {
    { prompt = "An open task" },
    { prompt = "dog", answer = "le chien" },
    { prompt = "cat", answer = "le chat" },
    { prompt = "wolf", answer = "le loup" },
    { prompt = "fox", answer = "le renard" },
  }
  local match = play { players = 1, board = { cards = cards } }
  match:press("start")
  for _ = 1, 6 do
    local question = match:state().question
    assert(question.answers[question.right] == cards[question.card].answer)
    assert(match:shows(cards[question.card].prompt))
    catch(match, true)
    match:wait(1.5)
  end
end)

test("a countdown sets the fall, and by ear the prompt waits for its end", function()
  local cards = {}
  for number = 1, 6 do
    cards[number] = { prompt = "prompt " .. number, answer = "mot" .. string.char(96 + number) }
  end
  local match = play { board = { cards = cards }, options = { seconds = 2, listen = true } }
  match:press("start")
  assert(match:enabled("say") and not match:shows("prompt"))
  match:wait(2.1)
  assert(match:state().caught and match:shows("prompt"))
end)
