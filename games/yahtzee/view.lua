-- The screen: the dice above the sheet, and a panel that says what to do next.
local layout = require("marelle.layout")
local panel = require("marelle.panel")
local rules = require("rules")
local scoring = require("scoring")
local sheet = require("sheet")

---@param state State
---@param tray Box
local function draw_dice(state, tray)
  for die, cell in ipairs(layout.grid(tray, 5, 1, screen.upright and 6 or 10)) do
    local is_held = state.held[die]
    local is_pointed_at = ui.area(layout.at(cell, {
      id = "hold-" .. die,
      move = "hold",
      arg = die,
      key = tostring(die),
      double = false,
      enabled = rules.can_hold(state),
    }))
    layout.fill(cell, is_held and "accent" or "bar", { outline = is_pointed_at and "soft" or nil })
    local size = math.min(cell.h - (screen.upright and 14 or 26), 112)
    local x, y = layout.center(cell)
    local rolling
    if not is_held then
      rolling = timer.progress(state.rolling)
    end
    draw.die(
      x - size / 2 + (screen.upright and 8 or 16),
      y - size / 2 - 2,
      size,
      state.dice[die],
      { rolling = rolling }
    )
    if is_held then
      draw.icon("lock", cell.x + (screen.upright and 12 or 24), y, screen.upright and 18 or 30, "on-accent")
    elseif not screen.upright then
      draw.text(die, cell.x + 24, y, { size = 20, color = "soft", align = "center", valign = "middle" })
    end
  end
end

---@param state State
---@return Text
local function advice(state)
  local own_sheet = state.sheets[state.turn]
  if state.scored then
    local template = { fr = "{points} sur la ligne « {name} ».", en = "{points} scored in “{name}”." }
    local values = { name = sheet.CATEGORIES[state.scored].name, points = own_sheet.boxes[state.scored] }
    return text.format(template, values)
  elseif state.rolling then
    return { fr = "Ça roule…", en = "Rolling…" }
  elseif state.throws == 0 then
    return { fr = "Lancez les cinq dés.", en = "Throw the five dice." }
  elseif state.selected then
    return { fr = "Appuyez sur « Marquer ».", en = "Press “Score”." }
  elseif scoring.is_joker(own_sheet, state.dice) then
    return { fr = "Joker ! Choisissez une ligne permise.", en = "Joker! Choose an allowed row." }
  end
  local next_step = { fr = "Choisissez une ligne.", en = "Choose a row." }
  if rules.can_hold(state) then
    next_step = {
      fr = "Gardez des dés et relancez, ou choisissez une ligne.",
      en = "Hold dice and throw again, or choose a row.",
    }
  end
  if state.missed then
    return text.format({ fr = "Lancer perdu. {next}", en = "Throw lost. {next}" }, { next = next_step })
  end
  return next_step
end

---@param state State
---@return Text
local function roll_label(state)
  local throws_left = rules.THROWS - state.throws
  if state.throws == 0 or state.scored or throws_left == 0 then
    return { fr = "Lancer", en = "Roll" }
  end
  return text.format({ fr = "Relancer ({left})", en = "Roll again ({left})" }, { left = throws_left })
end

---@param state State
---@param box Box
local function draw_buttons(state, box)
  local can_roll = rules.can_roll(state)
  local is_selected = state.selected ~= nil
  local is_scored = state.scored ~= nil
  local place = screen.upright and layout.cut(box, "left", 170, 8) or layout.cut(box, "top", 66, 14)
  ui.button(layout.at(place, {
    id = "roll",
    text = roll_label(state),
    enabled = can_roll,
    main = can_roll and not is_selected,
    double = false,
  }))
  local halves = layout.grid(box, 2, 1, 10)
  ui.button(layout.at(halves[1], {
    id = "score",
    arg = state.selected,
    text = { fr = "Marquer", en = "Score" },
    size = 25,
    enabled = is_selected,
    main = is_selected,
  }))
  ui.button(layout.at(halves[2], {
    id = "next",
    text = { fr = "Suivant", en = "Next" },
    size = 25,
    enabled = is_scored,
    main = is_scored,
  }))
end

---@param state State
return function(state)
  local area, side = layout.screen(138)
  local offers = rules.offers(state)
  draw.background("table")
  draw_dice(
    state,
    layout.cut(area, "top", screen.upright and 66 or math.min(area.h * 0.185, 160), screen.upright and 6 or 12)
  )
  -- Once no throw is left, Enter proposes a row, so that a clicker alone can play.
  local proposed
  if not state.selected and not rules.can_roll(state) then
    proposed = scoring.best(offers)
  end
  sheet.draw(state, area, offers, proposed)

  local box = panel.open(side, state.turn, panel.turn(state.turn))
  if screen.upright then
    panel.scores(box, rules.standing(state).scores or {}, state.turn)
    draw_buttons(state, layout.cut(box, "bottom", 64, 4))
    return layout.write(box, advice(state), { size = 26 })
  end
  local round = text.format(
    { fr = "Manche {round} sur {rounds}", en = "Round {round} of {rounds}" },
    { round = state.round, rounds = rules.ROUNDS }
  )
  layout.write(layout.cut(box, "top", 30), round, { size = 22, bold = true, color = "muted", align = "left" })
  local scores = rules.standing(state).scores --[[@as number[] ]]
  if #players > 1 then
    panel.scores(box, scores, state.turn, box.h - 294)
  end
  local total = layout.cut(box, "bottom", #players > 3 and 46 or 76, 8)
  layout.write(total, "Total", { size = 30, bold = true, align = "left" })
  layout.write(total, scores[state.turn], { size = 56, bold = true, align = "right" })
  draw_buttons(state, layout.cut(box, "bottom", 146, 8))
  layout.write(box, advice(state), { size = 27, align = "left" })
end
