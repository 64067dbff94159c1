#!/bin/sh
# Builds libcoingame.a as a good guest, whose only global symbols are the header's functions, and
# prints its path. With --shared, it builds the shared library. crates/build does the work.
#
# Usage: build-lib.sh [--shared | --install=FOLDER] [RUST_TARGET]     (the host by default)
# The result goes to $CARGO_TARGET_DIR/dist/<target>/, and is left alone if it would not change.
#
#   COINGAME_LD, COINGAME_OBJCOPY   a bare-metal target's binutils, if not the usual ones
#   COINGAME_AS                     the assembler for Xtensa, if not the usual one
#   COINGAME_AVR_MCU                the chip for avr-none (atmega328p)
#   COINGAME_TRAYS                  0 to leave trays out
#   COINGAME_OUT                    another folder for the result
#   COINGAME_FEATURES               extra features of coingame-ffi
#
# The exit status is 3 if the target needs a tool that is not installed.
set -eu
host=$("$(dirname "$0")/host.sh")
# shellcheck source=scripts/trees.sh
. "$(dirname "$0")/trees.sh"

# Root may make a build folder of its own anywhere, as it does in a container.
others=$(others_folder)
if [ -d "$out" ] && [ -n "$others" ]; then
    echo "coingame: root builds nothing in $others, which another user owns. Build without sudo, or set CARGO_TARGET_DIR to a new folder." >&2
    exit 1
fi

run_tool() {
    set -- -- "$@"
    # Where a Cargo config has `core` built from source, the build tool needs `std` built too.
    if cargo -Zunstable-options config get unstable.build-std >/dev/null 2>&1; then
        set -- -Zbuild-std=std,panic_abort -Zbuild-std-features=panic-unwind "$@"
    fi
    # The user's flags are meant for the target, so they are overruled for the tool, which runs here.
    [ -z "${CARGO_ENCODED_RUSTFLAGS+set}" ] || export COINGAME_ENCODED_RUSTFLAGS="$CARGO_ENCODED_RUSTFLAGS"
    CARGO_ENCODED_RUSTFLAGS=-Cdebuginfo=0 cargo run --locked --quiet --package coingame-build \
        --manifest-path "$root/Cargo.toml" --target "$host" --target-dir "$out/tool" "$@"
}

case " $* " in
    *" --shared "* | *" --install="*) run_tool "$@" ;;
    *)
        # The tree is laid down now, so that `make install` will need no Rust.
        record=$(record_for "$*")
        run_tool "--install=$record-$flags" "$@"
        echo "$flags" >"$record"
        ;;
esac
