#!/usr/bin/env bash
# Times each path that this processor has, into a folder of its own, and prints the report.
set -euo pipefail
unset CDPATH
out=$(mkdir -p "${CARGO_TARGET_DIR:-target}" && cd "${CARGO_TARGET_DIR:-target}" && pwd)
rm -rf "$out/criterion"

# run PATH FEATURE
run() {
    echo "Timing the $1 path" >&2
    COINGAME_FEATURES=$2 COINGAME_OUT=$out/bench/lib scripts/build-lib.sh >/dev/null
    COINGAME_LIB_DIR=$out/bench/lib CRITERION_HOME=$out/criterion/$1 cargo run --locked --release \
        --manifest-path bench/Cargo.toml --target-dir "$out/bench" -- --bench --quiet \
        >"$out/bench.log" 2>&1 || { cat "$out/bench.log" && false; }
}
has() { rustc --print cfg -Ctarget-cpu=native | grep "^target_feature=\"$1\"" >/dev/null; }

run default ""
if has avx512f; then run AVX2 max-avx2; fi
run portable max-portable
python3 bench/report.py "$out/criterion"
