-- On paper: a score sheet with a column for each of six players.
local layout = require("marelle.layout")
local scoring = require("scoring")
local sheet = require("sheet")

local function draw_sheet()
  ---@type Text[]
  local names = { "" }
  for _, group in ipairs { scoring.UPPER, scoring.LOWER } do
    for _, category in ipairs(group) do
      names[#names + 1] = sheet.CATEGORIES[category].name
    end
    names[#names + 1] = group == scoring.UPPER and { fr = "Bonus : 35 à partir de 63", en = "Bonus: 35 from 63 up" }
      or "Total"
  end
  for index, row in ipairs(layout.grid({ x = 0, y = 0, w = screen.w, h = screen.h }, 1, #names, 0)) do
    local name = layout.cut(row, "left", 260)
    layout.write(layout.inset(name, 12, 4), names[index], { size = 28, bold = true, align = "left" })
    for _, cell in ipairs { name, table.unpack(layout.grid(row, 6, 1, 0)) } do
      layout.fill(cell, nil, { radius = 0, outline = "outline", thickness = 1.5 })
    end
  end
end

---@return Printed[]
return function()
  return { { draw = draw_sheet, upright = true }, "rules", "cards", "answers" }
end
