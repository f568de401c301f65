-- The screen: the three dice, the six squares and the stake on the table, and the purse beside it.
local ease = require("marelle.ease")
local layout = require("marelle.layout")
local panel = require("marelle.panel")
local rules = require("rules")
local words = require("words")

local MONEY = board.options.currency == "dollars" and "💵" or "🪙"
local PURSE = board.options.currency == "dollars" and "💰" or "👛"
local WELCOME_FACES = { 1, 3, 5 }

---@param state State
---@param box Box
local function draw_dice(state, box)
  local x, y = layout.center(box)
  local size = math.min(box.h - 30, 200, box.w / 4.2)
  local gap = screen.upright and 36 or 50
  local top = y - size / 2
  local rolling
  if state.phase == "rolling" then
    rolling = timer.progress(state.animation)
  end
  for die = 1, 3 do
    local left = x + (die - 2.5) * size + (die - 2) * gap
    local face = state.phase == "welcome" and WELCOME_FACES[die] or state.dice[die]
    local has_won = state.bet and face == state.bet.square
    if has_won then
      draw.rect(left - 11, top - 11, size + 22, size + 30, "accent", { radius = size / 4 })
    end
    draw.die(left, top, size, face, { rolling = rolling })
    if has_won then
      draw.picture("⭐", left + size - 26, top - 26, 52, 52)
    end
  end
end

---@param state State
---@param box Box
local function draw_message(state, box)
  local _, refusal = rules.stake(state)
  local tone
  ---@type Text
  local message = { fr = "Choisissez votre mise, puis lancez.", en = "Choose your stake, then roll." }
  if state.phase == "rolling" then
    message = { fr = "Ça roule…", en = "Rolling…" }
  elseif state.bet then
    tone = state.bet.gain > 0 and "right" or "wrong"
    message = words.result(state.bet)
  elseif refusal then
    tone = "warning"
    message = words.REFUSALS[refusal]
  elseif not state.square then
    message = { fr = "Sur quel chiffre misez-vous ?", en = "Which number do you stake on?" }
  end
  layout.fill(box, tone and tone .. "-tint" or "bar")
  layout.write(layout.inset(box, 16, 4), message, { size = 38, bold = true, color = tone or "on-table" })
end

---@param state State
---@param box Box
local function draw_squares(state, box)
  local columns = screen.upright and 3 or 6
  for square, cell in ipairs(layout.grid(box, columns, 6 // columns, 12)) do
    local is_chosen = state.square == square
    local control = { id = "square-" .. square, move = "choose", arg = square, enabled = state.phase == "betting" }
    -- Digits choose the first square. After that, they type the stake.
    if not state.square then
      control.key = tostring(square)
    end
    local is_pointed_at = ui.area(layout.at(cell, control))
    local color = "track"
    if is_chosen then
      color = "goal"
    elseif is_pointed_at then
      color = "track-alt"
    end
    layout.fill(cell, color, { outline = is_chosen and "piece" or nil, thickness = 6 })
    local inside = layout.inset(cell, 12)
    local spot = screen.upright and layout.cut(inside, "right", inside.w / 2)
      or layout.cut(inside, "bottom", inside.h * 0.42, 4)
    layout.write(inside, square, { size = 84, bold = true, color = "on-track" })
    local x, y = layout.center(spot)
    local radius = math.min(spot.h, spot.w) / 2 - 2
    draw.circle(x, y, radius, is_chosen and "on-track" or nil, { outline = "seam" })
    draw.picture(is_chosen and MONEY or nil, x - radius * 0.8, y - radius * 0.8, radius * 1.6, radius * 1.6)
  end
end

---@param state State
---@param box Box
local function draw_stake(state, box)
  local stake = rules.stake(state)
  local is_betting = state.phase == "betting"
  local can_lower = is_betting and stake ~= 1
  local can_raise = is_betting and stake ~= state.purse
  local can_roll = is_betting and state.square ~= nil
  local roll = screen.upright and layout.cut(box, "bottom", 68, 10) or layout.cut(box, "right", 294, 24)
  local label = layout.cut(box, "left", screen.upright and 84 or 130, 12)
  local minus = layout.cut(box, "left", math.min(box.h + 8, 88), 12)
  local plus = layout.cut(box, "right", minus.w, 12)
  layout.write(label, { fr = "Mise", en = "Stake" }, { size = 36, bold = true, color = "on-table" })
  ui.button(layout.at(minus, { id = "minus", icon = "minus", move = "nudge", arg = -1, enabled = can_lower }))
  ui.field(layout.at(box, {
    id = "stake",
    placeholder = { fr = "Mise", en = "Stake" },
    value = state.stake,
    size = 44,
    enabled = is_betting,
  }))
  ui.button(layout.at(plus, { id = "plus", icon = "plus", move = "nudge", arg = 1, enabled = can_raise }))
  ui.button(layout.at(roll, {
    id = "roll",
    text = { fr = "Lancer", en = "Roll" },
    enabled = can_roll,
    main = can_roll,
    double = false,
  }))
end

---@param box Box
local function draw_welcome(box)
  local start = layout.inset(layout.cut(box, "bottom", 88, 40), box.w / 2 - 170, 0)
  local button = { id = "start", text = { fr = "Jouer", en = "Play" }, icon = "play", size = 36, main = true }
  ui.button(layout.at(start, button))
  local title = { fr = "Trois dés", en = "Chuck-a-luck" }
  layout.write(layout.cut(box, "top", box.h / 2), title, { size = 96, bold = true, color = "on-table" })
  local pitch = {
    fr = "Misez sur un chiffre. Chaque dé qui le montre vous rapporte votre mise.",
    en = "Stake on a number. Each die that shows it wins you your stake.",
  }
  layout.write(layout.inset(box, box.w * 0.1, 0), pitch, { size = 34, color = "soft", valign = "top" })
end

---@param state State
---@param side Box
local function draw_purse(state, side)
  local box = panel.open(side, 1, players[1].name)
  local leave = state.phase == "welcome" and { fr = "Partir", en = "Leave" } or { fr = "Arrêter", en = "Quit" }
  local can_quit = state.phase == "betting" or state.phase == "welcome"
  local button = { id = "quit", text = leave, style = "quiet", enabled = can_quit }
  if screen.upright then
    ui.button(layout.at(panel.button_place(box, 140), button))
    layout.picture(layout.cut(box, "left", box.h, 10), PURSE)
    return layout.write(box, words.amount(state.purse), { size = 44, bold = true, wrap = false, align = "left" })
  end
  ui.button(layout.at(layout.cut(box, "bottom", 68, 16), button))
  local at_first = text.format(
    { fr = "Au départ : {amount}", en = "At the start: {amount}" },
    { amount = words.amount(state.at_first) }
  )
  layout.write(layout.cut(box, "bottom", 36), at_first, { size = 22, color = "muted" })
  local heading = layout.cut(box, "top", 56)
  layout.write(heading, { fr = "Votre bourse", en = "Your purse" }, { size = 28, bold = true, color = "muted" })
  local amount = layout.cut(box, "bottom", box.h * 0.4)
  layout.write(amount, words.amount(state.purse), { size = 60, bold = true, wrap = false, valign = "top" })
  layout.picture(layout.inset(box, 50, 20), PURSE)
  local rising = timer.progress(state.animation)
  if state.bet and rising then
    local x, y = layout.center(box)
    local tag = { x = x - 64, y = y + 30 - 90 * ease.out(rising), w = 128, h = 64 }
    local tone = state.bet.gain > 0 and "right" or "wrong"
    layout.fill(tag, tone, { radius = 32 })
    layout.write(tag, ("%+d"):format(state.bet.gain), { size = 44, bold = true, color = "on-" .. tone })
  end
end

---@param state State
return function(state)
  local area, side = layout.screen(84)
  draw.background("table")
  draw_dice(state, layout.cut(area, "top", area.h * (screen.upright and 0.23 or 0.33), 14))
  if state.phase == "welcome" then
    draw_welcome(layout.inset(area, 0, 20))
  else
    draw_message(state, layout.cut(area, "top", area.h * (screen.upright and 0.16 or 0.2), screen.upright and 10 or 20))
    local stake = screen.upright and layout.cut(area, "bottom", 152, 8) or layout.cut(area, "bottom", 88, 26)
    draw_squares(state, area)
    draw_stake(state, layout.inset(stake, 0, 4))
  end
  draw_purse(state, side)
end
