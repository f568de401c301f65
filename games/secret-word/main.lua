-- One pupil knows the word, and their team must find it against the clock. This file only wires the others together.
local rules = require("rules")
local words = require("words")

---@type Game
return {
  setup = rules.setup,
  moves = rules.moves,
  outcome = rules.outcome,
  standing = rules.standing,
  reloaded = rules.reloaded,
  bot = rules.bot,
  check = words.check,
  view = require("view"),
  device = require("device"),
  rules_page = require("rules_page"),
}
