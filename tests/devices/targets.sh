# shellcheck shell=bash
# Runs the C test program on each emulated board, and fails on any difference from the host.
. tests/support/lib.sh
. tests/support/boards.sh

"$CARGO_TARGET_DIR/tests/c-tests" >"$scratch/host"
transcript_passes "$scratch/host" || fail "the host"

prints "the C test program calls every function" "" \
    only_in "$(header_functions)" "$(grep -ohE '\bcoin\w+\(' tests/c/suites/*.c | tr -d '(')"

run_suites() {
    firmware "$scratch/tests.elf" tests/c/check.c "$@"
    emulate "$scratch/tests.elf"
}

check_archive() {
    local expected size most
    expected=$(header_functions)
    [[ $target != avr-none ]] || expected=$(grep -v coinGame <<<"$expected")
    prints "$board: the only globals are the header's functions" "$expected" exports "$archive"

    firmware "$scratch/pins.elf" -std=gnu11 tests/host/abi/pins.c tests/devices/footprint/flash.c
    pass "$board: the pinned interface holds"

    if [[ $board == cortex-m0 ]]; then
        arm-none-eabi-g++ -std=c++17 -mcpu=cortex-m0 -mthumb -Os "${strict[@]}" -fno-exceptions -fno-rtti \
            -Iinclude -Itests/c -c tests/host/cpp/wrapper.cpp -o "$scratch/wrapper.o"
        # With no C++ runtime and no heap to link, this also shows that the header needs neither.
        firmware "$scratch/wrapper.elf" "$scratch/wrapper.o"
        prints "$board: coingame.hpp (emulated)" "done" emulate "$scratch/wrapper.elf"

        local routines=(memcpy memset __aeabi_lmul __aeabi_uldivmod __aeabi_fmul)
        # The linker counts a traced symbol as a warning.
        firmware "$scratch/routines.elf" tests/host/guest/routines.c "${routines[@]/#/-Wl,-y,}" \
            -Wl,--no-fatal-warnings 2>"$scratch/trace" || fail "$(cat "$scratch/trace")"
        prints "$board: the firmware keeps its own routines" "${#routines[@]}" \
            grep -cE 'lib(c|gcc)\.a.*: definition of' "$scratch/trace"
    fi

    case $board in playstation | psp* | ds | 3ds | switch | gba)
        firmware "$scratch/all.elf" tests/devices/footprint/flash.c "$(using <<<"$expected")"
        size=$(size "$scratch/all.elf" | awk 'NR == 2 { print $1 + $2 }')
        # The PlayStation's code has an idle instruction after every branch, for the sake of its loads.
        case $board in playstation) most=39 ;; *) most=34 ;; esac
        ((size <= most * 1024)) || fail "$board: every function takes $size bytes"
        pass "$board: every function takes $size bytes"
        ;;
    esac
    if [[ $board == playstation ]]; then
        prints "$board: no load or product is used too soon" "" python3 tests/devices/hazards.py "$archive"
        mipsel-linux-gnu-as -march=r3000 -mfp32 tests/devices/hazards.s -o "$scratch/hazards.o"
        prints "the check finds such code" "$(grep -o '^bad_\w*' tests/devices/hazards.s)" \
            python3 tests/devices/hazards.py "$scratch/hazards.o"
    fi

    # The archive holds just what the exports reach, so the build would refuse a call to the handler.
    if [[ " ${measured[*]} " == *" $board "* ]]; then
        CARGO_TERM_QUIET=true COINGAME_FEATURES=panic-proof COINGAME_OUT=$scratch scripts/build-lib.sh "$target" >/dev/null
        pass "$board: no export can panic"
    fi
}

for board in "${boards[@]}"; do
    use_board "$board"
    if [[ $split ]]; then
        for suite in tests/c/suites/*.c; do
            run_suites "$suite" -DONLY="$(basename "$suite" .c)"
        done >"$scratch/$board"
        sed '$d' "$scratch/host" | sed 'a done' >"$scratch/expected"
    else
        run_suites tests/c/suites/*.c >"$scratch/$board"
        cp "$scratch/host" "$scratch/expected"
    fi
    diff "$scratch/expected" "$scratch/$board" || fail "$board differs from the host"
    pass "$board agrees with the host (emulated)"
    # How a caller lays out its stack, which the shims must respect, differs with the level.
    if [[ $board == psp ]]; then
        for level in -O0 -O2; do
            prints "$board agrees with the host at $level (emulated)" "$(<"$scratch/host")" run_suites tests/c/suites/*.c $level
        done
    fi
    check_archive
done
