#!/usr/bin/env bash
# Builds the player for browsers in target/marelle-player, where a Marelle built from this checkout finds it.
# It needs Linux and micromamba, with which it installs its own Rust, Emscripten, Binaryen and packers in target/tools.
set -euo pipefail
cd "$(dirname "$0")/.."
tools=$PWD/target/tools/web
packers=$PWD/target/tools/page
fonts=$PWD/target/web/fonts
player=target/marelle-player

# The newest Rust for which conda-forge has this target's library. The source must keep building with it.
[ -x "$tools/bin/emcc" ] || micromamba create --quiet --yes --prefix "$tools" --channel conda-forge \
  emscripten=4.0.9 rust=1.93.1 rust-std-wasm32-unknown-emscripten=1.93.1
# Emscripten holds its own Binaryen back, so a newer one is among the other tools.
[ -x "$packers/bin/wasm-opt" ] || micromamba create --quiet --yes --prefix "$packers" --channel conda-forge \
  binaryen=121 esbuild=0.28.0 fonttools nodejs xz
[ -d "$packers/node_modules/xz-decompress" ] ||
  PATH=$packers/bin:$PATH npm install --silent --no-audit --no-fund --prefix "$packers" xz-decompress@0.2.3

# Latin letters and their accents, the sounds of French, raised endings, punctuation and a few signs.
letters=20-7E,A0-17F,218-21B,251,254,259,25B,261,265,272,281,283,292,2B3,2BC,2C8,2D0,2E2,300-303,308,327,1D49
letters+=,2000-206F,20AC,2122,2190-2193,2212,2260,2264,2265,FFFD
mkdir -p "$fonts"
for style in Regular Bold; do
  cut=$fonts/cut-$style
  "$packers/bin/pyftsubset" "assets/fonts/Andika-$style.ttf" --unicodes="$letters" --output-file="$cut.ttf" \
    --no-hinting --notdef-outline --name-IDs=0,1,2,6,14 --drop-tables+=Silt
  # The licence keeps the font's own name for the whole font.
  "$packers/bin/ttx" -q -t name -o - "$cut.ttf" | sed 's/Andika/MarellePage/' >"$cut.ttx"
  "$packers/bin/ttx" -q --no-recalc-timestamp -m "$cut.ttf" -o "$cut-named.ttf" "$cut.ttx"
  # A font that is written again would make the engine be built again.
  cmp --silent "$cut-named.ttf" "$fonts/$style.ttf" || cp "$cut-named.ttf" "$fonts/$style.ttf"
done

link=(
  -O1 # This Emscripten's Binaryen is too old for more.
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sMODULARIZE -sEXPORT_NAME=loadEngine -sENVIRONMENT=web
  "-sEXPORTED_FUNCTIONS=_main,_marelle_request_buffer,_marelle_handle_request" "-sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString"
  "--js-library=$PWD/packaging/web-imports.js"
)
flags=-Ctarget-feature=+simd128
for flag in "${link[@]}"; do flags+=$'\x1f'"-Clink-arg=$flag"; done

# Lua's errors are long jumps, which must be of the same kind as Rust's unwinding.
micromamba run --prefix "$tools" env -u CFLAGS -u LDFLAGS -u CPPFLAGS CARGO_ENCODED_RUSTFLAGS="$flags" CARGO_HOME="${CARGO_HOME:-$HOME/.cargo}" \
  MARELLE_CUT_FONTS="$fonts" CFLAGS_wasm32_unknown_emscripten="-fwasm-exceptions -sSUPPORT_LONGJMP=wasm" \
  cargo build --locked --ignore-rust-version --profile web --target wasm32-unknown-emscripten --target-dir target/web \
  --no-default-features --features web --bin marelle-player

built=target/web/wasm32-unknown-emscripten/web
mkdir -p "$player"
features=(simd exception-handling bulk-memory nontrapping-float-to-int sign-ext mutable-globals reference-types multivalue)
"$packers/bin/wasm-opt" -Oz "${features[@]/#/--enable-}" "$built/marelle_player.wasm" -o "$built/small.wasm"
engine=$("$packers/bin/xz" --check=crc32 --lzma2=preset=9e,dict=8MiB,lc=4,pb=0 <"$built/small.wasm" | base64 --wrap 0)
rm -f "$player"/engine-*.js
{
  "$packers/bin/esbuild" --minify --log-level=warning --target=es2020 <"$built/marelle-player.js"
  printf '\nvar MARELLE_ENGINE = "%s";\n' "$engine"
} >"$player/engine-2.js"
# A page that is opened from a file cannot import modules, so they become one script. The browsers are those of
# docs/web.md, and the syntax is older still, so that a browser that cannot run the engine lives to say so.
NODE_PATH=$packers/node_modules "$packers/bin/esbuild" assets/page/player.js assets/page/player.css --bundle --minify --format=iife \
  --alias:stream/web=./packaging/web-streams.js \
  --banner:js='"use strict";' --target=es2020,chrome95,firefox113,safari16.4 --log-level=warning --outdir="$player"
echo "The player is in $player."
