local function started(options)
  local match = play { options = options }
  local devices = { match:join(1), match:join(2), match:join(2), match:join(2) }
  match:press("start")
  return match, devices
end

test("with no device, it says how to open the room", function()
  local match = play()
  assert(match:shows("Ouvrez la salle"))
  match:join(1)
  assert(match:shows("Appareils prêts : 1"))
end)

test("one pupil and three who do as well end level", function()
  local match, devices = started { minutes = 1 }
  for _, device in ipairs(devices) do
    match:answer(device, true)
    match:answer(device, false)
    match:answer(device, true)
  end
  match:wait(60)
  expect({ match:outcome().scores, match:outcome().winners }, { { 20, 20 }, { 1, 2 } })
  assert(not pcall(match.answer, match, devices[1], true))
end)

test("a device that never answers holds nobody down, and a late one can join", function()
  local match, devices = started()
  match:answer(devices[2], true)
  assert(match:shows("10 m"))
  match:answer(match:join(2), false)
  assert(match:shows("5 m"))
end)

test("every task can be answered", function()
  for _, answering in ipairs { "oral", "choice", "order", "sort", "pairs", "dictation", "mixed" } do
    local match, devices = started { answering = answering }
    for _ = 1, 30 do
      match:answer(devices[1], true)
    end
    expect(match:state().right[1], 30, answering)
  end
end)

test("with no answer, nobody wins", function()
  local match = started { minutes = 1 }
  match:wait(60)
  expect(match:outcome().winners, {})
end)
