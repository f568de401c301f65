-- Plays the Goose as a class would, through its controls.
local support = {}

support.CARDS = { { prompt = "dog", answer = "le chien" }, { prompt = "cat", answer = "le chat" } }

---A match on plain squares with one die, unless `options` or `squares` say otherwise.
function support.start(setup)
  local options = setup.options or {}
  options.preset = options.preset or "simple"
  local board = { options = options, squares = setup.squares, cards = setup.cards }
  return play { board = board, players = setup.players, dice = setup.dice, seed = setup.seed }
end

---One throw for each verdict: "right", "wrong", or "-" where no question may come.
function support.throws(match, verdicts)
  for verdict in verdicts:gmatch("%S+") do
    for _, control in ipairs { "roll", "go" } do
      match:press(control)
      match:settle()
    end
    assert(match:enabled("reveal") == (verdict ~= "-"), "a question came, or failed to: " .. verdicts)
    if verdict ~= "-" then
      match:press("reveal")
      match:press(verdict)
    end
  end
end

---Checks where the pawns stand, as "4 0", and whose turn it is.
function support.expect(match, positions, turn)
  local state = match:state()
  local found = table.concat(state.positions, " ")
  if found ~= positions or (turn and state.turn ~= turn) then
    error(("expected %s and turn %s, found %s and turn %d"):format(positions, turn, found, state.turn), 2)
  end
end

return support
