-- A text whose words are hidden, which teams call one at a time. This file only wires the others together.
local rules = require("rules")

---@type Game
return {
  setup = rules.setup,
  moves = rules.moves,
  reloaded = rules.reloaded,
  outcome = rules.outcome,
  standing = rules.standing,
  bot = require("bot"),
  view = require("view"),
  rules_page = require("rules_page"),
  pages = require("pages"),
}
