-- What five dice are worth in each box, and what a sheet adds up to.
local scoring = {}

---@class Sheet
---@field boxes table<string, integer> points by category, once entered
---@field jokers integer the hundreds earned

scoring.UPPER = { "ones", "twos", "threes", "fours", "fives", "sixes" }
scoring.LOWER = { "three-kind", "four-kind", "full-house", "small-straight", "large-straight", "yahtzee", "chance" }

local FIXED = { ["full-house"] = 25, ["small-straight"] = 30, ["large-straight"] = 40, yahtzee = 50 }

---How many dice show each face, and the face that shows most (the higher of two).
---@param faces integer[]
---@return integer[] counts
---@return integer commonest
function scoring.count(faces)
  local counts, commonest = { 0, 0, 0, 0, 0, 0 }, 1
  for _, face in ipairs(faces) do
    counts[face] = counts[face] + 1
  end
  for face = 2, 6 do
    commonest = counts[face] >= counts[commonest] and face or commonest
  end
  return counts, commonest
end

---The points of these dice in every category. A joker meets every condition.
---@param faces integer[]
---@param is_joker? boolean
---@return table<string, integer>
function scoring.points(faces, is_joker)
  local counts, commonest = scoring.count(faces)
  local points, sum, run, longest, has_pair = {}, 0, 0, 0, false
  for face, category in ipairs(scoring.UPPER) do
    points[category] = face * counts[face]
    sum, has_pair = sum + points[category], has_pair or counts[face] == 2
    run = counts[face] > 0 and run + 1 or 0
    longest = math.max(longest, run)
  end
  local alike = counts[commonest]
  local is_met = {
    ["three-kind"] = alike >= 3,
    ["four-kind"] = alike >= 4,
    ["full-house"] = alike == 3 and has_pair,
    ["small-straight"] = longest >= 4,
    ["large-straight"] = longest == 5,
    yahtzee = alike == 5,
    chance = true,
  }
  for _, category in ipairs(scoring.LOWER) do
    points[category] = (is_met[category] or is_joker) and (FIXED[category] or sum) or 0
  end
  return points
end

---Five alike, once the yahtzee box is filled.
---@param sheet Sheet
---@param faces integer[]
---@return boolean
function scoring.is_joker(sheet, faces)
  local counts, commonest = scoring.count(faces)
  return board.options.joker and sheet.boxes.yahtzee ~= nil and counts[commonest] == 5
end

---The boxes where these dice may go, each with its points.
---@param sheet Sheet
---@param faces integer[]
---@return table<string, integer>
function scoring.offers(sheet, faces)
  local is_joker = scoring.is_joker(sheet, faces)
  local points, offers = scoring.points(faces, is_joker), {}
  -- A joker must go in the first of these groups that has a free box.
  local groups = { is_joker and { scoring.UPPER[faces[1]] } or {}, scoring.LOWER, scoring.UPPER }
  for _, group in ipairs(groups) do
    for _, category in ipairs(group) do
      offers[category] = not sheet.boxes[category] and points[category] or nil
    end
    if is_joker and next(offers) then
      break
    end
  end
  return offers
end

---The offer worth most, counting a little against spending `chance`.
---@param offers table<string, integer>
---@return string? category
function scoring.best(offers)
  local best, highest = nil, -math.huge
  for category, points in pairs(offers) do
    local worth = category == "chance" and points - 12 or points
    if worth > highest then
      best, highest = category, worth
    end
  end
  return best
end

---@param sheet Sheet
---@return { upper: integer, bonus: integer, lower: integer, total: integer }
function scoring.totals(sheet)
  local function sum(categories)
    local points = 0
    for _, category in ipairs(categories) do
      points = points + (sheet.boxes[category] or 0)
    end
    return points
  end
  local upper, lower = sum(scoring.UPPER), sum(scoring.LOWER) + 100 * sheet.jokers
  local bonus = upper > 62 and 35 or 0
  return { upper = upper, bonus = bonus, lower = lower, total = upper + bonus + lower }
end

return scoring
