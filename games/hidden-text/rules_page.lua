-- The rules, for the host bar and for print.

---@return Rule[]
return function()
  return {
    {
      picture = "icon.svg",
      text = {
        fr = "Chacun son tour, proposez un mot : il apparaît partout où il se cache.",
        en = "In turn, call one word: it appears wherever it is hiding.",
      },
    },
    {
      picture = "🔤",
      text = {
        fr = "Les accents ne comptent pas. « Le » trouve aussi « l’ ».",
        en = "Accents do not count. “Le” also finds “l’”.",
      },
    },
    {
      picture = "⭐",
      text = {
        fr = "Un mot vaut 2 points par case remplie. Un petit mot, de 1 à 3 lettres, vaut 1 point en tout.",
        en = "A word scores 2 points for each blank that it fills. A small one, of 1 to 3 letters, scores 1 in all.",
      },
    },
    {
      picture = "💡",
      text = {
        fr = "Pas d’idée ? Passez. « Indice », ou un clic sur une case, montre un mot sans donner de point.",
        en = "No idea? Pass. “Hint”, or a click on a blank, shows a word for no points.",
      },
    },
    {
      picture = "🏆",
      text = {
        fr = "Après le dernier passage, qui a le plus de points gagne.",
        en = "After the last passage, whoever has the most points wins.",
      },
    },
  }
end
