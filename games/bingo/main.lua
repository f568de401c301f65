-- Bingo: a printed sheet for each pupil, and the cards called on screen. This file only wires the others together.
local rules = require("rules")

---@type Game
return {
  setup = rules.setup,
  moves = rules.moves,
  outcome = rules.outcome,
  bot = rules.bot,
  check = require("sheets").check,
  view = require("view"),
  rules_page = require("rules_page"),
  pages = require("pages"),
}
