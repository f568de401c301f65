-- What a tile may hide. Each helps the team that is last, and the tile's question is asked all the same.

---@class Surprise
---@field picture string
---@field text Translations `{team}` is the last team
---@field apply fun(state: State, last: integer, first: integer)

---@type Surprise[]
return {
  {
    picture = "🎁",
    text = { fr = "Un cadeau pour {team} : 300 points !", en = "A gift for {team}: 300 points!" },
    apply = function(state, last)
      state.scores[last] = state.scores[last] + 300
    end,
  },
  {
    picture = "🚀",
    text = {
      fr = "Fusée ! La prochaine bonne réponse compte triple pour {team}.",
      en = "Rocket! The next right answer counts three times for {team}.",
    },
    apply = function(state, last)
      state.rocket = last
    end,
  },
  {
    picture = "🧲",
    text = {
      fr = "Un aimant pour {team}, qui reprend la moitié de son retard !",
      en = "A magnet for {team}, who make up half of their lag!",
    },
    apply = function(state, last, first)
      state.scores[last] = (state.scores[last] + state.scores[first]) // 2
    end,
  },
}
