-- The screen: the track on the left, the panel on the right, and the pawns on top.
-- The workshop and the printer get the track alone.
local draw_ground = require("view.ground")
local draw_panel = require("view.panel")
local draw_pawns = require("view.pawns")
local draw_squares = require("view.squares")
local boxes = require("marelle.layout")
local lay_out = require("layout")
local palette_of = require("view.palette")
local scenery = require("scenery")
local walk = require("walk")

---@type Layout
local layout
local laid_out_for = ""

---@param state State
return function(state)
  local area, side = boxes.screen()
  local shown = not screen.plain and scenery.own or nil
  -- A photo has another shape once it has loaded.
  local picture_w = draw.measure_picture(board.options.background)
  local shape = table.concat({ screen.w, screen.h, screen.purpose, picture_w or 0 }, " ")
  if screen.purpose ~= "play" then
    area = boxes.inset({ x = 0, y = 0, w = screen.w, h = screen.h }, 20)
  end
  if shape ~= laid_out_for then
    layout = lay_out(area, scenery.own and scenery.own.path or "spiral")
    laid_out_for = shape
  end

  ---@type Hop?
  local hop
  if state.phase == "walking" then
    local from, to, share, leg = walk.hop(state.legs, timer.progress(state.animation) or 1)
    hop = { from = from, to = to, share = share, leg = leg }
  end

  local palette = palette_of(shown)
  draw_ground(layout, palette, shown)
  draw_squares(state, layout, palette)
  if screen.purpose == "play" then
    draw_pawns(state, layout, hop)
    draw_panel(state, side, hop)
  end
end
