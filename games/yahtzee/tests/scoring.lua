local scoring = require("scoring")

test("over all 7,776 throws, each category scores as often as it should", function()
  local scored, sums = {}, {}
  for throw = 0, 7775 do
    local faces = {}
    for die = 1, 5 do
      faces[die] = math.floor(throw / 6 ^ (die - 1)) % 6 + 1
    end
    for category, points in pairs(scoring.points(faces)) do
      scored[category] = (scored[category] or 0) + (points > 0 and 1 or 0)
      sums[category] = (sums[category] or 0) + points
    end
  end
  local expected = {
    ["three-kind"] = 1656,
    ["four-kind"] = 156,
    ["full-house"] = 300,
    ["small-straight"] = 1200,
    ["large-straight"] = 240,
    yahtzee = 6,
    chance = 7776,
  }
  for category, count in pairs(expected) do
    assert(scored[category] == count, category)
  end
  assert(sums["full-house"] == 300 * 25 and sums["small-straight"] == 1200 * 30 and sums["large-straight"] == 240 * 40)
  assert(sums.yahtzee == 6 * 50 and sums.chance == 7776 * 17.5 and sums["three-kind"] == 1656 * 17.5)
  for face, category in ipairs(scoring.UPPER) do
    assert(sums[category] == face * 5 * 7776 / 6, category)
  end
end)

test("the bonus comes at 63, not at 62", function()
  assert(scoring.totals({ boxes = { sixes = 30, fives = 20, fours = 12 }, jokers = 0 }).total == 62)
  assert(scoring.totals({ boxes = { sixes = 30, fives = 20, fours = 12, ones = 1 }, jokers = 0 }).total == 98)
end)
