#!/bin/sh
# Packs a folder so that the bytes depend on nothing but its files' names and contents and the source's
# date, and prints the result's path. It resets the folder's modes and dates.
# Usage: pack.sh FOLDER NAME.tar.gz|NAME.zip
set -eu
unset CDPATH
root=$(dirname "$0")/..
out=${CARGO_TARGET_DIR:-$root/target}/dist
export LC_ALL=C TZ=UTC0

# A newer release must have newer files, or make would keep a program that has the older library.
seconds=${SOURCE_DATE_EPOCH:-}
[ -n "$seconds" ] || [ ! -e "$root/.git" ] || seconds=$(git -C "$root" rev-list -1 --timestamp HEAD | cut -d ' ' -f 1)
case ${seconds:=$(date +%s)} in
    *[!0-9]*) echo "coingame: SOURCE_DATE_EPOCH is '$seconds', which is not a number of seconds" >&2 && exit 1 ;;
esac
# The second form is BSD's.
date=$(date -d "@$seconds" +%Y%m%d%H%M.%S 2>/dev/null || date -r "$seconds" +%Y%m%d%H%M.%S)

find "$1" -type d -exec chmod a-s,u=rwx,go=rx {} +
find "$1" -type f -exec chmod 644 {} +
find "$1" -exec touch -t "$date" {} +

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
