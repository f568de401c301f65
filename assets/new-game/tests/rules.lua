-- `marelle test FOLDER --watch` runs these at every save. They play through the controls, with dice of your choosing.

test("a chest gives its gems, and the turn passes", function()
  local match = play { players = 2, dice = { 3 } }
  match:press("chest-1")
  match:settle()
  match:expect { scores = { 3, 0 }, turn = 2 }
  assert(not match:enabled("chest-1"))
end)

test("a wrong answer leaves the chest empty", function()
  local match = play { players = 2, board = { cards = { { prompt = "dog", answer = "le chien" } } } }
  for _, control in ipairs { "chest-2", "reveal", "wrong" } do
    match:press(control)
  end
  match:expect { scores = { 0, 0 } }
end)

test("the most gems win", function()
  local match = play { players = 2, options = { chests = 4 }, dice = { 1, 2, 1, 2 } }
  for chest = 1, 4 do
    match:press("chest-" .. chest)
    match:settle()
  end
  assert(match:outcome().winners[1] == 2)
end)
