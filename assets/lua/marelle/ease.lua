-- Easing: each curve turns a timer's progress, from 0 to 1, into a more lively one.
local ease = {}

---The number `share` of the way from `from` to `to`.
---@param from number
---@param to number
---@param share number
---@return number
function ease.mix(from, to, share)
  return from + (to - from) * share
end

---Starts slowly and ends slowly.
---@param progress number
---@return number
function ease.in_out(progress)
  return progress * progress * (3 - 2 * progress)
end

---Starts fast and ends slowly.
---@param progress number
---@return number
function ease.out(progress)
  return 1 - (1 - progress) ^ 3
end

---Rises from 0 to 1 and falls back, like a hop.
---@param progress number
---@return number
function ease.arc(progress)
  return 4 * progress * (1 - progress)
end

return ease
