-- Each pupil answers their own words on a device, and their team's balloon rises. This file only wires the others together.
local rules = require("rules")

---@type Game
return {
  setup = rules.setup,
  moves = rules.moves,
  outcome = rules.outcome,
  standing = rules.standing,
  bot = rules.bot,
  view = require("view"),
  rules_page = require("rules_page"),
}
