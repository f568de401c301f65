test("on a phone a word is typed whole, with or without its article, and one of another length is no miss", function()
  local match = play { game = "crossword", board = "animaux", players = 1, window = "320x568" }
  for found, article in ipairs { "", "un ", "L’" } do
    match:press("next")
    local state = match:state()
    local word = state.grid.words[state.chosen].letters
    match:type(word .. "s")
    match:key("enter")
    assert(match:shows("Il faut " .. #word .. " lettres."))
    match:type(article .. word:upper())
    match:key("enter")
    match:expect { scores = { found } }
  end
end)
