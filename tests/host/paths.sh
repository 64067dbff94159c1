# shellcheck shell=bash
# Names the vector paths that the core's tests ran on this processor, and those that they could not.
. tests/support/lib.sh

cargo test --locked --quiet --workspace --lib each_path_is_tested_or_named -- --nocapture >"$scratch/log"
grep -q '^tested: portable$' "$scratch/log" || fail "no path was tested: $(cat "$scratch/log")"
while IFS=': ' read -r verdict path; do
    case $verdict in
        tested) pass "the $path path" ;;
        absent) skip "the $path path: this processor lacks it" ;;
    esac
done <"$scratch/log"
