#!/usr/bin/env bash
# Prints the licences that must travel with the program.
set -euo pipefail
cd "$(dirname "$0")/.."
sed -n '/^## Licence and credits/,$p' README.md
tail -n +1 LICENSE assets/fonts/OFL.txt assets/{dictionary,emoji-names,rude-words}/LICENSE.txt assets/verbs/{,grammalecte/}LICENSE.txt
printf '\n==> Libraries, with their licences and sources <==\n'
cargo tree --locked --target all --edges normal --prefix none --format '{p}: {l}, {r}' | grep -v -e '(\*)' -e '^marelle ' | sort -u
