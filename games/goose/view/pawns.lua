-- Draws the pawns: standing side by side, hopping along the track, or sliding back.
local ease = require("marelle.ease")

---@class Hop
---@field from integer
---@field to integer
---@field share number
---@field leg integer

---Where the `rank`th of `count` pawns stands on a square, and how tall it is.
---@param layout Layout
---@param at integer
---@param rank integer
---@param count integer
---@return number x
---@return number y
---@return number size
local function spot(layout, at, rank, count)
  local cell, rows = layout.cells[at], count > 3 and 2 or 1
  local columns = math.ceil(count / rows)
  local size = math.min(layout.side * (rows == 2 and 0.58 or 0.88), 130, (cell.w + 14) / (columns * 0.66))
  size = math.max(size, 38)
  local row, column = (rank - 1) // columns, (rank - 1) % columns
  local in_row = math.min(columns, count - row * columns)
  local middle = math.max(cell.x + cell.w / 2, columns * size * 0.33 + 4)
  local x = middle + (column - (in_row - 1) / 2) * size * 0.66
  return x, cell.y + cell.h + 4 - size / 2 - (rows - 1 - row) * size * 0.72, size
end

---@param seat integer
---@param from number[] x, y and size
---@param to number[]
---@param share number
local function draw_between(seat, from, to, share)
  local glide = ease.in_out(share)
  local height = math.min(0.3 * math.sqrt((to[1] - from[1]) ^ 2 + (to[2] - from[2]) ^ 2), 70)
  local y = ease.mix(from[2], to[2], glide) - height * ease.arc(share)
  draw.pawn(ease.mix(from[1], to[1], glide), y, ease.mix(from[3], to[3], glide), seat)
end

---@param state State
---@param layout Layout
---@param hop? Hop
return function(state, layout, hop)
  local counts, ranks, sliding = {}, {}, state.slide and timer.progress(state.slide.timer)
  for seat, at in ipairs(state.positions) do
    if not (hop and seat == state.turn) then
      counts[at] = (counts[at] or 0) + 1
      ranks[seat] = counts[at]
    end
  end
  for seat, rank in pairs(ranks) do
    local at = state.positions[seat]
    local x, y, size = spot(layout, at, rank, counts[at])
    local from = sliding and state.slide.from[seat]
    if from then
      draw_between(seat, { spot(layout, from, 1, 1) }, { x, y, size }, sliding or 1)
    else
      draw.pawn(x, y, size, seat)
    end
  end
  if hop then
    draw_between(state.turn, { spot(layout, hop.from, 1, 1) }, { spot(layout, hop.to, 1, 1) }, hop.share)
  end
end
