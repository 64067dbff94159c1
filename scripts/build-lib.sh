#!/bin/sh
# Builds libcoingame.a as a good guest, whose only global symbols are the header's functions.
#
# Usage: build-lib.sh [RUST_TARGET]     (the host by default)
# The archive goes to $CARGO_TARGET_DIR/dist/<target>/, and is left alone if it would not change.
#
#   COINGAME_LD, COINGAME_OBJCOPY, COINGAME_AR   the target's binutils, if not the usual ones
#   COINGAME_AVR_MCU                             the chip for avr-none (atmega328p)
#   COINGAME_OUT                                 another folder for the archive
#   COINGAME_FEATURES                            extra features of coingame-ffi
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
target_dir=${CARGO_TARGET_DIR:-$root/target}
host=$(rustc -vV | sed -n 's/^host: //p')
target=${1:-$host}

fail() {
    printf 'coingame: %s\n' "$@" >&2
    exit 1
}

rustc --print target-list | grep -qxF -- "$target" ||
    fail "$target is not a Rust target; 'rustc --print target-list' names them"

case $target in
    *-none | *-none-*) profile=device ;;
    *) profile=release ;;
esac

emulation=
case $target in
    "$host" | *-apple-* | *-msvc) prefix= ;;
    thumb*-none-* | arm*-none-*) prefix=arm-none-eabi- ;;
    riscv32*-none-*) prefix=riscv64-unknown-elf- emulation=elf32lriscv ;;
    riscv64*-none-*) prefix=riscv64-unknown-elf- ;;
    avr-none) prefix=avr- ;;
    *) prefix=$(echo "$target" | sed 's/-unknown//')- ;;
esac
ld=${COINGAME_LD:-${prefix}ld}
objcopy=${COINGAME_OBJCOPY:-${prefix}objcopy}
ar=${COINGAME_AR:-${prefix}ar}

# Mach-O and COFF linkers cannot pre-link in this way, so they get the plain LTO archive.
case $target in
    *-apple-* | *-windows-*) prelink=false ;;
    *) prelink=true ;;
esac
for tool in "$ld" "$objcopy" "$ar"; do
    ! $prelink || command -v "$tool" >/dev/null ||
        fail "$tool is missing: install GNU binutils for $target" \
            "(on Debian: apt-get install $(echo "binutils-$prefix" | sed 's/-$//'))," \
            "or name yours in COINGAME_LD, COINGAME_OBJCOPY and COINGAME_AR"
done

features=${COINGAME_FEATURES:-}
set -- --locked --manifest-path "$root/Cargo.toml" --target-dir "$target_dir" -p coingame-ffi \
    --target "$target" --profile $profile
if [ "$target" = avr-none ]; then
    mcu=${COINGAME_AVR_MCU:-atmega328p}
    command -v avr-gcc >/dev/null || fail "avr-gcc is missing (on Debian: apt-get install gcc-avr)"
    emulation=$(avr-gcc -mmcu="$mcu" -print-multi-directory | sed 's|/.*||')
    export RUSTFLAGS="${RUSTFLAGS:-} -Ctarget-cpu=$mcu"
fi
case $target in
    *v4t-none-* | *v5te-none-*) features="$features no-atomics" ;;
esac

if ! ls "$(rustc --print target-libdir --target "$target" ${mcu:+"-Ctarget-cpu=$mcu"})"/libcore-*.rlib \
    >/dev/null 2>&1; then
    [ -f "$(rustc --print sysroot)/lib/rustlib/src/rust/library/core/Cargo.toml" ] ||
        fail "Rust has no core library for $target. Install it with" \
            "    rustup target add $target" \
            "or, for a target that rustup does not ship, install its source with" \
            "    rustup component add rust-src"
    # Lets a stable toolchain build core.
    export RUSTC_BOOTSTRAP=1
    set -- "$@" -Zbuild-std=core
fi
cargo build "$@" --features "$features"

out=${COINGAME_OUT:-$target_dir/dist/$target}
case $target in
    *-msvc) name=coingame.lib ;;
    *) name=libcoingame.a ;;
esac
plain=$target_dir/$target/$profile/$name
mkdir -p "$out"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

if $prelink; then
    # Rust's archive also holds its own memcpy and arithmetic routines, which would displace the
    # program's. So link what the exports need into one object, and make all else in it private.
    # The classic pair are weak, so that a program's own copies win.
    roots=$(sed -nE 's/^[a-z][^(]*[ *](coin[A-Za-z_]+)\(.*/-u \1/p' "$root/include/coingame.h")
    # shellcheck disable=SC2086 # a list of flags
    "$ld" ${emulation:+-m "$emulation"} -r --gc-sections $roots "$plain" -o "$work/coingame.o"
    # Nothing unwinds, and on bare metal the stack note only makes the linker warn about the rest.
    set -- -R .llvmbc -R .llvmcmd -R '.ARM.exidx*' -R '.ARM.extab*'
    [ $profile != device ] || set -- "$@" -R .eh_frame -R .note.GNU-stack
    # On AVR, asking for __do_copy_data is what gets constants copied to RAM.
    "$objcopy" --wildcard -G 'coingame_*' -G 'coinGame*' -W 'coinGame*' "$@" \
        --strip-unneeded -K __do_copy_data "$work/coingame.o"
    "$ar" rcsD "$work/$name" "$work/coingame.o"
else
    cp "$plain" "$work/$name"
fi
cmp -s "$work/$name" "$out/$name" || cp "$work/$name" "$out/$name"
echo "$out/$name"
