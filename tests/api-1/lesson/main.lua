local panel = require("marelle.panel")

local game = { moves = {} }

function game.setup()
  return { asked = 0, clock = timer.after(5) }
end

function game.moves.ask(state)
  state.card = quiz.draw(1)
  quiz.ask(state.card, 1, "answered")
end

function game.moves.answered(state)
  state.asked, state.can_wait = state.asked + 1, state.card ~= nil and quiz.can_wait(state.card)
end

function game.moves.say(state)
  quiz.say(state.card)
  sound.say("Bonjour")
end

function game.outcome(state)
  return state.asked == 12 and { winners = { 1 } } or nil
end

function game.standing(state)
  return { scores = { state.asked, 0 } }
end

function game.view(state)
  panel.listen { x = 20, y = 220, w = 900, h = 220 }
  panel.countdown({ x = 20, y = 460, w = 900, h = 14 }, state.clock)
  ui.button { id = "ask", main = true, x = 100, y = 100, w = 200, h = 80 }
end

return game
