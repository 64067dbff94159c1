# shellcheck shell=bash
# Guards the speed of the portable and AVX2 paths, by counts of instructions, which do not vary. A count
# must stay within 10% of instructions.txt on either side, since some tricks spend instructions to save
# time. After a change that `make bench` shows to be good, run this with RECORD=1.
. tests/support/lib.sh
grep -qw avx2 /proc/cpuinfo || fail "this test needs a processor with AVX2"
held=tests/host/instructions.txt

for path in portable avx2; do
    archive=$(CARGO_TERM_QUIET=true COINGAME_FEATURES=max-$path COINGAME_OUT=$scratch scripts/build-lib.sh)
    "$CC" -std=c99 -O2 "${strict[@]}" -Iinclude -Wl,-z,now tests/host/instructions.c "$archive" -o "$scratch/$path"
done

# A prefetch saves up to half of a long row's time, and is too few instructions to show in a count.
objdump -d "$scratch/avx2" | grep prefetcht0 >/dev/null || fail "the AVX2 path does not prefetch"

# count PATH CALL SHAPE COINS: the instructions of one call.
count() {
    valgrind --quiet --tool=callgrind --toggle-collect=coingame_ends_solve --toggle-collect=coinGameDP \
        --callgrind-out-file="$scratch/$1.out" "$scratch/$1" "${@:2}" &&
        awk '$1 == "summary:" { print int($2 / 16) }' "$scratch/$1.out"
}

head -n 1 $held >"$scratch/counted"
tail -n +2 $held | while read -r call shape coins _; do
    portable=$(count portable "$call" "$shape" "$coins")
    avx2=$(count avx2 "$call" "$shape" "$coins")
    printf '%-6s %-8s %6d %8d %8d\n' "$call" "$shape" "$coins" "$portable" "$avx2"
done >>"$scratch/counted"
[[ -z ${RECORD:-} ]] || cp "$scratch/counted" $held

changed() {
    paste $held "$scratch/counted" | awk 'NR > 1 {
        for (i = 4; i <= 5; i++)
            if ($(i + 5) > 1.1 * $i || $(i + 5) < 0.9 * $i) print $1, $2, $3, i == 4 ? "portable:" : "AVX2:", $(i + 5), "and not", $i
    }'
}
prints "the counts of instructions hold" "" changed
