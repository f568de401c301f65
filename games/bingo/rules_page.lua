local GOALS = {
  line = {
    fr = "Une ligne, une colonne ou une diagonale est complète ? Criez « Loto ! »",
    en = "Is a row, a column or a diagonal complete? Shout “Bingo!”",
  },
  full = {
    fr = "Toute votre grille est cochée ? Criez « Loto ! »",
    en = "Is your whole sheet ticked? Shout “Bingo!”",
  },
}

---@return Rule[]
return function()
  return {
    {
      picture = "icon.svg",
      text = {
        fr = "Chaque élève a sa grille imprimée, avec un numéro.",
        en = "Each pupil has a printed sheet, with a number.",
      },
    },
    {
      picture = "✏️",
      text = {
        fr = "Une carte est tirée. Si sa réponse est sur votre grille, cochez-la.",
        en = "A card is called. If its answer is on your sheet, tick it.",
      },
    },
    { picture = "📣", text = GOALS[board.options.goal] },
    {
      picture = "🏆",
      text = {
        fr = "Donnez le numéro de votre grille : elle s’affiche, et toute la classe la vérifie.",
        en = "Give your sheet’s number: it appears, and the whole class checks it.",
      },
    },
  }
end
