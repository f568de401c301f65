-- The screen: the tiles under their topics, and the scores beside them.
local confetti = require("marelle.confetti")
local ease = require("marelle.ease")
local layout = require("marelle.layout")
local panel = require("marelle.panel")
local places = require("places")
local surprises = require("surprises")

local COLORS = { "boost", "shortcut", "setback", "goal", "track-alt" }

---@param state State
---@param index integer
---@param cell Box
local function draw_tile(state, index, cell)
  local tile = state.tiles[index]
  if not tile.owner then
    ui.button(layout.at(cell, {
      id = ("tile-%d-%d"):format(tile.column, tile.row),
      move = "open",
      arg = index,
      text = tile.value,
      size = math.min(cell.h * 0.5, 64),
      color = COLORS[tile.column],
    }))
    return
  end
  local x, y = layout.center(cell)
  local growth = state.last.tile == index and ease.back(timer.progress(state.flip)) or 1
  layout.fill(cell, "bar")
  if tile.owner > 0 then
    draw.pawn(x, y, math.min(cell.h * 0.7, 110) * growth, tile.owner)
  else
    draw.icon("cross", x, y, 36 * growth, "soft")
  end
end

---@param state State
---@param box Box
local function draw_surprise(state, box)
  local surprise = surprises[state.tiles[state.open].surprise]
  layout.fill(box, "surface", { radius = 24 })
  local inside = layout.inset(box, screen.upright and 16 or 50, 30)
  layout.write(layout.cut(inside, "top", 80), { fr = "Surprise !", en = "Surprise!" }, { size = 64, bold = true })
  local words = text.format(surprise.text, { team = players[state.favoured].name })
  layout.write(layout.cut(inside, "bottom", 220), words, { size = 54, bold = true })
  local growth = ease.back(timer.progress(state.flip))
  local margin = inside.h * (0.5 - 0.45 * growth)
  layout.picture(layout.inset(inside, 0, margin), surprise.picture)
end

---@param state State
---@return Text
local function news(state)
  local last = state.last
  if not last then
    return { fr = "Choisissez une case.", en = "Pick a tile." }
  elseif not last.seat then
    return { fr = "Personne ne gagne cette case.", en = "No one wins that tile." }
  end
  local template = { fr = "{points} points pour {team} !", en = "{points} points for {team}!" }
  return text.format(template, { points = last.points, team = players[last.seat].name })
end

---@param state State
---@param box Box
local function draw_scores(state, box)
  if screen.upright then
    return panel.scores(box, state.scores, state.turn)
  end
  local area = layout.cut(box, "bottom", math.min(46 * #players, box.h - 110), 12)
  for seat, row in ipairs(layout.grid(area, 1, #players)) do
    local badge = seat == state.rocket and "🚀 " or ""
    panel.seat(row, seat, badge .. state.scores[seat], seat == state.turn, 40)
  end
end

---@param state State
return function(state)
  local area, side = layout.screen(84)
  draw.background("table")
  if state.favoured then
    draw_surprise(state, area)
  else
    local headings, cells = places.of(state, area, 14)
    for column, heading in ipairs(headings) do
      layout.write(heading, places.heading(state, column), { size = 36, bold = true, color = "on-table" })
    end
    for index, cell in ipairs(cells) do
      draw_tile(state, index, cell)
    end
  end

  local box = panel.open(side, state.turn, panel.turn(state.turn))
  local button = layout.at(panel.button_place(box, 190), { main = true, enabled = not state.party })
  if state.favoured then
    button.id = "go"
    button.text = { fr = "La question", en = "The question" }
  else
    button.id = "open"
    button.text = { fr = "Au hasard", en = "At random" }
    button.style = "plain"
  end
  ui.button(button)
  draw_scores(state, box)
  layout.write(box, state.favoured and "" or news(state), { size = 32, align = "left" })
  confetti(timer.progress(state.party))
end
