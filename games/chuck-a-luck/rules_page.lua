---@return Rule[]
return function()
  return {
    {
      picture = "🪙",
      text = {
        fr = "Choisissez un chiffre de 1 à 6 et une mise, puis lancez les trois dés.",
        en = "Choose a number from 1 to 6 and a stake, then throw the three dice.",
      },
    },
    {
      picture = "⭐",
      text = {
        fr = "Un, deux ou trois dés montrent votre chiffre : vous gagnez une, deux ou trois fois votre mise.",
        en = "One, two or three dice show your number: you win one, two or three times your stake.",
      },
    },
    {
      picture = "💸",
      text = { fr = "Aucun ne le montre : vous perdez votre mise.", en = "None shows it: you lose your stake." },
    },
    {
      picture = "💰",
      text = {
        fr = "Arrêtez quand vous voulez. Une bourse vide termine la partie.",
        en = "Quit whenever you like. An empty purse ends the game.",
      },
    },
    {
      picture = "🧮",
      text = {
        fr = "À la longue, on perd : 17 pour 216 misés, en moyenne.",
        en = "In the long run you lose: 17 for every 216 staked, on average.",
      },
    },
  }
end
