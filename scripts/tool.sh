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
    # RUSTFLAGS are meant for the target, so they are overruled for the tool, which runs here.
    CARGO_ENCODED_RUSTFLAGS=-Cdebuginfo=0 cargo "$action" --locked --quiet --package coingame-build \
        --manifest-path "$root/Cargo.toml" --target "$host" --target-dir "$out/tool" "$@"
}

# tree_for RUST_TARGET: the folder with the files to install. The file <folder>.built has its settings.
tree_for() { echo "$out/trees/${1:-host}"; }

# sudo drops RUSTFLAGS, so they count only where they are set.
settings() {
    echo "trays=${COINGAME_TRAYS:-1} chip=${COINGAME_AVR_MCU:-} features=${COINGAME_FEATURES:-}"
    echo "checkout=$root"
    [ -z "${RUSTFLAGS:-}" ] || echo "rustflags=$RUSTFLAGS"
}
