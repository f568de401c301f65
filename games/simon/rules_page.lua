---@return Rule[]
return function()
  return {
    {
      picture = "icon.svg",
      text = {
        fr = "Les cases s’allument l’une après l’autre. Répétez la séquence en les touchant, ou avec les touches 1 à 4.",
        en = "The pads light up one after another. Repeat the sequence by tapping them, or with the keys 1 to 4.",
      },
    },
    {
      picture = "➕",
      text = {
        fr = "Chaque séquence réussie vaut un point, et la suivante a un pas de plus.",
        en = "Each sequence repeated scores one, and the next has one step more.",
      },
    },
    {
      picture = "🏆",
      text = {
        fr = "Une erreur termine la partie. Battez le record !",
        en = "One mistake ends the game. Beat the best score!",
      },
    },
  }
end
