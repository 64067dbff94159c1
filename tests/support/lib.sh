# shellcheck shell=bash
# What the test scripts share. They run from the top of the repository.
set -euo pipefail
unset CDPATH
: "${MAKELEVEL:?run this through make, which first builds what it tests, as in: make $0}"

: "${CC:=cc}" "${CXX:=c++}" "${CARGO_TARGET_DIR:=target}"
[[ $CARGO_TARGET_DIR == /* ]] || CARGO_TARGET_DIR=$PWD/$CARGO_TARGET_DIR
export CARGO_TARGET_DIR
# shellcheck disable=SC2034 # for the scripts that source this file
strict=(-Wall -Wextra -pedantic -Werror)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

pass() { echo "ok: $*"; }

# `make test` repeats these in its closing lines.
skip() { echo "skipped: $*" | tee -a "$CARGO_TARGET_DIR/skipped"; }

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# prints NAME EXPECTED COMMAND...: the command succeeds and prints just that.
prints() {
    local name=$1 expected=$2 actual
    shift 2
    actual=$("$@") || fail "$name: exit status $?"
    echo "$expected" >"$scratch/expected-output"
    diff "$scratch/expected-output" - <<<"$actual" || fail "$name: other output"
    pass "$name"
}

# only_in LINES OTHER_LINES: those of the first that the second lacks. Neither may be empty, as the
# output of a command that failed would be.
only_in() {
    [[ $1 && $2 ]] || fail "a list to compare is empty"
    sort -u <<<"$2" >"$scratch/other-lines"
    sort -u <<<"$1" | comm -23 - "$scratch/other-lines"
}

# last_line COMMAND...
last_line() { "$@" | tail -n 1; }

# refuses NAME TEXT COMMAND...: the command fails, and says TEXT on standard error.
refuses() {
    local name=$1 text=$2
    shift 2
    if "$@" >/dev/null 2>"$scratch/stderr"; then fail "$name: it succeeded"; fi
    grep -qF -- "$text" "$scratch/stderr" || fail "$name: no '$text' in: $(cat "$scratch/stderr")"
    pass "$name"
}

# transcript_passes FILE: the C test program ran to its end with no failed check.
transcript_passes() {
    [[ $(tail -n 1 "$1") == "done" ]] && ! grep -q FAILED "$1"
}

# The functions that the header declares, sorted.
header_functions() {
    sed -nE 's/^[a-z][^(]*[ *](coin[A-Za-z_]+)\(.*/\1/p' include/coingame.h | sort
}

# The flag that makes tests/devices/footprint/flash.c use the functions that standard input lists.
using() { echo "-DEVERY=$(sed 's/.*/USE(&)/' | tr '\n' ' ')"; }

# code_block FILE LANGUAGE [N]: the Nth fenced block of that language in a Markdown file.
code_block() {
    awk -v open='```'"$2" -v wanted="${3:-1}" '
        /^```/ { if (inside) exit; inside = $0 == open && ++seen == wanted; next }
        inside { print; found = 1 }
        END { exit !found }' "$1"
}

# exports ARCHIVE: the symbols that it defines for others, sorted. (nm is blind to some objects.)
exports() {
    readelf -sW "$1" | awk '($5 == "GLOBAL" || $5 == "WEAK") && $(NF - 1) != "UND" { print $NF }' | sort
}

# The program of crates/build, once anything has been built.
build_tool() { echo "$CARGO_TARGET_DIR/tool/$(scripts/host.sh)/debug/coingame-build"; }
