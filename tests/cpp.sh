#!/usr/bin/env bash
# Tests coingame.hpp with the compiler in $CXX.
. tests/lib.sh
flags=(-std=c++17 "${strict[@]}" -Wconversion -Wshadow -fno-exceptions -fno-rtti -Iinclude)

"$CC" -std=c99 "${strict[@]}" -Itests/boards -c tests/boards/host/board.c -o "$scratch/board.o"
"$CXX" "${flags[@]}" -fsanitize=address,undefined -fno-sanitize-recover=all -DWITH_VECTOR -Itests/c \
    -Itests/boards tests/cpp/wrapper.cpp "$scratch/board.o" "$CARGO_TARGET_DIR/libcoingame.a" \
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

"$CXX" "${flags[@]}" -fsyntax-only -x c++ - <<<'#define Status int
    #include "coingame.hpp"
    Status xlib = coingame::Game().undo() == coingame::StatusCode::ok;'
pass "it compiles after Xlib's Status"

prints "each status has its name" "$(grep -o 'COINGAME_ERROR_[A-Z_]* -' include/coingame.h | tr -d ' -')" \
    grep -o 'COINGAME_ERROR_[A-Z_]*' include/coingame.hpp
