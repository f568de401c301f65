local game = { moves = {} }

function game.setup()
  local scores = {}
  for seat = 1, #players do
    scores[seat] = 0
  end
  return { turn = 1, pot = 0, scores = scores }
end

local function pass(state)
  state.pot, state.turn = 0, state.turn % #players + 1
end

function game.moves.roll(state)
  state.die = dice.roll()
  state.rolling = timer.after(0.8, "land")
end

function game.moves.land(state)
  state.rolling = nil
  if state.die == 1 then
    pass(state)
  else
    state.pot = state.pot + state.die
  end
end

function game.moves.bank(state)
  quiz.ask(quiz.draw(), state.turn, "answered")
end

function game.moves.answered(state, result)
  if result.correct then
    state.scores[state.turn] = state.scores[state.turn] + state.pot
  end
  pass(state)
end

function game.outcome(state)
  for seat, score in ipairs(state.scores) do
    if score >= board.options.goal then
      return { winners = { seat }, scores = state.scores }
    end
  end
end

function game.view(state)
  local idle = not state.rolling
  draw.text(players[state.turn].name, screen.w / 2, 80, { size = "title", align = "center" })
  draw.die(580, 240, 120, state.die, { rolling = timer.progress(state.rolling) })
  ui.button { id = "roll", text = "Lancer", key = "space", enabled = idle, x = 400, y = 560, w = 220, h = 80 }
  ui.button { id = "bank", text = "Garder", enabled = idle and state.pot > 0, x = 660, y = 560, w = 220, h = 80 }
end

return game
