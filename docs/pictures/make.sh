#!/usr/bin/env bash
# Makes the pictures of the README and the docs again. The last needs poppler's pdftoppm.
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
  target/debug/marelle shot --lang fr "$@" "${presses[@]}" -o "docs/pictures/$name.png"
}

turn="roll go reveal right"
shoot launcher ""
shoot goose "$turn $turn $turn $turn $turn roll" animaux --players 4 --seed 3
shoot memory "card-1 card-2 card-7" animaux --game memory
shoot race "start" animaux --game race
shoot yahtzee "roll chance score next roll hold-1 hold-2 roll" yahtzee --players 2
shoot chuck-a-luck "start square-5 plus roll" chuck-a-luck
shoot simon "pad-1" simon
shoot new-board "new-board"
shoot workshop "edit card-3"

target/debug/marelle print animaux --ink-saving -o "$MARELLE_HOME/board.pdf"
pdftoppm -png -singlefile -r 80 "$MARELLE_HOME/board.pdf" docs/pictures/printed
