-- The screen: the dice above the sheet, and a panel that says what to do next.
local layout = require("marelle.layout")
local panel = require("marelle.panel")
local rules = require("rules")
local scoring = require("scoring")
local sheet = require("sheet")

---@param state State
---@param tray Box
local function draw_dice(state, tray)
  for die, cell in ipairs(layout.grid(tray, 5, 1, 10)) do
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
    local size = math.min(cell.h - 26, 112)
    local x, y = layout.center(cell)
    draw.die(
      x - size / 2 + 16,
      y - size / 2 - 2,
      size,
      state.dice[die],
      { rolling = not is_held and timer.progress(state.rolling) or nil }
    )
    if is_held then
      draw.icon("lock", cell.x + 24, y, 30, "on-accent")
    else
      draw.text(die, cell.x + 24, y, { size = 20, color = "soft", align = "center", valign = "middle" })
    end
  end
end

---@param state State
---@return Text
local function advice(state)
  local own = state.sheets[state.turn]
  if state.scored then
    local values = { name = sheet.CATEGORIES[state.scored].name, points = own.boxes[state.scored] }
    return text.format(
      { fr = "{points} sur la ligne « {name} ».", en = "{points} scored in “{name}”." },
      values
    )
  elseif state.rolling then
    return { fr = "Ça roule…", en = "Rolling…" }
  elseif state.throws == 0 then
    return { fr = "Lancez les cinq dés.", en = "Throw the five dice." }
  elseif state.selected then
    return { fr = "Appuyez sur « Marquer ».", en = "Press “Score”." }
  elseif scoring.is_joker(own, state.dice) then
    return { fr = "Joker ! Choisissez une ligne permise.", en = "Joker! Choose an allowed row." }
  end
  local next_step = rules.can_hold(state)
      and {
        fr = "Gardez des dés et relancez, ou choisissez une ligne.",
        en = "Hold dice and throw again, or choose a row.",
      }
    or { fr = "Choisissez une ligne.", en = "Choose a row." }
  return state.missed and text.format({ fr = "Lancer perdu. {next}", en = "Throw lost. {next}" }, { next = next_step })
    or next_step
end

---@param state State
---@param box Box
local function draw_buttons(state, box)
  local left = rules.THROWS - state.throws
  local again = text.format({ fr = "Relancer ({left})", en = "Roll again ({left})" }, { left = left })
  local can_roll, is_selected, is_scored = rules.can_roll(state), state.selected ~= nil, state.scored ~= nil
  ui.button(layout.at(layout.cut(box, "top", 66, 14), {
    id = "roll",
    text = (state.throws == 0 or is_scored or left == 0) and { fr = "Lancer", en = "Roll" } or again,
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
  ui.button(
    layout.at(
      halves[2],
      { id = "next", text = { fr = "Suivant", en = "Next" }, size = 25, enabled = is_scored, main = is_scored }
    )
  )
end

---@param state State
return function(state)
  local area, side = layout.screen()
  local offers = rules.offers(state)
  draw.background("table")
  draw_dice(state, layout.cut(area, "top", math.min(area.h * 0.185, 160), 12))
  -- Once no throw is left, Enter proposes a row, so that a clicker alone can play.
  sheet.draw(state, area, offers, not state.selected and not rules.can_roll(state) and scoring.best(offers) or nil)

  local box = panel.open(side, state.turn, panel.turn(state.turn))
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
