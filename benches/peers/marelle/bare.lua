-- The Goose's own rules in plain Lua, with no sandbox and next to no host. No host could simulate them faster.
-- It takes the project's folder and a number of matches, and returns how many the first team won.
local project, matches = ...
package.path = project .. "/games/goose/?.lua;" .. project .. "/assets/lua/?.lua"

local function nothing() end

---@type string?
local due
local options = { preset = "simple", length = 63, dice = 1, finish = "reach", meeting = "share", wrong = "back" }
local host = {
  board = { options = options, squares = {}, cards = {}, topics = {} },
  players = { {}, {} },
  sound = { play = nothing },
  dice = {},
  timer = {},
}

---@return integer[]
function host.dice.rolls()
  return { math.random(6) }
end

---@param move string
---@return integer
function host.timer.animate(_, move)
  due = move
  return 1
end

setmetatable(_G, { __index = host })
local rules = require("rules")

local wins = 0
for _ = 1, matches do
  local state = rules.setup()
  while not rules.outcome(state) do
    local move = due or rules.bot(state)
    due = nil
    rules.moves[move](state)
  end
  wins = wins + (rules.outcome(state).winners[1] == 1 and 1 or 0)
end
return wins
