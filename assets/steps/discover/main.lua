-- A lesson's new words, one by one, each said aloud.
local layout = require("marelle.layout")

local game = { moves = {} }

---@return table
function game.setup()
  local state = { cards = {}, place = 1 }
  for number in board.options.new:gmatch("%d+") do
    table.insert(state.cards, math.tointeger(tonumber(number)))
  end
  if #state.cards == 0 then
    for number, card in ipairs(board.cards) do
      if not card.removed then
        table.insert(state.cards, number)
      end
    end
  end
  game.moves.say(state)
  return state
end

---@param state table
function game.moves.say(state)
  quiz.say(state.cards[state.place])
end

---@param state table
---@param step integer
function game.moves.next(state, step)
  state.place = state.place + (step or 1)
  game.moves.say(state)
end

---@param state table
---@return Outcome?
function game.outcome(state)
  return state.place > #state.cards and { winners = {} } or nil
end

---Returns what to learn, and what it means.
---@param card Card
---@return string french
---@return string? meaning
local function sides_of(card)
  if card.answer and card.prompt and card.prompt:find("___") then
    local gaps = card.gaps or { card.spelling }
    local count = 0
    local filled = card.prompt:gsub("___+", function()
      count = count + 1
      return gaps[count]
    end)
    return filled, nil
  end
  return card.answer or card.prompt or "", card.answer and card.prompt
end

---@param state table
---@param row Box
local function draw_buttons(state, row)
  local next_word = { id = "next", text = { fr = "Suivant", en = "Next" }, icon = "arrow-right", key = "right" }
  next_word.main = true
  ui.button(layout.at(layout.cut(row, "right", 220, 14), next_word))
  local back = { id = "previous", move = "next", arg = -1, icon = "previous", key = "left", enabled = state.place > 1 }
  ui.button(layout.at(layout.cut(row, "right", 80, 14), back))
  local listen = { id = "say", text = { fr = "Écouter", en = "Listen" }, icon = "sound", style = "quiet" }
  ui.button(layout.at(layout.cut(row, "right", 180, 14), listen))
  local skip =
    { id = "skip", move = "next", arg = #state.cards, text = { fr = "Passer", en = "Skip" }, style = "quiet" }
  ui.button(layout.at(layout.cut(row, "left", 150, 14), skip))
  layout.write(row, ("%d / %d"):format(state.place, #state.cards), { size = 30, color = "on-table" })
end

---@param state table
function game.view(state)
  draw.background("table")
  local card = board.cards[state.cards[state.place] or 0]
  if not card then
    return
  end
  local area = layout.inset(screen, 20)
  draw_buttons(state, { x = area.x, y = screen.bar.y - 4, w = screen.bar.x - 2 * area.x, h = screen.bar.h + 4 })
  layout.cut(area, "bottom", screen.bar.h + 20)
  layout.fill(area, "surface", { radius = 24 })
  local inside = layout.inset(area, 40, 30)
  if card.picture then
    layout.picture(layout.cut(inside, "left", math.min(inside.h, 460), 40), card.picture)
  end
  local french, meaning = sides_of(card)
  if card.note then
    layout.write(layout.cut(inside, "bottom", 80), card.note, { size = 32, color = "muted" })
  end
  if meaning then
    layout.write(layout.cut(inside, "bottom", inside.h * 0.36), meaning, { size = 54, color = "muted" })
  end
  -- An article stays on its noun's line.
  layout.write(inside, (french:gsub("^(%a%a%a?) ", "%1\u{a0}")), { size = 96, bold = true })
end

---@return Rule[]
function game.rules_page()
  return {
    {
      picture = "🗣️",
      text = { fr = "Écoutez chaque mot, et répétez-le.", en = "Listen to each word, and repeat it." },
    },
  }
end

---@return string
function game.bot()
  return "next"
end

return game
