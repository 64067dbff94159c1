#!/bin/sh
# Packs what install.sh lays down, a README and an example into a tarball, and prints its path.
# Usage: dist.sh [RUST_TARGET]
set -eu

root=$(dirname "$0")/..
case $(tar --version 2>&1) in
    *"(GNU tar)"* | *bsdtar*) ;;
    *) echo "coingame: packing needs GNU tar or bsdtar, and the tar on the PATH is neither" >&2 && exit 1 ;;
esac
target=${1:-$("$root/scripts/host.sh")}
name=coingame-$("$root/scripts/version.sh")-$target
[ "$target" != avr-none ] || name=$name${COINGAME_AVR_MCU:+-$COINGAME_AVR_MCU}
# Another build gets another name.
case ${COINGAME_TRAYS:-1} in 0 | [Oo][Ff][Ff] | [Nn][Oo]) name=$name-no-trays ;; esac
name=$name$(printf %s "${COINGAME_FEATURES:+-$COINGAME_FEATURES}" | tr -s ', ' -)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$root/scripts/build-lib.sh" "--install=$work/$name" "$target" >/dev/null
sed "s/@RUST_TARGET@/$target/" "$root/packaging/README.md.in" >"$work/$name/README.md"
# A device gets an example that prints nothing.
case $target in *-none* | *-sony-* | *-nintendo-* | wasm32-unknown-unknown) example=smallest ;; *) example=best_line ;; esac
cp "$root/examples/$example.c" "$work/$name/example.c"
case $target in xtensa-esp32* | riscv32im*)
    cp "$root/packaging/component.cmake" "$work/$name/CMakeLists.txt"
    printf '\n%s\n' "With ESP-IDF, just put this folder in your project's \`components/\`." >>"$work/$name/README.md"
    ;;
esac
"$root/scripts/pack.sh" "$work/$name" "$name.tar.gz"
