#!/usr/bin/env bash
# Unpacks the Arduino library, builds its sketch with the real core, and plays it in simavr.
. tests/lib.sh
export CARGO_TERM_QUIET=true

unzip -q "$(make -s arduino)" -d "$scratch/libraries"
library=$scratch/libraries/coingame
"$CC" -std=gnu11 "${strict[@]}" -isystem /usr/include/simavr tests/avr/console.c -lsimavr -lelf -o "$scratch/console"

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
build uno atmega328p
wins "the sketch on the Uno" atmega328p
read -r flash ram < <(sizes)
((flash <= 13312 && ram <= 300)) || fail "the sketch takes $flash bytes of an Uno's flash and $ram of static RAM"
pass "the sketch takes $flash bytes of an Uno's flash and $ram of static RAM"

cp -r "$library/examples/PotsOfGold" "$scratch"
echo 'volatile char more[1024]; void serialEvent() { more[0] = 0; }' >"$scratch/PotsOfGold/more.ino"
build uno atmega328p "$scratch/PotsOfGold"
[[ $(sizes) == *" $((ram + 1024))" ]] || fail "the 1 KB of RAM is not in use"
wins "the sketch on an Uno with 1 KB more of RAM in use" atmega328p

build leonardo atmega32u4
pass "the sketch builds for the Leonardo (not run)"

# links NAME ARCHIVE COMPILER_AND_FLAGS...: a program that uses every function.
links() {
    "${@:3}" -std=c99 -Os "${strict[@]}" -I"$library/src" -Itests/boards "$(header_functions | using)" \
        tests/footprint/flash.c -nostartfiles -Wl,--entry=program,--fatal-warnings "$2" -o "$scratch/all.elf"
    pass "$1 links (not run)"
}
while read -r folder flags; do
    # shellcheck disable=SC2086 # a list of flags
    links "$folder" "$library/src/$folder/libcoingame.a" arm-none-eabi-gcc -mthumb $flags
done <<END
cortex-m0plus -mcpu=cortex-m0plus
cortex-m3 -mcpu=cortex-m3
cortex-m4 -mcpu=cortex-m4
cortex-m4/fpv4-sp-d16-softfp -mcpu=cortex-m4 -mfpu=fpv4-sp-d16 -mfloat-abi=softfp
cortex-m4/fpv4-sp-d16-hard -mcpu=cortex-m4 -mfpu=fpv4-sp-d16 -mfloat-abi=hard
END
links "the ESP32-C3's archive" "$(scripts/build-lib.sh riscv32imc-unknown-none-elf)" \
    riscv64-unknown-elf-gcc -march=rv32imc -mabi=ilp32 -ffreestanding -nostdlib -Wl,--no-warn-rwx-segments
