local function noun(prompt, answer)
  return { prompt = prompt, answer = answer }
end

local NOUNS = { noun("cat", "le chat"), noun("dog", "le chien"), noun("cow", "la vache"), noun("hen", "la poule") }
local SENTENCE = { noun("Refuse.", "je ne sais pas") }
local GAPS = { { prompt = "Il ___ et elle ___.", gaps = { "part", "reste" } } }

local function press(match, ...)
  for _, control in ipairs { ... } do
    match:press(control)
  end
end

local function asking(options, cards)
  local match = play { board = { options = options, cards = cards } }
  match:press("ask")
  return match
end

local function result(match)
  return match:state().results[1]
end

local function fill(match, ...)
  for place, text in ipairs { ... } do
    match:press("gap-" .. place)
    match:type(text)
  end
end

local TASKS = {
  order = {
    cards = SENTENCE,
    right = { "je", "ne", "sais", "pas" },
    wrong = { "je", "sais", "ne", "pas" },
  },
  sort = {
    cards = NOUNS,
    right = { "chat", "masculin", "chien", "masculin", "vache", "féminin", "poule", "féminin" },
    wrong = { "chat", "féminin", "chien", "masculin", "vache", "féminin", "poule", "féminin" },
  },
  pairs = {
    cards = NOUNS,
    right = { "cat", "le chat", "dog", "le chien", "cow", "la vache", "hen", "la poule" },
    wrong = { "cat", "le chien", "dog", "le chat", "cow", "la vache", "hen", "la poule" },
  },
}

for answering, task in pairs(TASKS) do
  test(answering .. ": right and wrong", function()
    for _, correct in ipairs { true, false } do
      local match = asking({ answering = answering }, task.cards)
      press(match, table.unpack(correct and task.right or task.wrong))
      match:press("submit")
      expect(match:shows("Bravo"), correct)
      match:press("continue")
      expect(result(match).correct, correct)
    end
  end)

  test(answering .. ": another team steals it from a clean table", function()
    local match = asking({ answering = answering, steal = true }, task.cards)
    press(match, table.unpack(task.wrong))
    press(match, "submit", "steal-1", table.unpack(task.right))
    press(match, "submit", "continue")
    expect({ result(match).correct, result(match).stolen_by }, { false, 1 })
  end)

  test(answering .. ": on slates there is nothing to press", function()
    local match = asking({ answering = answering, everyone = true }, task.cards)
    assert(not match:enabled(task.right[1]))
    press(match, "reveal", "tick-1", "continue")
    expect(result(match).right, { 1 })
  end)

  test(answering .. ": when time is up it counts as it stands", function()
    for _, correct in ipairs { true, false } do
      local match = asking({ answering = answering, seconds = 5 }, task.cards)
      press(match, table.unpack(task.right, 1, correct and #task.right or 2))
      match:wait(5)
      match:press("continue")
      expect({ result(match).correct, result(match).late }, { correct, true })
    end
  end)

  test(answering .. ": undo takes back one press, and a reload none", function()
    local match = asking({ answering = answering }, task.cards)
    press(match, task.right[1], task.right[2], task.right[#task.right - 1])
    match:undo()
    match:reload()
    press(match, table.unpack(task.right, 3))
    press(match, "submit", "continue")
    assert(result(match).correct)
  end)
end

test("a wrongly sorted word says where it was put", function()
  local match = asking({ answering = "sort" }, NOUNS)
  press(match, table.unpack(TASKS.sort.wrong))
  match:press("submit")
  assert(match:shows("3 sur 4") and match:shows("et non « féminin »"))
end)

test("a card that cannot make the task is asked another way", function()
  assert(asking({ answering = "pairs" }, SENTENCE):enabled("answer"))
end)

test("a dictation can be heard slowly, and is typed", function()
  local match = asking({ answering = "dictation" }, NOUNS)
  assert(match:enabled("say") and match:enabled("say-slowly") and not match:shows("le chat"))
  match:type("le chat")
  press(match, "submit", "continue")
  assert(result(match).correct)
end)

test("every gap must be right", function()
  for second, correct in pairs { reste = true, restes = false } do
    local match = asking({ answering = "typed" }, GAPS)
    fill(match, "part", second)
    press(match, "submit", "continue")
    expect(result(match).correct, correct, second)
  end
end)

test("mixed: a word is chosen, then built, then typed, and a miss takes it down", function()
  local match = asking({ answering = "mixed" }, NOUNS)
  press(match, "le chat", "continue", "ask", "l", "e", "c", "h", "a", "t", "submit", "continue", "ask")
  assert(match:enabled("answer"))
  press(match, "pass", "continue", "ask")
  assert(match:enabled("piece-6"))
end)

test("a die gives a verb's person, and a wrong form is named", function()
  for typed, remark in pairs { allez = "personne", allions = "temps" } do
    local match = play { dice = { 4 }, board = { options = { answering = "typed" }, cards = { { verb = "aller" } } } }
    match:press("ask")
    match:wait(1)
    assert(match:shows("nous ___"))
    match:type(typed)
    match:press("submit")
    assert(match:shows(remark), remark)
  end
end)

test("a wrong choice of a verb's form is named too", function()
  local match = play { dice = { 4 }, board = { options = { answering = "choice" }, cards = { { verb = "aller" } } } }
  match:press("ask")
  for _, form in ipairs { "vais", "vas", "va", "allez", "vont" } do
    if match:enabled(form) then
      match:press(form)
    end
  end
  assert(match:shows("personne"))
end)

test("a test may give a list for an option", function()
  local match =
    play { options = { tenses = { "imparfait", "subjonctif" } }, board = { cards = { { verb = "aller" } } } }
  expect(match:board().options.tenses, "imparfait, subjonctif")
end)
