local map = require("paths.map")

local AREAS = { { 914, 680 }, { 914, 920 }, { 1350, 680 }, { 1240, 840 } }

local function overlap(a, b)
  local across = math.min(a.x + a.w, b.x + b.w) - math.max(a.x, b.x)
  return across, math.min(a.y + a.h, b.y + b.h) - math.max(a.y, b.y)
end

local function distance(a, b)
  return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2)
end

local function for_each_layout(path, smallest, check)
  for _, area in ipairs(AREAS) do
    local box = { x = 20, y = 20, w = area[1], h = area[2] }
    for length = 10, 120 do
      local layout = require("paths." .. path)(length, box)
      local name = ("%s of %d in %dx%d"):format(path, length, box.w, box.h)
      assert(layout.side >= smallest and #layout.cells == length, name)
      for at = 0, length do
        local cell = layout.cells[at]
        local across, down = overlap(cell, box)
        assert(across > cell.w - 0.01 and down > cell.h - 0.01, name)
        assert(not layout.bay or math.min(overlap(cell, layout.bay)) < 0.01, name)
        for other = at + 1, length do
          check(cell, layout.cells[other], other == at + 1, layout.side, name)
        end
      end
    end
  end
end

for path, smallest in pairs { spiral = 50, snake = 48, loop = 46 } do
  test(
    "at any length and shape the squares of a " .. path .. " join up, stay in their box, and never overlap",
    function()
      for_each_layout(path, smallest, function(cell, other, is_next, side, name)
        local across, down = overlap(cell, other)
        assert(math.min(across, down) < 0.01, name)
        assert(not is_next or (math.min(across, down) > -0.01 and math.max(across, down) > side - 1), name)
      end)
    end
  )
end

test("at any length and shape the stones of a trail stay in their box, and never touch", function()
  for_each_layout("trail", 44, function(cell, other, _, side, name)
    assert(distance(cell, other) > side, name)
  end)
end)

test("on a map a square lies at its place, and those without one line up between their neighbours", function()
  local frame = { x = 100, y = 0, w = 800, h = 600 }
  local places = { { at = 10, x = 0.25, y = 0.5 }, { at = 14, x = 0.75, y = 0.5 } }
  local cells = map(20, frame, places).cells
  for at, x in pairs { [10] = 300, [12] = 500, [14] = 700 } do
    assert(cells[at].x + cells[at].w / 2 == x and cells[at].y + cells[at].h / 2 == 300, at)
  end
  assert(#cells == 20)
  local shortened = map(12, frame, places).cells
  assert(#shortened == 12 and shortened[12].x + shortened[12].w / 2 == 500)
end)

test("a map with no places yet has every square on it, apart from the next", function()
  for length = 10, 120 do
    local layout = map(length, { x = 0, y = 0, w = 914, h = 680 }, {})
    for at = 1, length do
      assert(distance(layout.cells[at], layout.cells[at - 1]) >= layout.side * 0.9, length)
    end
  end
end)
