-- Draws the score sheet: a row for each category, both subtotals and the bonus.
local ease = require("marelle.ease")
local layout = require("marelle.layout")
local scoring = require("scoring")

local sheet = {}

local SUM = { fr = "la somme des dés", en = "the sum of the dice" }

---A category's `faces` are the dice that illustrate it.
---@type table<string, { name: Text, faces: integer[], worth: Text? }>
sheet.CATEGORIES = {
  ones = { name = { fr = "Les 1", en = "Ones" }, faces = { 1 } },
  twos = { name = { fr = "Les 2", en = "Twos" }, faces = { 2 } },
  threes = { name = { fr = "Les 3", en = "Threes" }, faces = { 3 } },
  fours = { name = { fr = "Les 4", en = "Fours" }, faces = { 4 } },
  fives = { name = { fr = "Les 5", en = "Fives" }, faces = { 5 } },
  sixes = { name = { fr = "Les 6", en = "Sixes" }, faces = { 6 } },
  ["three-kind"] = { name = { fr = "Brelan", en = "Three alike" }, faces = { 3, 3, 3 }, worth = SUM },
  ["four-kind"] = { name = { fr = "Carré", en = "Four alike" }, faces = { 4, 4, 4, 4 }, worth = SUM },
  ["full-house"] = { name = { fr = "Full", en = "Full house" }, faces = { 3, 3, 3, 2, 2 }, worth = "25 points" },
  ["small-straight"] = {
    name = { fr = "Petite suite", en = "Small straight" },
    faces = { 1, 2, 3, 4 },
    worth = "30 points",
  },
  ["large-straight"] = {
    name = { fr = "Grande suite", en = "Large straight" },
    faces = { 1, 2, 3, 4, 5 },
    worth = "40 points",
  },
  yahtzee = { name = { fr = "Yams", en = "Yahtzee" }, faces = { 5, 5, 5, 5, 5 }, worth = "50 points" },
  chance = { name = "Chance", faces = { 6, 1, 4, 6, 3 }, worth = SUM },
}

---@param row Box
---@param category string
local function draw_name(row, category)
  local about = sheet.CATEGORIES[category]
  if screen.upright then
    return layout.write(row, about.name, { size = 24, bold = true, align = "left" })
  end
  local is_one_die = #about.faces == 1
  local size = is_one_die and 44 or 29
  local width = is_one_die and size or 5 * (size + 3)
  local sample = layout.cut(row, "left", width, 14)
  for index, face in ipairs(about.faces) do
    draw.die(sample.x + (index - 1) * (size + 3), row.y + (row.h - size) / 2 - 1, size, face)
  end
  if about.worth then
    row = layout.inset(row, 0, (row.h - 58) / 2)
    layout.write(layout.cut(row, "bottom", 24), about.worth, { size = 17, align = "left", color = "muted" })
  end
  layout.write(row, about.name, { size = 27, bold = true, align = "left", wrap = false })
end

---@param state State
---@param row Box
---@param category string
---@param offer? integer its points, if it may be selected
---@param is_main boolean
local function draw_row(state, row, category, offer, is_main)
  local entered = state.sheets[state.turn].boxes[category]
  local is_selected = state.selected == category
  local is_pointed_at = ui.area(layout.at(row, {
    id = category,
    text = sheet.CATEGORIES[category].name,
    move = "select",
    double = "score",
    arg = category,
    enabled = offer ~= nil,
    main = is_main,
  }))
  local is_lit = is_selected or is_pointed_at
  local color = "surface"
  if entered then
    color = "disabled"
  elseif is_lit then
    color = "selected"
  end
  layout.fill(row, color, { radius = 12, outline = is_selected and "accent" or nil, thickness = 6 })
  local inside = layout.inset(row, 12, 0)
  local x, y = layout.center(layout.cut(inside, "right", 60))
  draw_name(inside, category)
  if entered then
    local stamping = state.scored == category and timer.progress(state.stamp) or 1
    draw.push { x = x, y = y, scale = 1 + ease.arc(stamping) * 0.7 }
    draw.text(entered, 0, 0, { size = 34, bold = true, align = "center", valign = "middle" })
    draw.pop()
  elseif is_lit or (offer and screen.upright) then
    draw.text(offer or 0, x, y, { size = 34, color = "muted", align = "center", valign = "middle" })
  else
    draw.line(x - 18, y + 16, x + 18, y + 16, "card-outline")
  end
end

---@param row Box
---@param name Text
---@param points integer
local function draw_total(row, name, points)
  layout.fill(row, "bar", { radius = 12 })
  local inside = layout.inset(row, 12, 0)
  layout.write(layout.cut(inside, "right", 60), points, { size = 32, bold = true, color = "on-table", wrap = false })
  layout.write(inside, name, { size = 24, align = "left", color = "on-table" })
end

---@param state State
---@param box Box
---@param offers table<string, integer>
---@param main? string the category that Enter selects
function sheet.draw(state, box, offers, main)
  local own_sheet = state.sheets[state.turn]
  local totals = scoring.totals(own_sheet)
  local subtotal = { fr = "Sous-total", en = "Subtotal" }
  local rows = screen.upright and 7 or 8
  local gap = screen.upright and 2 or 4
  local left = screen.upright and layout.cut(box, "left", box.w / 2 - 2, 4) or layout.cut(box, "left", box.w * 0.42, 12)
  local upper = layout.grid(left, 1, rows, gap)
  local lower = layout.grid(box, 1, rows, gap)
  for index, category in ipairs(scoring.UPPER) do
    draw_row(state, upper[index], category, offers[category], category == main)
  end
  for index, category in ipairs(scoring.LOWER) do
    draw_row(state, lower[index], category, offers[category], category == main)
  end
  if screen.upright then
    local progress = text.format({ fr = "Bonus\n{n} sur 63", en = "Bonus\n{n} of 63" }, { n = totals.upper })
    return draw_total(upper[7], progress, totals.bonus)
  end
  draw_total(upper[7], subtotal, totals.upper)
  draw_total(upper[8], { fr = "Bonus : 35 à partir de 63", en = "Bonus: 35 from 63 up" }, totals.bonus)
  if own_sheet.jokers > 0 then
    local template = { fr = "Sous-total, dont {points} de joker", en = "Subtotal, with {points} for jokers" }
    draw_total(lower[8], text.format(template, { points = 100 * own_sheet.jokers }), totals.lower)
  else
    draw_total(lower[8], subtotal, totals.lower)
  end
end

return sheet
