#!/bin/sh
# Lays down the library with its headers, package files and licences. It builds them first, unless the
# build folder is another user's, as in `sudo make install`, or they are built and there is no Rust.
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

# Before the first build, root could make the build folder in a folder that is not its own.
is_another_users() {
    folder=$out
    [ -e "$folder" ] || [ "$(id -u)" = 0 ] || return 1
    until [ -e "$folder" ]; do folder=$(dirname "$folder"); done
    [ -z "$(find "$folder/." -prune -user "$(id -u)")" ]
}

if is_another_users; then
    if ! is_current; then
        echo "coingame: $folder is another user's, and has no current build. Build first, as that user and with the same settings." >&2
        exit 1
    fi
    flags=$(cat "$record")
elif is_current && ! cargo --version >/dev/null 2>&1; then
    flags=$(cat "$record")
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
