-- The timing of a pawn's walk. The rules set one timer for all of it, and the view finds the pawn from its progress.
local walk = {}

local STEP_SECONDS, LEAP_SECONDS, LONGEST = 0.22, 0.8, 4.5

---@param leg Leg
---@return boolean
local function is_a_leap(leg)
  return leg.by == "jump" or leg.by == "opening"
end

---@param leg Leg
---@return number
local function seconds_of(leg)
  return is_a_leap(leg) and LEAP_SECONDS or math.abs(leg.to - leg.from) * STEP_SECONDS
end

---@param legs Leg[]
---@return number
local function unhurried(legs)
  local seconds = 0.0
  for index = 1, #legs do
    seconds = seconds + seconds_of(legs[index])
  end
  return seconds
end

---@param legs Leg[]
---@return number
function walk.seconds(legs)
  -- The pawn rests a moment before the question covers it.
  return math.min(unhurried(legs) + STEP_SECONDS, LONGEST)
end

---How many footfalls fit the walk.
---@param legs Leg[]
---@return integer
function walk.steps(legs)
  return math.floor(unhurried(legs) / STEP_SECONDS + 1.5)
end

---The hop under way.
---@param legs Leg[]
---@param progress number
---@return integer from
---@return integer to
---@return number share how far the hop has gone
---@return integer leg its leg's place in `legs`
function walk.hop(legs, progress)
  local elapsed = progress * (unhurried(legs) + STEP_SECONDS)
  for index, leg in ipairs(legs) do
    if elapsed < seconds_of(leg) then
      if is_a_leap(leg) then
        return leg.from, leg.to, elapsed / LEAP_SECONDS, index
      end
      local steps, way = math.floor(elapsed / STEP_SECONDS), leg.to > leg.from and 1 or -1
      return leg.from + steps * way, leg.from + (steps + 1) * way, elapsed / STEP_SECONDS - steps, index
    end
    elapsed = elapsed - seconds_of(leg)
  end
  return legs[#legs].to, legs[#legs].to, 1, #legs
end

return walk
