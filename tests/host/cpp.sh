# shellcheck shell=bash
# Tests coingame.hpp with the compiler in $CXX.
. tests/support/lib.sh
flags=(-std=c++17 "${strict[@]}" -Wconversion -Wshadow -fno-exceptions -fno-rtti -Iinclude)

"$CC" -std=c99 "${strict[@]}" -Itests/c -c tests/c/host.c -o "$scratch/board.o"
"$CXX" "${flags[@]}" -fsanitize=address,undefined -fno-sanitize-recover=all -DWITH_VECTOR -Itests/c \
    -Itests/c tests/host/cpp/wrapper.cpp "$scratch/board.o" "$CARGO_TARGET_DIR/libcoingame.a" \
    -o "$scratch/wrapper"
prints "coingame.hpp under $CXX" "done" "$scratch/wrapper"

compile() {
    "$CXX" "${flags[@]}" -fsyntax-only -x c++ - <<<"#include \"coingame.hpp\"
        void f() { using namespace coingame; $1; }"
}
refuses "a result cannot be ignored" unused-result compile "last_coin(5, 2)"
refuses "a status cannot be ignored" unused-result compile "Game().undo()"
refuses "a row of another type is named" "range of std::int32_t" \
    compile "short row[2] = {}; (void)solve(Rules::ends(), row)"

# dangles NAME CODE: a reference that outlives its temporary gets a warning. GCC sees it from
# version 12, when it optimises.
dangles() {
    refuses "$1 does not dangle quietly" dangling "$CXX" "${flags[@]}" -O2 -c -o /dev/null -x c++ - \
        <<<"#include \"coingame.hpp\"
            using namespace coingame;
            void use(std::int64_t);
            void f(const Game &game, const std::int32_t (&row)[4]) { (void)game, (void)row; $2; }"
}
macros=$("$CXX" -dM -E -x c++ /dev/null)
gcc=$(grep -q __clang__ <<<"$macros" || sed -n 's/^#define __GNUC__ //p' <<<"$macros")
if ((${gcc:-12} >= 12)); then
    dangles "an item of a list" "const auto &option = game.analyze()[0]; use(option.score.first)"
else
    skip "dangling items: GCC $gcc has no warning for them"
fi
if ((${gcc:-0} >= 12)); then
    dangles "a part of a result" "const auto &first = solve(Rules::ends(), row)->first; use(first)"
else
    skip "dangling through ->: it needs GCC 12"
fi

"$CXX" "${flags[@]}" -fsyntax-only -x c++ - <<<'#define Status int
    #include "coingame.hpp"
    Status xlib = coingame::Game().undo() == coingame::StatusCode::ok;'
pass "it compiles after Xlib's Status"

prints "each status has its name" "$(grep -o 'COINGAME_ERROR_[A-Z_]* -' include/coingame.h | tr -d ' -')" \
    grep -o 'COINGAME_ERROR_[A-Z_]*' include/coingame.hpp
