# shellcheck shell=sh
# What build-lib.sh and install.sh share.
root=$(cd "$(dirname "$0")/.." && pwd)
out=${CARGO_TARGET_DIR:-$root/target}

find_rust() { host=$("$root/scripts/host.sh"); }

# cargo_tool build|run ARGUMENTS...: has Cargo build or run the build tool. Call find_rust first.
cargo_tool() {
    action=$1
    shift
    # Where a Cargo config has `core` built from source, the build tool needs `std` built too.
    if cargo -Zunstable-options config get unstable.build-std >/dev/null 2>&1; then
        set -- -Zbuild-std=std,panic_abort -Zbuild-std-features=panic-unwind "$@"
    fi
    # The user's flags are meant for the target, so they are overruled for the tool, which runs here.
    [ -z "${CARGO_ENCODED_RUSTFLAGS+set}" ] || export COINGAME_ENCODED_RUSTFLAGS="$CARGO_ENCODED_RUSTFLAGS"
    CARGO_ENCODED_RUSTFLAGS=-Cdebuginfo=0 cargo "$action" --locked --quiet --package coingame-build \
        --manifest-path "$root/Cargo.toml" --target "$host" --target-dir "$out/tool" "$@"
}

# tree_for RUST_TARGET: the folder with the files to install, for the settings in force. The file
# <folder>.built marks when it was made, and holds the RUSTFLAGS.
tree_for() {
    settings="$root $1 ${COINGAME_TRAYS:-1} ${COINGAME_AVR_MCU:-} ${COINGAME_FEATURES:-}"
    echo "$out/trees/$(echo "$settings" | cksum | cut -d ' ' -f 1)"
}
