test("pairs and next go through integers, then strings, ascending", function()
  local mixed, keys = { b = 1, [10] = 1, a = 1, [-1] = 1, [2] = 1, B = 1 }, {}
  for key in pairs(mixed) do
    keys[#keys + 1] = key
  end
  for key in next, mixed do
    keys[#keys + 1], mixed[key] = key, nil
  end
  assert(table.concat(keys, " ") == "-1 2 10 B a b -1 2 10 B a b" and next(mixed) == nil)
end)

test("table.sort keeps ties in their order", function()
  local list = {}
  for index = 1, 500 do
    list[index] = { rank = index * 7 % 5, index = index }
  end
  table.sort(list, function(a, b)
    return a.rank < b.rank
  end)
  for index = 2, 500 do
    local a, b = list[index - 1], list[index]
    assert(a.rank < b.rank or (a.rank == b.rank and a.index < b.index))
  end
end)

test("text is right for accents", function()
  assert(text.upper("été") == "ÉTÉ" and text.lower("ŒUF") == "œuf" and text.len("e\u{301}té") == 3)
  assert(text.sub("élève", 1, 1) == "é" and text.sub("élève", -3) == "ève" and text.sub("élève", 4, 2) == "")
end)

test("text.format fills each language, and leaves a value's braces alone", function()
  assert(text.format("{a} {b}", { a = 6 / 2, b = "{a}" }) == "3 {a}")
  assert(text.format({ fr = "un {x}", en = "a {x}" }, { x = { fr = "dé", en = "die" } }).fr == "un dé")
end)

test("read-only tables read like any other", function()
  assert(#players == 1 and next(players) == 1 and table.unpack(players).initial == "1" and rawlen(players) == 1)
  assert(not pcall(rawset, players, 2, {}) and not pcall(table.insert, players, {}))
end)

test("coroutines work within a call", function()
  local count = coroutine.wrap(function()
    coroutine.yield(1)
    coroutine.yield(2)
  end)
  assert(count() + count() == 3)
end)
