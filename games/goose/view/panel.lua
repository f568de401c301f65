-- Draws the side panel: whose turn it is, the dice, what just happened, the buttons and the teams.
local boxes = require("marelle.layout")
local news = require("news")
local panel = require("marelle.panel")
local rules = require("rules")

local BUTTON_H = 68

---@param state State
---@param x number
---@param y number
---@param w number
local function draw_throw(state, x, y, w)
  local caption = { size = 20, bold = true, color = "muted" }
  draw.text({ fr = "Résultat", en = "Result" }, x, y, caption)
  if board.options.minutes then
    local left = math.max(board.options.minutes * 60 - state.clock, 0)
    local style = { size = 20, bold = true, align = "right", color = left > 60 and "muted" or "wrong" }
    if left > 0 then
      draw.text(("⏱️ %d:%02d"):format(left // 60, left % 60), x + w, y, style)
    else
      draw.text({ fr = "Dernier tour !", en = "Last round!" }, x + w, y, style)
    end
  end
  local count = board.options.dice
  local total = 0
  local size = count == 3 and 60 or 76
  local rolling = state.phase == "rolling" and timer.progress(state.animation) or nil
  for index = 1, count do
    draw.die(x + (index - 1) * (size + 9), y + 68 - size / 2, size, state.throw[index], { rolling = rolling })
    total = total + (state.throw[index] or 0)
  end
  if total > 0 and not rolling then
    local space = w - count * (size + 9)
    local style = { w = space, h = 76, size = 50, bold = true, align = "right", valign = "middle", wrap = false }
    draw.text("= " .. total, x + w - space, y + 30, style)
  end
end

---The oldest lines give way when there is no space for all.
---@param lines string[]
---@param box Box
local function draw_news(lines, box)
  local smallest = screen.upright and 20 or 18
  local first = 1
  while first < #lines do
    local _, height = draw.measure(table.concat(lines, "\n", first), { w = box.w, size = smallest })
    if height <= box.h then
      break
    end
    first = first + 1
  end
  local style = { w = box.w, h = box.h, size = 26, min_size = smallest, valign = "middle" }
  draw.text(table.concat(lines, "\n", first), box.x, box.y, style)
end

---@param state State
---@param x number
---@param y number
---@param w number
local function draw_buttons(state, x, y, w)
  local function button(id, words, phase, left, width)
    local enabled = state.phase == phase
    ui.button {
      id = id,
      text = words,
      enabled = enabled,
      main = enabled,
      size = 26,
      x = left,
      y = y,
      w = width,
      h = BUTTON_H,
    }
  end
  -- The board may have become brisk since the dice fell.
  local has_go = not state.goes_alone and (state.phase == "thrown" or not board.options.brisk)
  local roll_w = has_go and 116 or w
  button("roll", { fr = "Lancer", en = "Roll" }, "ready", x, roll_w)
  if has_go then
    button("go", { fr = "C’est parti", en = "Let’s go" }, "thrown", x + 126, w - 126)
  end
end

---@param state State
---@param seat integer
---@param row Box
---@param at integer
local function draw_team(state, seat, row, at)
  local middle = row.y + row.h / 2
  local size = math.min(26, row.h * 0.72) * 0.8
  local icon
  if rules.is_held(state, seat) then
    icon = "lock"
  elseif state.waits[seat] > 0 then
    icon = "pause"
  end
  local is_playing = seat == state.turn and not state.ending
  panel.seat(row, seat, at, is_playing, icon and 36 or 0)
  if icon then
    draw.icon(icon, row.x + row.w - 72, middle, size, "wrong")
  end
  if icon == "pause" then
    local style = { size = size, bold = true, valign = "middle", color = "wrong" }
    draw.text(state.waits[seat], row.x + row.w - 62, middle, style)
  end
end

---@param state State
---@param hop? Hop
---@return integer[]
local function squares_shown(state, hop)
  local shown = { table.unpack(state.positions) }
  if hop then
    shown[state.turn] = hop.share < 0.5 and hop.from or hop.to
  end
  return shown
end

---@param state State
---@param box Box
---@param hop? Hop
local function draw_upright(state, box, hop)
  panel.scores(box, squares_shown(state, hop), state.turn)
  local row = boxes.cut(box, "bottom", BUTTON_H, 6)
  local rolling = state.phase == "rolling" and timer.progress(state.animation) or nil
  for index = 1, board.options.dice do
    local place = boxes.cut(row, "left", 62, 10)
    draw.die(place.x, place.y + 2, place.w, state.throw[index], { rolling = rolling })
  end
  local button = { id = "roll", text = { fr = "Lancer", en = "Roll" }, enabled = state.phase == "ready" }
  if state.phase == "thrown" and not state.goes_alone then
    button = { id = "go", text = { fr = "C’est parti", en = "Let’s go" }, enabled = true }
  end
  button.main = button.enabled
  if not state.ending then
    ui.button(boxes.at(row, button))
  end
  draw_news(news.lines(state, hop and hop.leg), box)
end

---@param state State
---@param side Box
---@param hop? Hop
return function(state, side, hop)
  local box
  if state.ending then
    box = panel.open(side, state.ending.winners[1] or state.turn, { fr = "Partie terminée", en = "Game over" })
  else
    box = panel.open(side, state.turn, panel.turn(state.turn))
  end
  if screen.upright then
    return draw_upright(state, box, hop)
  end
  local x = box.x
  local w = box.w
  draw_throw(state, x, box.y - 2, w)

  -- The teams take what they need from the bottom, and the news gets the rest.
  local news_y = box.y + 114
  local free = box.y + box.h - news_y - BUTTON_H - 22
  local heading_fits = free - 110 >= #players * 36 + 28
  local heading_h = heading_fits and 28 or 0
  local least_news_h = #players > 4 and 92 or 110
  local row_h = math.min(46, (free - heading_h - least_news_h) / #players)
  local news_h = math.min(free - heading_h - row_h * #players, 220)
  draw_news(news.lines(state, hop and hop.leg), { x = x, y = news_y, w = w, h = news_h })
  if not state.ending then
    draw_buttons(state, x, news_y + news_h + 6, w)
  end

  local y = news_y + news_h + BUTTON_H + 22
  if heading_fits then
    draw.text({ fr = "Équipes", en = "Teams" }, x, y, { size = 19, bold = true, color = "muted" })
    draw.text({ fr = "Case", en = "Square" }, x + w, y, { size = 19, bold = true, color = "muted", align = "right" })
  end
  for seat, shown in ipairs(squares_shown(state, hop)) do
    draw_team(state, seat, { x = x, y = y + heading_h + (seat - 1) * row_h, w = w, h = row_h }, shown)
  end
end
