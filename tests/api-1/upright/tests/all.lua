test("an upright game stacks its panel on a phone, and learns where a picture lies", function()
  assert(play({ window = "320x568" }):shows("upright 100, cat 100 100 100 100"))
  assert(play({ window = "960x1080" }):shows("wide"))
end)

test("a device leaves, and its id is not given again", function()
  local match = play {}
  match:leave(match:join(1))
  expect(match:join(1), 2)
  match:press("count")
  match:expect { present = 1 }
end)
