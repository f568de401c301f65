-- What Marelle shows, written as a LÖVE user would: `still`, `walk`, `veil` or `rectangles`.
local graphics = love.graphics
local scene, fonts, frame = "still", {}, 0
local zoom = graphics.getHeight() / 720

---@param arguments string[]
function love.load(arguments)
  scene = arguments[1]
  for _, size in ipairs { 18, 26, 40 } do
    fonts[size] = graphics.newFont("font.ttf", size, "normal", zoom)
  end
  graphics.setBackgroundColor(0x16 / 255, 0x45 / 255, 0x4f / 255)
end

---@param square integer from 0
---@return number x
---@return number y
local function corner(square)
  local row, column = math.floor(square / 9), square % 9
  return 20 + (row % 2 == 0 and column or 8 - column) * 102, 616 - row * 85
end

---@param words string|number
---@param size integer
---@param x number
---@param y number
---@param width number
local function write(words, size, x, y, width)
  graphics.setColor(0.11, 0.17, 0.2)
  graphics.printf(tostring(words), fonts[size], x, y, width, "center")
end

---@param x number
---@param y number
---@param letter string
local function draw_pawn(x, y, letter)
  graphics.setColor(0.12, 0.37, 0.8)
  graphics.polygon("fill", x - 22, y + 34, x, y - 10, x + 22, y + 34)
  graphics.circle("fill", x, y - 10, 18)
  write(letter, 18, x - 20, y - 24, 40)
end

local function draw_board()
  for square = 0, 63 do
    local x, y = corner(square)
    graphics.setColor(1, 0.99, square % 2 == 0 and 0.97 or 0.85)
    graphics.rectangle("fill", x, y, 98, 81, 10)
    write(square, 18, x, y, 30)
    write("word " .. square, 18, x, y + 34, 98)
  end
  graphics.setColor(1, 0.99, 0.97)
  graphics.rectangle("fill", 954, 20, 310, 608, 20)
  for line, words in ipairs { "À vous : Beagle", "Résultat", "Lancer", "C’est parti", "Beagle  0", "Goldie  0" } do
    write(words, line == 1 and 40 or 26, 954, line * 90 - 60, 310)
  end
  local walked = scene ~= "still" and love.timer.getTime() / 0.22 % 62 or 0
  local share, from_x, from_y = walked % 1, corner(math.floor(walked))
  local to_x, to_y = corner(math.floor(walked) + 1)
  draw_pawn(44, 660, "G")
  draw_pawn(
    from_x + (to_x - from_x) * share + 60,
    from_y + (to_y - from_y) * share + 40 - 80 * share * (1 - share),
    "B"
  )
end

local COLORS = { { 1, 0.71, 0.15 }, { 0.38, 0.72, 0.93 }, { 0.58, 0.84, 0.49 }, { 1, 0.62, 0.52 } }

local function draw_rectangles()
  local now = love.timer.getTime()
  for index = 1, 10000 do
    graphics.setColor(COLORS[index % 4 + 1])
    graphics.rectangle("fill", (index * 37 + now * 60) % 1270, (index * 91.3 + now * 45) % 710, 10, 10)
  end
end

function love.draw()
  graphics.scale(zoom)
  if scene == "rectangles" then
    draw_rectangles()
  else
    draw_board()
  end
  if scene == "veil" then
    graphics.setColor(0, 0, 0, (20 + frame % 100) / 255)
    graphics.rectangle("fill", 0, 0, 1280, 720)
  end
  frame = frame + 1
  graphics.setColor(frame % 256 / 255, math.floor(frame / 256) / 255, 0)
  graphics.rectangle("fill", 0, 0, 8, 8)
end
