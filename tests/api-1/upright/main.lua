local layout = require("marelle.layout")
local panel = require("marelle.panel")

return {
  setup = function()
    return { present = 0 }
  end,
  moves = {
    count = function(state)
      state.present = quiz.devices()
      state.is_over = true
    end,
  },
  outcome = function(state)
    return state.is_over and { winners = { 1 } } or nil
  end,
  view = function()
    local area, side = layout.screen(100)
    ui.button(layout.at(panel.button_place(panel.open(side, 1, "Moi"), 200), { id = "count", text = "Go" }))
    local x, y, w, h = draw.picture("🐈", 0, 100, 300, 100)
    local words = ("%s %d, cat %d %d %d %d"):format(screen.upright and "upright" or "wide", side.h, x, y, w, h)
    layout.write(area, words)
  end,
}
