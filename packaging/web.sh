#!/usr/bin/env bash
# Builds the player for browsers in target/marelle-player, where a Marelle built from this checkout finds it.
# It needs Linux and micromamba, with which it installs its own Rust, Emscripten, Binaryen and esbuild in target/tools.
set -euo pipefail
cd "$(dirname "$0")/.."
tools=$PWD/target/tools/web
optimiser=$PWD/target/tools/binaryen
player=target/marelle-player

# The newest Rust for which conda-forge has this target's library. The source must keep building with it.
[ -x "$tools/bin/libdeflate-gzip" ] || micromamba create --quiet --yes --prefix "$tools" --channel conda-forge \
  emscripten=4.0.9 libdeflate rust=1.93.1 rust-std-wasm32-unknown-emscripten=1.93.1
[ -x "$tools/bin/esbuild" ] ||
  micromamba install --quiet --yes --freeze-installed --prefix "$tools" --channel conda-forge esbuild=0.28.0
# Emscripten holds its own Binaryen back, so a newer one has a folder to itself.
[ -x "$optimiser/bin/wasm-opt" ] || micromamba create --quiet --yes --prefix "$optimiser" --channel conda-forge binaryen=121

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
  CFLAGS_wasm32_unknown_emscripten="-fwasm-exceptions -sSUPPORT_LONGJMP=wasm" \
  cargo build --locked --ignore-rust-version --profile web --target wasm32-unknown-emscripten --target-dir target/web \
  --no-default-features --features web --bin marelle-player

built=target/web/wasm32-unknown-emscripten/web
mkdir -p "$player"
features=(simd exception-handling bulk-memory nontrapping-float-to-int sign-ext mutable-globals reference-types multivalue)
"$optimiser/bin/wasm-opt" -Oz "${features[@]/#/--enable-}" "$built/marelle_player.wasm" -o "$built/small.wasm"
"$tools/bin/libdeflate-gzip" -12 <"$built/small.wasm" >"$built/packed"
# Z85 is a sixteenth shorter than base 64. It takes whole fours of bytes, and without `<` it cannot end a script.
engine=$(head -c $((-$(wc -c <"$built/packed") & 3)) /dev/zero | cat - "$built/packed" | basenc --z85 --wrap 0 | tr '<' '~')
{
  cat "$built/marelle-player.js"
  printf '\nvar MARELLE_ENGINE = "%s";\n' "$engine"
} >"$player/engine-1.js"
# A page that is opened from a file cannot import modules, so they become one script. The browsers are those of
# docs/web.md, and the syntax is older still, so that a browser that cannot run the engine lives to say so.
"$tools/bin/esbuild" assets/page/player.js assets/page/player.css --bundle --minify --format=iife \
  --banner:js='"use strict";' --target=es2020,chrome95,firefox113,safari16.4 --log-level=warning --outdir="$player"
echo "The player is in $player."
