-- Lists with an entry for each seat.
local seats = {}

---A list that gives every seat the same number, text or boolean.
---@generic T
---@param value T
---@return T[]
function seats.all(value)
  local list = {}
  for seat = 1, #players do
    list[seat] = value
  end
  return list
end

---The seats with the highest score.
---@param scores number[]
---@return integer[]
function seats.leaders(scores)
  local highest, found = math.max(table.unpack(scores)), {}
  for seat, score in ipairs(scores) do
    found[#found + 1] = score == highest and seat or nil
  end
  return found
end

return seats
