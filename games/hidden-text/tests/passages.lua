-- Cutting texts into passages, and following them through an edit.
local class = require("tests.support.class")

local start, call = class.start, class.call

local function go_on(match)
  match:press("show")
  match:press("next")
end

test("a dialogue keeps its lines, and a short text stays whole", function()
  local dialogue = "— Tu viens ?\n— Oui. J’arrive !\n— Vite."
  local passage = start(dialogue):state().passage
  expect(passage.text, dialogue)
  expect(passage.parts, 1)
end)

test("a long dialogue is cut before it has too many lines", function()
  local passage = start(("— Oui.\n"):rep(29) .. "— Non."):state().passage
  expect(passage.text, ("— Oui.\n"):rep(5) .. "— Oui.")
end)

test("passages end with a sentence, and together they are the text", function()
  local match = start(class.story(22), { passages = 20 })
  local read = {}
  while not match:outcome() do
    table.insert(read, match:state().passage.text)
    assert(read[#read]:find("cour%.$"))
    go_on(match)
  end
  expect(#read, 4)
  expect(table.concat(read, " "), class.story(22))
end)

test("a text of 20,000 letters plays to its last sentence", function()
  local match = start(class.story(400), { first = 200 })
  match:expect { number = 80, rounds = 1 }
  call(match, "400", "éléphant")
  match:expect { scores = { 1, 10 } }
  match:reload(class.board(class.story(399)))
  match:expect { scores = { 1, 10 }, finders = { ["400"] = 1, elephant = 2 } }
end)

test("a text with no full stop, or no space, is cut all the same", function()
  for _, written in ipairs { ("été "):rep(4999) .. "fin", ("é"):rep(20000) } do
    local match = start(written)
    assert(text.len(match:state().passage.text) <= 264)
    match:press("give")
  end
end)

test("a passage with no word is only shown", function()
  local match = start(("… "):rep(200) .. "Oui.")
  match:press("next")
  call(match, "oui")
  match:expect { scores = { 1, 0 } }
end)

test("Listen says a whole text exactly as the board has it, and else the passage", function()
  local function heard(written)
    local match = start(written)
    match:press("say")
    return match:sounds()
  end
  expect(heard("Il *pleut*.  Oui."), { "say Il pleut.  Oui." })
  expect(heard(class.story(22)), { "say " .. class.story(5) })
end)

test("a passage has its own part of a meaning that follows the sentences, and none of one that does not", function()
  local function first_meaning(meaning)
    return play({ board = { texts = { { text = class.story(10), meaning = meaning } } } }):state().passage.meaning
  end
  expect(first_meaning("A1. B2! C3? D4. E5. F6. G7. H8. I9. J10."), "A1. B2! C3? D4. E5.")
  expect(first_meaning("An elephant crosses the yard every day."), nil)
end)

test("playing again goes on through the board, then starts over", function()
  local match = play { board = class.board("Un.", "Deux."), options = { passages = 1 } }
  for _, expected in ipairs { "Deux.", "Un." } do
    go_on(match)
    match:settle()
    match:press("restart")
    expect(match:state().passage.text, expected)
  end
end)

test("a corrected text keeps its found words, and forgives a miss that it now holds", function()
  local match = start("Le chat dort dans la maisson.")
  call(match, "chat", "maison", "chien")
  match:reload(class.board("Le chat dort dans la maison."))
  match:expect { finders = { chat = 1 }, misses = { "chien" } }
  call(match, "maison")
  match:expect { scores = { 2, 2 } }
end)

test("an edit that removes the last hidden word ends the passage", function()
  local match = start("Il pleut fort.")
  call(match, "il", "pleut")
  match:reload(class.board("Il pleut."))
  assert(match:enabled("next"))
end)

test("the passage in hand stays when a text is put before it", function()
  local match = start("Le chat dort.")
  call(match, "chat")
  match:reload(class.board("Il pleut.", "Le chat dort.", "Bonne nuit."))
  match:expect { number = 2, rounds = 2, finders = { chat = 1 } }
end)

test("a deleted text gives way to another, and the points stay", function()
  local match = play { board = class.board("Le chat dort.", "Un chat mange ici.") }
  call(match, "chat")
  match:reload(class.board("Un chat mange ici."))
  match:expect { scores = { 2, 0 }, finders = {}, rounds = 1, stage = "calling" }
end)
