#!/usr/bin/env bash
# Plants a random sample of faults in a crate, one at a time, and lists those that no test notices.
# The settings are in .cargo/mutants.toml, and the logs go to target/mutants-<crate>/.
#
# Usage: mutants.sh core|ffi|cli FAULTS
set -euo pipefail
out=${CARGO_TARGET_DIR:-target}/mutants-$1
mkdir -p "$out"
# The faults are planted in a copy of the source, which must not build into this one's folder.
unset CARGO_TARGET_DIR

cargo mutants --package "coingame-$1" --list | shuf -n "$2" |
    sed 's/[][(){}.*+?|^$\\]/\\&/g; s/.*/--re=^&$/' >"$out/sample"
mapfile -t sample <"$out/sample"
cargo mutants --package "coingame-$1" --output "$out" "${sample[@]}"
