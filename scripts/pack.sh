#!/bin/sh
# Packs a folder so that the bytes depend on nothing but its files' names and contents, and prints the
# result's path. It resets the folder's modes and dates.
# Usage: pack.sh FOLDER NAME.tar.gz|NAME.zip
set -eu
out=${CARGO_TARGET_DIR:-$(cd "$(dirname "$0")/.." && pwd)/target}/dist
export LC_ALL=C TZ=UTC0

find "$1" -type d -exec chmod a-s,u=rwx,go=rx {} +
find "$1" -type f -exec chmod 644 {} +
find "$1" -exec touch -t 200001010000 {} +

# The work is done beside the folder, so a failure leaves nothing in $out.
(
    cd "$1/.."
    find "$(basename "$1")" | sort >files
    case $2 in
        *.zip) zip -qX -@ "$2" <files ;;
        *)
            case $(tar --version) in *GNU*) owner="--owner=0 --group=0" ;; *) owner="--uid 0 --gid 0" ;; esac
            # The variable keeps the tar of macOS from adding a ._ file for each one's attributes.
            # shellcheck disable=SC2086 # a list of flags
            COPYFILE_DISABLE=1 tar -cf "${2%.gz}" --format=ustar $owner --numeric-owner --no-recursion -T files
            gzip -n "${2%.gz}"
            ;;
    esac
)
mkdir -p "$out"
install -m 644 "$1/../$2" "$out/$2"
echo "$out/$2"
