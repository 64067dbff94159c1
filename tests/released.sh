#!/usr/bin/env bash
# The last release's examples, with its own headers, work with today's archives. Its C++ test also
# compiles with today's headers. Needs the repository's history.
. tests/lib.sh
release=8d147f9

make -s all
git archive "$release" examples include tests | tar -x -C "$scratch"
today=$PWD
cd "$scratch"

for archive in libcoingame.a release/libcoingame.a; do
    build() {
        local compiler=("$CC" -std=c99)
        [[ $1 == *.c ]] || compiler=("$CXX" -std=c++17)
        "${compiler[@]}" "${strict[@]}" -Iinclude "$1" "$CARGO_TARGET_DIR/$archive" -o app
    }
    # These examples have not changed what they print.
    for example in coin_game.c coin_game_dp.c best_line.c coins_in_a_line.c monopoly.c duel.cpp; do
        make -s -C "$today" "$CARGO_TARGET_DIR/examples/${example%.*}" >/dev/null
        build "examples/$example"
        prints "the released $example, with $archive" \
            "$("$CARGO_TARGET_DIR/examples/${example%.*}" <examples/monopoly.txt)" ./app <examples/monopoly.txt
    done
    build examples/play.c
    ./app 100 2026 <<<$'l\nl\nl\nl\nl' >transcript
    if ! grep -q "Coins: 6 9 2 5 2 2 5 4 3 2" transcript || ! grep -q "You lose" transcript; then
        fail "the released play.c: $(cat transcript)"
    fi
    pass "the released play.c, with $archive"
done

"$CC" -std=c99 -Itests/boards -c tests/boards/host/board.c
"$CXX" -std=c++17 "${strict[@]}" -I"$today/include" -Itests/c -Itests/boards tests/cpp/wrapper.cpp board.o \
    "$CARGO_TARGET_DIR/libcoingame.a" -o app
prints "the released C++ test, with today's headers" "done" ./app
