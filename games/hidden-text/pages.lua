-- On paper: the match's passages as blanks with their first letters, then the same written out.
local layout = require("marelle.layout")
local passages = require("passages")
local typeset = require("typeset")
local words = require("words")

-- A page holds three short passages or two long ones, so that there is room to write.
local LONGEST_SHORT_PASSAGE = 220
-- The blanks are wide and the lines far apart, to write in by hand.
---@type Setting
local TO_FILL_IN = { largest = 32, letter = 0.8, padding = 0.12, space = 0.7, line = 1.75 }
---@type Setting
local AS_PROSE = { largest = 26, letter = 0, padding = 0, space = 0.3, line = 1.5 }

local TASK = {
  fr = "Complétez les mots. Chaque trait est une lettre.",
  en = "Complete the words. Each dash is a letter.",
}

---@param passage Passage
---@param box Box
---@param is_the_key boolean
local function draw_passage(passage, box, is_the_key)
  local style = { size = 28, min_size = 18, bold = true, align = "left" }
  layout.write(layout.cut(box, "top", 42), passages.title(passage), style)
  draw.line(box.x, box.y, box.x + box.w, box.y, "outline", { thickness = 1 })
  local tiles, size =
    typeset.fit(words.read(passage.text), layout.inset(box, 0, 14), is_the_key and AS_PROSE or TO_FILL_IN)
  for _, tile in ipairs(tiles) do
    if tile.token.key and not is_the_key then
      typeset.blank(tile, size, true)
    else
      typeset.write(tile, size, "ink")
    end
  end
end

---@param group Passage[]
---@param is_the_key boolean
local function draw_page(group, is_the_key)
  local page = layout.inset(screen, 0)
  local heading = layout.cut(page, "top", 56, 6)
  local corner = { fr = "Nom : ________________", en = "Name: ________________" }
  if is_the_key then
    corner = { fr = "Corrigé", en = "Answers" }
  end
  layout.write(layout.cut(heading, "right", 320), corner, { align = "right" })
  layout.write(heading, board.title, { size = "title", bold = true, align = "left" })
  layout.write(layout.cut(page, "top", 36, 16), TASK, { size = 22, align = "left" })
  local boxes = layout.grid(page, 1, math.max(#group, 2), 8)
  for index, passage in ipairs(group) do
    draw_passage(passage, boxes[index], is_the_key)
  end
end

---@param state State
---@return Passage[][]
local function groups_of(state)
  local list = passages.up_to(state.number + state.rounds - state.round)
  local group_size = 3
  for number = state.number, #list do
    if list[number].length > LONGEST_SHORT_PASSAGE then
      group_size = 2
    end
  end
  local groups = {}
  for first = state.number, #list, group_size do
    table.insert(groups, { table.unpack(list, first, math.min(first + group_size - 1, #list)) })
  end
  return groups
end

---@param state State
---@return Printed[]
return function(state)
  local pages = {}
  local groups = groups_of(state)
  for _, is_the_key in ipairs { false, true } do
    local name = is_the_key and { fr = "Corrigé", en = "Answers" }
      or { fr = "Texte à compléter", en = "Text to complete" }
    for _, group in ipairs(groups) do
      local function draw_group()
        draw_page(group, is_the_key)
      end
      table.insert(pages, { draw = draw_group, upright = true, name = name })
    end
  end
  return pages
end
