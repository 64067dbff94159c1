# shellcheck shell=bash
# Each release's examples, with its own headers, work with today's archive, and its C++ test, its pins
# and its seeds hold today. Needs the repository's history.
. tests/support/lib.sh
today=$PWD

check_examples() {
    local example
    build() {
        local compiler=("$CC" -std=c99)
        [[ $1 == *.c ]] || compiler=("$CXX" -std=c++17)
        "${compiler[@]}" "${strict[@]}" -Iinclude "examples/$1" "$CARGO_TARGET_DIR/libcoingame.a" -o app
    }
    # All but the game print what they did.
    for example in examples/*.c examples/*.cpp; do
        example=${example#*/}
        [[ $example != play.c ]] || continue
        build "$example"
        prints "$release: $example" \
            "$("$CARGO_TARGET_DIR/examples/${example%.*}" <examples/monopoly.txt)" ./app <examples/monopoly.txt
    done
    build play.c
    ./app 100 2026 <<<$'l\nl\nl\nl\nl' >transcript
    if ! grep -q "Coins: $dealt" transcript || ! grep -q "You lose" transcript; then
        fail "$release: play.c: $(cat transcript)"
    fi
    pass "$release: play.c"
}

# newer_than VERSION HEADER: the functions whose comment names a later version.
newer_than() {
    awk -v RS= -v version="$1" '
        function number(text, part) { split(text, part, "."); return part[1] * 1000000 + part[2] * 1000 + part[3] }
        match($0, /Since [0-9.]*[0-9]/) && number(substr($0, RSTART + 6, RLENGTH - 6)) > number(version)' "$2" |
        sed -nE 's/^[a-z][^(]*[ *](coingame_[a-z_]+)\(.*/\1/p' | sort
}
printf '// Since 0.1.%s.\nint coingame_%s(void);\n\n' 2 old 10 new >"$scratch/later.h"
prints "0.1.10 is later than 0.1.9" coingame_new newer_than 0.1.9 "$scratch/later.h"

# Each release, its version, and the row that its game deals from the seed 2026.
while read -r release version dealt; do
    mkdir "$scratch/$release"
    git -C "$today" archive "$release" examples include tests crates/{core,cli}/tests | tar -x -C "$scratch/$release"
    cd "$scratch/$release" || exit
    check_examples

    # The tests' folders differ between releases.
    "$CC" -std=c99 -Itests/boards -c "$(find tests -path '*/host/board.c' -o -path '*/c/host.c')" -o board.o
    "$CXX" -std=c++17 "${strict[@]}" -I"$today/include" -Itests/c -Itests/boards "$(find tests -name wrapper.cpp)" \
        board.o "$CARGO_TARGET_DIR/libcoingame.a" -o app
    prints "$release: its C++ test, with today's headers" "done" ./app

    lacking=$(only_in "$(cd "$today" && header_functions)" "$(header_functions)")
    prints "$release: the header marks the functions that it lacks" "$lacking" newer_than "$version" "$today/include/coingame.h"

    # These files may only have gained lines.
    for file in tests/vectors/{deals,puzzles}.tsv tests/{,host/}abi/pins.c crates/core/tests/api.rs crates/cli/tests/released.tsv; do
        [[ -f $file ]] || continue # it came with a later release
        prints "$release: $file still holds" "" only_in "$(<"$file")" "$(<"$today/${file/tests\/abi/tests/host/abi}")"
    done
done <"$today/tests/packaging/releases.txt"
