-- On an upright phone the track is larger than the screen, and the view follows the pawn.
local boxes = require("marelle.layout")
local ease = require("marelle.ease")

local camera = {}

---The track's smallest text is 18, and a phone's is 20.
local LEAST_ZOOM = 1.12
---A square takes about this much of a tall track, with its share of the gaps and of the title.
local SPACE_A_SQUARE = 15500

---Returns the space for a track as wide as the window, and as high as its squares need.
---@param window Box
---@return Box
function camera.tall_world(window)
  local w = window.w / LEAST_ZOOM
  local h = math.max(window.h / LEAST_ZOOM, (board.options.length + 5) * SPACE_A_SQUARE / w)
  return { x = 0, y = 0, w = w // 1, h = h // 1 }
end

---@param state State
---@param layout Layout
---@param hop? Hop
---@return number x
---@return number y
local function pawn_at(state, layout, hop)
  if not hop then
    return boxes.center(layout.cells[state.positions[state.turn]])
  end
  local from_x, from_y = boxes.center(layout.cells[hop.from])
  local to_x, to_y = boxes.center(layout.cells[hop.to])
  return ease.mix(from_x, to_x, hop.share), ease.mix(from_y, to_y, hop.share)
end

---Pushes the view of the track through this window, until `camera.stop`.
---@param state State
---@param layout Layout
---@param world Box
---@param window Box
---@param hop? Hop
function camera.follow(state, layout, world, window, hop)
  local zoom = math.max(LEAST_ZOOM, window.h / world.h)
  local x, y = pawn_at(state, layout, hop)
  local left = math.max(math.min(x * zoom - window.w / 2, world.w * zoom - window.w), 0)
  local top = math.max(math.min(y * zoom - window.h / 2, world.h * zoom - window.h), 0)
  draw.push { clip = window }
  draw.push { x = window.x - left // 1, y = window.y - top // 1, scale = zoom }
end

function camera.stop()
  draw.pop()
  draw.pop()
end

---The whole race is one line, since most of the track is out of sight.
---@param state State
---@param box Box
function camera.draw_overview(state, box)
  local _, y = boxes.center(box)
  boxes.picture(boxes.cut(box, "right", box.h, 12), "🏆")
  boxes.cut(box, "left", 14)
  draw.line(box.x, y, box.x + box.w, y, "soft", { thickness = 6 })
  for rank = 1, #players do
    -- Whoever is to play is drawn last, on top.
    local seat = (state.turn + rank - 1) % #players + 1
    draw.pawn(box.x + box.w * state.positions[seat] / board.options.length, y, box.h, seat)
  end
end

return camera
