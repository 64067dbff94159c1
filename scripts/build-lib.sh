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
set -eu
# shellcheck source=scripts/tool.sh
. "$(dirname "$0")/tool.sh"
find_rust

case " $* " in
    *" --shared "* | *" --install="*) cargo_tool run -- "$@" ;;
    *)
        # The tree is laid down now, so that `make install` will need no Rust.
        tree=$(tree_for "$*")
        cargo_tool run -- "--install=$tree" "$@"
        printf %s "${RUSTFLAGS:-}" >"$tree.built"
        ;;
esac
