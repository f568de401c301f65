-- A board's squares, and where a throw leads on them. It knows nothing of pawns or turns.
local presets = require("presets")
local scenery = require("scenery")

---@class Leg
---@field from integer
---@field to integer
---@field by "throw"|"goose"|"bounce"|"jump"|"opening"

---@class Track
---@field last integer
---@field dice integer
---@field bounces boolean
---@field special table<integer, Square>
---@field openings Opening[]
local Track = {}
Track.__index = Track

---Returns the legs of a throw's movement: the count, then geese and a jump.
---@param from integer
---@param throw integer[]
---@return Leg[]
function Track:travel(from, throw)
  if from == 0 and #throw == 2 then
    for _, opening in ipairs(self.openings) do
      if math.max(throw[1], throw[2]) == opening.high and math.min(throw[1], throw[2]) == opening.low then
        return { { from = 0, to = opening.to, by = "opening" } }
      end
    end
  end
  local legs = {}
  local by = "throw"
  local last = self.last
  local stride = throw[1] + (throw[2] or 0) + (throw[3] or 0)
  while true do
    local to = from + stride
    if to > last and self.bounces then
      legs[#legs + 1] = { from = from, to = last, by = by }
      from = last
      to = 2 * last - to
      by = "bounce"
      stride = -stride
    end
    if to > last then
      to = last
    elseif to < 0 then
      to = 0
    end
    legs[#legs + 1] = { from = from, to = to, by = by }
    local square = self.special[to]
    if square and square.effect == "goose" then
      from = to
      by = "goose"
    else
      if square and square.effect == "jump" then
        legs[#legs + 1] = { from = to, to = square.to, by = "jump" }
      end
      return legs
    end
  end
end

---@param at integer
---@return string? effect
function Track:effect(at)
  local square = self.special[at]
  return square and square.effect
end

---Returns every square where one throw from here can end, with the legs that lead to it.
---@param from integer
---@return table<integer, Leg[]>
function Track:ends(from)
  local ends = {}
  local function try(throw)
    local legs = self:travel(from, throw)
    ends[legs[#legs].to] = legs
  end
  -- Only an opening tells one pair of dice from another with the same count.
  if from == 0 and self.dice == 2 then
    for first = 1, 6 do
      for second = 1, 6 do
        try { first, second }
      end
    end
  else
    for count = self.dice, 6 * self.dice do
      try { count }
    end
  end
  return ends
end

---Returns the squares where a pawn can stop, each with its `ends`.
---@return table<integer, table<integer, Leg[]>>
function Track:stops()
  local stops = {}
  local waiting = { 0 }
  while #waiting > 0 do
    local at = table.remove(waiting)
    if not stops[at] then
      stops[at] = at == self.last and {} or self:ends(at)
      for to in pairs(stops[at]) do
        waiting[#waiting + 1] = to
      end
    end
  end
  return stops
end

---@return integer how many different first throws win, bounces aside
function Track:first_throw_wins()
  local wins = 0
  for count = self.dice, 6 * self.dice do
    local legs = self:travel(0, { count })
    if legs[#legs].to == self.last then
      wins = wins + 1
    end
  end
  return wins
end

---Stretches a preset to this length. A short board takes fewer squares, and none that would let a first throw win.
---@param squares Square[]
function Track:spread(squares)
  local function scaled(at)
    return (at * self.last + 31) // 63
  end
  local squares_left = self.last // 4
  local plain_wins = self:first_throw_wins()
  for _, square in ipairs(squares) do
    local at = scaled(square.at)
    local to = square.to and scaled(square.to)
    if squares_left > 0 and at > 0 and at < self.last and to ~= at and not self.special[at] then
      local look = scenery.landmark(square.landmark) or square
      self.special[at] = {
        at = at,
        effect = square.effect,
        to = to,
        turns = square.turns,
        label = look.label,
        picture = look.picture,
      }
      if self:first_throw_wins() > plain_wins then
        self.special[at] = nil
      else
        squares_left = squares_left - 1
      end
    end
  end
end

---Tells whether a square can stand on this track. `check.lua` tells the teacher about those that cannot.
---@param square Square
---@return boolean
function Track:fits(square)
  if square.at <= 0 or square.at >= self.last then
    return false
  end
  if square.effect ~= "jump" then
    return true
  end
  local to = square.to
  return to ~= nil and to >= 0 and to <= self.last and to ~= square.at
end

---@param source Board
---@return Track
function Track.of(source)
  local options = source.options
  local preset = presets[options.preset]
  local track = setmetatable({
    last = options.length,
    dice = options.dice,
    bounces = options.finish == "bounce",
    special = {},
    openings = {},
  }, Track)
  local function place(squares)
    for _, square in ipairs(squares) do
      if square.effect == "none" then
        track.special[square.at] = nil
      elseif square.effect and track:fits(square) then
        track.special[square.at] = square
      end
    end
  end
  if preset.spread then
    track:spread(preset.squares)
  else
    place(preset.squares)
  end
  place(source.squares)
  for _, opening in ipairs(preset.openings) do
    if opening.to <= track.last then
      table.insert(track.openings, opening)
    end
  end
  return track
end

return Track
