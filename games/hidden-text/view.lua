-- The screen: the passage on a sheet, the last call and the misses under it, and beside them the field and the scores.
local confetti = require("marelle.confetti")
local ease = require("marelle.ease")
local layout = require("marelle.layout")
local panel = require("marelle.panel")
local passages = require("passages")
local rules = require("rules")
local typeset = require("typeset")
local words = require("words")

---@type Setting
local IN_TILES = { largest = 72, letter = 0.5, padding = 0.16, space = 0.26, line = 1.52 }
---@type Setting
local AS_PROSE = { largest = 72, letter = 0, padding = 0, space = 0.3, line = 1.48 }

local NEWS = {
  found = { fr = "« {word} » : +{points} pour {name}", en = "“{word}”: +{points} for {name}" },
  missed = { fr = "« {word} » n’est pas dans ce passage.", en = "“{word}” is not in this passage." },
  given = { fr = "Mot offert : « {word} »", en = "A free word: “{word}”" },
  repeated = {
    fr = "« {word} » : déjà dit. Un autre mot ?",
    en = "“{word}” has been called. Another word?",
  },
  several = { fr = "Un seul mot à la fois !", en = "One word at a time!" },
  passed = { fr = "{name} passe son tour.", en = "{name} passes." },
}
local ADVICE = {
  reading = { fr = "Lisez bien : le texte va disparaître.", en = "Read carefully: the text is about to vanish." },
  calling = { fr = "Quels mots se cachent dans ce texte ?", en = "Which words are hiding in this text?" },
  shown = { fr = "Voici le texte. Lisez-le à voix haute !", en = "Here is the text. Read it aloud!" },
}

---@param state State
---@param tile Tile
---@param size number
local function draw_found_word(state, tile, size)
  local key = tile.token.key
  local finder = players[state.finders[key] or 0]
  local is_new = state.news and state.news.keys and state.news.keys[key]
  local x, y = layout.center(tile)
  draw.push { x = x, y = y, scale = is_new and ease.mix(0.4, 1, ease.back(timer.progress(state.flash))) or 1 }
  local centered = { token = tile.token, x = -tile.w / 2, y = -tile.h / 2, w = tile.w, h = tile.h }
  layout.fill(centered, finder and finder.color or "selected", { radius = size / 5 })
  if is_new and state.stage == "calling" then
    layout.fill(layout.inset(centered, -size / 14), nil, { radius = size / 4, outline = "ink", thickness = size / 16 })
  end
  typeset.write(centered, size, finder and finder.text_color or "ink")
  draw.pop()
end

---@param state State
---@param box Box
local function draw_passage(state, box)
  local setting = state.stage == "reading" and AS_PROSE or IN_TILES
  local tiles, size, height = typeset.fit(words.read(state.passage.text), box, setting)
  local edge = { radius = size / 5, outline = "card-outline", thickness = 2 }
  for index, tile in ipairs(tiles) do
    local key = tile.token.key
    tile.y = tile.y + (box.h - height) / 2
    if not key or state.stage == "reading" then
      typeset.write(tile, size, "ink")
    elseif state.finders[key] or state.stage == "shown" then
      draw_found_word(state, tile, size)
    else
      -- On a phone a blank is too small to aim at, and « Indice » gives a word.
      local blank = layout.at(tile, { id = "blank-" .. index, move = "give", arg = key })
      local is_pointed_at = not screen.upright and ui.area(blank)
      layout.fill(tile, is_pointed_at and "selected" or "disabled", edge)
      typeset.blank(tile, size, board.options.start == "letters")
    end
  end
end

---@param state State
---@param box Box
local function draw_heading(state, box)
  local listen = { id = "say", text = { fr = "Écouter", en = "Listen" }, icon = "sound", size = 24, style = "quiet" }
  local width = screen.upright and 140 or 160
  ui.button(layout.at(layout.cut(box, "right", width, 10), listen))
  if state.passage.meaning then
    ui.button(layout.at(layout.cut(box, "right", screen.upright and 110 or width, 10), {
      id = "meaning",
      double = false,
      text = { fr = "Sens", en = "Meaning" },
      icon = state.shows_meaning and "check" or "eye",
      size = 24,
      style = "quiet",
    }))
  end
  layout.write(box, passages.title(state.passage), { size = 36, min_size = 20, bold = true, align = "left" })
end

---@param meaning string
---@param sheet Box the meaning is cut from its bottom
local function draw_meaning(meaning, sheet)
  local one_line = meaning:gsub("\n", " ")
  local style = { size = 26, min_size = 20, align = "left", w = sheet.w - 32 }
  local _, height = draw.measure(one_line, style)
  local box = layout.cut(sheet, "bottom", math.min(height + 20, 150), 12)
  layout.fill(box, "warning-tint", { radius = 12 })
  layout.write(layout.inset(box, 16, 8), one_line, style)
end

---@param state State
---@param box Box
local function draw_sheet(state, box)
  draw.rect(box.x, box.y + 4, box.w, box.h, "veil", { radius = 20 })
  layout.fill(box, "surface", { radius = 20 })
  local sheet = layout.inset(box, screen.upright and 12 or 24, 0)
  draw_heading(state, layout.inset(layout.cut(sheet, "top", 80), 0, 8))
  draw.line(sheet.x, sheet.y, sheet.x + sheet.w, sheet.y, "card-outline", { thickness = 2 })
  sheet = layout.inset(sheet, 0, screen.upright and 6 or 16)
  if state.shows_meaning and state.passage.meaning then
    draw_meaning(state.passage.meaning, sheet)
  end
  draw_passage(state, sheet)
end

---@param state State
---@return Text
local function news_of(state)
  local news = state.news
  if not news then
    return ADVICE[state.stage]
  end
  local name = news.seat and players[news.seat].name
  return text.format(NEWS[news.kind], { word = news.word, points = news.points, name = name })
end

---The latest misses come first, as many as there is room for, then the number of the others.
---@param misses string[]
---@param box Box
local function draw_misses(misses, box)
  local style = { size = 24, color = "wrong", bold = true, valign = "middle" }
  for index, miss in ipairs(misses) do
    local width = draw.measure(miss, style) + 48
    if width > box.w - 60 then
      layout.write(box, "+" .. #misses - index + 1, { size = 24, bold = true, color = "soft", align = "left" })
      return
    end
    local chip = layout.cut(box, "left", width, 8)
    layout.fill(chip, "wrong-tint", { radius = 10 })
    draw.icon("cross", chip.x + 19, chip.y + chip.h / 2, 20, "wrong")
    draw.text(miss, chip.x + 35, chip.y + chip.h / 2, style)
  end
end

---@param state State
---@param box Box
local function draw_calling(state, box)
  ui.field(layout.at(layout.cut(box, "top", 68, 10), {
    id = "call",
    value = "",
    placeholder = { fr = "Un mot, puis Entrée", en = "A word, then Enter" },
    enter_only = true,
  }))
  local places = layout.grid(layout.cut(box, "top", 64, 14), screen.upright and 3 or 2, 1, 10)
  local pass = { id = "pass", text = { fr = "Passer", en = "Pass" }, size = 26, enabled = #players > 1 }
  pass.double = false
  ui.button(layout.at(places[1], pass))
  ui.button(layout.at(places[2], { id = "give", text = { fr = "Indice", en = "Hint" }, size = 26, double = false }))
  local show = { id = "show", text = { fr = "Tout montrer", en = "Show it all" }, size = 24, style = "quiet" }
  if screen.upright then
    ui.button(layout.at(places[3], show))
    return
  end
  ui.button(layout.at(layout.cut(box, "top", 64, 4), show))
  local count = text.format(
    { fr = "Mots cachés : {n}", en = "Hidden words: {n}" },
    { n = #rules.hidden_words(state) }
  )
  layout.write(layout.cut(box, "top", 34), count, { size = 24, bold = true })
end

---@param state State
---@param box Box
local function draw_way_on(state, box)
  local button = { id = "next", text = "Scores", main = true, size = 28 }
  if state.stage == "reading" then
    button.id = "hide"
    button.text = { fr = "Cacher le texte", en = "Hide the text" }
  elseif state.round < state.rounds then
    button.text = { fr = "Passage suivant", en = "Next passage" }
  end
  ui.button(layout.at(layout.cut(box, "top", 80, 12), button))
  if not screen.plain and not screen.upright then
    layout.picture(layout.inset(box, 70, 16), state.stage == "reading" and "👀" or "📖")
  end
end

---@param state State
---@param side Box
local function draw_panel(state, side)
  local box = panel.open(side, state.turn, panel.turn(state.turn))
  panel.scores(box, state.scores, state.turn, box.h - 312)
  local progress = text.format({ fr = "Passage {round} sur {rounds}", en = "Passage {round} of {rounds}" }, {
    round = state.round,
    rounds = state.rounds,
  })
  if state.rounds > 1 and not screen.upright then
    layout.write(layout.cut(box, "top", 30), progress, { size = 22, color = "muted" })
  end
  layout.cut(box, "top", screen.upright and 0 or 6)
  if state.stage == "calling" then
    draw_calling(state, box)
  else
    draw_way_on(state, box)
  end
end

---@param state State
return function(state)
  local area, side = layout.screen(state.stage == "calling" and 162 or 100)
  draw.background("table")
  local under = screen.upright and layout.cut(area, "bottom", 50, 4) or layout.cut(area, "bottom", 86, 10)
  draw_sheet(state, area)
  if not screen.upright then
    draw_misses(state.misses, layout.cut(under, "bottom", 38, 4))
  end
  local style = { size = 32, min_size = 20, bold = true, color = "on-table", align = "left", wrap = screen.upright }
  layout.write(layout.inset(under, 4, 0), news_of(state), style)
  draw_panel(state, side)
  confetti(timer.progress(state.party))
end
