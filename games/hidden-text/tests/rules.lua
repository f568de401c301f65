-- Calling words: what a call finds, what it scores and whose turn comes next.
local class = require("tests.support.class")

local start, call = class.start, class.call
local CATS = "Le chat voit le chat de la voisine. L’école de ma sœur a 25 élèves."

test("a word is hidden until it is called, then scores wherever it stands", function()
  local match = start(CATS)
  assert(not match:shows("chat") and match:shows("Mots cachés : 16"))
  call(match, "chat")
  match:expect { scores = { 4, 0 }, turn = 2, finders = { chat = 1 } }
  assert(match:shows("Mots cachés : 14") and not match:shows("voisine"))
  call(match, "voisine")
  match:expect { scores = { 4, 2 }, turn = 1, finders = { chat = 1, voisine = 2 } }
end)

test("a small word scores one point in all", function()
  local match = start(CATS)
  call(match, "le", "de")
  match:expect { scores = { 1, 1 } }
  assert(match:shows("Mots cachés : 11"))
end)

test("capitals, accents, ligatures and stray signs do not count, and a number is a word", function()
  local match = start(CATS)
  call(match, "ELEVES", " soeur ! ", "25")
  match:expect { finders = { eleves = 1, soeur = 2, ["25"] = 1 }, misses = {} }
  assert(match:shows("sœur") and match:shows("élèves"))
end)

test("a word finds its elided form, and no letter that only looks like it", function()
  local match = start("J’ai vu l’ami qu’il aime, s’il y a 3 m de neige.")
  call(match, "je", "la", "que", "si", "me")
  match:expect { finders = { ["j'"] = 1, ["l'"] = 2, ["qu'"] = 1, ["s'"] = 2 }, misses = { "me" } }
end)

test("joined words are found together, with either apostrophe", function()
  local match = start("Aujourd’hui, l’école est-elle ouverte ?")
  call(match, "l'ecole", "aujourd’hui", "est-elle")
  match:expect { finders = { ["l'"] = 1, ecole = 1, ["aujourd'"] = 2, hui = 2, est = 1, elle = 1 }, scores = { 6, 3 } }
end)

test("an article that the passage lacks does not spoil its noun", function()
  local match = start("Voici une école et l’église.")
  call(match, "l’école")
  match:expect { finders = { ecole = 1 } }
end)

test("several words at once find nothing", function()
  local match = start(CATS)
  call(match, "le chat")
  match:expect { turn = 1, finders = {}, misses = {} }
  assert(match:shows("Un seul mot"))
  call(match, "le-chat-voit", "chat,voisine")
  match:expect { scores = { 0, 0 }, finders = {}, misses = { "chat,voisine", "le-chat-voit" } }
end)

test("a miss costs the turn and is listed; a repeat or a blank entry costs nothing", function()
  local match = start(CATS)
  call(match, "chat", "éléphant")
  match:expect { turn = 1, misses = { "éléphant" } }
  call(match, "Elephant", "CHAT", "   ", "?")
  match:expect { turn = 1, scores = { 4, 0 }, misses = { "éléphant" } }
  assert(match:shows("déjà dit") and match:shows("éléphant"))
end)

test("passing gives up the turn, and a hint shows a word for nobody", function()
  local match = start(CATS)
  match:press("pass")
  match:press("give")
  match:press("blank-2")
  match:expect { turn = 2, scores = { 0, 0 }, finders = { voisine = 0, chat = 0 } }
end)

test("hints alone end a match", function()
  local match = start("Il pleut, il pleut.")
  match:press("give")
  match:press("give")
  match:press("next")
  expect(match:outcome().scores, { 0, 0 })
end)

test("the whole text can be shown, and the best score wins after the last passage", function()
  local match = play { board = class.board(CATS, "Bonjour Léa.", "Jamais joué."), options = { passages = 2 } }
  call(match, "chat", "chien")
  match:press("show")
  assert(match:shows("voisine"))
  match:press("next")
  match:expect { finders = {}, misses = {}, round = 2, rounds = 2 }
  call(match, "lea", "bonjour")
  assert(match:outcome() == nil)
  match:press("next")
  expect(match:outcome().scores, { 5, 2 })
  expect(match:outcome().winners, { 1 })
end)

test("start: first letters, but not a word of one letter", function()
  local match = start("Zoé y va.", { start = "letters" })
  assert(match:shows("Z") and not match:shows("Zoé") and not match:shows("y"))
  assert(not start("Zoé y va."):shows("Z"))
end)

test("start: a look at the text, until the teacher hides it", function()
  local match = start(CATS, { start = "look" })
  assert(match:shows("voisine") and not match:enabled("call"))
  match:press("hide")
  assert(not match:shows("voisine") and match:enabled("call"))
end)

test("the meaning is a clue on request", function()
  local match = play { board = { texts = { { title = "Météo", text = "Il pleut.", meaning = "It is raining." } } } }
  assert(match:shows("Météo") and not match:shows("raining"))
  match:press("meaning")
  assert(match:shows("It is raining."))
  assert(not start(CATS):enabled("meaning"))
end)

test("one team plays every turn, and six take theirs in order", function()
  local alone = play { board = class.board(CATS), players = 1 }
  call(alone, "chat", "chien", "voit")
  alone:expect { scores = { 6 } }
  local six = play { board = class.board(CATS), players = 6 }
  call(six, "chat", "voit", "de", "chien", "ma", "sœur")
  six:expect { scores = { 4, 2, 1, 0, 1, 2 }, turn = 1 }
end)
