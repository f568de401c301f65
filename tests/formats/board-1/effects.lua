return {
  all = {
    label = "Tout",
    picture = "✨",
    rule = "Un peu de tout.",
    land = function(turn)
      turn.notes.visits = (turn.notes.visits or 0) + 1
      turn.move(turn.seat, math.min(turn.positions[turn.seat] + 2, turn.last))
      turn.ask(turn.seat)
      turn.say("Visite {n}", { n = turn.notes.visits })
    end,
    answered = function(turn, seat, correct)
      if correct and turn.correct then
        turn.again()
      else
        turn.miss_turns(seat, 1)
      end
    end,
  },
}
