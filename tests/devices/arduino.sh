# shellcheck shell=bash
# Unpacks the Arduino library, builds its sketch with the real core, and plays it in simavr.
. tests/support/lib.sh
export CARGO_TERM_QUIET=true

unzip -q "$(make -s arduino CHIPS=all COINGAME_URL=https://example.org/coingame)" -d "$scratch/libraries"
library=$scratch/libraries/coingame
prints "the zip has its address, and PlatformIO's flag" $'url=https://example.org/coingame\nldflags=-lcoingame' \
    grep -E '^(url|ldflags)=' "$library/library.properties"
"$CC" -std=gnu11 "${strict[@]}" -isystem /usr/include/simavr tests/devices/avr/console.c -lsimavr -lelf -o "$scratch/console"

# build BOARD CHIP [SKETCH]. This arduino-builder is too old to find a precompiled archive by itself, and
# this core leaves DECIMAL_DIG undefined.
build() {
    rm -rf "${scratch:?}/$2" && mkdir "$scratch/$2"
    arduino-builder -compile -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder \
        -tools /usr/bin -warnings all \
        -libraries "$scratch/libraries" -fqbn "arduino:avr:$1" -build-path "$scratch/$2" \
        -prefs="compiler.libraries.ldflags=-L$library/src/$2 -lcoingame" \
        -prefs=compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__ \
        "${3:-$library/examples/PotsOfGold}/PotsOfGold.ino" >"$scratch/log" 2>&1 || fail "$1: $(cat "$scratch/log")"
    ! grep -E '(PotsOfGold\.ino|coingame\.[ah]).*warning' "$scratch/log" || fail "$1: the sketch has warnings"
    sketch=$scratch/$2/PotsOfGold.ino.elf
}

# play CHIP: three games, each time taking the coin of the hint. Prints the transcript.
play() {
    local text games=0 from to
    coproc "$scratch/console" "$1" "$sketch"
    exec {from}<&"${COPROC[0]}" {to}>&"${COPROC[1]}"
    eval "exec ${COPROC[1]}>&-"
    while read -r -d '?' -u "$from" text; do
        echo "$text"
        case $text in
            *"ew game") ((games++ < 3)) || break && echo n ;;
            *"Take the left"*) echo L ;;
            *"Take the right"*) echo r ;;
            *) echo "x h" ;;
        esac >&"$to"
    done
    exec {to}>&-
    cat <&"$from"
}

# wins NAME CHIP: the hints win every game, and the stack never meets the variables.
wins() {
    (play "$2") >"$scratch/transcript"
    prints "$1: its hints win (emulated)" 3 grep -c "You win by" "$scratch/transcript"
    (($(sed -n 's/^free RAM //p' "$scratch/transcript") > 0)) || fail "$1: the stack met the variables"
}
sizes() { avr-size "$sketch" | awk 'NR == 2 { print $1 + $2, $2 + $3 }'; }

build mega:cpu=atmega2560 atmega2560
wins "the sketch on the Mega" atmega2560
build mega:cpu=atmega1280 atmega1280
wins "the sketch on a Mega with the ATmega1280" atmega1280
build uno atmega328p
wins "the sketch on the Uno" atmega328p
sizes >"$scratch/sizes"
read -r flash ram <"$scratch/sizes"
((flash <= 13312 && ram <= 300)) || fail "the sketch takes $flash bytes of an Uno's flash and $ram of static RAM"
pass "the sketch takes $flash bytes of an Uno's flash and $ram of static RAM"

cp -r "$library/examples/PotsOfGold" "$scratch"
echo 'volatile char more[1024]; void serialEvent() { more[0] = 0; }' >"$scratch/PotsOfGold/more.ino"
build uno atmega328p "$scratch/PotsOfGold"
[[ $(sizes) == *" $((ram + 1024))" ]] || fail "the 1 KB of RAM is not in use"
wins "the sketch on an Uno with 1 KB more of RAM in use" atmega328p

build nano:cpu=atmega168 atmega168
wins "the sketch on a Nano with the ATmega168" atmega168

build leonardo atmega32u4
pass "the sketch builds for the Leonardo (not run)"

riscv=(riscv64-unknown-elf-gcc -ffreestanding -nostdlib "-Wl,--no-warn-rwx-segments")
xtensa=(-mlongcalls -ffreestanding -nostdlib tests/devices/xtensa/rom.c tests/devices/boards/user_mode.c)

# Each other archive links into a program that uses every function.
for folder in atmega4809 esp8266 esp32{,s2,s3,c2,c3,c5,c6,c61,h2,p4} "cortex-m"{0plus,3}" soft" "cortex-m"{4,7,33}" "{soft,softfp,hard}; do
    read -r chip floats <<<"$folder"
    case $chip in
        atmega4809) compiler=(avr-gcc -mmcu=avrxmega3 -nodevicelib) ;;
        esp32p4) compiler=("${riscv[@]}" -march=rv32imafc -mabi=ilp32f) ;;
        esp32c[23]) compiler=("${riscv[@]}" -march=rv32imc -mabi=ilp32) ;;
        esp32[ch]*) compiler=("${riscv[@]}" -march=rv32imac -mabi=ilp32) ;;
        esp32*) compiler=(tests/devices/xtensa/esp32-cc "${xtensa[@]}") ;;
        esp8266) compiler=(xtensa-lx106-elf-gcc "${xtensa[@]}") ;;
        *) compiler=(arm-none-eabi-gcc -mthumb "-mcpu=$chip" "-mfloat-abi=$floats") ;;
    esac
    archive=$library/src/$chip/libcoingame.a
    every=$(exports "$archive" | using)
    "${compiler[@]}" -std=c99 -Os "${strict[@]}" -I"$library/src" -Itests/c "$every" \
        tests/devices/footprint/flash.c -nostartfiles -Wl,--entry=program,--fatal-warnings "$archive" -o "$scratch/all.elf"
    pass "$chip links${floats:+ with $floats floats} (not run)"
done
