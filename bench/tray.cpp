// The usual program for a tray, which gives only the margin. It gets its memory ready-made.
#include <algorithm>
#include <cstdint>
#include <functional>

#include "coingame.h"

extern "C" std::int64_t baseline_tray(const coingame_tray *tray, const std::int32_t *coins,
                                      std::size_t count, std::int64_t *scratch) {
    std::int64_t *top = scratch, dead = 0, margin = 0, sign = 1;
    for (const coingame_row *row = tray->rows; row < tray->rows + tray->row_count; coins += row++->count) {
        // Fuse the row onto a stack, ending at its closed end if it has one.
        std::int64_t *bottom = top;
        const bool backwards = row->open == COINGAME_OPEN_RIGHT;
        for (std::uint32_t i = 0; i < row->count; i++) {
            std::int64_t coin = coins[backwards ? row->count - 1 - i : i];
            for (; top - bottom >= 2 && top[-1] >= coin && top[-1] >= top[-2]; top -= 2) {
                coin += top[-2] - top[-1];
            }
            *top++ = coin;
        }
        // Pair off the rising coins at the closed end.
        for (; row->open != COINGAME_OPEN_BOTH && top - bottom >= 2 && top[-1] >= top[-2]; top -= 2) {
            dead += top[-2] - top[-1];
        }
    }
    std::sort(scratch, top, std::greater<>());
    for (const std::int64_t *coin = scratch; coin < top; coin++, sign = -sign) margin += sign * *coin;
    return margin + (count % 2 ? -dead : dead);
}
