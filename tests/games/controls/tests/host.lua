test("a move that fails changes nothing: state, dice, timers or sounds", function()
  local match, twin = play {}, play {}
  local ok, message = pcall(match.press, match, "fail")
  assert(not ok and message:find("main.lua:21. on purpose", 1, true), message)
  match:wait(2)
  match:press("roll")
  twin:press("roll")
  assert(table.concat(match:sounds()) == "440 Hz")
  assert(match:state().log == "" and match:state().die == twin:state().die and not match:shows("on purpose"))
end)

test("a failing timer pauses the match until an undo", function()
  local match = play {}
  match:press("doom")
  assert(not pcall(match.wait, match, 5))
  match:wait(5)
  assert(match:state().log == "" and match:shows("on purpose") and not match:enabled("roll"))
  match:undo()
  assert(match:enabled("roll") and not match:shows("on purpose"))
end)

test("timers fire in order, show their progress, and survive a reload", function()
  local match = play {}
  match:press("timers")
  match:wait(0.5)
  match:reload()
  assert(match:state().log == "first;second;" and match:shows("0.25"))
  match:settle()
  assert(match:state().log == "first;second;slow;" and match:shows("still"))
end)

test("a field fires on Enter and on being left, and keeps keys from the game", function()
  local match = play {}
  match:press("name")
  match:key("a")
  match:key("b")
  match:key("enter")
  match:type("Zoé")
  match:press("patch")
  match:key("a")
  assert(match:state().log == "ab;Zoé;patch;a;", match:state().log)
end)

test("an area knows the pointer and the focus, through a transform", function()
  local match = play {}
  match:point(195, 395)
  assert(match:shows("hovered"))
  match:point(205, 395)
  assert(not match:shows("hovered"))
  for _ = 1, 6 do
    match:key("tab")
  end
  assert(match:shows("hovered"))
  match:key("shift-tab")
  match:key("space")
  assert(match:outcome().message == "Fini")
end)

test("update sees held keys, and the pointer on a centred stage", function()
  local match = play { window = "1024x768" }
  match:hold("left")
  match:point(40, 480)
  match:wait(0.5)
  match:release("left")
  match:wait(1)
  local state = match:state()
  assert(math.abs(state.held - 0.5) < 1e-9 and state.x == 40 and state.y == 360 and state.log == "left;")
end)

test("kept carries over a restart, which may come by itself", function()
  local match = play {}
  match:press("finish")
  match:press("restart")
  match:press("finish")
  match:wait(2.9)
  assert(match:state().kept.matches == 2)
  match:wait(0.1)
  assert(match:state().kept.matches == 3 and match:outcome() == nil)
end)

test("the speed setting stretches animations, and no other timer", function()
  for speed, log in pairs { none = "landed;first;second;", normal = "first;second;landed;", slow = "first;second;" } do
    local match = play { speed = speed }
    match:press("roll")
    match:press("timers")
    match:wait(1.5)
    assert(match:state().log == log, speed)
  end
end)

test("a clicker reaches every control: Page Up moves on, Page Down presses", function()
  local match = play {}
  for _, key in ipairs { "pageup", "pagedown", "pagedown" } do
    match:key(key)
  end
  assert(match:state().die and match:state().log == "patch;")
end)
