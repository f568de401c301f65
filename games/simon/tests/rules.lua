local function press(match, pads)
  for pad in pads:gmatch("%d") do
    match:press("pad-" .. pad)
  end
end

---The lit pad, or a dot, every tenth of a second.
local function watch(match, tenths)
  local seen = ""
  for _ = 1, tenths do
    seen = seen .. (match:state().lit or ".")
    match:wait(0.1)
  end
  return seen
end

test("any pad starts it, and the first step plays 3 seconds later", function()
  local match = play { dice = { 2 } }
  match:wait(10)
  match:key("4")
  match:wait(2.9)
  assert(watch(match, 7) == ".22222." and match:enabled("pad-1"))
end)

test("each round replays all and one more, 600 ms a step, with a gap between repeats", function()
  local match = play { dice = { 2, 2, 3 } }
  for _, pads in ipairs { "1", "2" } do
    press(match, pads)
    match:settle()
  end
  press(match, "22")
  match:wait(1.2)
  assert(match:state().score == 2 and watch(match, 18) == "22222.22222.33333.")
end)

test("presses during playback are ignored", function()
  local match = play { dice = { 2 } }
  press(match, "1")
  match:wait(3.2)
  match:key("1")
  match:settle()
  assert(match:outcome() == nil and match:shows("répétez"))
end)

test("each pad has its own tone, and its key works on a French keyboard too", function()
  local tones = {}
  for pad, key in ipairs { "&", "é", '"', "'" } do
    local match = play {}
    match:key(key)
    local tone = match:sounds()[1]
    assert(match:state().lit == pad and tone:find("Hz") and not tones[tone])
    tones[tone] = true
  end
end)

test("a mistake shows the score, a new sequence starts by itself, and the best is kept", function()
  local match = play { dice = { 1, 3, 4 }, lang = "en", speed = "none" }
  for _, pads in ipairs { "1", "1", "12" } do
    press(match, pads)
    match:settle()
  end
  match:wait(2.9)
  assert(match:outcome().scores[1] == 1 and match:shows("Score: 1. Best: 1."))
  match:wait(0.1)
  assert(match:outcome() == nil and watch(match, 8) == "......44")
  match:settle()
  press(match, "1")
  assert(match:shows("Score: 0. Best: 1."))
end)

test("a double tap counts once, unless the pad does come twice", function()
  local match = play { dice = { 4, 4, 3 } }
  for _, taps in ipairs { "1", "4", "44", "4443" } do
    match:wait(1)
    for pad in taps:gmatch("%d") do
      match:tap("pad-" .. pad)
    end
    match:settle()
  end
  assert(match:outcome() == nil and match:state().score == 3)
end)
