#!/usr/bin/env bash
# Makes a static site of the bundled boards: site.sh MARELLE FOLDER. The player must have been built.
set -euo pipefail
marelle=$1 site=$2
cd "$(dirname "$0")/.."
mkdir -p "$site"
cp assets/fonts/Andika-Bold.ttf "$site"

level_of() { sed -n 's/^level = "\(.*\)"$/\1/p' "$1"; }
{
  echo '<!doctype html><html lang="fr"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
  echo "<title>Marelle</title><style>$(cat packaging/site.css)</style><main><h1>Marelle</h1>"
  echo '<p>Des jeux pour apprendre le français. Choisissez un plateau.</p><ul>'
  for board in games/*/boards/*.toml; do
    name=$(basename "$board" .toml)
    "$marelle" web "$board" -o "$site/$name" >&2
    # They all share one player, which a browser then loads once.
    mv "$site/$name"/{engine-*.js,player.js,player.css} "$site"
    sed -i -E 's/(src|href)="(engine-|player\.)/\1="..\/\2/' "$site/$name/index.html"
    title=$(sed -n 's|^<title>\(.*\)</title>|\1|p' "$site/$name/index.html")
    "$marelle" shot "$board" --lang fr --window 480x270 -o "$site/$name/board.png" >&2
    echo "<li><a href=\"$name/index.html\"><img src=\"$name/board.png\" alt=\"\" loading=\"lazy\">$title<small>$(level_of "$board")</small></a></li>"
  done
  echo '</ul><p><a href="CREDITS.txt">Licences</a></p></main></html>'
} >"$site/index.html"
packaging/credits.sh >"$site/CREDITS.txt"
