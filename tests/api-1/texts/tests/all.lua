test("a board's texts come without their stars, and in sentences", function()
  local match = play { board = "boards/b.toml" }
  match:expect { title = "Moi", text = "M. Roux dort ici.\nJe lis un livre.", sentences = { "M. Roux dort ici.\n", "Je lis un livre." } }
  match:press("stop")
  assert(match:outcome())
end)
