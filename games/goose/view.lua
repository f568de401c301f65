-- The screen: the track on the left, the panel on the right, and the pawns on top.
-- The workshop and the printer get the track alone.
local draw_panel = require("view.panel")
local draw_pawns = require("view.pawns")
local draw_squares = require("view.squares")
local boxes = require("marelle.layout")
local camera = require("view.camera")
local ground = require("view.ground")
local palette_of = require("view.palette")
local scenery = require("scenery")
local track_layout = require("layout")
local walk = require("walk")

---The track has this much of the screen in a match, with its margins.
local USUAL = { x = 0, y = 0, w = 954, h = 720 }

---@type Layout
local layout
local laid_out_for = ""

---@param state State
return function(state)
  local area, side = boxes.screen(176)
  local shown = not screen.plain and scenery.own or nil
  -- A photo has another shape once it has loaded.
  local picture_w = draw.measure_picture(board.options.background)
  local shape = table.concat({ screen.w, screen.h, screen.purpose, picture_w or 0 }, " ")
  -- With no panel there is more space, which the same drawing grows to fill.
  local zoom = 1
  if screen.purpose ~= "play" then
    zoom = math.min(screen.w / USUAL.w, screen.h / USUAL.h)
    area = boxes.inset({ x = 0, y = 0, w = screen.w / zoom, h = screen.h / zoom }, 20)
  end
  local world, window, overview = USUAL, nil, nil
  if screen.upright then
    overview = boxes.cut(area, "top", 36, 6)
    window = boxes.inset(area, -area.x, 0)
    world = track_layout.is_on_a_picture() and USUAL or camera.tall_world(window)
    area = boxes.inset(world, 12)
  end
  if shape ~= laid_out_for then
    layout = track_layout.of(area, scenery.own and scenery.own.path or "spiral")
    laid_out_for = shape
  end

  ---@type Hop?
  local hop
  if state.phase == "walking" then
    local from, to, share, leg = walk.hop(state.legs, timer.progress(state.animation) or 1)
    hop = { from = from, to = to, share = share, leg = leg }
  end

  local palette = palette_of(shown)
  draw.background("table")
  if window and overview then
    boxes.fill(overview, "bar", { radius = 12 })
    camera.draw_overview(state, boxes.inset(overview, 8, 2))
    camera.follow(state, layout, world, window, hop)
  end
  if shown then
    ground.draw(palette, shown, screen.upright and world or screen)
  end
  draw.push { scale = zoom }
  ground.furnish(layout, palette, shown)
  draw_squares(state, layout, palette)
  draw.pop()
  if screen.purpose == "play" then
    draw_pawns(state, layout, hop)
    if screen.upright then
      camera.stop()
    end
    draw_panel(state, side, hop)
  end
end
