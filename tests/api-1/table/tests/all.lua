test("a turn, its question, undo and the end", function()
  local match = play { board = "boards/words.toml", players = { "Léa", "Noé" }, dice = { 6 }, options = { preset = "short" } }
  match:expect { own = 42, again = false }
  assert(match:shows("Léa|L|seat-1|on-seat-1|nil|play|Mots|A1|🐕|Dites|dog|🐕|le chien|le toutou|Ouah|3|ferme|un ami|nil"))
  match:press("Lancer")
  assert(not match:enabled("roll") and #match:sounds() == 2)
  match:settle()
  assert(match:shows("Case") and match:shows("Rien"))
  match:press("reveal")
  match:press("wrong")
  match:expect { scores = { 0, 0 }, turn = 2 }
  match:undo()
  match:press("right")
  local outcome = match:outcome()
  assert(outcome.winners[1] == 1 and outcome.scores[1] == 6 and outcome.message == "Fini" and match:state().asked < 3)
  match:press("restart")
  match:expect { kept = { matches = 2 }, again = true }
end)

test("a seed gives these very dice", function()
  local match = play { seed = 7 }
  match:press("chance")
  match:expect { chance = { { 1, 2 }, 73, "b", { 1, 3, 2, 4 }, 3 } }
end)

test("cards can be dealt, offered and marked", function()
  local match = play { game = ".", board = "boards/words.toml" }
  match:press("study")
  match:type("la chien")
  match:key("enter")
  match:expect { dealt = 2, right = "le chien", mark = { false, "le chien", "gender", true } }
  match:reload { title = "Corrigé", cards = { { prompt = "dog", answer = "le chien" } }, level = "A2", icon = "🐕", instruction = "x" }
end)

test("keys, the pointer and the screen", function()
  local match = play { lang = "en", window = "1024x768", theme = "dark", speed = "none", kept = { matches = 4 }, is_restart = true, state = { turn = 2 } }
  match:expect { turn = 2, kept = { matches = 5 }, again = true }
  match:hover("patch")
  assert(match:shows("over") and match:shows("0 0 1280 960 310"))
  match:key("é")
  match:expect { word = "é" }
  match:tap("study")
  match:tap("study")
  match:expect { word = "twice" }
  match:dice { 4 }
  match:key("r")
  match:wait(0.05)
  match:expect { scores = { 0, 4 } }
  match:shot("table.png")
end)

test("a game's own check finds its line", function()
  local problem = check({ board = { spots = { { at = 10, kind = "gift" } } } })[1]
  assert(problem.severity == "warning" and problem.message == "Too far." and problem.line == 2 and problem.file:find("toml"))
end)

test("text is right for accents", function()
  assert(text.upper("été") == "ÉTÉ" and text.lower("ÉTÉ") == "été" and text.len("été") == 3 and text.sub("été", -2) == "té")
  assert(text.letters("œuf")[1] == "œ" and text.plain("L’Œil") == "l'oeil")
  assert(text.format({ fr = "{n} é", en = "{n} e" }, { n = 2 }).fr == "2 é")
end)
