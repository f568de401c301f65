-- The sceneries. Each has two pictures in `sceneries`: its centrepiece, NAME.svg, and a tile, NAME-ground.svg.

---@class Landmark
---@field picture string
---@field label Text

---@class Scenery
---@field name string
---@field ground string a colour
---@field tint string a little of this colours every other square
---@field path string
---@field topics string[] of `board.topics`, which call for this scenery
---@field landmarks table<string, Landmark> by the landmark that each replaces

---@type Scenery[]
return {
  {
    name = "town",
    ground = "#4F6580",
    tint = "#5AA9E6",
    path = "loop",
    topics = { "town", "transport", "jobs", "technology" },
    landmarks = {
      bridge = { picture = "🚇", label = { fr = "Le métro", en = "The underground" } },
      inn = { picture = "🚦", label = { fr = "Le feu rouge", en = "The red light" } },
      maze = { picture = "🚧", label = { fr = "Les travaux", en = "The roadworks" } },
    },
  },
  {
    name = "home",
    ground = "#A5602F",
    tint = "#FFB35C",
    path = "snake",
    topics = { "home", "routine", "things", "prepositions" },
    landmarks = {
      bridge = { picture = "🪜", label = { fr = "L’échelle", en = "The ladder" } },
      inn = { picture = "💤", label = { fr = "La sieste", en = "The nap" } },
      maze = { picture = "🔑", label = { fr = "La clé oubliée", en = "The forgotten key" } },
    },
  },
  {
    name = "school",
    ground = "#2C5E4F",
    tint = "#FFD23F",
    path = "snake",
    topics = { "school", "numbers", "colours", "calendar" },
    landmarks = {
      bridge = { picture = "⭐", label = { fr = "La bonne note", en = "The good mark" } },
      inn = { picture = "🔔", label = { fr = "La récré", en = "Break time" } },
      maze = { picture = "📓", label = { fr = "Le cahier oublié", en = "The forgotten book" } },
    },
  },
  {
    name = "market",
    ground = "#B8432F",
    tint = "#FF9E7A",
    path = "loop",
    topics = { "food", "table" },
    landmarks = {
      bridge = { picture = "🛒", label = { fr = "Le chariot", en = "The trolley" } },
      inn = { picture = "⏳", label = { fr = "La file d’attente", en = "The queue" } },
      maze = { picture = "👛", label = { fr = "Le porte-monnaie oublié", en = "The forgotten purse" } },
    },
  },
  {
    name = "sea",
    ground = "#1673AE",
    tint = "#FFD98A",
    path = "trail",
    topics = { "sea" },
    landmarks = {
      bridge = { picture = "⛵", label = { fr = "Le bon vent", en = "The fair wind" } },
      inn = { picture = "⚓", label = { fr = "Le port", en = "The harbour" } },
      maze = { picture = "🦈", label = { fr = "Le requin", en = "The shark" } },
    },
  },
  {
    name = "countryside",
    ground = "#4C8F3A",
    tint = "#B9DC5A",
    path = "trail",
    topics = { "animals", "nature" },
    landmarks = {},
  },
  {
    name = "travel",
    ground = "#127C80",
    tint = "#4FD1C5",
    path = "trail",
    topics = { "travel", "countries" },
    landmarks = {
      bridge = { picture = "✈️", label = { fr = "Le vol direct", en = "The direct flight" } },
      inn = { picture = "🛂", label = { fr = "La douane", en = "Customs" } },
      maze = { picture = "🧳", label = { fr = "La valise perdue", en = "The lost suitcase" } },
    },
  },
  {
    name = "winter",
    ground = "#2A4478",
    tint = "#8FC8FF",
    path = "snake",
    topics = { "winter" },
    landmarks = {
      bridge = { picture = "🛷", label = { fr = "La luge", en = "The sledge" } },
      inn = { picture = "🔥", label = { fr = "Le coin du feu", en = "The fireside" } },
      maze = { picture = "🧊", label = { fr = "Le verglas", en = "The black ice" } },
    },
  },
  {
    name = "fashion",
    ground = "#96407F",
    tint = "#F58BD0",
    path = "snake",
    topics = { "clothes" },
    landmarks = {
      bridge = { picture = "🏷️", label = { fr = "Les soldes", en = "The sales" } },
      inn = { picture = "🪞", label = { fr = "L’essayage", en = "The fitting room" } },
      maze = { picture = "🧵", label = { fr = "L’accroc", en = "The tear" } },
    },
  },
  {
    name = "sport",
    ground = "#237A4B",
    tint = "#8FE08A",
    path = "loop",
    topics = { "sport", "hobbies", "verbs" },
    landmarks = {
      bridge = { picture = "🏅", label = { fr = "Le record", en = "The record" } },
      inn = { picture = "⏱️", label = { fr = "La mi-temps", en = "Half-time" } },
      maze = { picture = "🚩", label = { fr = "Le hors-jeu", en = "Offside" } },
    },
  },
  {
    name = "health",
    ground = "#2B8794",
    tint = "#6FDCCB",
    path = "loop",
    topics = { "body", "health" },
    landmarks = {
      bridge = { picture = "🚑", label = { fr = "L’ambulance", en = "The ambulance" } },
      inn = { picture = "⏳", label = { fr = "La salle d’attente", en = "The waiting room" } },
      maze = { picture = "🦠", label = { fr = "Le microbe", en = "The germ" } },
    },
  },
  {
    name = "party",
    ground = "#5E429E",
    tint = "#C3A2FF",
    path = "trail",
    topics = { "family", "people", "feelings", "festivals" },
    landmarks = {
      bridge = { picture = "🎈", label = { fr = "Le ballon", en = "The balloon" } },
      inn = { picture = "📸", label = { fr = "La photo de groupe", en = "The group photo" } },
      maze = { picture = "🎁", label = { fr = "Le cadeau oublié", en = "The forgotten present" } },
    },
  },
  {
    name = "sky",
    ground = "#3A86CC",
    tint = "#8FD0FF",
    path = "trail",
    topics = { "weather" },
    landmarks = {
      bridge = { picture = "🪁", label = { fr = "Le cerf-volant", en = "The kite" } },
      inn = { picture = "☂️", label = { fr = "L’averse", en = "The shower" } },
      maze = { picture = "🌀", label = { fr = "Le tourbillon", en = "The whirlwind" } },
    },
  },
}
