local function zone_of(grid, cell)
  local column, row = (cell - 1) % grid.size, (cell - 1) // grid.size
  return math.floor((row + 0.5) * 7 / grid.size) * 7 + math.floor((column + 0.5) * 7 / grid.size) + 1
end

test("on a phone, taps on a word's first and last letters find it, whatever the grid's size", function()
  for seed = 1, 6 do
    local match = play {
      game = "word-search",
      board = "animaux",
      players = 1,
      seed = seed,
      window = "320x568",
      options = { ways = "all" },
    }
    local grid = match:state().grid
    for _, word in ipairs(grid.words) do
      match:press("from-zone-" .. zone_of(grid, word.from))
      match:press("to-zone-" .. zone_of(grid, word.to))
    end
    match:expect { scores = { #grid.words } }
  end
end)
