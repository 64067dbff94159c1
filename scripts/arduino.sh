#!/bin/sh
# Packs the precompiled Arduino library, and prints the zip's path.
# COINGAME_URL is the project's address, for library.properties. It defaults to git's origin.
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
version=$("$root/scripts/version.sh")
command -v zip >/dev/null || { echo "coingame: zip is missing (on Debian: apt-get install zip)" >&2 && exit 1; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
library=$work/coingame

# archive FOLDER RUST_TARGET [AVR_CHIP]
# The IDE looks in the folder of the board's chip.
archive() {
    COINGAME_OUT=$library/src/$1 COINGAME_AVR_MCU=${3:-} "$root/scripts/build-lib.sh" "$2" >/dev/null
}

for chip in atmega168 atmega328p atmega1280 atmega2560 atmega32u4; do archive $chip avr-none $chip; done
# The ATmega4809 is built for its family, since older avr-gcc does not know the chip.
archive atmega4809 avr-none avrxmega3
for chip in esp32 esp32s2 esp32s3 esp8266; do archive $chip xtensa-$chip-none-elf; done
for chip in esp32c2 esp32c3 esp32c5 esp32c6 esp32c61 esp32h2; do archive $chip riscv32imc-unknown-none-elf; done
archive esp32p4 riscv32imafc-unknown-none-elf
for core in m0plus:6m m3:7m m4:7em m7:7em m33:8m.main; do archive "cortex-${core%:*}" "thumbv${core#*:}-none-eabi"; done

cp "$root/include/coingame.h" "$library/src"
cp "$root/LICENSE-APACHE" "$root/LICENSE-MIT" "$library"
cp -R "$root/examples/arduino" "$library/examples"
# Without any user and password that the origin holds.
url=${COINGAME_URL:-$(git -C "$root" remote get-url origin 2>/dev/null | sed -nE 's,^(https?://)([^/]*@)?,\1,p')}
[ -n "$url" ] || echo "coingame: the zip has no url; set COINGAME_URL before you publish it" >&2
sed -e "s/@VERSION@/$version/" -e "s|@URL@|$url|" "$root/packaging/library.properties.in" \
    >"$library/library.properties"

out=${CARGO_TARGET_DIR:-$root/target}/dist
mkdir -p "$out"
(cd "$work" && zip -qr - coingame) >"$out/coingame-$version-arduino.zip"
echo "$out/coingame-$version-arduino.zip"
