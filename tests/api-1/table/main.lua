local copy, layout, panel = require("marelle.copy"), require("marelle.layout"), require("marelle.panel")
local seats = require("marelle.seats")

local game = { moves = {} }

function game.setup(kept, is_restart)
  local own = board.script and require(board.script).own
  return { turn = 1, scores = seats.all(0), kept = { matches = (kept.matches or 0) + 1 }, again = is_restart, own = own }
end

function game.moves.roll(state, bonus)
  state.die = dice.roll() + bonus
  state.rolling = timer.animate(0.5, "land")
  sound.play("dice", { times = 2, during = state.rolling })
end

function game.moves.land(state)
  state.rolling = nil
  local options = { label = { fr = "Case", en = "Square" }, if_wrong = "Rien" }
  quiz.ask(quiz.draw(state.turn, "answer"), state.turn, "answered", options)
end

function game.moves.answered(state, result)
  state.asked = result.card
  state.scores[state.turn] = state.scores[state.turn] + (result.correct and state.die or 0)
  state.turn = state.turn % #players + 1
end

function game.moves.chance(state)
  state.chance = { dice.rolls(2, 10), dice.int(5, 99), dice.pick { "a", "b", "c" }, dice.shuffle { 1, 2, 3, 4 }, math.random(9) }
end

function game.moves.study(state)
  state.dealt = #quiz.deal(9, "choices")
  if board.cards[1] then
    local answers, right = quiz.choices(1, 2)
    state.right = answers and answers[right]
    quiz.record(1, state.turn, true)
  end
end

function game.moves.guess(state, typed)
  local mark = board.cards[1] and quiz.mark(1, typed) or {}
  state.mark = { mark.correct, mark.expected, mark.remark, mark.message ~= nil }
end

function game.moves.note(state, word)
  state.word = word
end

function game.moves.twice(state)
  state.word = "twice"
end

function game.outcome(state)
  if math.max(table.unpack(state.scores)) >= board.options.goal then
    return { winners = seats.leaders(state.scores), scores = state.scores, message = { fr = "Fini", en = "Done" } }
  end
end

local function facts()
  local card, player = board.cards[1] or { answers = {}, tags = {} }, players[1]
  local parts = { board.title, board.level, board.icon, board.instruction, card.prompt, card.picture, card.answer }
  local more = { card.answers[2], card.note, card.square, card.tags[1], (board.cards[2] or {}).spelling, tostring(card.removed) }
  local own = { player.name, player.initial, player.color, player.text_color, tostring(player.picture), screen.purpose }
  return table.concat(own, "|") .. "|" .. (board.title == "Mots" and table.concat(parts, "|") .. "|" .. table.concat(more, "|") or "")
end

function game.view(state)
  draw.background("background")
  local area, side = layout.screen()
  local inside = panel.open(side, state.turn, panel.turn(state.turn))
  panel.scores(inside, state.scores, state.turn, 200)
  panel.seat(layout.cut(inside, "top", 40, 8), 1, "★", true, 10)
  panel.card(layout.cut(area, "top", 160, 10), board.cards[2] or {}, "Rien à dire")
  layout.write(layout.cut(area, "top", 30), facts(), { size = "caption" })
  local cells = layout.grid(layout.inset(area, 4, 4), 4, 4, 8)
  local idle = not state.rolling
  ui.button(layout.at(cells[1], { id = "roll", text = { fr = "Lancer", en = "Roll" }, arg = 0, key = "r", main = true, enabled = idle }))
  ui.button(layout.at(cells[2], { id = "chance", icon = "star", style = "quiet", size = 20, double = false }))
  ui.button(layout.at(cells[3], { id = "study", text = "Étudier", double = "twice" }))
  ui.field(layout.at(cells[4], { id = "field", move = "guess", placeholder = "Réponse", value = "" }))
  if ui.area(layout.at(cells[5], { id = "patch", text = "Ici", move = "note", arg = "patch" })) then
    layout.fill(cells[5], "accent")
    layout.write(cells[5], text.tr { fr = "dessus", en = "over" })
  end
  ui.spot(layout.at(cells[6], { list = "spots", key = 3, text = "Trois" }))
  layout.picture(layout.tiles(cells[6], 2, 4)[1], "🎲")
  local x, y = layout.center(cells[7])
  draw.die(x, y, 40, state.die, { rolling = timer.progress(state.rolling), opacity = 1 })
  draw.pawn(x - 40, y, 60, state.turn, { opacity = 1 })
  input.key("any", "note")
  draw.text(("%d %d %d %d %d"):format(screen.x, screen.y, screen.w, screen.h, screen.bar.w), 4, 0)
end

function game.standing(state)
  return { turn = state.turn, scores = state.scores }
end

function game.rules_page()
  return { { picture = "🎲", text = "Lancez le dé." } }
end

function game.pages()
  return { { draw = game.view, upright = true }, "rules", "cards", "answers" }
end

function game.check(source)
  local findings = {}
  for index, spot in ipairs(source.spots) do
    local finding = { list = "spots", index = index, key = "at", message = "Too far.", warning = spot.at < 100 }
    findings[#findings + 1] = spot.at > 9 and finding or nil
  end
  return findings
end

function game.bot(state, accuracy)
  local trial = copy(state)
  trial.turn = accuracy
  if not state.rolling then
    return "roll", 0
  end
end

return game
