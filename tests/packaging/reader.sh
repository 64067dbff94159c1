# shellcheck shell=bash
# Builds the last two releases' commands, and compares their readers with today's. Needs the repository's history.
. tests/support/lib.sh

# keep NAME CARGO_FLAGS...
keep() {
    cargo build --locked --quiet -p coingame-cli --target-dir "$CARGO_TARGET_DIR/commands" "${@:2}"
    cp "$CARGO_TARGET_DIR/commands/debug/coingame" "$scratch/$1"
}

tail -n 2 tests/packaging/releases.txt >"$scratch/releases"
while read -r release _; do
    mkdir "$scratch/source-$release"
    # With fresh dates, or Cargo would take the last release's build for this one's.
    git archive "$release" | tar -xm -C "$scratch/source-$release"
    keep "release-$release" --manifest-path "$scratch/source-$release/Cargo.toml"
done <"$scratch/releases"
keep today

python3 -B tests/packaging/reader/compare.py 6000 "$scratch/today" "$scratch"/release-*
pass "no file is misread, and only the known breaks are refused"
