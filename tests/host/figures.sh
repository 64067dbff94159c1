# shellcheck shell=bash
# The tools behind the docs' figures still work. Nothing is timed here.
. tests/support/lib.sh

prints "the tables of the opponent's strength, of ties and of the campaign" \
    "$(sed -nE '/^\| (Game \| Against|Won by ties|Level)/,/^$/p' docs/playing.md | sed -E '/^\| Level/,$s/(\|[^|]*){2}\|$/|/')" \
    cargo run --locked --quiet --release -p coingame-core --example strength

for request in "9999 first-wins" "9999 second-wins" "9999 greedy-trap" "10000 first-wins" "10000 greedy-trap"; do
    cargo run --locked --quiet --profile test -- deal --count "${request% *}" --kind "${request#* }" --seed 1 >"$scratch/row"
    prints "a long deal: $request" "${request% *}" awk '{ print NF }' "$scratch/row"
done

# Without --bench, each benchmark runs once, after its solvers have been checked against each other.
# Every round has the same rows, so the filter takes the first.
COINGAME_LIB_DIR=$CARGO_TARGET_DIR CRITERION_HOME=$scratch cargo run --locked --quiet \
    --manifest-path bench/Cargo.toml --target-dir "$CARGO_TARGET_DIR/bench" -- '[0-9]-1$' >"$scratch/log"
grep -q Success "$scratch/log" || fail "no benchmark ran"
pass "the benchmark's solvers agree"
