local class = require("tests.support.class")
local start, throws, expect = class.start, class.throws, class.expect

local Track = require("track")
local find_problems = require("check")

local function board_of(options)
  options.dice, options.finish = options.dice or 2, options.finish or "reach"
  return { options = options, squares = {}, cards = {} }
end

local function summary(preset, length)
  local parts = {}
  for at, square in pairs(Track.of(board_of { preset = preset, length = length }).special) do
    parts[#parts + 1] = at .. ":" .. square.effect:sub(1, 1) .. (square.to or square.turns or "")
  end
  return table.concat(parts, " ")
end

test("each preset has its squares", function()
  assert(summary("simple", 63) == "")
  assert(summary("classroom", 63) == "6:j12 9:g 19:w1 27:g 31:w1 42:j30 45:g 52:a 58:j50")
  assert(summary("french", 63) == "6:j12 9:g 18:g 19:w2 27:g 31:h 36:g 42:j30 45:g 52:h 54:g 58:j0")
  local dutch = "5:g 6:j12 9:g 14:g 18:g 19:w1 23:g 27:g 31:h 32:g 36:g 41:g 42:j30 45:g 50:g 52:h 54:g 58:j0 59:g"
  assert(summary("dutch", 63) == dutch)
end)

test("french and dutch keep their numbers, and drop what no longer fits", function()
  assert(summary("french", 11) == "9:g" and summary("french", 18) == "6:j12 9:g")
  assert(summary("french", 120) == summary("french", 63))
  local match = start { options = { preset = "french", length = 40 }, dice = { 6, 3, 5, 4 } }
  throws(match, "- -")
  expect(match, "26 35")
end)

test("openings: from the start, at any time, in either order, with exactly two dice", function()
  local squares = { { at = 28, effect = "jump", to = 0 } }
  local match = start { players = 1, options = { preset = "french" }, squares = squares, dice = { 3, 6, 1, 1, 4, 5 } }
  throws(match, "-")
  expect(match, "26")
  throws(match, "- -")
  expect(match, "53")
  match = start { options = { preset = "french", dice = 3 }, dice = { 6, 3, 1 } }
  throws(match, "-")
  expect(match, "10 0")
end)

test("an option overrides its preset", function()
  local match = start { options = { preset = "dutch", meeting = "share", dice = 1 }, dice = { 3, 3 } }
  throws(match, "- -")
  expect(match, "3 3")
end)

test("classroom can be won at every length, never holds, and its squares never let a first throw win", function()
  for length = 10, 120 do
    assert(not summary("classroom", length):find("h") and summary("classroom", length) ~= "")
    for count = 1, 3 do
      for _, finish in ipairs { "reach", "bounce" } do
        local source = board_of { preset = "classroom", length = length, dice = count, finish = finish }
        for _, finding in ipairs(find_problems(source)) do
          assert(finding.warning and length <= 6 * count, length .. " " .. count .. " " .. finding.message.en)
        end
      end
    end
  end
end)
