-- Lays a passage out in a box, as large as it fits, and draws its blanks. The screen and the paper share it.
local typeset = {}

---A token and its place.
---@class Tile: Box
---@field token Token

---How a passage is set. All but `largest` are shares of the text's size.
---@class Setting
---@field largest integer the size of a short text
---@field letter number the least width of a letter's place in a blank
---@field padding number on each side of a word
---@field space number between two words
---@field line number from one line to the next

local SMALLEST = 18
local TILE_HEIGHT = 1.28
-- French puts a space on one side of these signs, where a line must not break.
local CLOSING = { ["!"] = true, ["?"] = true, [":"] = true, [";"] = true, ["»"] = true, ["%"] = true }
local OPENING = { ["«"] = true, ["—"] = true, ["–"] = true }

---A word is as wide hidden as found, so that nothing moves when it appears.
---@param token Token
---@param setting Setting
---@return number width at a size of 1
local function width_of(token, setting)
  local width = draw.measure(token.text, { size = 100, bold = true }) / 100
  if token.key then
    return math.max(width, token.length * setting.letter) + 2 * setting.padding
  end
  return width + setting.padding / 2
end

---@param tokens Token[]
---@param index integer
---@return boolean
local function may_start_a_line(tokens, index)
  local token = tokens[index]
  if index == 1 or token.gap == "line" then
    return true
  end
  return token.gap == "space" and not CLOSING[token.text] and not OPENING[tokens[index - 1].text]
end

---Returns the width from this token to the next place where a line may break.
---@param tokens Token[]
---@param widths number[]
---@param first integer
---@param space number
---@return number
local function unbroken_width(tokens, widths, first, space)
  local width = widths[first]
  for index = first + 1, #tokens do
    if may_start_a_line(tokens, index) then
      break
    end
    width = width + widths[index] + (tokens[index].gap and space or 0)
  end
  return width
end

---@param tokens Token[]
---@param widths number[]
---@param room number the width of a line, at a size of 1
---@param space number
---@return { x: number, line: integer }[] places
local function wrap(tokens, widths, room, space)
  local places = {}
  local x = 0
  local line = 0
  for index, token in ipairs(tokens) do
    local needed = may_start_a_line(tokens, index) and unbroken_width(tokens, widths, index, space) or widths[index]
    if index > 1 then
      x = x + (token.gap and space or 0)
      if token.gap == "line" or x + needed > room then
        x = 0
        line = line + 1
      end
    end
    places[index] = { x = x, line = line }
    x = x + widths[index]
  end
  return places
end

---Returns the tiles, from the top of the box.
---@param tokens Token[]
---@param box Box
---@param setting Setting
---@return Tile[] tiles
---@return number size of the text
---@return number height of all its lines
function typeset.fit(tokens, box, setting)
  local widths = {}
  local widest = 0
  for index, token in ipairs(tokens) do
    widths[index] = width_of(token, setting)
    widest = math.max(widest, widths[index])
  end
  local size = setting.largest + 2
  local smallest = screen.upright and 20 or SMALLEST
  local places, height
  repeat
    size = size - 2
    places = wrap(tokens, widths, box.w / size, setting.space)
    local last_line = #places > 0 and places[#places].line or 0
    height = (last_line * setting.line + TILE_HEIGHT) * size
  until size <= smallest or (height <= box.h and widest * size <= box.w)

  local tiles = {}
  for index, place in ipairs(places) do
    local x = box.x + place.x * size
    local y = box.y + place.line * setting.line * size
    tiles[index] = { token = tokens[index], x = x, y = y, w = widths[index] * size, h = TILE_HEIGHT * size }
  end
  return tiles, size, height
end

---Text sits a little above the centre, to leave room for the tails of j and p.
---@param tile Tile
---@return number y
local function middle_of(tile)
  return tile.y + tile.h * 0.46
end

---@param tile Tile
---@param size number
---@param color Color
function typeset.write(tile, size, color)
  local style = { size = size, bold = true, color = color, align = "center", valign = "middle" }
  draw.text(tile.token.text, tile.x + tile.w / 2, middle_of(tile), style)
end

---A blank has a dash for each letter, and a sign over it for each digit. A word of one letter is never given away.
---@param tile Tile
---@param size number
---@param has_first_letter boolean
function typeset.blank(tile, size, has_first_letter)
  local letters = text.letters(tile.token.text)
  local left = tile.x + size * 0.12
  local right = tile.x + tile.w - size * 0.12
  local middle = middle_of(tile)
  if has_first_letter and #letters > 1 then
    local first = table.remove(letters, 1)
    local style = { size = size, bold = true, valign = "middle" }
    draw.text(first, left, middle, style)
    left = left + draw.measure(first, style)
  end
  local step = (right - left) / #letters
  local y = middle + size * 0.38
  for index, letter in ipairs(letters) do
    local x = left + (index - 0.5) * step
    draw.line(x - step * 0.27, y, x + step * 0.27, y, "muted", { thickness = math.max(size / 16, 2) })
    if letter:find("%d") then
      draw.text(
        "#",
        x,
        middle,
        { size = math.max(size * 0.6, SMALLEST), color = "muted", align = "center", valign = "middle" }
      )
    end
  end
end

return typeset
