-- This board's scenery: the one that it names, or that most of its words call for.
local sceneries = require("sceneries")

local scenery = {}

local USUAL = "countryside"
---Another scenery needs more than this share of the cards.
local FEWEST = 0.15

---@return Scenery?
local function choose()
  local wanted = board.options.scenery
  if wanted == "auto" and (#board.cards == 0 or board.options.background) then
    return nil
  end
  local best
  local most = 0
  for _, candidate in ipairs(sceneries) do
    local count = candidate.name == USUAL and math.min(#board.cards, 100) * FEWEST or 0
    for _, topic in ipairs(candidate.topics) do
      count = count + (board.topics[topic] or 0)
    end
    if candidate.name == wanted then
      return candidate
    elseif wanted == "auto" and count > most then
      best = candidate
      most = count
    end
  end
  return best
end

---This is nil for a plain board.
scenery.own = choose()

---Returns the scenery's version of a landmark, unless a card has its picture.
---@param name? string
---@return Landmark?
function scenery.landmark(name)
  local landmark = scenery.own and name and scenery.own.landmarks[name]
  if not landmark then
    return nil
  end
  for number = 1, math.min(#board.cards, 200) do
    if board.cards[number].picture == landmark.picture then
      return nil
    end
  end
  return landmark
end

return scenery
