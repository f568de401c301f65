local COLORS, frame = { "accent", "boost", "shortcut", "setback" }, 0

local function view()
  local now = timer.now()
  draw.background("table")
  for index = 1, 10000 do
    draw.rect((index * 37 + now * 60) % 1270, (index * 91.3 + now * 45) % 710, 10, 10, COLORS[index % 4 + 1])
  end
  frame = frame + 1
  draw.rect(0, 0, 8, 8, ("#%02x%02x00"):format(frame % 256, frame // 256))
end

---@return table
local function setup()
  return {}
end

return { moves = {}, setup = setup, view = view }
