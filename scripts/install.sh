#!/bin/sh
# Lays down the library with its headers, package files and licences. It builds them first, but needs
# no Rust if they are built already, as root has none in `sudo make install`.
# Usage: install.sh FOLDER [RUST_TARGET]
set -eu
# shellcheck source=scripts/tool.sh
. "$(dirname "$0")/tool.sh"
tree=$(tree_for "${2:-}")

is_current() {
    [ -f "$tree.built" ] || return 1
    # sudo drops RUSTFLAGS, so they count only where they are set.
    [ -z "${RUSTFLAGS:-}" ] || [ "$RUSTFLAGS" = "$(cat "$tree.built")" ] || return 1
    [ -z "$(find "$root"/Cargo.* "$root/crates" "$root/include" "$root/packaging" -type f -newer "$tree.built")" ]
}

# Where Cargo works, it knows best what is stale.
if is_current && ! { find_rust && cargo_tool build --offline; } 2>/dev/null; then
    echo "coingame: Cargo cannot build here, so the last build stands" >&2
elif ! "$root/scripts/build-lib.sh" "${2:-}" >/dev/null; then
    echo "coingame: the library was not built. Before 'sudo make install', build as yourself, with the same settings." >&2
    exit 1
fi

umask 022
files=$(cd "$tree" && find . -type f)
echo "$files" | while IFS= read -r file; do
    mkdir -p "$1/${file%/*}"
    cmp -s "$tree/$file" "$1/$file" || install -m 644 "$tree/$file" "$1/$file"
done
