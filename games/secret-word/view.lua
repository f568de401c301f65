-- The wall: a large card over the teacher's buttons, and the clock and the scores beside them.
local drawings = require("drawings")
local ease = require("marelle.ease")
local layout = require("marelle.layout")
local panel = require("marelle.panel")
local phrases = require("phrases")
local rules = require("rules")
local words = require("words")

local LOOK_AT_YOUR_DEVICES = { fr = "Regardez vos appareils !", en = "Look at your devices!" }
local ONE_DEVICE = { fr = "Un seul va recevoir le mot secret.", en = "Just one will get the secret word." }
local TURN_YOUR_BACK = { fr = "Un élève tourne le dos au tableau", en = "One pupil faces away from the board" }
local TEAM_CLUE = {
  describe = { fr = "Son équipe lui décrit chaque mot.", en = "The team describes each word to them." },
  mime = { fr = "Son équipe lui mime chaque mot.", en = "The team mimes each word to them." },
}
local DEVICE_GONE = { fr = "L’appareil a quitté la salle.", en = "The device has left the room." }
local OVERRULE =
  { fr = "Un clic sur un mot accorde ou retire son point.", en = "Click a word to give or take its point." }
local LAST_SECONDS = 10

---Draws the large card, and returns the space inside it.
---@param box Box
---@return Box
local function open_card(box)
  draw.rect(box.x, box.y + 4, box.w, box.h, "veil", { radius = 28 })
  layout.fill(box, "surface", { radius = 28 })
  return layout.inset(box, 24)
end

---@param state State
---@param box Box
---@param has_device boolean
---@param heading Text
---@param advice Text
local function draw_notice(state, box, has_device, heading, advice)
  layout.write(layout.cut(box, "bottom", 60), advice, { size = 40, color = "muted", wrap = false })
  layout.write(layout.cut(box, "bottom", 88, 12), heading, { size = 56, bold = true, wrap = false })
  layout.fill(box, "selected", { radius = 18 })
  local draw_scene = has_device and drawings.phone or drawings.wall
  draw_scene(layout.inset(box, 16), state.turn)
end

---@param box Box
---@param card integer
---@param tint Color
local function draw_word(box, card, tint)
  local picture = words.picture(card)
  local word = words.on(card) or ""
  if picture then
    layout.write(layout.cut(box, "bottom", 140, 8), word, { size = 104, bold = true })
    layout.fill(box, tint, { radius = 18 })
    layout.picture(layout.inset(box, 20), picture)
  else
    layout.fill(box, tint, { radius = 18 })
    layout.write(layout.inset(box, 20), word, { size = 128, bold = true })
  end
end

---@param x number
---@param y number
---@param radius number
---@param is_found boolean
local function draw_mark(x, y, radius, is_found)
  draw.circle(x, y, radius, is_found and "right" or "muted")
  draw.icon(is_found and "check" or "arrow-right", x, y, radius * 1.3, is_found and "on-right" or "surface")
end

---@param state State
---@param box Box
local function draw_revealed(state, box)
  local entry = state.played[#state.played]
  local x, y = box.x + 76, box.y + 76
  draw_word(box, entry.card, entry.is_found and "right-tint" or "disabled")
  -- The mark has landed a quarter of the way through the pause.
  local landing = math.min(1, 4 * (timer.progress(state.pause) or 1))
  draw.push { x = x, y = y, scale = ease.mix(0.5, 1, ease.back(landing)) }
  draw_mark(0, 0, 56, entry.is_found)
  draw.pop()
end

---@param state State
---@param box Box
---@param index integer
local function draw_tile(state, box, index)
  local entry = state.played[index]
  local word = words.on(entry.card) or ""
  local picture = words.picture(entry.card)
  local is_open = not timer.progress(state.pause)
  local area = { id = "word-" .. index, move = "overrule", arg = index, text = word, enabled = is_open, double = false }
  local is_pointed_at = ui.area(layout.at(box, area))
  local outline = entry.is_found and "right" or "card-outline"
  layout.fill(box, entry.is_found and "right-tint" or "disabled", { outline = is_pointed_at and "ink" or outline })
  local inside = layout.inset(box, 8)
  if picture and box.h > 100 then
    layout.picture(layout.inset(layout.cut(inside, "top", inside.h * 0.56), 4), picture)
  end
  layout.write(inside, word, { size = math.min(64, box.w / 6), bold = true })
  local radius = math.min(22, box.h / 7)
  draw_mark(box.x + radius * 0.7, box.y + radius * 0.7, radius, entry.is_found)
end

---@param state State
---@return Text
local function tally(state)
  local count = 0
  for _, entry in ipairs(state.played) do
    if entry.is_found then
      count = count + 1
    end
  end
  if count == 0 then
    return { fr = "Aucun mot trouvé", en = "No word found" }
  elseif count == 1 then
    return { fr = "1 mot trouvé !", en = "1 word found!" }
  end
  return text.format({ fr = "{count} mots trouvés !", en = "{count} words found!" }, { count = count })
end

---@param state State
---@param box Box
local function draw_summary(state, box)
  layout.write(layout.cut(box, "top", 68, 12), tally(state), { size = 56, bold = true, wrap = false })
  if #state.played == 0 then
    return
  end
  layout.write(layout.cut(box, "bottom", 30, 8), OVERRULE, { size = 22, color = "muted" })
  for index, tile in ipairs(layout.tiles(box, #state.played, 12)) do
    draw_tile(state, tile, index)
  end
end

---@param state State
---@param box Box
local function draw_card(state, box)
  local inside = open_card(box)
  local way = board.options.way
  if state.phase == "summary" then
    draw_summary(state, inside)
  elseif state.phase == "revealed" then
    draw_revealed(state, inside)
  elseif state.phase == "starting" then
    draw_notice(state, inside, state.describer ~= nil, phrases.get_ready, phrases.clue[way])
  elseif state.phase == "ready" and rules.describer(state) then
    draw_notice(state, inside, true, LOOK_AT_YOUR_DEVICES, ONE_DEVICE)
  elseif state.phase == "ready" then
    draw_notice(state, inside, false, TURN_YOUR_BACK, TEAM_CLUE[way])
  elseif state.describer then
    -- Even if the device has gone, the word stays secret: the whole team is facing the wall.
    local is_there = rules.is_in_the_team(state, state.describer)
    draw_notice(state, inside, true, phrases.guess, is_there and phrases.hint[way] or DEVICE_GONE)
  else
    draw_word(inside, state.card, "selected")
  end
end

---Returns the words on the button that takes the word from its device, or nil if there is no call for it.
---@param state State
---@return Text?
local function hand_over_label(state)
  local describer = rules.describer(state)
  if not describer then
    return nil
  end
  local devices = quiz.pupils(state.turn)
  if #devices == 0 then
    return { fr = "Jouer sans appareil", en = "Play with no device" }
  elseif #devices > 1 or devices[1] ~= describer then
    return { fr = "Autre appareil", en = "Another device" }
  end
  return nil
end

---@param box Box
---@param button table
local function draw_button(box, button)
  button.size = button.size or 40
  button.double = false
  ui.button(layout.at(box, button))
end

---@param state State
---@param row Box
local function draw_buttons(state, row)
  if state.phase == "summary" then
    local label = { fr = "Manche suivante", en = "Next round" }
    if rules.is_last_turn(state) then
      label = { fr = "Résultats", en = "Results" }
    end
    local is_open = not timer.progress(state.pause)
    draw_button(layout.inset(row, 220, 0), { id = "next", text = label, main = true, enabled = is_open })
    return
  end
  local label = hand_over_label(state)
  if label then
    draw_button(layout.cut(row, "left", 270, 16), { id = "hand_over", text = label, icon = "swap", size = 26 })
  end
  if state.phase == "ready" then
    draw_button(label and row or layout.inset(row, 220, 0), { id = "start", text = phrases.start, main = true })
    return
  end
  local is_open = state.phase == "guessing"
  local left = layout.cut(row, "left", row.w * 0.42, 16)
  draw_button(left, { id = "pass", text = phrases.pass, icon = "arrow-right", key = "p", enabled = is_open })
  draw_button(row, { id = "found", text = phrases.found, icon = "check", main = true, enabled = is_open })
end

---@param state State
---@param box Box
local function draw_clock(state, box)
  local x, y = layout.center(box)
  local radius = math.min(box.w, box.h) / 2 - 18
  local left = rules.seconds_left(state)
  local is_urgent = left <= LAST_SECONDS and state.phase ~= "summary"
  draw.circle(x, y, radius, nil, { outline = "disabled", thickness = 20 })
  if left > 0 then
    local top = -math.pi / 2
    local sweep = 2 * math.pi * left / board.options.round_seconds
    draw.arc(x, y, radius, top, top + sweep, is_urgent and "wrong" or "accent", { thickness = 20 })
  end
  local face = { x = x - radius * 0.8, y = y - radius * 0.7, w = radius * 1.6, h = radius * 1.4 }
  layout.write(
    face,
    math.ceil(left),
    { size = radius, bold = true, wrap = false, color = is_urgent and "wrong" or "ink" }
  )
end

---@param state State
return function(state)
  draw.background("table")
  local area, side = layout.screen()
  local buttons = layout.cut(area, "bottom", 88, 20)
  draw_card(state, area)
  draw_buttons(state, buttons)

  local inside = panel.open(side, state.turn, panel.turn(state.turn))
  panel.scores(inside, state.scores, state.turn, 228)
  local counts = { round = state.round, rounds = board.options.rounds }
  local round = text.format({ fr = "Manche {round} sur {rounds}", en = "Round {round} of {rounds}" }, counts)
  layout.write(layout.cut(inside, "top", 44), round, { size = 30, bold = true, color = "muted" })
  draw_clock(state, inside)
end
