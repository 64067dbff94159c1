# shellcheck shell=sh
# What build-lib.sh and install.sh share: where a build leaves the files to install.
root=$(cd "$(dirname "$0")/.." && pwd)
out=${CARGO_TARGET_DIR:-$root/target}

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
