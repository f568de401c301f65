test("a device has its own screen, and its press says whose it is", function()
  local match = play {}
  match:join(1)
  local phone = match:device(match:join(2))
  assert(phone:shows("No 2") and not phone:shows("No 1"))
  phone:press("go")
  match:expect { press = { device = 2, seat = 2, arg = 7 }, team = { 2 } }
end)
