-- The screen: the clue over the grid, and beside them the scores or, for a clue that is taken, the keyboard.
local confetti = require("marelle.confetti")
local ease = require("marelle.ease")
local keyboard = require("marelle.keyboard")
local layout = require("marelle.layout")
local panel = require("marelle.panel")
local rules = require("rules")
local squares_of = require("squares")
local words = require("words")

---Returns the word that a press on the square takes. A second press on a crossing takes the other word.
---@param state State
---@param square Square
---@return integer?
local function word_to_pick(state, square)
  for _, index in ipairs(square.words) do
    if not state.grid.words[index].owner and index ~= state.chosen then
      return index
    end
  end
end

---@param state State
---@param square Square
---@return integer? seat
local function finder_of(state, square)
  for _, index in ipairs(square.words) do
    local owner = state.grid.words[index].owner
    if owner and owner > 0 then
      return owner
    end
  end
end

---@param state State
---@param square Square
---@return boolean
local function was_just_filled(state, square)
  if not state.last then
    return false
  end
  for _, index in ipairs(square.words) do
    if index == state.last.word and state.grid.words[index].owner then
      return true
    end
  end
  return false
end

---Returns the square's colour, and the colour of what is written on it.
---@param state State
---@param square Square
---@param is_chosen boolean
---@param is_pointed_at boolean
---@return Color fill
---@return Color ink
local function colors_of(state, square, is_chosen, is_pointed_at)
  local seat = finder_of(state, square)
  if is_chosen then
    return "goal", "on-track"
  elseif seat then
    return players[seat].color, players[seat].text_color
  elseif is_pointed_at then
    return "boost", "on-track"
  end
  return "track", "on-track"
end

---@param state State
---@param square Square
---@return boolean is_pointed_at
local function offer_the_square(state, square)
  local word = word_to_pick(state, square)
  if not word or (screen.upright and square.w < 64) then
    return false
  end
  local column, row = rules.column_and_row(square.cell)
  local id = ("square-%d-%d"):format(column, row)
  return ui.area(layout.at(square, { id = id, move = "pick", arg = word }))
end

---@param state State
---@param square Square
---@param letter string
---@param ink Color
local function draw_letter(state, square, letter, ink)
  local size = math.max(square.h * 0.62, screen.upright and 20 or 0)
  if was_just_filled(state, square) then
    size = size * ease.back(timer.progress(state.flash))
  end
  local x, y = layout.center(square)
  local style = { size = size, bold = true, color = ink, align = "center", valign = "middle" }
  draw.text(letter:upper(), x + 2, y + 3, style)
end

---A phone shows the word in hand as large as it fits, with what lies around it.
---@param state State
---@param box Box
---@return Box
local function zoomed(state, box)
  local word = state.grid.words[state.chosen]
  local across = word.is_down and 1 or #word.letters
  local down = word.is_down and #word.letters or 1
  local side = math.floor(math.min(box.w / across, box.h / down, 64))
  local x, y = layout.center(box)
  local left = x - (word.x - 1 + across / 2) * side
  local top = y - (word.y - 1 + down / 2) * side
  return { x = left, y = top, w = state.grid.columns * side, h = state.grid.rows * side }
end

---@param state State
---@param box Box
local function draw_grid(state, box)
  local known = rules.known(state)
  local chosen = state.grid.words[state.chosen or 0]
  local place_in_chosen = {}
  local caret
  if chosen then
    for index = 1, #chosen.letters do
      place_in_chosen[rules.cell(chosen, index)] = index
    end
    caret = #rules.attempt(state) + 1
  end
  local is_zoomed = screen.upright and chosen ~= nil
  draw.push { clip = is_zoomed and box or nil }
  for _, square in ipairs(squares_of(state.grid, is_zoomed and zoomed(state, box) or box, 84)) do
    local place = place_in_chosen[square.cell]
    local is_pointed_at = not is_zoomed and offer_the_square(state, square)
    local fill, ink = colors_of(state, square, place ~= nil, is_pointed_at)
    layout.fill(layout.inset(square, 1.5), fill, { radius = 5 })
    if place and place == caret and not screen.upright then
      layout.fill(layout.inset(square, 4), nil, { radius = 4, outline = "on-track", thickness = 4 })
    end
    if square.number and not screen.upright then
      local size = math.max(square.h * 0.3, 15)
      draw.text(square.number, square.x + 4, square.y, { size = size, bold = true, color = ink })
    end
    local typed = place and state.typed:sub(place, place) or ""
    draw_letter(state, square, known[square.cell] or typed, ink)
  end
  draw.pop()
end

---@param state State
---@return Text
local function news(state)
  local last = state.last and state.grid.words[state.last.word]
  if not last and screen.upright then
    return { fr = "Touchez « Mot suivant ».", en = "Tap “Next word”." }
  elseif not last then
    return { fr = "Choisissez un mot dans la grille.", en = "Pick a word in the grid." }
  elseif not last.owner then
    return {
      fr = "Ce n’est pas ce mot. Il reste à trouver !",
      en = "That is not the word. It is still to be found!",
    }
  end
  local values = { word = board.cards[last.card].spelling or last.letters }
  if state.last.correct then
    return text.format({ fr = "Bravo : {word}", en = "Well done: {word}" }, values)
  end
  return text.format({ fr = "Il fallait trouver : {word}", en = "The word was: {word}" }, values)
end

---@param word Word
---@param tag Box
local function draw_number(word, tag)
  layout.fill(layout.inset(tag, 0, 14), "goal")
  local number_box = layout.cut(tag, "left", 66)
  layout.write(number_box, word.number, { size = 44, bold = true, color = "on-track", align = "right" })
  draw.icon(word.is_down and "arrow-down" or "arrow-right", tag.x + 20, tag.y + tag.h / 2, 30, "on-track")
end

---@param state State
---@param box Box
local function draw_clue(state, box)
  layout.fill(box, "surface")
  local inside = layout.inset(box, 16, 6)
  local word = state.grid.words[state.chosen or 0]
  if not word then
    layout.write(inside, news(state), { size = 44, bold = true })
    return
  end
  local card = board.cards[word.card]
  if not screen.upright then
    draw_number(word, layout.cut(inside, "left", 110, 12))
  end
  panel.countdown({ x = inside.x, y = box.y + box.h - 12, w = inside.w, h = 8 }, state.clock)
  if board.options.listen then
    local button = { id = "say", text = { fr = "Écouter", en = "Listen" }, icon = "sound" }
    local button_box = layout.cut(inside, "left", screen.upright and 170 or 220, 16)
    ui.button(layout.at(layout.inset(button_box, 0, 14), button))
    -- A whole sentence is said, so only its gap tells which word is wanted.
    if card.prompt and card.prompt:find("___") then
      layout.write(inside, card.prompt, { size = 54, bold = true, align = "left" })
    end
    return
  end
  if card.picture then
    layout.picture(layout.cut(inside, "left", inside.h, 16), card.picture)
  end
  local instruction = card.instruction or board.instruction or { fr = "Quel est ce mot ?", en = "What is this word?" }
  layout.write(inside, card.prompt or instruction, { size = 54, bold = true, align = "left" })
end

---@param state State
---@param box Box
local function draw_typing(state, box)
  local button = layout.at(layout.cut(box, "bottom", 64, 10), { key = "enter", main = true })
  if state.typed == "" then
    button.id = "ask"
    button.text = { fr = "Voir la carte", en = "Show the card" }
  else
    button.id = "submit"
    button.text = { fr = "Valider", en = "Check" }
    button.icon = "check"
    button.enabled = #rules.attempt(state) == #state.grid.words[state.chosen].letters
  end
  ui.button(button)
  local hint = { fr = "Épelez le mot, sans article :", en = "Spell the word, with no article:" }
  layout.write(layout.cut(box, "top", 36, 4), hint, { size = 21, color = "muted" })
  keyboard.draw(layout.inset(box, -6, 0), "type", false, true)
  input.key("backspace", "type", "backspace", { repeats = true })
  input.key("any", "type")
end

---The field lies under the clue, where the phone's keyboard hides neither.
---@param state State
---@param area Box
local function draw_field(state, area)
  local length = #state.grid.words[state.chosen].letters
  local placeholder = text.format({ fr = "{n} lettres", en = "{n} letters" }, { n = length })
  local field = { id = "spell", value = state.misfit or "", placeholder = placeholder, enter_only = true }
  ui.field(layout.at(layout.cut(area, "top", 68, 8), field))
  if state.misfit then
    local advice = text.format({ fr = "Il faut {n} lettres.", en = "It takes {n} letters." }, { n = length })
    layout.write(layout.cut(area, "top", 32, 6), advice, { size = 24, bold = true, color = "on-table" })
  end
end

---@param state State
---@param box Box
local function draw_ways_out(state, box)
  local open = rules.open_words(state)
  local following = open[1]
  for place, index in ipairs(open) do
    if index == state.chosen then
      following = open[place % #open + 1]
    end
  end
  local places = layout.grid(box, 2, 1, 10)
  ui.button(layout.at(places[1], { id = "ask", text = { fr = "Voir la carte", en = "Show the card" }, size = 24 }))
  ui.button(layout.at(places[2], {
    id = "other",
    move = "pick",
    arg = following,
    text = { fr = "Autre mot", en = "Another word" },
    size = 24,
    enabled = #open > 1,
    double = false,
  }))
  panel.scores(box, state.scores, state.turn)
end

---@param state State
---@param box Box
local function draw_standing(state, box)
  local open = rules.open_words(state)
  ui.button(layout.at(panel.button_place(box, 200), {
    id = "next",
    move = "pick",
    arg = open[1],
    text = { fr = "Mot suivant", en = "Next word" },
    main = true,
    enabled = #open > 0,
  }))
  panel.scores(box, state.scores, state.turn, box.h - 130)
  local count = text.format({ fr = "Mots à trouver : {n}", en = "Words to find: {n}" }, { n = #open })
  layout.write(
    layout.cut(box, "top", screen.upright and box.h or 40),
    count,
    { size = 26, bold = true, align = "left" }
  )
  if #state.grid.left_out > 0 and not state.last and not screen.upright then
    local template = { fr = "Sans place dans la grille : {words}", en = "No place in the grid for: {words}" }
    local message = text.format(template, { words = words.named(state.grid.left_out) })
    layout.write(box, message, { size = 21, color = "warning", align = "left", valign = "top" })
  end
end

---@param state State
return function(state)
  local area, side = layout.screen(84)
  draw.background("table")
  draw_clue(state, layout.cut(area, "top", 112, 12))
  if screen.upright and state.chosen then
    draw_field(state, area)
  end
  draw_grid(state, area)
  local box = panel.open(side, state.turn, panel.turn(state.turn))
  if state.chosen and screen.upright then
    draw_ways_out(state, box)
  elseif state.chosen then
    draw_typing(state, box)
  else
    draw_standing(state, box)
  end
  confetti(timer.progress(state.party))
end
