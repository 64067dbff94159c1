// Plays the smallest game of docs/embedded.md against skill 100, by the hints and then greedily.
#include "coingame.h"
#include "print.h"

coingame_status play_level(uint64_t seed, uint32_t skill, int32_t *lead);

static int greedy;

size_t ask_player(const int32_t *row, size_t count, size_t hint) {
    if (!greedy) return hint;
    return row[0] >= row[count - 1] ? 0 : count - 1;
}

void program(void) {
    for (greedy = 0; greedy < 2; greedy++) {
        int32_t lead;
        if (play_level(2026, 100, &lead) != COINGAME_OK) return;
        print(lead > 0 ? "won\n" : lead < 0 ? "lost\n" : "drawn\n");
    }
}
