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

row="L 9 6 2 6 2 7 5 5 R"
shows "the start" "" "LEVEL 1 SKILL 75 CPU 0 $row YOUR TURN YOU 0"
shows "the skill wraps" "SELECT SELECT" "SKILL 0 "
shows "a hint" "A" "$row ^"
shows "the computer thinks" "R L" "CPU TURN YOU 5"
shows "undo" "L wait R B B" "CPU 0 $row YOUR TURN YOU 0"

# Plays a whole game at skill 100, each time taking the coin that the hint points at.
keys="SELECT"
for turn in 1 2 3 4; do
    keys+=" A"
    [[ $turn != 2 ]] || keys+=" ${SCREENSHOT:-}"
    # shellcheck disable=SC2086 # a list of keys
    keys+=$(limited "$emulator" "$scratch/gba/coingame.gba" wait wait $keys screen |
        awk 'NR == 9 { left = index($0, "L") + 3 } NR == 11 { print index($0, "^") == left ? " L wait" : " R wait" }')
done
shows "a whole game, won by hints" "$keys" "LEVEL 1 " "YOU WIN!"
shows "a win raises the level" "$keys START wait" "LEVEL 2 " "YOUR TURN YOU 0"

keys="SELECT R wait R wait R wait R wait"
shows "a whole game, lost" "$keys" "CPU WINS" "THREW IT^"
shows "a loss keeps the level" "$keys START wait" "LEVEL 1 " "YOUR TURN YOU 0"
shows "a new deal" "L wait START wait" "CPU 0 L" "R YOUR TURN YOU 0"
[[ $screen != *"$row"* ]] || fail "GBA, a new deal: it is the same row"
