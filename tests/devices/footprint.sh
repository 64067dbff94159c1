# shellcheck shell=bash
# Measures flash, RAM, stack and time on each emulated board, prints the table, and fails
# if a budget is broken.
. tests/support/lib.sh
. tests/support/boards.sh

measuring=yes
[[ ${BOARDS:-} ]] || boards=("${measured[@]}")
declare -A figures
minigame=$(printf '%s\n' coingame_deal coingame_state_{init,view,choose,play} | using)
puzzles=$(printf '%s\n' coingame_state_{init,deal_puzzle_step,view,choose,play} | using)
small_route=$(printf '%s\n' coingame_ends_{deal,choose,best_move} | using)

# Prints the flash and the static RAM of the firmware in flash.c.
sizes() {
    firmware "$scratch/flash.elf" tests/devices/footprint/{flash,textbook}.c "$@"
    size "$scratch/flash.elf" | awk 'NR == 2 { print $1 + $2, $2 + $3 }'
}

# added NAME FLAG: what compiling with the flag adds to the bare firmware.
added() {
    local with
    with=$(sizes "$2")
    echo "flash_$1 $((${with% *} - ${bare% *}))"
    echo "ram_$1 $((${with#* } - ${bare#* }))"
}

measure() {
    bare=$(sizes)
    added ends_solve "$(using <<<coingame_ends_solve)"
    added ends_game "$small_route"
    added ends "$small_route USE(coingame_ends_solve)"
    added solve "$(using <<<coingame_solve)"
    added textbook -DTEXTBOOK
    added all "$(exports "$archive" | using)"
    added game "$minigame"
    added puzzles "$puzzles"
    firmware "$scratch/measure.elf" tests/devices/footprint/{measure,textbook}.c ${clock:+-DHAS_CLOCK}
    emulate "$scratch/measure.elf" >"$scratch/measured"
    transcript_passes "$scratch/measured" || fail "$board: $(cat "$scratch/measured")"
    sed '$d' "$scratch/measured"
    if [[ $board == gba ]]; then
        firmware "$scratch/ladder.elf" -Iexamples/gba tests/devices/footprint/ladder.c
        emulate "$scratch/ladder.elf" >"$scratch/measured"
        transcript_passes "$scratch/measured" || fail "the ladder: $(cat "$scratch/measured")"
        sed '$d' "$scratch/measured"
    fi
    archive=$(CARGO_TERM_QUIET=true COINGAME_TRAYS=0 COINGAME_OUT=$scratch scripts/build-lib.sh "$target")
    added small_game "$minigame"
}

for board in "${boards[@]}"; do
    use_board "$board"
    measure >"$scratch/figures"
    sort -k2n -o "$scratch/figures" "$scratch/figures"
    figures[$board.clock]=$clock
    # Of the figures that share a name, the largest is kept.
    while read -r name value; do figures[$board.$name]=$value; done <"$scratch/figures"
done

row() {
    printf '| %s |' "$2"
    for board in "${boards[@]}"; do printf ' %s |' "${figures[$board.$1]:--}"; done
    echo
}
printf '| |' && printf ' %s |' "${boards[@]}" && echo
printf '|---|' && printf -- '--:|%.0s' "${boards[@]}" && echo
# shellcheck disable=SC2016 # the backquotes are Markdown
{
    row flash_ends_solve 'Flash, `coingame_ends_solve`'
    row flash_ends_game 'Flash, `coingame_ends_deal`, `_choose` and `_best_move`'
    row flash_solve 'Flash, `coingame_solve`'
    row flash_game 'Flash, a minigame with a state'
    row flash_small_game 'Flash, the same with `TRAYS=0`'
    row flash_puzzles 'Flash, a minigame with puzzles'
    row flash_all 'Flash, every function'
    row flash_textbook 'Flash, textbook program'
    row ram_ends 'Static RAM, those three and `coingame_ends_solve`'
    row ram_all 'Static RAM, every function'
    row stack_ends 'Stack, any of those four'
    row stack_solve 'Stack, `coingame_solve` on ends'
    row stack_any 'Stack, any call on a row or a game of one'
    row stack_puzzle 'Stack, cost, traps and puzzles on a row'
    row stack_small_tray 'Stack, any call on a tray of up to 4 rows'
    row stack_tray 'Stack, any call on a larger tray'
    row stack_dp 'Stack, `coinGameDP`'
    row stack_textbook 'Stack, textbook program, 64 coins'
    row clock '**Time on 64 coins of ends, in**'
    row time_solve '`coingame_solve`, mean'
    row time_solve_worst '`coingame_solve`, worst'
    row time_textbook 'Textbook program, mean'
    row time_move_worst 'A move at skill 100, worst'
    row time_erring_move_worst 'A move at skill 25, worst'
    row time_trap 'Dealing a greedy trap, mean'
    row clock '**Time on other games, in**'
    row time_tray_move_worst 'A move at skill 100 on 4 rows of 5, worst'
    row time_erring_tray_move_worst 'A move at skill 25 on 4 rows of 5, worst'
    row time_puzzle 'Dealing 10 coins of ends with 2 traps, mean'
    row time_step_worst 'The longest step of a deal, on any level of the ladder'
}

frame=280896 # the cycles in one frame of a Game Boy Advance
if [[ ${figures[gba.clock]:-} ]]; then
    printf '\n| Level | GBA frames to deal: mean | Worst | To count its traps, worst |\n|--:|--:|--:|--:|\n'
    for level in {1..12}; do
        echo "$level ${figures[gba.time_level_$level]} ${figures[gba.time_worst_level_$level]} ${figures[gba.time_traps_level_$level]}"
    done | awk -v frame=$frame '{ printf "| %d | %.0f | %.0f | %.1f |\n", $1, $2 / frame, $3 / frame, $4 / frame }'
fi

# budget BOARD FIGURE MOST
budget() {
    [[ " ${boards[*]} " == *" $1 "* ]] || { skip "the budget for $1 $2" && return; }
    ((${figures[$1.$2]:?} <= $3)) || fail "$1 $2 is ${figures[$1.$2]}, over its budget of $3"
    pass "$1 $2: ${figures[$1.$2]} <= $3"
}
budget cortex-m0 flash_ends_solve 768
budget cortex-m0 flash_ends_game 3072
budget avr flash_ends_game 9216
budget esp32 flash_ends_game 5000
budget esp8266 flash_ends_game 5000
budget cortex-m0 flash_solve 1536
budget cortex-m0 flash_game 7168
budget cortex-m0 flash_small_game 5120
budget cortex-m0 flash_all 17408
budget cortex-m0 ram_all 0
budget avr ram_ends 0
budget cortex-m0 stack_ends 320
budget avr stack_ends 320
budget cortex-m0 stack_solve 192
budget cortex-m0 stack_any 1024
budget cortex-m0 stack_puzzle 1536
budget cortex-m0 stack_tray 1536
budget cortex-m0 time_solve_worst 6000
budget gba time_solve_worst $((frame * 6 / 100))
budget gba time_move_worst $((frame * 15 / 100))
budget gba time_erring_move_worst $((frame * 15 / 100))
budget gba time_tray_move_worst $((frame * 3 / 4))
budget gba time_erring_tray_move_worst $((frame * 3 / 4))
budget gba time_puzzle $((frame * 29))
budget gba time_step_worst $((frame * 30 / 228)) # STEP_LINES in examples/gba/main.c
level=0
for thousands in 784 1253 21960 2458 19646 656 5303 7904 18741 30458 3420 16066; do
    budget gba time_level_$((++level)) $((thousands * 1000))
done
for board in "${boards[@]}"; do
    [[ ${figures[$board.stack_solve]} == "${figures[$board.stack_solve_short]}" ]] ||
        fail "$board: the stack of coingame_solve depends on the length of the row"
done
