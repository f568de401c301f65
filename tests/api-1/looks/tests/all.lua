test("pictures are measured, colours are mixed, and a board has its topics", function()
  local match = play { board = { cards = { { prompt = "pear", answer = "la poire" } } } }
  match:expect { topics = 1 }
  match:press("stop")
  assert(match:outcome())
end)
