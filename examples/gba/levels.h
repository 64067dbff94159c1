// The ladder of levels in docs/playing.md.
#ifndef LEVELS_H
#define LEVELS_H

#include "coingame.h"

#define LEVELS 12
#define MOST_COINS 20
#define TRAY_WIDTH 4

static const struct level {
    coingame_rules rules;
    uint32_t coins, traps, skill;
} levels[LEVELS] = {
    {{COINGAME_ENDS, 1}, 10, 1, 10},   {{COINGAME_ENDS, 1}, 20, 1, 25},
    {{COINGAME_TRAY, 1}, 12, 3, 25},   {{COINGAME_FRONT, 3}, 20, 2, 25},
    {{COINGAME_TRAY, 1}, 16, 3, 50},   {{COINGAME_ENDS, 1}, 10, 1, 50},
    {{COINGAME_ENDS, 1}, 20, 3, 50},   {{COINGAME_FRONT, 3}, 20, 3, 75},
    {{COINGAME_TRAY, 1}, 12, 3, 75},   {{COINGAME_ENDS, 1}, 20, 5, 75},
    {{COINGAME_FRONT, 3}, 20, 2, 100}, {{COINGAME_TRAY, 1}, 12, 3, 100},
};

// Gives a state the level's rules and rows, for a puzzle to be dealt on.
static inline coingame_status lay_out(coingame_state *state, const struct level *level) {
    static const int32_t blanks[MOST_COINS];
    static const coingame_row rows[] = {{TRAY_WIDTH, COINGAME_OPEN_BOTH}, {TRAY_WIDTH, COINGAME_OPEN_BOTH},
                                        {TRAY_WIDTH, COINGAME_OPEN_BOTH}, {TRAY_WIDTH, COINGAME_OPEN_BOTH}};
    const coingame_tray tray = {rows, level->coins / TRAY_WIDTH};
    if (level->rules.game == COINGAME_TRAY) return coingame_state_init_tray(state, &tray, blanks, level->coins);
    return coingame_state_init(state, &level->rules, blanks, level->coins);
}

#endif
