local TABLE = { prompt = "table", answer = "la table", note = "À table !" }
local OTHERS = { { prompt = "dog", answer = "le chien" }, { prompt = "cat", answer = "le chat" } }

local function asking(options, card, others)
  local match =
    play { board = { instruction = "Traduisez.", options = options, cards = { card, table.unpack(others or {}) } } }
  match:press("ask")
  return match
end

local function result(match)
  return match:state().results[1]
end

test("oral: the prompt, Reveal, then right or wrong", function()
  local match = asking({ answering = "oral" }, TABLE)
  assert(
    match:shows("Traduisez.")
      and match:shows("À vous : Équipe 2")
      and match:shows("Label")
      and match:shows("Dommage.")
  )
  assert(
    not match:shows("la table")
      and not match:enabled("right")
      and not match:enabled("ask")
      and not match:enabled("skip")
  )
  match:press("reveal")
  assert(match:shows("la table") and match:shows("À table !"))
  match:key("pageup")
  assert(result(match).correct == false and result(match).card == 1)
end)

test("an open card has nothing to reveal, however the board is answered", function()
  local match = asking({ answering = "typed" }, { prompt = "Présentez-vous." })
  assert(not match:enabled("reveal") and match:enabled("À retravailler"))
  match:press("Réussi")
  assert(result(match).correct)
end)

test("the answer fills a gap, under the card's own instruction and answering", function()
  local match = asking(
    { answering = "oral" },
    { prompt = "Nous ___ bien.", answer = "allons", instruction = "Conjuguez.", answering = "typed" }
  )
  assert(match:shows("Conjuguez.") and not match:shows("Traduisez."))
  match:type("allons")
  match:key("enter")
  assert(match:shows("Nous allons bien.") and match:shows("Bravo !") and not match:shows("Dommage."))
  match:press("continue")
  assert(result(match).correct)
end)

test("typed: each kind of fault is named", function()
  for _, row in ipairs {
    { "la table", "le table", "Attention au genre", false },
    { "la table", "table", "Il manque l’article", false },
    { "l’école", "la école", "Attention à l’élision", false },
    { "le poisson", "le poison", "Attention à l’orthographe", false },
    { "l’élève", "l'eleve", "Attention aux accents", true },
    { "l’élève", "l'eleve", "Attention aux accents", false, accents = "strict" },
    { "la table", "une table", "Bravo", true },
    { "la table", "une table", "Attention à l’article", false, articles = "exact" },
  } do
    local match = asking(
      { answering = "typed", accents = row.accents, articles = row.articles },
      { prompt = "?", answer = row[1] }
    )
    match:type(row[2])
    match:press("submit")
    assert(match:shows(row[3]) and match:shows(row[1]), row[2])
    match:press("continue")
    assert(result(match).correct == row[4], row[2])
  end
end)

test("typed: accent keys type at the caret, and the teacher can overrule", function()
  local match = asking({ answering = "typed" }, { prompt = "summer", answer = "l’hiver" })
  assert(not match:enabled("submit"))
  match:type("t")
  match:press("é")
  match:key("home")
  match:press("é")
  match:key("escape")
  match:press("host-resume")
  match:press("submit")
  assert(match:shows("été") and not match:enabled("wrong"))
  match:press("right")
  assert(result(match).correct)
end)

test("choice: one is right, and the feedback waits for Continue", function()
  local match = asking({ answering = "choice" }, TABLE, OTHERS)
  assert(match:enabled("choice-3") and not match:enabled("choice-4"))
  match:press("le chat")
  assert(result(match) == nil and match:shows("Ce n’est pas ça") and not match:enabled("choice-1"))
  match:undo()
  match:press("la table")
  match:press("continue")
  assert(result(match).correct)
end)

test("choice: with no plausible wrong answer the card is oral", function()
  assert(asking({ answering = "choice" }, TABLE):enabled("reveal"))
end)

test("a skipped card gives way to another, unmarked", function()
  local match = asking({ answering = "oral" }, TABLE, OTHERS)
  match:press("skip")
  assert(not match:shows("table") and result(match) == nil)
  match:press("reveal")
  match:press("right")
  assert(result(match).card > 1)
end)

test("timers stand still under a question, and undoing a mark reopens it", function()
  local match = asking({ answering = "oral" }, TABLE)
  match:wait(10)
  match:press("reveal")
  match:press("wrong")
  match:wait(2)
  assert(match:state().ticks == 2)
  match:undo()
  assert(match:state().ticks == 0 and result(match) == nil and match:enabled("right"))
end)

test("with no cards a question answers itself, as correct", function()
  local match = play {}
  match:press("ask")
  assert(result(match).correct and result(match).card == nil)
end)

test("a corrected answer re-marks the open card", function()
  local match = asking({ answering = "typed" }, { prompt = "table", answer = "la tabel" })
  match:type("la table")
  match:press("submit")
  assert(not match:shows("Bravo"))
  match:reload { options = { answering = "typed" }, cards = { OTHERS[1], TABLE } }
  assert(match:shows("Bravo"))
end)

test("a game's options stay fixed through a reload, and the banner offers a restart", function()
  local match = play { board = { cards = { TABLE } } }
  match:reload { options = { level = 2, answering = "typed" }, cards = { TABLE } }
  assert(match:shows("level 1") and match:shows("Les règles ont changé"))
  match:press("ask")
  assert(match:shows("Écrivez votre réponse"))
  match:press("host-restart")
  match:press("host-confirm")
  assert(match:shows("level 2") and not match:enabled("host-restart"))
end)

test("a broken board leaves the match playable under a banner, which goes when it is mended", function()
  local match = asking({ answering = "oral" }, TABLE)
  assert(not pcall(match.reload, match, { titel = "x", cards = { TABLE } }))
  assert(match:shows("test-board.toml, ligne 1") and match:shows("Vouliez-vous écrire « title » ?"))
  match:press("reveal")
  match:reload { cards = { TABLE } }
  assert(not match:shows("ligne 1") and match:enabled("right"))
end)

test("a game can make a question screen of its own", function()
  local match = play { board = { cards = { TABLE, OTHERS[1], OTHERS[2] } } }
  match:press("own")
  local state = match:state()
  assert(#state.choices == 3 and state.choices[state.right] == "la table" and #state.dealt == 3)
  assert(not state.mark.correct and state.mark.remark == "gender" and state.mark.message.fr == "Attention au genre")
end)
