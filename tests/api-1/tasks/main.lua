local keyboard = require("marelle.keyboard")
local letters = require("marelle.letters")

local game = { moves = {} }

function game.setup()
  return { typed = "", points = 0, asked = 0, reloads = 0 }
end

function game.moves.ask()
  local card = quiz.draw(1, { answer = true, tag = "pets", among = { 1, 2 } }) or quiz.draw(1, { choices = false })
  quiz.ask(card, 1, "answered", { skip = false })
end

function game.moves.answered(state, result)
  state.points = state.points + (result.correct and board.cards[result.card].fields.points or 0)
  state.asked, state.can_wait = state.asked + 1, quiz.can_wait(result.card, { answer = true })
end

function game.moves.type(state, key)
  if state.typed ~= "" then
    input.join_undo()
  end
  state.typed = key == "backspace" and text.sub(state.typed, 1, -2) or state.typed .. key
  state.is_right = text.mark(board.cards[1].word or "?", state.typed).correct
end

function game.moves.bet(state, bet)
  state.bet = bet
  input.bar_undo()
end

function game.reloaded(state)
  state.reloads, state.letters = state.reloads + 1, letters(board.cards[1].word)
end

function game.outcome(state)
  return state.asked == 3 and { winners = { 1, 2 } } or nil
end

function game.bot()
  return "ask"
end

function game.pages()
  return { "worksheet" }
end

function game.view()
  draw.arc(700, 140, 40, 0, math.pi, "accent", { thickness = 8 })
  ui.button { id = "ask", main = true, color = "#336699", x = 100, y = 100, w = 200, h = 80 }
  ui.field { id = "bet", numeric = true, enter_only = true, arg = "first", x = 350, y = 100, w = 200, h = 80 }
  keyboard.draw({ x = 20, y = 400, w = 900, h = 220 }, "type", true)
  input.key("backspace", "type", "backspace", { repeats = true })
end

return game
