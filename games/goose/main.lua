-- The Game of the Goose. This file only wires the others together.
local rules = require("rules")

---@type Game
return {
  setup = rules.setup,
  moves = rules.moves,
  outcome = rules.outcome,
  standing = rules.standing,
  bot = rules.bot,
  view = require("view"),
  check = require("check"),
  rules_page = require("rules_page"),
  pages = require("pages"),
}
