# shellcheck shell=bash
# The host's archive from `make lib` is a good guest in a program. targets.sh checks the devices'.
. tests/support/lib.sh
[[ $(uname) == Linux ]] || { skip "tests/host/guest.sh: it needs GNU binutils" && exit; }

archive=$(CARGO_TERM_QUIET=true scripts/build-lib.sh)
program=$scratch/program
build() { "$CC" -std=c99 -O2 "${strict[@]}" -Iinclude -o "$program" "$@"; }

prints "the only globals are the header's functions" "$(header_functions)" exports "$archive"

build examples/coin_game.c "$archive" -Wl,--gc-sections
exports "$program" >"$scratch/exports"
prints "unused functions fall away" coinGame grep -E '^coin' "$scratch/exports"

build tests/host/guest/own_classic.c "$archive"
prints "a program's own classic pair wins" "" "$program"

build tests/host/guest/libm.c "$archive" -lm -Wl,-y,fmod,-y,sqrt,-y,__divti3 2>"$scratch/trace"
prints "the program keeps libm's and libgcc's routines" 3 \
    grep -cE 'lib(m|gcc)[^/]*: definition of' "$scratch/trace"
[[ $("$program") == "1.5 "*" 3 22" ]] || fail "the program with libm"

# With std, the neighbour also panics and recovers.
for flavour in std bare; do
    flags=()
    [[ $flavour == std ]] || flags=(--cfg bare -Cpanic=abort -Clto)
    rustc --edition 2024 --crate-type staticlib -O -Dwarnings "${flags[@]}" tests/host/guest/neighbour.rs \
        -o "$scratch/libneighbour.a"
    build tests/host/guest/both.c "$archive" "$scratch/libneighbour.a" -lpthread -ldl -lm
    prints "it links before a $flavour Rust library" "22 30" "$program"
    build tests/host/guest/both.c "$scratch/libneighbour.a" "$archive" -lpthread -ldl -lm
    prints "it links after a $flavour Rust library" "22 30" "$program"
done

refuses "an unknown target is named" "z80 is not a Rust target" scripts/build-lib.sh z80
COINGAME_LD=absent-ld refuses "missing binutils are named" "apt-get install binutils-arm-none-eabi" \
    scripts/build-lib.sh thumbv6m-none-eabi
COINGAME_LD=absent-ld refuses "no package is made up" "binutils for aarch64-unknown-none, or" \
    scripts/build-lib.sh aarch64-unknown-none

mkdir "$scratch/bin"
ln -s "$(command -v dirname)" "$scratch/bin"
refuses "a missing Rust is named" "Rust is not installed" env PATH="$scratch/bin" scripts/build-lib.sh avr-none

# A rustc that knows of no libraries and no sources.
# shellcheck disable=SC2016 # for the script to expand
printf '#!/bin/sh\nexec %s --sysroot %s "$@"\n' "$(command -v rustc)" "$scratch" >"$scratch/bin/rustc"
chmod +x "$scratch/bin/rustc"
RUSTC=$scratch/bin/rustc refuses "a missing core is named" "Rust has no core library" "$(build_tool)"
