# shellcheck shell=bash
# What `make test` runs. Each half often keeps only one core busy, so the two run side by side.
. tests/support/lib.sh
mkdir -p "$CARGO_TARGET_DIR"
true >"$CARGO_TARGET_DIR/skipped"

cargo test --locked --workspace >"$scratch/rust" 2>&1 &
rust=$!
trap 'kill $rust; exit 1' INT TERM

status=0
make --no-print-directory tests/host/{c,cpp,abi,examples,no-panic,guest}.sh || status=$?
echo "Waiting for cargo test..."
wait $rust || status=$?
cat "$scratch/rust"
((status == 0)) || fail "a test above"
bash tests/host/paths.sh

printf '\nAll tests passed.\n'
grep . "$CARGO_TARGET_DIR/skipped" || echo 'None was skipped.'
