# shellcheck shell=bash
# Runs the built examples, and the programs in the manual, and checks what they print.
. tests/support/lib.sh
bin=$CARGO_TARGET_DIR/examples

prints coin_game $'22\n4\n42' "$bin/coin_game"
prints coin_game_dp $'22\n4\n42' "$bin/coin_game_dp"

prints best_line "\
row: 3 5 1 2
  first  takes 2 (index 3)
  second takes 3 (index 0)
  first  takes 5 (index 1)
  second takes 1 (index 2)
  score 7:4
row: 1 3 17 5 9 8
  first  takes 1 (index 0)
  second takes 3 (index 1)
  first  takes 17 (index 2)
  second takes 5 (index 3)
  first  takes 9 (index 4)
  second takes 8 (index 5)
  score 27:16" "$bin/best_line"

prints coins_in_a_line "\
pile of 1: yes
pile of 2: yes
pile of 3: no
pile of 4: yes
pile of 5: yes
pile of 6: no
row 1 2 2: yes
row 1 2 4: no" "$bin/coins_in_a_line"

prints tray "17:9, taking 9 2 1 3 7 4" "$bin/tray"

prints duel "\
best play: 22:11
opening with 8 gets 15
opening with 7 gets 22
greed against best play: 8 15 7 3, 15:18" "$bin/duel"

prints monopoly $'20\n21' "$bin/monopoly" <examples/monopoly.txt
prints "monopoly, past int" $'0\n2147483648' "$bin/monopoly" <<<$'2\r\n0\r\n3 2147483647 1 1\r'
refuses "monopoly, no input" "ends too early" "$bin/monopoly" </dev/null
refuses "monopoly, a short row" "ends too early" "$bin/monopoly" <<<"1 4 1 2 3"
refuses "monopoly, a long row" "more input than announced: 3" "$bin/monopoly" <<<"1 2 1 2 3"
refuses "monopoly, a typo" "not a whole number: 2x" "$bin/monopoly" <<<"1 2 1 2x"
refuses "monopoly, a negative count" "out of range: -2" "$bin/monopoly" <<<"1 -2"
refuses "monopoly, a huge coin" "out of range: 2147483648" "$bin/monopoly" <<<"1 1 2147483648"

# play_shows NAME INPUT TEXT...: the game on 9 6 2 6 2 7 5 5 4 4 prints each text.
play_shows() {
    local name=$1 output text
    output=$(printf '%b' "$2" | "$bin/play" 100 2026) || fail "play, $name: exit status $?"
    for text in "${@:3}"; do
        [[ $output == *"$text"* ]] || fail "play, $name: no '$text' in: $output"
    done
    pass "play, $name"
}
play_shows "a win raises the level" 'h\nl\nr\nr\nr\nr\n' "Take the left coin." $'You win!\n\nLevel 2.'
play_shows "a loss is reviewed" 'l\nl\nl\nl\nl\n' \
    $'You lose.\nYour move 3 threw the win: taking the 2 cost 5.\n\nLevel 1.'
play_shows "undo" 'u\nLeft\r\nundo\n' "nothing to undo" "You take 9." \
    $'? \nYou 0, computer 0. Coins: 9 6 2 6 2 7 5 5 4 4\n(l)eft, (r)ight, (h)int, (u)ndo or (q)uit? \nGoodbye.'
play_shows "typos" "lfet\n\nl r\n$(printf '%0500d' 0)\nr" "Type l, r, h" $'You take 4.\nThe computer takes 9.' Goodbye.
play_shows "no input" '' Goodbye.
refuses "play, a bad skill" usage "$bin/play" 101

# The manual's programs. The README's is built with its own compile line.
lib=$CARGO_TARGET_DIR/libcoingame.a
ln -s "$PWD/include" "$scratch/include"
ln -s "$CARGO_TARGET_DIR" "$scratch/target"
code_block README.md c >"$scratch/app.c"
"$CC" -std=c99 "${strict[@]}" -Iinclude -fsyntax-only "$scratch/app.c"
prints "the README's program" "22:11, taking coins[3]" bash -ec "cd '$scratch'; $(code_block README.md sh 2)"

cp tests/host/guest/libm.c "$scratch/app.c"
prints "the README's line, on a program that uses libm and libgcc" "1.5 EDOM 3 22" \
    bash -ec "cd '$scratch'; $(code_block README.md sh 2 | sed '1s/$/ -lm/')"

code_block docs/playing.md c >"$scratch/loop.c"
"$CC" -std=c99 "${strict[@]}" -Iinclude "$scratch/loop.c" "$lib" -o "$scratch/loop"
prints "the game loop in the manual" "Greed loses." "$scratch/loop"

code_block docs/playing.md c 2 >"$scratch/steps.c"
"$CC" -std=c99 "${strict[@]}" -Iinclude "$scratch/steps.c" tests/host/frames.c "$lib" -o "$scratch/steps"
prints "dealing in steps, in the manual" "3 traps, over several frames" "$scratch/steps"

code_block docs/playing.md c 3 >"$scratch/21.c"
"$CC" -std=c99 "${strict[@]}" -Iinclude "$scratch/21.c" "$lib" -o "$scratch/21"
prints "the game of 21 in the manual" "Take 2." "$scratch/21"

code_block docs/integrating.md cpp >"$scratch/app.cpp"
"$CXX" -std=c++17 "${strict[@]}" -Iinclude "$scratch/app.cpp" "$lib" -o "$scratch/app"
prints "the C++ program in the manual" 22 "$scratch/app"
