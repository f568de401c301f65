local phrases = require("phrases")

local DEVICE = {
  fr = "Le mot secret s’affiche sur un seul appareil de l’équipe. Les autres élèves le devinent.",
  en = "The secret word shows on just one of the team’s devices. The other pupils guess it.",
}
local WALL = {
  fr = "Sans appareil, un élève tourne le dos au tableau, et son équipe lui fait deviner le mot.",
  en = "With no devices, one pupil turns their back to the board, and the team gives the clues.",
}
local SCORE = {
  fr = "En {seconds} secondes, chaque mot trouvé vaut 1 point. On peut passer.",
  en = "For {seconds} seconds, each word found is worth 1 point. You may pass.",
}
local OVERRULE = {
  fr = "Après la manche, un clic sur un mot accorde ou retire son point.",
  en = "After the round, a click on a word gives or takes away its point.",
}

---@return Rule[]
return function()
  return {
    { picture = "📱", text = DEVICE },
    { picture = "🙈", text = WALL },
    { picture = board.options.way == "mime" and "🎭" or "💬", text = phrases.clue[board.options.way] },
    { picture = "⏱️", text = text.format(SCORE, { seconds = board.options.round_seconds }) },
    { picture = "⚖️", text = OVERRULE },
  }
end
