-- The two ways to play, as pictures. Each is drawn around the origin, 300 high, and scaled to its box.
local layout = require("marelle.layout")

local drawings = {}

---@param box Box
local function enter(box)
  local x, y = layout.center(box)
  draw.push { x = x, y = y, scale = math.min(box.w / 760, box.h / 300) }
end

---@param x number
---@param y number
---@param picture string
local function draw_bubble(x, y, picture)
  draw.circle(x - 34, y + 56, 8, "piece", { outline = "on-piece" })
  draw.circle(x, y, 46, "piece", { outline = "on-piece" })
  draw.picture(picture, x - 28, y - 28, 56, 56)
end

---@return string
local function clue_picture()
  return board.options.way == "mime" and "🎭" or "💬"
end

---One pupil has the phone, and the team wonders.
---@param box Box
---@param seat integer
function drawings.phone(box, seat)
  enter(box)
  draw.pawn(-250, 62, 150, seat)
  draw_bubble(-190, -80, clue_picture())
  draw.push { x = -20, rotation = -0.1 }
  draw.rect(-78, -134, 156, 268, "on-piece", { radius = 26, outline = "outline" })
  draw.rect(-66, -112, 132, 216, "boost", { radius = 12 })
  draw.line(-16, 119, 16, 119, "piece", { thickness = 5 })
  draw.picture("🤫", -52, -58, 104, 104)
  draw.pop()
  draw.pawn(170, 77, 120, seat)
  draw.pawn(275, 77, 120, seat)
  draw_bubble(250, -64, "❓")
  draw.pop()
end

---One pupil stands in front of the board, and the team gives the clues.
---@param box Box
---@param seat integer
function drawings.wall(box, seat)
  enter(box)
  draw.rect(-330, -132, 330, 200, "piece", { radius = 16, outline = "on-piece", thickness = 6 })
  draw.picture("🤫", -300, -92, 116, 116)
  draw.line(-160, -58, -36, -58, "accent", { thickness = 20 })
  draw.line(-160, -18, -84, -18, "accent", { thickness = 20 })
  draw.pawn(-10, 62, 150, seat)
  draw_bubble(72, -76, "❓")
  draw.pawn(195, 77, 120, seat)
  draw.pawn(300, 77, 120, seat)
  draw_bubble(275, -64, clue_picture())
  draw.pop()
end

return drawings
