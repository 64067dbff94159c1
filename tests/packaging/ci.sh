# shellcheck shell=bash
# .ci/run ends by naming what either of its halves has skipped. Here its steps are stand-ins.
. tests/support/lib.sh

mkdir "$scratch"/{.ci,scripts,bin}
cp .ci/run "$scratch/.ci"
cd "$scratch" || exit
for step in .ci/{lint,oldest-rust} scripts/install-tools.sh bin/{cargo,make}; do
    cat >"$step" <<'END'
#!/bin/sh
mkdir -p "$CARGO_TARGET_DIR"
[ "$*" != "$SKIPS" ] || echo "skipped: $*" >>"$CARGO_TARGET_DIR/skipped"
END
    chmod +x "$step"
done
export CARGO_TARGET_DIR=$scratch/target PATH=$scratch/bin:$PATH

SKIPS=proof prints "a skip in the second half" "skipped: proof" last_line .ci/run
SKIPS=footprint prints "a skip in the first" "skipped: footprint" last_line .ci/run
SKIPS=nothing prints "and none" "Nothing was skipped." last_line .ci/run
