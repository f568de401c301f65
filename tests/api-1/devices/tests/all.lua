test("a team is right when more than half of those who answered are", function()
  local match = play()
  match:press("ask")
  local devices = { match:join(1), match:join(1), match:join(1), match:join(2), match:join(2) }
  for device, correct in pairs { true, false, [4] = true } do
    match:answer(devices[device], correct)
  end
  match:press("reveal")
  match:press("continue")
  local result = match:state().results[1]
  expect({ result.correct, result.right }, { false, { 2 } })
end)

test("each pupil is asked until the game stops it", function()
  local match = play()
  local first, second = match:join(1), match:join(2)
  match:press("each")
  match:answer(second, true)
  match:answer(first, false)
  match:press("stop")
  match:expect {
    results = { { correct = true, card = 2, seat = 2, device = 2 }, { correct = false, card = 2, seat = 1, device = 1 } },
    counts = { 2, 1 },
  }
  assert(not pcall(match.answer, match, first, true))
end)
