# shellcheck shell=bash
# Each x86-64 path keeps to its stack and its row, and a processor with no AVX takes the portable one.
. tests/support/lib.sh
[[ $(uname -m) == x86_64 ]] || fail "this test needs an x86-64 host"

# stack PATH RUNNER...
stack() {
    local solve dp
    "${@:2}" "$scratch/stack" >"$scratch/bytes"
    read -r solve dp <"$scratch/bytes"
    ((solve > 0 && solve <= 2560 && dp <= 5120)) || fail "$1: coingame_solve takes $solve bytes of stack, and coinGameDP $dp"
    pass "$1: coingame_solve takes $solve bytes of stack, and coinGameDP $dp"
}
"$CC" -std=c99 -O2 "${strict[@]}" -Iinclude -Wl,-z,now tests/host/stack.c "$CARGO_TARGET_DIR/libcoingame.a" \
    -o "$scratch/stack"
stack "portable (emulated)" qemu-x86_64 -cpu Nehalem
stack "AVX2 (emulated)" qemu-x86_64 -cpu max,avx512f=off
if grep -qw avx512f /proc/cpuinfo; then stack AVX-512 env; else skip "the stack with AVX-512: this processor lacks it"; fi

# edges NAME FEATURE RUNNER...
edges() {
    local archive
    archive=$(CARGO_TERM_QUIET=true COINGAME_FEATURES=$2 COINGAME_OUT=$scratch scripts/build-lib.sh)
    "$CC" -std=c99 -O2 "${strict[@]}" -Iinclude tests/host/edges.c "$archive" -o "$scratch/edges"
    prints "$1: rows at the edge of a page" "done" "${@:3}" "$scratch/edges"
}
edges "this processor's best path" "" env
edges "AVX2 (emulated)" "" qemu-x86_64 -cpu max
edges "no higher than AVX2" max-avx2 env
edges portable max-portable env

for case in "Nehalem absent" "max,avx512f=off tested"; do
    export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER="qemu-x86_64 -cpu ${case% *}"
    cargo test --locked --quiet --workspace --lib --test all -- --nocapture vector:: properties:: known_answers:: >"$scratch/log"
    grep -q "^${case#* }: AVX2" "$scratch/log" || fail "${case% *} took another path"
    pass "the core on ${case% *} (emulated)"
done
