-- The screen: the tiles on the table, and the scores beside it.
local confetti = require("marelle.confetti")
local draw_contents = require("face")
local ease = require("marelle.ease")
local layout = require("marelle.layout")
local panel = require("marelle.panel")
local rules = require("rules")
local tiles = require("tiles")

---A back bears its number, so that a pupil can call it from their seat.
---@param box Box
---@param index integer
---@param is_pointed_at boolean
local function draw_back(box, index, is_pointed_at)
  layout.fill(box, is_pointed_at and "goal" or "setback")
  layout.fill(layout.inset(box, 8), nil, { radius = 10, outline = "piece" })
  layout.write(box, index, { size = box.h * 0.42, bold = true, color = "on-track" })
end

---@param box Box
---@param tile Tile
---@param verdict? boolean whether it is one of a pair, once two tiles are up
local function draw_face(box, tile, verdict)
  local tone
  if verdict ~= nil then
    tone = verdict and "right" or "wrong"
  end
  layout.fill(box, "track", { outline = tone, thickness = 7 })
  draw_contents(box, tile)
  if tone then
    draw.circle(box.x + box.w - 8, box.y + 8, 19, tone)
    draw.icon(verdict and "check" or "cross", box.x + box.w - 8, box.y + 8, 24, "on-" .. tone)
  end
end

---@param state State
---@param index integer
---@param cell Box
local function draw_tile(state, index, cell)
  local tile = state.tiles[index]
  local moving = timer.progress(state.flips[index])
  local is_up = state.open[1] == index or state.open[2] == index
  local x, y = layout.center(cell)
  local box = { x = -cell.w / 2, y = -cell.h / 2, w = cell.w, h = cell.h }
  if tile.is_taken then
    layout.fill(cell, "bar", { opacity = 0.5 })
    if moving then
      draw.push { x = x, y = y, scale = 1 - ease.in_out(moving) }
      draw_face(box, tile, true)
      draw.pop()
    end
    return
  end
  local control = { id = "card-" .. index, move = "pick", arg = index, enabled = rules.can_pick(state, index) }
  local is_pointed_at = ui.area(layout.at(cell, control))
  local flipped = moving or 1
  local shows_its_face = is_up
  -- For the first half of a flip, the side that is going away still shows.
  if flipped < 0.5 then
    shows_its_face = not is_up
  end
  draw.push { x = x, y = y, scale_x = math.abs(math.cos(flipped * math.pi)) }
  if shows_its_face then
    local verdict
    if is_up then
      verdict = rules.is_a_pair(state)
    end
    draw_face(box, tile, verdict)
  else
    draw_back(box, index, is_pointed_at)
  end
  draw.pop()
end

---@param state State
---@return Text
local function news(state)
  if state.left == 0 then
    return { fr = "Bravo, la table est vide !", en = "Well done, the table is clear!" }
  elseif #state.open == 0 then
    return { fr = "Retournez une carte.", en = "Turn a card over." }
  elseif #state.open == 1 then
    return { fr = "Trouvez l’autre carte.", en = "Where is its partner?" }
  elseif rules.is_a_pair(state) then
    return { fr = "C’est une paire !", en = "That’s a pair!" }
  end
  return { fr = "Ce n’est pas une paire. Retenez-les bien !", en = "Not a pair. Remember them!" }
end

---Returns the words of the last tile turned up, when they are too long to read on it.
---@param state State
---@return string?
local function long_text(state)
  for rank = #state.open, 1, -1 do
    local words = tiles.words_on(state.tiles[state.open[rank]])
    if words and text.len(words) > 28 then
      return words
    end
  end
end

---On a phone, words want wide tiles, so there are as few columns as the height allows.
---@param area Box
---@param count integer
---@return Box[]
local function upright_cells(area, count)
  local columns = 2
  while (area.h + 5) / math.ceil(count / columns) - 5 < (columns < 4 and 80 or 64) do
    columns = columns + 1
  end
  local rows = math.ceil(count / columns)
  local spare = math.max(area.h - rows * area.w / columns, 0)
  return layout.grid(layout.inset(area, 0, spare / 2), columns, rows, 5)
end

---A phone's tiles are small, so its panel repeats the words of those that are up.
---@param state State
---@param box Box
local function draw_upright_panel(state, box)
  panel.scores(box, state.scores, state.turn)
  if #state.open == 0 or not state.tiles[state.open[1]].card then
    return layout.write(box, news(state), { size = 30 })
  end
  for rank, row in ipairs(layout.grid(box, 1, 2)) do
    local tile = state.tiles[state.open[rank] or 0]
    if tile and not tiles.words_on(tile) then
      layout.picture(row, board.cards[tile.card].picture)
    else
      local words = tile and ("%d · %s"):format(state.open[rank], tiles.words_on(tile))
      layout.write(row, words or "…", { size = 30, bold = true })
    end
  end
end

---@param state State
return function(state)
  local area, side = layout.screen(120)
  draw.background("table")
  local cells = screen.upright and upright_cells(area, #state.tiles) or layout.tiles(area, #state.tiles, 12)
  for index = 1, #state.tiles do
    draw_tile(state, index, cells[index])
  end

  local box = panel.open(side, state.turn, panel.turn(state.turn))
  if screen.upright then
    draw_upright_panel(state, box)
    return confetti(timer.progress(state.party))
  end
  local can_reset = state.tries > 0 and state.left > 0
  ui.button(layout.at(layout.cut(box, "bottom", 64, 12), {
    id = "reset",
    text = { fr = "Redistribuer", en = "Deal again" },
    icon = "again",
    style = "quiet",
    enabled = can_reset,
  }))
  panel.scores(box, state.scores, state.turn, box.h - 140)
  local count = text.format(
    { fr = "Paires à trouver : {left}\nEssais : {tries}", en = "Pairs to find: {left}\nTries: {tries}" },
    state
  )
  layout.write(layout.cut(box, "top", 56), count, { size = 22, bold = true, color = "muted", align = "left" })
  layout.write(box, long_text(state) or news(state), { size = 32, align = "left" })
  confetti(timer.progress(state.party))
end
