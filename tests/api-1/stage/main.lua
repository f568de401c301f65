local confetti, ease, layout = require("marelle.confetti"), require("marelle.ease"), require("marelle.layout")

local game = { moves = {} }

function game.setup()
  local party, cancelled = timer.after(2), timer.after(0.1, "tick", 100)
  timer.cancel(cancelled)
  timer.every(0.5, "tick", 1)
  return { x = 0, ticks = 0, party = party, width = layout.stage().w }
end

function game.moves.tick(state, step)
  state.ticks, state.now = state.ticks + step, timer.now()
end

function game.moves.place(state, drop)
  state.drop = drop
  sound.play("pop.wav")
  sound.tone(440, 0.1)
end

function game.update(state, dt)
  local x, y, is_pressed = input.pointer()
  state.x = state.x + (input.down("right") and 60 * dt or 0)
  state.pressed = is_pressed and { x, y } or state.pressed
end

function game.outcome(state)
  return state.x >= 100 and { winners = { 1 }, restart_after = 2 } or nil
end

function game.view(state)
  draw.rect(10, 10, 100, 50, "accent", { radius = { 8, 8, 0, 0 }, outline = "ink", thickness = 2, opacity = 0.9 })
  draw.circle(200, 40, 30, "#ff00aa")
  draw.polygon({ 300, 60, 330, 10, 360, 60 }, "right", { radius = 4 })
  draw.line(400, 10, 460, 60, "ink", { thickness = 5, opacity = 1 })
  draw.polyline({ 500, 60, 530, 10, 560, 60 }, "ink")
  draw.icon("check", 620, 40, 40, "ink")
  local style = { size = "title", min_size = 12, color = "ink", bold = true, align = "center", valign = "middle", w = 300, h = 50, wrap = false }
  draw.text(draw.measure("mot", style) > 30 and "mesuré" or "trop court", 700, 10, style)
  draw.push { x = 100, y = 200, rotation = 0.1, scale = 2, scale_x = 1, scale_y = 1, opacity = 0.8, clip = { x = 0, y = 0, w = 90, h = 90 } }
  draw.picture("sheet.svg", 0, 0, 80, 80, { columns = 2, rows = 1, frame = 2, flip = true, smooth = false, rotation = 0.5 })
  draw.pop()
  ui.drag { id = "apple", arg = 7, x = 400, y = 200, w = 100, h = 100 }
  local piece, x, y = ui.dragged()
  draw.picture("🍎", piece and x - 50 or 400, piece and y - 50 or 200, 100, 100)
  ui.drop { id = "crate", move = "place", x = 600, y = 200, w = 100, h = 100 }
  confetti(timer.progress(state.party))
  local curves = { ease.in_out(0.25), ease.out(0.5), ease.accelerate(0.5), ease.back(0.5), ease.bounce(0.5), ease.arc(0.5), ease.mix(10, 20) }
  draw.text(("%.3f "):rep(#curves):format(table.unpack(curves)), 10, 500)
end

function game.bot()
  return { hold = "right", x = 5, y = 5, pressed = true }
end

return game
