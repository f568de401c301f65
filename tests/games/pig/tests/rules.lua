test("a one loses the pot, and banking keeps it", function()
  local match = play { players = 2, dice = { 4, 1, 5 } } -- also: game, board, options, seed
  for _, control in ipairs { "Lancer", "roll", "roll", "bank" } do
    match:press(control)
    match:settle()
  end
  assert(match:state().scores[1] == 0 and match:state().scores[2] == 5)
end)

test("a preset is an option like any other, and the host ends the match", function()
  local match = play { options = { preset = "short" }, dice = { 6, 6, 6, 2 } }
  for _, control in ipairs { "roll", "roll", "roll", "roll", "bank" } do
    match:press(control)
    match:settle()
  end
  assert(match:outcome().scores[1] == 20 and match:shows("Victoire : Équipe 1 !") and not match:enabled("roll"))
end)

test("a board written for another game lends its cards", function()
  local match = play { game = "pig", board = "../../../games/goose/boards/animaux.toml", dice = { 4 } }
  match:press("roll")
  match:settle()
  match:press("bank")
  assert(match:shows("Quel est cet animal ?"))
end)
