local function asking(options)
  local cards = { { prompt = "dog", answer = "le chien", choices = { "le chat", "le rat" } } }
  local match = play { players = 3, board = { options = options, cards = cards } }
  match:press("ask")
  return match
end

local function press(match, controls)
  for control in controls:gmatch("[^,]+") do
    match:press(control)
  end
end

test("nothing of this shows by default", function()
  local match = asking()
  match:wait(700)
  assert(match:enabled("reveal") and not (match:enabled("help") or match:enabled("steal") or match:enabled("say")))
  press(match, "reveal,right")
  match:expect { result = { correct = true, card = 1, right = { 1 } } }
end)

test("seconds: when time is up a typed or chosen answer is missed, and an oral one is still to be marked", function()
  for answering, control in pairs { typed = "continue", choice = "continue", oral = "right" } do
    local match = asking { seconds = 10, answering = answering }
    match:wait(3)
    assert(match:shows("7") and not match:enabled(control))
    match:wait(7)
    assert(match:shows("Temps écoulé") and match:shows("le chien"))
    match:press(control)
    match:expect {
      result = { correct = answering == "oral", card = 1, late = true, right = { control == "right" and 1 or nil } },
    }
  end
end)

test("seconds: a pause and an answer both stop the countdown", function()
  local match = asking { seconds = 10 }
  match:key("escape")
  match:wait(60)
  match:key("escape")
  match:press("reveal")
  match:wait(60)
  match:press("right")
  assert(match:state().result.late == nil)
end)

test("help: the first letter after the article, then choices", function()
  local match = asking { help = true, answering = "typed" }
  match:press("help")
  assert(match:shows("le c…") and not match:shows("le chien"))
  match:press("help")
  assert(not match:enabled("help"))
  press(match, "le chien,continue")
  match:expect { result = { correct = true, card = 1, help = 2, right = { 1 } } }
end)

test("steal: another team tries before the answer shows, once", function()
  local match = asking { steal = true }
  match:press("steal")
  assert(not match:shows("le chien") and not match:enabled("steal-1"))
  match:press("steal-3")
  assert(match:shows("À vous : Équipe 3") and not match:enabled("steal"))
  press(match, "reveal,right")
  match:expect { result = { correct = false, card = 1, stolen_by = 3, right = { 3 } } }
end)

test("steal: the wrong choice is ruled out, and with no taker the answer shows", function()
  local match = asking { steal = true, answering = "choice" }
  press(match, "le chat,steal-2")
  assert(not match:enabled("le chat"))
  press(match, "le rat,continue")
  match:expect { result = { correct = false, card = 1, right = {} } }
  match = asking { steal = true, answering = "typed" }
  match:type("le chat")
  match:press("submit")
  assert(not match:shows("le chien"))
  match:press("no-steal")
  assert(match:shows("le chien"))
end)

test("everyone: the teacher ticks the right slates, by tap or number", function()
  local match = asking { everyone = true, answering = "typed" }
  press(match, "reveal,tick-1,tick-2,tick-1")
  match:key("3")
  match:press("continue")
  match:expect { result = { correct = false, card = 1, right = { 2, 3 } } }
end)

test("listen: the sound stands for the prompt until the answer is out", function()
  local match = asking { listen = true }
  assert(match:enabled("say") and not match:shows("dog") and not match:shows("le chien"))
  match:press("reveal")
  assert(match:shows("dog") and match:shows("le chien"))
end)

test("everyone: a clicker marks all the slates right, and choices are answered by number", function()
  local match = asking { everyone = true, answering = "choice" }
  assert(match:shows("le rat") and not match:enabled("le rat"))
  for _ = 1, 3 do
    match:key("pagedown")
  end
  match:expect { result = { correct = true, card = 1, right = { 1, 2, 3 } } }
end)

test("steal: when time is up on an oral card, the answer stays hidden for the others", function()
  local match = asking { steal = true, seconds = 5 }
  match:wait(5)
  assert(match:enabled("steal-2") and not match:shows("le chien"))
end)
