#!/bin/sh
# Prints the Rust target of this machine, or says what is wrong with its Rust.
set -eu
rustc=${RUSTC:-rustc}
if ! { command -v cargo && command -v "$rustc"; } >/dev/null; then
    echo "coingame: Rust is not installed, or not on the PATH; https://rustup.rs installs it" >&2
    exit 1
fi
about=$("$rustc" -vV)
found=$(echo "$about" | sed -n 's/^release: //p')
needed=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$(dirname "$0")/../Cargo.toml")
if [ "$(echo "$found" | cut -d . -f 2)" -lt "${needed#*.}" ]; then
    echo "coingame: this is Rust $found, and $needed or later is needed" >&2
    exit 1
fi
echo "$about" | sed -n 's/^host: //p'
