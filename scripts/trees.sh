# shellcheck shell=sh
# What build-lib.sh and install.sh share: where a build leaves the files to install.
# With this set, cd would print the folder, or go to another.
unset CDPATH
# The path is without links, as sudo drops the PWD that holds them.
root=$(cd -P "$(dirname "$0")/.." && pwd)
out=${CARGO_TARGET_DIR:-$root/target}

# For root, prints the folder that a build would write in, if another user owns it. That user could
# not replace root's files.
others_folder() {
    [ "$(id -u)" = 0 ] || return 0
    folder=$out
    until [ -d "$folder" ]; do folder=$(dirname "$folder"); done
    # In a folder that root has opened to all, the build inside may be a user's.
    folder=$(find "$folder/." "$out/tool" -prune ! -user 0 2>/dev/null | head -n 1)
    [ -z "$folder" ] || (cd -P "$folder" && pwd)
}

checksum() { echo "$1" | cksum | cut -d ' ' -f 1; }

# record_for RUST_TARGET: the file that marks the last build with the settings in force, and holds its
# $flags. That build's files are in the folder <record>-<flags>. The flags are no part of the record's
# name, since sudo drops them.
record_for() {
    echo "$out/trees/$(checksum "$root $1 ${COINGAME_TRAYS:-1} ${COINGAME_AVR_MCU:-} ${COINGAME_FEATURES:-}").built"
}
rustflags=${CARGO_ENCODED_RUSTFLAGS-${RUSTFLAGS:-}}
# shellcheck disable=SC2034 # for the scripts that source this file
flags=$(checksum "$rustflags")
