-- A turn: two tiles are flipped, and stay a moment. A pair leaves the table and earns another go.
local deal = require("deal")
local seats = require("marelle.seats")

---@class State
---@field turn integer
---@field tiles Tile[]
---@field open integer[] the tiles that are face up
---@field flips table<integer, integer> by tile, the timer of its last flip or of its leaving
---@field seen table<integer, boolean> for the bot
---@field scores integer[]
---@field tries integer
---@field left integer pairs
---@field pause? integer the timer while two tiles are up
---@field party? integer the timer of the celebration
---@field is_over? boolean

local moves = {}
local rules = { moves = moves }

local FLIP_SECONDS = 0.3

---@return State
function rules.setup()
  local tiles = deal()
  return {
    turn = 1,
    tiles = tiles,
    open = {},
    flips = {},
    seen = {},
    scores = seats.all(0),
    tries = 0,
    left = #tiles // 2,
  }
end

---@param first Tile
---@param second Tile
---@return boolean
local function go_together(first, second)
  return first.group == second.group and first.is_answer ~= second.is_answer
end

---Nil until two tiles are up.
---@param state State
---@return boolean?
function rules.is_a_pair(state)
  return state.open[2] and go_together(state.tiles[state.open[1]], state.tiles[state.open[2]])
end

---@param state State
---@param index integer
---@return boolean
function rules.can_pick(state, index)
  return #state.open < 2 and state.open[1] ~= index and not state.tiles[index].is_taken
end

---@param state State
---@param index integer
function moves.pick(state, index)
  state.open[#state.open + 1], state.seen[index], state.flips[index] = index, true, timer.animate(FLIP_SECONDS)
  sound.play("flip")
  if state.open[2] then
    -- Words take longer to read than pictures.
    state.tries, state.pause = state.tries + 1, timer.after(state.tiles[index].card and 2.2 or 1.4, "settle")
    sound.play(rules.is_a_pair(state) and "right" or "step")
  end
end

---@param state State
function moves.settle(state)
  local is_a_pair = rules.is_a_pair(state)
  for _, index in ipairs(state.open) do
    local tile = state.tiles[index]
    tile.is_taken, state.flips[index] = is_a_pair, timer.animate(FLIP_SECONDS)
    if is_a_pair and tile.card and not tile.is_answer then
      quiz.record(tile.card, state.turn, true)
    end
  end
  state.open, state.pause = {}, nil
  if is_a_pair then
    state.scores[state.turn], state.left = state.scores[state.turn] + 1, state.left - 1
    state.party = state.left == 0 and timer.animate(2.2, "finish") or nil
  else
    state.turn = state.turn % #players + 1
  end
end

---@param state State
function moves.finish(state)
  state.is_over = true
end

---@param state State
function moves.reset(state)
  timer.cancel(state.pause)
  state.pause = nil
  for key, value in pairs(rules.setup()) do
    state[key] = value
  end
  sound.play("dice")
end

---@param state State
---@return Standing
function rules.standing(state)
  return { turn = state.turn, scores = state.scores }
end

---@param state State
---@return Outcome?
function rules.outcome(state)
  if state.is_over then
    local message =
      text.format({ fr = "Toutes les paires, en {tries} essais.", en = "Every pair, in {tries} tries." }, state)
    return { winners = seats.leaders(state.scores), scores = state.scores, message = message }
  end
end

---It picks at random, but usually remembers a partner that it has seen.
---@param state State
---@return string? move
---@return integer? tile
function rules.bot(state)
  local first, free, partner = state.tiles[state.open[1] or 0], {}, nil
  for index, tile in ipairs(state.tiles) do
    if rules.can_pick(state, index) then
      free[#free + 1] = index
      partner = first and state.seen[index] and go_together(first, tile) and index or partner
    end
  end
  if #free > 0 then
    return "pick", partner and dice.int(1, 4) > 1 and partner or dice.pick(free)
  end
end

return rules
