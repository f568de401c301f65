---@return Rule[]
return function()
  return {
    {
      picture = "📱",
      text = {
        fr = "Sur votre appareil, répondez à vos propres mots, à votre rythme. Un mot manqué revient.",
        en = "On your device, answer your own words, at your own pace. A missed word comes back.",
      },
    },
    {
      picture = "🎈",
      text = {
        fr = "Chaque bonne réponse fait monter le ballon de votre équipe. Une erreur ne coûte rien.",
        en = "Each right answer lifts your team’s balloon. A wrong one costs nothing.",
      },
    },
    {
      picture = "⚖️",
      text = {
        fr = "La hauteur est la moyenne de l’équipe : une petite équipe monte aussi vite qu’une grande.",
        en = "The height is the team’s average: a small team rises as fast as a large one.",
      },
    },
    {
      picture = "🏆",
      text = { fr = "À la fin, le ballon le plus haut gagne.", en = "At the end, the highest balloon wins." },
    },
  }
end
