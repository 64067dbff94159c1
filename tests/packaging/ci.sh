# shellcheck shell=bash
# .ci/run fails if any of its parts fails, and ends by naming their skips. Here its steps are stand-ins.
. tests/support/lib.sh

mkdir "$scratch"/{.ci,scripts,bin}
cp .ci/run "$scratch/.ci"
cd "$scratch" || exit
for step in .ci/{lint,oldest-rust} scripts/install-tools.sh bin/{cargo,make}; do
    cat >"$step" <<'END'
#!/bin/sh
mkdir -p "$CARGO_TARGET_DIR"
[ "$*" != "$SKIPS" ] || echo "skipped: $*" >>"$CARGO_TARGET_DIR/skipped"
[ "$*" != "${FAILS:-nothing}" ]
END
    chmod +x "$step"
done
export CARGO_TARGET_DIR=$scratch/target PATH=$scratch/bin:$PATH

for step in run footprint proof; do
    SKIPS=$step prints "a skip in make $step" "skipped: $step" last_line .ci/run
    FAILS=$step SKIPS=nothing refuses "a failure in make $step" "== make $step" sh -c '.ci/run >&2'
done
SKIPS=nothing prints "and none" "Nothing was skipped." last_line .ci/run
