#!/usr/bin/env bash
# Runs the C test program on the host, plain and under the sanitizers.
. tests/lib.sh

for program in c-tests c-tests-sanitized; do
    "$CARGO_TARGET_DIR/tests/$program" | tee "$scratch/$program"
    transcript_passes "$scratch/$program" || fail "$program"
    pass "$program"
done

"$CXX" -std=c++11 "${strict[@]}" -fsyntax-only -x c++ include/coingame.h
pass "the header is C++11 too"
