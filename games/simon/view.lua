-- The screen: four pads, each with its colour, shape and key, and the score beside them.
local layout = require("marelle.layout")
local panel = require("marelle.panel")

---A shape's corners lie within a circle of radius 1; with none, it is that circle.
local PADS = {
  { color = "seat-5" },
  { color = "seat-1", corners = { -0.85, -0.85, 0.85, -0.85, 0.85, 0.85, -0.85, 0.85 } },
  { color = "seat-3", corners = { 0, -1.05, 1.1, 0.85, -1.1, 0.85 } },
  { color = "seat-2", corners = { 0, -1.15, 1.15, 0, 0, 1.15, -1.15, 0 } },
}

---@type table<string, Text>
local NEWS = {
  idle = { fr = "Touchez une case pour commencer.", en = "Press any pad to start." },
  waiting = { fr = "Attention…", en = "Get ready…" },
  playing = { fr = "Regardez, écoutez…", en = "Watch and listen…" },
  repeating = { fr = "À vous : répétez !", en = "Your turn: repeat it!" },
  over = { fr = "Raté !", en = "Missed!" },
}

---@param cell Box
---@param corners? number[]
---@param share number its radius, as a share of the cell
---@param fill Color
---@param outline Color
local function draw_shape(cell, corners, share, fill, outline)
  local x, y = layout.center(cell)
  local options = { outline = outline, thickness = 0.06 }
  draw.push { x = x, y = y, scale = math.min(cell.w, cell.h) * share }
  if corners then
    draw.polygon(corners, fill, options)
  else
    draw.circle(0, 0, 1, fill, options)
  end
  draw.pop()
end

---A lit pad swells and swaps its colours, so that it shows without colour vision.
---@param state State
---@param pad integer
---@param cell Box
local function draw_pad(state, pad, cell)
  local look = PADS[pad]
  local is_lit = state.lit == pad
  local can_press = state.phase == "idle" or state.phase == "repeating"
  local control = { id = "pad-" .. pad, move = "press", arg = pad, key = tostring(pad), enabled = can_press }
  if state.sequence[state.step + 1] ~= pad then
    -- A finger that bounces must not lose the game; a pad that does come twice may be tapped as fast as you like.
    control.double = false
  end
  local is_pointed_at = ui.area(layout.at(cell, control))
  local ink = is_lit and "on-piece" or "on-" .. look.color
  draw.push { opacity = (is_lit or can_press) and 1 or 0.55 }
  if is_lit then
    layout.fill(layout.inset(cell, 2), "piece", { radius = 44, outline = look.color, thickness = 18 })
  else
    local rim = is_pointed_at and "piece" or nil
    layout.fill(layout.inset(cell, 10), look.color, { radius = 44, outline = rim, thickness = 4 })
  end
  draw.text(pad, cell.x + 44, cell.y + 30, { size = 40, bold = true, color = ink })
  if is_lit then
    draw_shape(cell, look.corners, 0.32, look.color, ink)
  else
    draw_shape(cell, look.corners, 0.23, ink, ink)
  end
  draw.pop()
end

---Each step has a dot, which is filled once the step has been played or repeated.
---@param state State
---@param box Box
local function draw_steps(state, box)
  local cells = layout.tiles(box, math.max(#state.sequence, 16), 4)
  for step = 1, #state.sequence do
    local cell = cells[step]
    local x, y = layout.center(cell)
    local fill = step <= state.step and "ink" or nil
    draw.circle(x, y, cell.h * 0.38, fill, { outline = "ink" })
  end
end

---@param state State
return function(state)
  local area, side = layout.screen()
  draw.background("table")
  for pad, cell in ipairs(layout.grid(area, 2, 2, 4)) do
    draw_pad(state, pad, cell)
  end
  local box = panel.open(side, 1, players[1].name)
  local best = text.format({ fr = "🏆 Record : {best}", en = "🏆 Best: {best}" }, state.kept)
  if screen.upright then
    panel.scores(box, { state.score })
    layout.write(layout.cut(box, "bottom", 34), best, { size = 24, bold = true })
    draw_steps(state, layout.cut(box, "bottom", 36))
    return layout.write(box, NEWS[state.phase], { size = 32, bold = state.phase == "repeating" })
  end
  layout.write(layout.cut(box, "bottom", 56, 8), best, { size = 30, bold = true })
  layout.write(layout.cut(box, "top", 44), "Score", { size = 28, bold = true, color = "muted" })
  layout.write(layout.cut(box, "top", 140), state.score, { size = 112, bold = true })
  draw_steps(state, layout.cut(box, "bottom", 76, 8))
  layout.write(box, NEWS[state.phase], { size = 36, bold = state.phase == "repeating" })
end
