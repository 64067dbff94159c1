#!/bin/sh
# Packs the precompiled Arduino library, and prints the zip's path.
# Usage: arduino.sh [all | CHIP...]     With neither, it leaves out the chips whose tools are missing.
# COINGAME_URL is the project's address, for library.properties. It defaults to git's origin.
set -eu

root=$(dirname "$0")/..
version=$("$root/scripts/version.sh")
command -v zip >/dev/null || { echo "coingame: zip is missing (on Debian: apt-get install zip)" >&2 && exit 1; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
library=$work/coingame

# The IDE looks for an archive in the folder of the board's chip, which is its build.mcu.
chips="atmega168 atmega328p atmega1280 atmega2560 atmega32u4 atmega4809 esp8266 esp32 esp32s2 esp32s3 \
esp32c2 esp32c3 esp32c5 esp32c6 esp32c61 esp32h2 esp32p4 cortex-m0plus cortex-m3 cortex-m4 cortex-m7 cortex-m33"

# archive CHIP
archive() {
    mcu=
    case $1 in
        # It is built for its family, since older avr-gcc does not know the chip.
        atmega4809) target=avr-none mcu=avrxmega3 ;;
        atmega*) target=avr-none mcu=$1 ;;
        esp8266 | esp32 | esp32s?) target=xtensa-$1-none-elf ;;
        esp32p4) target=riscv32imafc-unknown-none-elf ;;
        esp32*) target=riscv32imc-unknown-none-elf ;;
        cortex-m0plus) target=thumbv6m-none-eabi ;;
        cortex-m3) target=thumbv7m-none-eabi ;;
        cortex-m4 | cortex-m7) target=thumbv7em-none-eabi ;;
        cortex-m33) target=thumbv8m.main-none-eabi ;;
    esac
    COINGAME_OUT=$library/src/$1 COINGAME_AVR_MCU=$mcu "$root/scripts/build-lib.sh" "$target" >/dev/null
}

named=$*
[ "$named" != all ] || named=$chips
for chip in $named; do
    case " $chips " in
        *" $chip "*) ;;
        *) echo "coingame: there is no chip '$chip'; CHIPS takes any of $chips" >&2 && exit 1 ;;
    esac
done

left_out=
for chip in ${named:-$chips}; do
    status=0
    archive "$chip" || status=$?
    if [ $status = 3 ] && [ -z "$named" ]; then
        echo "coingame: so $chip is left out" >&2
        left_out="$left_out $chip"
    elif [ $status != 0 ]; then
        exit $status
    fi
done
[ -d "$library/src" ] || { echo "coingame: no chip has its tools, so there is no zip" >&2 && exit 1; }
[ -z "$left_out" ] || echo "coingame: for want of the tools named above, the zip lacks$left_out" >&2

cp "$root/include/coingame.h" "$library/src"
cp "$root/LICENSE-APACHE" "$root/LICENSE-MIT" "$library"
cp -R "$root/examples/arduino" "$library/examples"
# Without any user and password that the origin holds.
url=${COINGAME_URL:-$(git -C "$root" remote get-url origin 2>/dev/null | sed -nE 's,^(https?://)([^/]*@)?,\1,p')}
[ -n "$url" ] || echo "coingame: the zip has no url; set COINGAME_URL before you publish it" >&2
sed -e "s/@VERSION@/$version/" -e "s|@URL@|$url|" "$root/packaging/library.properties.in" \
    >"$library/library.properties"

"$root/scripts/pack.sh" "$library" "coingame-$version-arduino.zip"
