-- The special squares of each preset, as they stand on a board of 63.

---@class Square
---@field at integer
---@field effect? "goose"|"jump"|"wait"|"hold"|"again"|"none"
---@field to? integer
---@field turns? integer
---@field label? Text
---@field picture? string
---@field landmark? string
---@field x? number across the teacher's picture, from 0 to 1, like `y`
---@field y? number

---@class Opening
---@field high integer
---@field low integer
---@field to integer

---@class Preset
---@field squares Square[]
---@field openings Opening[]
---@field spread? boolean its squares stretch to the board's length, the first ones first

local LANDMARKS = {
  bridge = { label = { fr = "Le pont", en = "The bridge" }, picture = "landmarks/bridge.svg" },
  inn = { label = { fr = "L’auberge", en = "The inn" }, picture = "landmarks/inn.svg" },
  well = { label = { fr = "Le puits", en = "The well" }, picture = "landmarks/well.svg" },
  maze = { label = { fr = "Le labyrinthe", en = "The maze" }, picture = "landmarks/maze.svg" },
  prison = { label = { fr = "La prison", en = "The prison" }, picture = "⛓️" },
  death = { label = { fr = "La tête de mort", en = "The skull" }, picture = "💀" },
  storm = { label = { fr = "La tempête", en = "The storm" }, picture = "🌪️" },
}

---@param name string
---@param square Square
---@return Square
local function landmark(name, square)
  square.landmark = name
  square.label = LANDMARKS[name].label
  square.picture = LANDMARKS[name].picture
  return square
end

---@param geese integer[]
---@param turns_at_the_inn integer
---@return Preset
local function traditional(geese, turns_at_the_inn)
  local squares = {
    landmark("bridge", { at = 6, effect = "jump", to = 12 }),
    landmark("inn", { at = 19, effect = "wait", turns = turns_at_the_inn }),
    landmark("well", { at = 31, effect = "hold" }),
    landmark("maze", { at = 42, effect = "jump", to = 30 }),
    landmark("prison", { at = 52, effect = "hold" }),
    landmark("death", { at = 58, effect = "jump", to = 0 }),
  }
  for _, at in ipairs(geese) do
    table.insert(squares, { at = at, effect = "goose" })
  end
  -- Without these openings, a first 9 would ride the geese to the end.
  return { squares = squares, openings = { { high = 6, low = 3, to = 26 }, { high = 5, low = 4, to = 53 } } }
end

---@type table<string, Preset>
return {
  simple = { squares = {}, openings = {} },
  french = traditional({ 9, 18, 27, 36, 45, 54 }, 2),
  dutch = traditional({ 5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59 }, 1),
  classroom = {
    spread = true,
    openings = {},
    squares = {
      { at = 27, effect = "goose" },
      landmark("maze", { at = 42, effect = "jump", to = 30 }),
      landmark("bridge", { at = 6, effect = "jump", to = 12 }),
      landmark("inn", { at = 19, effect = "wait", turns = 1 }),
      { at = 52, effect = "again" },
      { at = 45, effect = "goose" },
      { at = 9, effect = "goose" },
      landmark("well", { at = 31, effect = "wait", turns = 1 }),
      landmark("storm", { at = 58, effect = "jump", to = 50 }),
    },
  },
}
