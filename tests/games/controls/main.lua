local game = { moves = {} }

function game.setup(kept)
  return { log = "", held = 0, kept = { matches = (kept.matches or 0) + 1 } }
end

function game.moves.note(state, word)
  state.log = state.log .. word .. ";"
end

function game.moves.roll(state)
  state.die = dice.roll(1000)
  sound.tone(440, 0.1)
  timer.animate(1, "note", "landed")
end

function game.moves.fail(state)
  state.die, state.log = dice.roll(1000), "spoilt"
  timer.after(1, "note", "spoilt")
  sound.play("wrong")
  error("on purpose")
end

function game.moves.timers(state)
  state.slow = timer.after(2, "note", "slow")
  timer.after(0.5, "note", "first")
  timer.after(0.5, "note", "second")
  timer.cancel(timer.after(1, "note", "cancelled"))
  timer.cancel(nil)
end

function game.moves.doom()
  timer.after(1, "fail")
  timer.after(2, "note", "late")
end

function game.moves.finish(state)
  state.over = true
end

function game.update(state, dt)
  state.held = state.held + (input.down("left") and dt or 0)
  state.x, state.y = input.pointer()
end

function game.outcome(state)
  return state.over and { restart_after = 3, message = { fr = "Fini", en = "Done" } }
end

function game.view(state)
  draw.text(timer.progress(state.slow) or "still", 0, 0)
  for index, id in ipairs { "roll", "fail", "timers", "doom", "finish" } do
    ui.button { id = id, x = index * 150, y = 100, w = 140, h = 64 }
  end
  draw.push { x = 100, y = 300, scale = 2 }
  if ui.area { id = "patch", move = "note", arg = "patch", x = 0, y = 0, w = 50, h = 50, main = true } then
    draw.text("hovered", 0, 0)
  end
  draw.pop()
  ui.field { id = "name", move = "note", x = 400, y = 300, w = 300, h = 64 }
  input.key("a", "note", "a")
  input.key("left", "note", "left")
end

return game
