#!/bin/sh
# Packs what install.sh lays down into a tarball, and prints its path. Usage: dist.sh [RUST_TARGET]
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
target=${1:-$("$root/scripts/host.sh")}
name=coingame-$("$root/scripts/version.sh")-$target
[ "$target" != avr-none ] || name=$name${COINGAME_AVR_MCU:+-$COINGAME_AVR_MCU}
out=${CARGO_TARGET_DIR:-$root/target}/dist
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$root/scripts/install.sh" "$work/$name" "$target"
tar -czf "$out/$name.tar.gz" -C "$work" "$name"
echo "$out/$name.tar.gz"
