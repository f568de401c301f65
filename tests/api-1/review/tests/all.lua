local CARDS = { { prompt = "dog", answer = "le chien", tags = { "pets" } } }
for number = 2, 8 do
  CARDS[number] = { prompt = "p" .. number, answer = "a" .. number }
end

local function press(match, controls)
  for control in controls:gmatch("%S+") do
    match:press(control)
  end
end

test("the host's options reach the result", function()
  local options = { help = true, steal = true, seconds = 5, listen = true, tags = "pets", direction = "reverse" }
  local match = play { board = { options = options, cards = CARDS } }
  press(match, "ask help steal steal-2")
  match:wait(5)
  match:press("right")
  match:expect { right = { 2 }, stolen_by = 2, help = 1, late = true }
  press(match, "ask steal no-steal wrong")
end)

test("everyone answers, and a missed card comes back", function()
  local match = play { board = { options = { everyone = true }, cards = CARDS } }
  for _ = 1, 12 do
    press(match, "ask reveal tick-3 continue")
  end
  assert(match:state().reviewed and match:state().right[1] == 3)
  press(match, "revisit stop restart")
end)
