-- Which card lies on which square.
local track = require("track").of(board)

local cards = {}

---@type table<integer, integer> card by square
local pinned = {}
---@type table<integer, boolean> the cards that may be laid anywhere
local is_free = {}
---@type integer[]
local free = {}
local stops

for number, card in ipairs(board.options.questions and board.cards or {}) do
  if not card.removed then
    stops = stops or (card.square and track:stops())
    if card.square and card.square > 0 and stops[card.square] then
      pinned[card.square] = number
    else
      is_free[number], free[#free + 1] = true, number
    end
  end
end

---Naming every card of a long list would slow each turn.
local among_the_free = next(pinned) and { among = free } or nil

---Whether this match asks questions at all.
cards.in_play = #free > 0 or next(pinned) ~= nil

---@param at integer
---@return boolean
local function takes_a_card(at)
  return at > 0 and at < track.last and not track.special[at] and not pinned[at]
end

---@param state State
function cards.lay(state)
  local dealt = {}
  for _, card in ipairs(#free > 0 and quiz.deal(track.last + #board.cards - #free) or {}) do
    dealt[#dealt + 1] = is_free[card] and card or nil
  end
  local laid = 0
  for at = 1, #dealt > 0 and track.last or 0 do
    if takes_a_card(at) then
      local card = dealt[laid % #dealt + 1]
      state.laid[at], state.used[card], laid = card, true, laid + 1
    end
  end
end

---The card on a square. A special square has none, unless one is pinned there.
---@param state State
---@param at integer
---@return integer?
function cards.on(state, at)
  if not takes_a_card(at) then
    return pinned[at]
  end
  local card = state.laid[at]
  -- The file may have been edited since the cards were laid.
  return is_free[card] and card or #free > 0 and free[at % #free + 1] or nil
end

---What a pawn that stops there is asked. A card to review takes the place of any but a pinned one.
---@param state State
---@param at integer
---@return integer? card
---@return boolean is_a_review
function cards.to_ask(state, at)
  local review = not pinned[at] and quiz.review(state.turn) or nil
  local own = cards.on(state, at)
  -- The class has only just heard the answer to that one.
  local is_fresh = pinned[at] or own ~= state.reviewed
  state.reviewed = review
  if own and not review and not pinned[at] and quiz.can_wait(own, among_the_free) then
    local other = quiz.draw(state.turn, among_the_free)
    state.laid[at] = other
    return other, false
  end
  return review or is_fresh and own or quiz.draw(state.turn), review ~= nil
end

---A card answered right gives its place to one that has not been laid yet.
---@param state State
---@param at integer
---@param answered? integer
function cards.replace(state, at, answered)
  if not takes_a_card(at) or answered ~= cards.on(state, at) then
    return
  end
  local first_unused = 1
  while state.used[free[first_unused]] do
    first_unused = first_unused + 1
  end
  while first_unused <= #free do
    local card = quiz.deal(1)[1]
    if is_free[card] and not state.used[card] then
      state.laid[at], state.used[card] = card, true
      return
    end
  end
end

return cards
