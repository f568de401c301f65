#!/usr/bin/env bash
# Makes the pictures of the README and the docs again. It needs poppler and ImageMagick.
# class-list.png and pupil.png are photographs of the window, with a class of made-up names. homework.png is
# three of the pictures that tests/browser/goal.test.js leaves.
set -euo pipefail
cd "$(dirname "$0")/../.."
cargo build --quiet
MARELLE_HOME=$(mktemp -d)
export MARELLE_HOME

# The picture's name, the controls to press, then the arguments of `marelle shot`.
shoot() {
  local name=$1 presses=()
  for control in $2; do presses+=(--press "$control"); done
  shift 2
  target/debug/marelle shot --force --lang fr "$@" "${presses[@]}" -o "docs/pictures/$name.png"
}

turn="roll right"
shoot launcher ""
for list in docs/pictures/lists/*.txt; do
  board=$MARELLE_HOME/$(basename "$list" .txt)
  target/debug/marelle import "$list" -o "$board.toml" >/dev/null
  target/debug/marelle print "$board.toml" -o "$board.pdf"
  pdftoppm -png -singlefile -r 80 "$board.pdf" "$board"
done
cp "$MARELLE_HOME/vetements.png" docs/pictures/printed.png
montage "$MARELLE_HOME"/{vetements,ville,maison,plage,corps}.png -tile 3x -geometry 520x+2+2 -depth 8 docs/pictures/sceneries.png
# A throw that is undone clears the last answer off the board.
shoot goose "$turn $turn $turn $turn $turn $turn $turn roll host-undo" "$MARELLE_HOME/ville.toml" --players 4 --seed 3
shoot slates "roll reveal tick-1 tick-3" animaux --players 6 --set everyone=true
shoot memory "card-1 card-2 card-7" animaux --game memory
shoot race "start" animaux --game race
shoot yahtzee "roll chance score next roll hold-1 hold-2 roll" yahtzee --players 2
shoot chuck-a-luck "start square-5 plus roll" chuck-a-luck
shoot hangman "u o s z" animaux --game hangman
shoot basket "start" animaux --game basket
shoot crossword "next" animaux --game crossword
shoot quiz-grid "" animaux --game quiz-grid --players 4
shoot verb "roll" verbes-a2
shoot builder "roll" loisirs
shoot hidden-text "" journee --set start=letters
shoot simon "pad-1" simon
shoot room "devices" animaux --setup
shoot plan "lesson"
shoot new-board "new-board"
shoot workshop "edit card-3"
shoot phone-1 "" "$MARELLE_HOME/ville.toml" --window 390x780
shoot phone-2 "from-zone-9" animaux --game word-search --window 390x780
shoot phone-3 "next" animaux --game crossword --window 390x780
shoot phone-4 "u o s z" animaux --game hangman --window 390x780
montage docs/pictures/phone-?.png -tile 4x -geometry 300x+6+0 -depth 8 docs/pictures/upright.png
rm docs/pictures/phone-?.png

# The tutorial's game, as it stands before its fifth step.
mkdir "$MARELLE_HOME/pig"
blocks() { sed '/^## 5/,$d' docs/tutorial.md | sed -n "/^\`\`\`$1/,/^\`\`\`\$/p" | grep -v -e '^```' -e '^return game'; }
blocks toml >"$MARELLE_HOME/pig/game.toml"
{ blocks lua && echo 'return game'; } >"$MARELLE_HOME/pig/main.lua"
target/debug/marelle shot --force --lang en "$MARELLE_HOME/pig" --seed 4 --press roll --press host-inspect -o docs/pictures/inspector.png
