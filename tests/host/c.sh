# shellcheck shell=bash
# Runs the C test program on the host, plain and under the sanitizers.
. tests/support/lib.sh

for program in c-tests c-tests-sanitized; do
    "$CARGO_TARGET_DIR/tests/$program" | tee "$scratch/$program"
    transcript_passes "$scratch/$program" || fail "$program"
    pass "$program"
done

"$CC" -std=c99 -O2 "${strict[@]}" -Iinclude tests/host/searches.c "$CARGO_TARGET_DIR/libcoingame.a" -o "$scratch/searches"
prints "a search goes on when copied, and ends when damaged" "done" "$scratch/searches"

# Without trays, the suites of the other games give what they did.
small=$(CARGO_TERM_QUIET=true COINGAME_TRAYS=0 COINGAME_OUT=$scratch scripts/build-lib.sh)
for suite in games opponent refusals; do
    "$CC" -std=c99 "${strict[@]}" -Iinclude -Itests/c -I"$CARGO_TARGET_DIR/tests/vectors" \
        -DONLY=$suite tests/c/{check,suites/$suite}.c tests/c/host.c "$small" -o "$scratch/small"
    prints "$suite with TRAYS=0" "$(grep -E "^($suite |done)" "$scratch/c-tests")" "$scratch/small"
done

"$CXX" -std=c++11 "${strict[@]}" -fsyntax-only -x c++ include/coingame.h
pass "the header is C++11 too"
