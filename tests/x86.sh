#!/usr/bin/env bash
# Runs the core's tests on emulated x86-64 processors that take the other paths: one with no AVX, for
# the plain scan and DP, and one with AVX2 alone.
. tests/lib.sh
[[ $(uname -m) == x86_64 ]] || fail "this test needs an x86-64 host"

for case in "Nehalem false" "max,avx512f=off true"; do
    export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER="qemu-x86_64 -cpu ${case% *}"
    cargo test --locked --quiet -p coingame-core --lib --tests -- --nocapture 2>&1 | tee "$scratch/log"
    grep -q "testing AVX2: ${case#* }, AVX-512: false" "$scratch/log" || fail "${case% *} took another path"
    pass "the core on ${case% *} (emulated)"
done
