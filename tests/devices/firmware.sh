# shellcheck shell=bash
# Builds the firmware examples from copies, as a user would, and runs them in emulators.
# SCREENSHOT=docs/gba.png also saves the manual's picture.
. tests/support/lib.sh
. tests/support/boards.sh

build_example() {
    cp -r "examples/$1" "$scratch/"
    make -s -C "$scratch/$1" COINGAME="$PWD" LIB="$archive"
}

code_block docs/embedded.md c >"$scratch/level.c"
for board in avr cortex-m0; do
    use_board $board
    firmware "$scratch/level.elf" "$scratch/level.c" tests/devices/smallest.c
    prints "$board: in the manual's smallest game, hints win and greed loses (emulated)" $'won\nlost' \
        emulate "$scratch/level.elf"
done

build_example cortex-m
prints "the Cortex-M example (emulated)" $'Row: 6 7 2 5 4 4 5 2\nTaken: 2 6 7 2 5 5 4 4\nThe hints win.' \
    emulate "$scratch/cortex-m/firmware.elf"

use_board gba
build_example gba

# shows NAME KEYS TEXT...: after the keys, the screen has each text, but for blanks and line breaks.
# The screen is left in $screen.
shows() {
    local text
    # shellcheck disable=SC2086,SC2154 # a list of keys; the board names the emulator
    screen=$(limited "$emulator" "$scratch/gba/coingame.gba" wait wait $2 screen | tr -s ' \n' ' ')
    for text in "${@:3}"; do
        [[ $screen == *"$text"* ]] || fail "GBA, $1: no '$text' in: $screen"
    done
    pass "GBA, $1 (emulated)"
}

row="2 2 6 2 2 3 5 3"
shows "the start" "" "LEVEL 1 SKILL 10 YOU 0 CPU 0 >6 $row 2 TAKE A COIN"
shows "the cursor" "RIGHT" " 6 $row >2 "
shows "the cursor wraps" "LEFT LEFT" ">6 $row 2 "
shows "a hint" "RIGHT R" ">6 $row 2 "
shows "the computer thinks" "A A" "YOU 6 CPU 0 $row 2 CPU TURN"
shows "undo" "A wait A B B" "YOU 0 CPU 0 >6 $row 2 "

keys=$(printf 'RIGHT A wait %.0s' {1..5})
shows "a lost game is reviewed" "$keys" "YOU THREW THE WIN ON MOVE 2"
shows "a loss keeps the level" "$keys START" "LEVEL 1 SKILL 10 YOU 0 CPU 0 >6 $row 2 "

ladder=$(awk -F ' *[|] *' '$2 ~ /^[0-9]+$/ && $6 ~ /%/ { print $3 " | " $4 " | " $5 }' docs/playing.md)
"$CC" -std=c99 "${strict[@]}" -Iinclude -Iexamples/gba tests/devices/levels.c -o "$scratch/levels"
prints "the example's levels are the manual's" "$ladder" "$scratch/levels"

# Follows the hints to the top of the ladder and past it, while each next level is dealt.
keys=""
for level in {1..12}; do
    [[ $level != 5 ]] || keys+=" R A wait R ${SCREENSHOT:-}"
    keys+=" $(printf 'R A wait %.0s' {1..10}) START wait"
done
shows "the hints climb the ladder, and no frame is dropped" "$keys screen frames" "LEVEL 13 SKILL 100 YOU 0" " frames, 0 dropped"
