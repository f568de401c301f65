-- Easing: each curve turns a timer's progress, from 0 to 1, into a more lively one. Nil counts as 1, the end.
local ease = {}

---The number `share` of the way from `from` to `to`.
---```lua
---local x = ease.mix(100, 900, timer.progress(state.animation))
---```
---@param from number
---@param to number
---@param share? number
---@return number
function ease.mix(from, to, share)
  return from + (to - from) * (share or 1)
end

---Starts slowly and ends slowly.
---```lua
---local x = ease.mix(100, 900, ease.in_out(timer.progress(state.animation)))
---```
---@param progress? number
---@return number
function ease.in_out(progress)
  progress = progress or 1
  return progress * progress * (3 - 2 * progress)
end

---Starts fast and ends slowly.
---```lua
---local opacity = ease.out(timer.progress(state.animation))
---```
---@param progress? number
---@return number
function ease.out(progress)
  return 1 - (1 - (progress or 1)) ^ 3
end

---Starts slowly and ends fast, like a fall.
---```lua
---local y = ease.mix(0, 600, ease.accelerate(timer.progress(state.animation)))
---```
---@param progress? number
---@return number
function ease.accelerate(progress)
  return (progress or 1) ^ 2
end

---Goes a little too far, and comes back.
---```lua
---local size = 120 * ease.back(timer.progress(state.animation))
---```
---@param progress? number
---@return number
function ease.back(progress)
  local left = 1 - (progress or 1)
  return 1 - left * left * (2.7 * left - 1.7)
end

---Falls, and bounces twice.
---```lua
---local y = ease.mix(0, 600, ease.bounce(timer.progress(state.animation)))
---```
---@param progress? number
---@return number
function ease.bounce(progress)
  progress = progress or 1
  return 1 - (1 - progress * progress) * (1 - progress) * math.abs(math.cos(2.5 * math.pi * progress ^ 2))
end

---Rises from 0 to 1 and falls back, like a hop.
---```lua
---local y = 500 - 80 * ease.arc(timer.progress(state.animation))
---```
---@param progress? number
---@return number
function ease.arc(progress)
  progress = progress or 1
  return 4 * progress * (1 - progress)
end

return ease
