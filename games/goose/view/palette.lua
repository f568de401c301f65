-- The colours of the ground and the track. A scenery only tints the theme's own, so that their contrast holds.

---@class Palette
---@field ground Color
---@field edge? Color a shade of the ground, under the track
---@field road Color
---@field even Color
---@field odd Color
---@field seam Color

---@type Palette
local PLAIN = { ground = "table", road = "track-alt", even = "track", odd = "track-alt", seam = "seam" }

---@param scenery? Scenery
---@return Palette
return function(scenery)
  if not scenery then
    return PLAIN
  end
  -- A little of the theme's background makes the ground dimmer in a darkened room.
  local ground = draw.mix(scenery.ground, "background", 0.1)
  return {
    ground = ground,
    edge = draw.mix(ground, "#000000", 0.35),
    road = draw.mix("track", scenery.tint, 0.7),
    even = "track",
    odd = draw.mix("track", scenery.tint, 0.24),
    seam = draw.mix(scenery.ground, "seam", 0.35),
  }
end
