---@return Rule[]
return function()
  local with_cards = {
    fr = "Une paire, c’est une image ou une question, et sa réponse.",
    en = "A pair is a picture or a question, and its answer.",
  }
  local without = { fr = "Une paire, c’est deux fois la même image.", en = "A pair is the same picture twice." }
  return {
    {
      picture = "icon.svg",
      text = {
        fr = "Chacun son tour, retournez deux cartes. Dites leur numéro, ou touchez-les.",
        en = "In turn, flip two cards. Call their numbers, or tap them.",
      },
    },
    { picture = "🧩", text = #board.cards > 0 and with_cards or without },
    {
      picture = "🔁",
      text = {
        fr = "Si c’est une paire, vous la gagnez et vous rejouez. Sinon, les cartes se retournent.",
        en = "If they make a pair, you win it and go again. If not, they turn back.",
      },
    },
    {
      picture = "🏆",
      text = {
        fr = "Quand la table est vide, qui a le plus de paires gagne.",
        en = "When the table is clear, whoever has the most pairs wins.",
      },
    },
  }
end
