# shellcheck shell=bash
# The interface may only grow: what is pinned still holds, and all that the header has is pinned.
. tests/support/lib.sh

"$CC" -std=c11 "${strict[@]}" -Iinclude -fsyntax-only tests/host/abi/pins.c
pass "the pinned interface holds"

names() { sed 's|//.*||; /^#ifdef __AVR_ARCH__/,/^#endif/d; /^ *\/\{0,1\}\*/d' "$1" | grep -oE '\b(COINGAME_|coingame_|coinGame)\w*' | sort -u; }
prints "every name in the header is pinned" COINGAME_H only_in "$(names include/coingame.h)" "$(names tests/host/abi/pins.c)"
