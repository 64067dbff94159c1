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
# The IDE looks in the folder of the board's chip, and then of its float ABI.
archive() {
    COINGAME_OUT=$library/src/$1 COINGAME_AVR_MCU=${3:-} "$root/scripts/build-lib.sh" "$2" >/dev/null
}

for chip in atmega328p atmega2560 atmega32u4; do archive $chip avr-none $chip; done
# The ATmega4809 is built for its family, since older avr-gcc does not know the chip.
archive atmega4809 avr-none avrxmega3
archive esp32c3 riscv32imc-unknown-none-elf
archive cortex-m0plus thumbv6m-none-eabi
archive cortex-m3 thumbv7m-none-eabi
for abi in "" /fpv4-sp-d16-softfp; do archive cortex-m4$abi thumbv7em-none-eabi; done
archive cortex-m4/fpv4-sp-d16-hard thumbv7em-none-eabihf
for abi in "" /fpv5-d16-softfp /fpv5-sp-d16-softfp; do archive cortex-m7$abi thumbv7em-none-eabi; done
for abi in fpv5-d16-hard fpv5-sp-d16-hard; do archive cortex-m7/$abi thumbv7em-none-eabihf; done
for abi in "" /fpv5-sp-d16-softfp; do archive cortex-m33$abi thumbv8m.main-none-eabi; done
archive cortex-m33/fpv5-sp-d16-hard thumbv8m.main-none-eabihf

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
