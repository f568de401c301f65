#!/usr/bin/env bash
# Builds target/marelle_VERSION_ARCHITECTURE.deb, for this system's C library or a later one.
# packaging/web.sh must have built the player.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --locked --release
version=$(target/release/marelle --version | cut -d ' ' -f 2)
architecture=$(dpkg --print-architecture)
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
umask 022
chmod 755 "$root"

install -D target/release/marelle "$root/usr/bin/marelle"
install -D -m 644 packaging/marelle.desktop "$root/usr/share/applications/marelle.desktop"
install -D -m 644 packaging/marelle-mime.xml "$root/usr/share/mime/packages/marelle.xml"
install -D -m 644 assets/icon.svg "$root/usr/share/icons/hicolor/scalable/apps/marelle.svg"
install -D -m 644 -t "$root/usr/share/marelle/marelle-player" target/marelle-player/*
mkdir -p "$root/usr/share/doc/marelle" "$root/DEBIAN"
cp -r README.md docs "$root/usr/share/doc/marelle"
packaging/credits.sh >"$root/usr/share/doc/marelle/copyright"

# The window's libraries are opened at run time, so no tool can list them.
cat >"$root/DEBIAN/control" <<CONTROL
Package: marelle
Version: $version
Architecture: $architecture
Maintainer: The Marelle project
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: libc6 (>= $(getconf GNU_LIBC_VERSION | cut -d ' ' -f 2)), libgcc-s1, libgl1, libx11-6, libxi6, libxkbcommon0
Recommends: espeak-ng, libpulse0 | libasound2, xdg-desktop-portal | zenity, xdg-utils
Section: education
Priority: optional
Description: vocabulary games for the language classroom
 Plays a teacher's word list as the Game of the Goose, Memory and other games,
 on a projector and offline.
CONTROL
dpkg-deb --root-owner-group --build "$root" "target/marelle_${version}_$architecture.deb"
