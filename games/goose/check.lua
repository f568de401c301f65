-- What the manifest cannot say about a board: squares that do not fit, and boards that cannot be won.
local Track = require("track")
local effects = require("effects")

local OWN_EFFECTS = { goose = true, jump = true, wait = true, hold = true, again = true, none = true }

---@type table<string, Translations>
local MESSAGES = {
  outside = {
    fr = "La case {at} ne peut pas avoir d’effet. Choisissez une case de 1 à {highest}, ou allongez le plateau avec « length ».",
    en = "Square {at} cannot have an effect. Choose a square from 1 to {highest}, or lengthen the board with `length`.",
  },
  stray_place = {
    fr = "La case {at} n’existe pas. Choisissez une case de 0 à {last}.",
    en = "There is no square {at}. Choose one from 0 to {last}.",
  },
  no_to = {
    fr = "Le saut de la case {at} ne mène nulle part. Ajoutez sa case d’arrivée, comme to = {example}",
    en = "The jump on square {at} leads nowhere. Add the square that it goes to, like to = {example}",
  },
  bad_to = {
    fr = "Le saut de la case {at} ne peut pas mener à la case {to}. Choisissez une autre case, de 0 à {last}.",
    en = "The jump on square {at} cannot lead to square {to}. Choose another square, from 0 to {last}.",
  },
  unknown = {
    fr = "Ni le jeu ni le script n’ont d’effet « {effect} ». Choisissez parmi : {known}.",
    en = "Neither the game nor the script has an effect `{effect}`. Choose from: {known}.",
  },
  no_land = {
    fr = "Dans le script, l’effet « {effect} » n’a pas de fonction « land ». Ajoutez land = function(turn) … end",
    en = "In the script, the effect `{effect}` has no `land`. Add land = function(turn) … end",
  },
  own = {
    fr = "Le jeu a déjà un effet « {effect} ». Donnez un autre nom à celui du script.",
    en = "The game already has an effect `{effect}`. Give the script's another name.",
  },
  unused = {
    fr = '« {key} » ne sert qu’avec effect = "{effect}". Supprimez cette ligne, ou changez l’effet.',
    en = '`{key}` only goes with effect = "{effect}". Remove this line, or change the effect.',
  },
  trap = {
    fr = "Ce plateau ne peut pas toujours être gagné : depuis la case {at}, aucun lancer ne mène jamais à la case {last}. Enlevez un saut qui barre la route, ou changez le nombre de dés.",
    en = "This board cannot always be won: from square {at}, no throws ever reach square {last}. Remove a jump that bars the way, or change the number of dice.",
  },
  first_throw = {
    fr = "Le premier lancer peut gagner la partie. Allongez le plateau, ou déplacez une oie ou un saut.",
    en = "A first throw can win the match. Lengthen the board, or move a goose or a jump.",
  },
  off_the_board = {
    fr = "La case {at} est hors du plateau : cette carte ira ailleurs. Choisissez une case de 1 à {last}.",
    en = "Square {at} is outside the board, so this card will go elsewhere. Choose a square from 1 to {last}.",
  },
  no_stop = {
    fr = "Aucun pion ne peut s’arrêter sur la case {at} : cette carte ira ailleurs. Choisissez une autre case.",
    en = "No pawn can stop on square {at}, so this card will go elsewhere. Choose another square.",
  },
  two_cards = {
    fr = "Deux cartes sont épinglées sur la case {at}. Donnez une autre case à l’une d’elles.",
    en = "Two cards are pinned to square {at}. Give one of them another square.",
  },
}

---@alias Note fun(kind: string, values: table, place: table)

---@param source Board
---@param note Note
local function check_effects(source, note)
  local known = {}
  for name, effect in pairs(effects) do
    if OWN_EFFECTS[name] then
      note("own", { effect = name }, {})
    elseif type(effect) ~= "table" or type(effect.land) ~= "function" then
      note("no_land", { effect = name }, {})
    end
    table.insert(known, name)
  end
  for name in pairs(OWN_EFFECTS) do
    table.insert(known, name)
  end
  for index, square in ipairs(source.squares) do
    if square.effect and not OWN_EFFECTS[square.effect] and not effects[square.effect] then
      local values = { effect = square.effect, known = table.concat(known, ", ") }
      note("unknown", values, { list = "squares", index = index, key = "effect" })
    end
  end
end

---@param source Board
---@param track Track
---@param note Note
local function check_squares(source, track, note)
  for index, square in ipairs(source.squares) do
    local function on(key, warning)
      return { list = "squares", index = index, key = key, warning = warning }
    end
    local at = square.at
    if not square.effect then
      -- A place past the end is not wrong: the path still heads for it.
      if at < 0 then
        note("stray_place", { at = at }, on("at"))
      end
    elseif at < 1 or at >= track.last then
      note("outside", { at = at, highest = track.last - 1 }, on("at"))
    elseif square.effect == "jump" and not square.to then
      note("no_to", { at = at, example = math.min(at + 6, track.last) }, on("effect"))
    elseif not track:fits(square) then
      note("bad_to", { at = at, to = square.to }, on("to"))
    end
    for key, effect in pairs { to = "jump", turns = "wait" } do
      if square[key] and square.effect ~= effect then
        note("unused", { key = key, effect = effect }, on(key, true))
      end
    end
  end
end

---Finds the furthest square where a pawn can stop and from which no throws reach the last.
---@param track Track
---@param stops table<integer, table<integer, Leg[]>>
---@return integer?
local function find_trap(track, stops)
  local can_win = { [track.last] = true }
  local grew = true
  while grew do
    grew = false
    for at = track.last, 0, -1 do
      if stops[at] and not can_win[at] then
        for to in pairs(stops[at]) do
          if can_win[to] then
            can_win[at] = true
            grew = true
          end
        end
      end
    end
  end
  for at = track.last, 0, -1 do
    if stops[at] and not can_win[at] then
      return at
    end
  end
end

---Blames the teacher's entry for a square that these movements pass through, or else an option.
---@param source Board
---@param movements table<integer, Leg[]>
---@param option string
---@return table
local function culprit(source, movements, option)
  for _, legs in pairs(movements) do
    for _, leg in ipairs(legs) do
      for index, square in ipairs(source.squares) do
        if leg.by ~= "throw" and square.effect and square.at == leg.from then
          return { list = "squares", index = index, key = "at" }
        end
      end
    end
  end
  return { key = option }
end

---@param source Board
---@param track Track
---@param stops table<integer, table>
---@param note Note
local function check_cards(source, track, stops, note)
  local taken = {}
  for index, card in ipairs(source.cards) do
    local at = card.square
    if at and not card.removed then
      local place = { list = "cards", index = index, key = "square", warning = not taken[at] }
      if taken[at] then
        note("two_cards", { at = at }, place)
      elseif at < 1 or at > track.last then
        note("off_the_board", { at = at }, place)
      elseif not stops[at] then
        note("no_stop", { at = at }, place)
      end
      taken[at] = true
    end
  end
end

---@param source Board
---@return Finding[]
return function(source)
  local track = Track.of(source)
  local findings = {}
  local function note(kind, values, place)
    values.last = track.last
    place.message = text.format(MESSAGES[kind], values)
    table.insert(findings, place)
  end
  local stops = track:stops()
  local trap = find_trap(track, stops)
  local first_win = stops[0][track.last]
  check_effects(source, note)
  check_squares(source, track, note)
  if trap then
    note("trap", { at = trap }, culprit(source, stops[trap], "dice"))
  end
  if first_win then
    local place = culprit(source, { first_win }, "length")
    place.warning = true
    note("first_throw", {}, place)
  end
  check_cards(source, track, stops, note)
  return findings
end
