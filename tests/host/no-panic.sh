# shellcheck shell=bash
# Proves that no export can panic: the handler calls a symbol that nothing defines, and a program
# that uses every function in the header still links.
. tests/support/lib.sh
build=$CARGO_TARGET_DIR/panic-proof

cargo build --quiet --locked --release -p coingame-ffi --features panic-proof --target-dir "$build"
{
    echo '#include "coingame.h"'
    echo 'void (*volatile used)(void);'
    echo 'int main(void) {'
    header_functions | sed 's/.*/    used = (void (*)(void))&;/'
    echo '}'
} >"$scratch/all.c"
uses=$(grep -c 'used =' "$scratch/all.c")
[[ $uses == $(cat crates/ffi/src/*.rs | grep -c no_mangle) ]] || fail "an export is not in the proof"

[[ $(uname) == Darwin ]] && prune=-dead_strip || prune=--gc-sections
"$CC" -std=c99 "${strict[@]}" -Iinclude "$scratch/all.c" "$build/release/libcoingame.a" \
    "-Wl,$prune" -o "$scratch/all" || fail "an export can panic"
pass "none of the $uses exports can panic"
