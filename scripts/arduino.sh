#!/bin/sh
# Packs the precompiled Arduino library, and prints the zip's path.
# COINGAME_URL is the project's address, for library.properties.
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
version=$("$root/scripts/version.sh")
command -v zip >/dev/null || { echo "coingame: zip is missing (on Debian: apt-get install zip)" >&2 && exit 1; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
library=$work/coingame

# archive FOLDER RUST_TARGET: the IDE looks in the folder of the board's chip, and then of its float ABI.
archive() { COINGAME_OUT=$library/src/$1 "$root/scripts/build-lib.sh" "$2" >/dev/null; }

for chip in atmega328p atmega2560 atmega32u4; do
    (export COINGAME_AVR_MCU=$chip && archive $chip avr-none)
done
archive cortex-m0plus thumbv6m-none-eabi
archive cortex-m3 thumbv7m-none-eabi
archive cortex-m4 thumbv7em-none-eabi
archive cortex-m4/fpv4-sp-d16-softfp thumbv7em-none-eabi
archive cortex-m4/fpv4-sp-d16-hard thumbv7em-none-eabihf

cp "$root/include/coingame.h" "$library/src"
cp "$root/LICENSE-APACHE" "$root/LICENSE-MIT" "$library"
cp -R "$root/examples/arduino" "$library/examples"
sed -e "s/@VERSION@/$version/" -e "s|@URL@|${COINGAME_URL:-}|" "$root/packaging/library.properties.in" \
    >"$library/library.properties"

out=${CARGO_TARGET_DIR:-$root/target}/dist
mkdir -p "$out"
(cd "$work" && zip -qr - coingame) >"$out/coingame-$version-arduino.zip"
echo "$out/coingame-$version-arduino.zip"
