#!/usr/bin/env bash
# The host's archive from `make lib` is a good guest in a program. targets.sh checks the devices'.
. tests/lib.sh

archive=$(CARGO_TERM_QUIET=true scripts/build-lib.sh)
program=$scratch/program
build() { "$CC" -std=c99 -O2 "${strict[@]}" -Iinclude -o "$program" "$@"; }

prints "the only globals are the header's functions" "$(header_functions)" exports "$archive"

build examples/coin_game.c "$archive" -Wl,--gc-sections
prints "unused functions fall away" coinGame grep -E '^coin' <(exports "$program")

build tests/guest/own_classic.c "$archive"
prints "a program's own classic pair wins" "-19 -7 2" "$program"

for flavour in std bare; do
    flags=()
    [[ $flavour == std ]] || flags=(--cfg bare -Cpanic=abort -Clto)
    rustc --edition 2024 --crate-type staticlib -O -Dwarnings "${flags[@]}" tests/guest/neighbour.rs \
        -o "$scratch/libneighbour.a"
    build tests/guest/both.c "$archive" "$scratch/libneighbour.a" -lpthread -ldl -lm
    prints "it links before a $flavour Rust library" "22 30" "$program"
    build tests/guest/both.c "$scratch/libneighbour.a" "$archive" -lpthread -ldl -lm
    prints "it links after a $flavour Rust library" "22 30" "$program"
done

refuses "an unknown target is named" "z80 is not a Rust target" scripts/build-lib.sh z80
COINGAME_LD=absent-ld refuses "missing binutils are named" "apt-get install binutils-arm-none-eabi" \
    scripts/build-lib.sh thumbv6m-none-eabi

# A rustc that knows of no libraries and no sources.
mkdir "$scratch/bin"
# shellcheck disable=SC2016 # for the script to expand
printf '#!/bin/sh\nexec %s --sysroot %s "$@"\n' "$(command -v rustc)" "$scratch" >"$scratch/bin/rustc"
chmod +x "$scratch/bin/rustc"
PATH=$scratch/bin:$PATH refuses "a missing core is named" "rustup target add" scripts/build-lib.sh
