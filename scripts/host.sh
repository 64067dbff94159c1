#!/bin/sh
# Prints the Rust target of this machine, or says how to get Rust.
if ! { command -v cargo && command -v rustc; } >/dev/null; then
    echo "coingame: Rust is not installed, or not on the PATH; https://rustup.rs installs it" >&2
    exit 1
fi
rustc -vV | sed -n 's/^host: //p'
