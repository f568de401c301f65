local list = require("tests.support.list")

for _, game in ipairs { "basket", "bingo", "crossword", "hangman", "memory", "quiz-grid", "race", "word-search" } do
  test(game .. ": the match ends when its time is up", function()
    local match = play { game = game, board = list.animals(), options = { minutes = 1 } }
    match:wait(59)
    expect(match:outcome(), nil)
    match:wait(2)
    assert(match:outcome().message:find("classement"))
  end)
end
