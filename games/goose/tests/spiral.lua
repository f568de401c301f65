local spiral = require("spiral")

local function overlap(a, b)
  local across = math.min(a.x + a.w, b.x + b.w) - math.max(a.x, b.x)
  return across, math.min(a.y + a.h, b.y + b.h) - math.max(a.y, b.y)
end

test("at any length and shape the squares join up, stay in their box, and never overlap", function()
  for _, area in ipairs { { 914, 680 }, { 914, 920 }, { 1350, 680 }, { 914, 2200 } } do
    local box = { x = 20, y = 20, w = area[1], h = area[2] }
    for length = 10, 120 do
      local layout = spiral.lay_out(length, box)
      assert(layout.side >= 50, length)
      for at = 0, length do
        local cell = layout.cells[at]
        local across, down = overlap(cell, box)
        assert(across > cell.w - 0.01 and down > cell.h - 0.01, length)
        for other = at + 1, length do
          across, down = overlap(cell, layout.cells[other])
          assert(math.min(across, down) < 0.01, length)
          assert(other > at + 1 or (math.min(across, down) > -0.01 and math.max(across, down) > 49), length)
        end
      end
    end
  end
end)
