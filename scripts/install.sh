#!/bin/sh
# Lays down the library with its headers, package files and licences. It builds them first, unless it
# may not, as in `sudo make install`, or they are built and there is no Rust.
# Usage: install.sh FOLDER [RUST_TARGET]
set -eu
# shellcheck source=scripts/trees.sh
. "$(dirname "$0")/trees.sh"
record=$(record_for "${2:-}")

is_current() {
    [ -f "$record" ] || return 1
    [ -z "$rustflags" ] || [ "$flags" = "$(cat "$record")" ] || return 1
    [ -z "$(find "$root"/Cargo.* "$root/crates" "$root/include" "$root/packaging" -type f -newer "$record")" ]
}

others=$(others_folder)
if is_current && { [ -n "$others" ] || [ ! -w "$out/tool" ] || ! cargo --version >/dev/null 2>&1; }; then
    flags=$(cat "$record")
elif [ -n "$others" ]; then
    echo "coingame: there is no current build, and root builds nothing in $others, which another user owns. Run the build first, with the same settings." >&2
    exit 1
else
    "$root/scripts/build-lib.sh" "${2:-}" >/dev/null
fi

tree=$record-$flags
umask 022
files=$(cd "$tree" && find . -type f)
echo "$files" | while IFS= read -r file; do
    mkdir -p "$1/${file%/*}"
    cmp -s "$tree/$file" "$1/$file" || install -m 644 "$tree/$file" "$1/$file"
done
