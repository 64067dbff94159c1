# shellcheck shell=bash
# Checks the proof with Coq, and that its models give the same answers as the Rust.
. tests/support/lib.sh
command -v coqc >/dev/null || fail "the proof needs Coq 8.16; on Debian, apt-get install coq"

cp -r proof/. "$scratch"
cargo run --locked --quiet --package coingame-core --features max-scan --example answers >"$scratch/Answers.v"
cd "$scratch"

# Coq would accept these, and report some of them nowhere.
! grep -rnE '\b(Axiom|Parameter|Conjecture|Admitted|admit|Abort|Unset)\b' --include='*.v' . ||
    fail "the proof takes something on trust"

for file in $(coqdep -R . Coingame -sort Theorems.v); do coqc -q -R . Coingame "$file"; done >log
prints "every claim is proved, with no axiom" "Closed under the global context" cat log

for file in Answers.v Tie.v; do coqc -q -R . Coingame $file; done
pass "the models agree with the Rust on $(grep -c '^  (' Answers.v) games"
