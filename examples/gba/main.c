// The ends game against the computer. You can win each deal, and each win adds a trap to the next.
#include "coingame.h"
#include "screen.h"

#define KEYS (*(volatile uint16_t *)0x04000130)
enum { KEY_A = 1, KEY_B = 2, KEY_SELECT = 4, KEY_START = 8, KEY_R = 256, KEY_L = 512 };

#define COINS 8
#define MOST_TRAPS 3
#define THINKING_FRAMES 30

static coingame_state game;
static int32_t coins[COINS];
static uint64_t seed = 2026;
static uint32_t skill = 75, traps;
static int show_hint, thinking;

// Only a bug can make one of these calls fail, so say what it is and stop.
static void check(coingame_status status) {
    while (status != COINGAME_OK) {
        screen_text(10, 8, RED, "ERROR");
        screen_number(16, 8, RED, (int)-status);
        screen_show();
    }
}

static coingame_view view(void) {
    coingame_view now;
    check(coingame_state_view(&game, &now));
    return now;
}

static void deal(void) {
    const coingame_puzzle_spec spec = {1, 9, traps};
    size_t count;
    check(coingame_state_deal_puzzle(&game, &spec, &seed));
    check(coingame_state_coins(&game, coins, COINS, &count));
}

// Which of your moves threw the win, from 0: the last that was made where you could force one.
static int fatal_move(void) {
    coingame_state past = game;
    uint32_t traps_left;
    int move = COINS / 2;
    do {
        move--;
        for (int i = 0; i < 2; i++) check(coingame_state_undo(&past));
    } while (coingame_state_traps(&past, &traps_left) == COINGAME_ERROR_NO_WIN);
    return move;
}

static void update(unsigned pressed) {
    const coingame_view now = view();
    coingame_move move = {pressed & KEY_L ? now.start : now.start + now.remaining - 1, 1};
    if (pressed) show_hint = pressed == KEY_A;
    if (pressed & KEY_SELECT) skill = (skill + 25) % 125;

    if (pressed & KEY_START) {
        if (now.remaining == 0 && now.score.first > now.score.second && traps < MOST_TRAPS) traps++;
        deal();
    } else if (pressed & KEY_B && now.moves_made > 0) {
        do check(coingame_state_undo(&game));
        while (view().player == 1);
    } else if (now.player == 0 && now.remaining > 0 && pressed & (KEY_L | KEY_R)) {
        check(coingame_state_play(&game, &move));
        thinking = THINKING_FRAMES;
    } else if (now.player == 1 && --thinking == 0) {
        check(coingame_state_choose(&game, skill, &seed, &move));
        check(coingame_state_play(&game, &move));
    }
}

static void draw_players(coingame_score score) {
    coingame_move history[COINS];
    size_t len;
    check(coingame_state_history(&game, history, COINS, &len));
    for (int i = 0; i < (int)len; i++)
        screen_coin(12 + i / 2 * 3, i % 2 ? 2 : 13, coins[history[i].index]);
    screen_text(3, 3, RED, "CPU");
    screen_number(7, 3, WHITE, (int)score.second);
    screen_text(3, 14, GREEN, "YOU");
    screen_number(7, 14, WHITE, (int)score.first);
}

static void draw_table(coingame_view now) {
    const int left = 3 + 3 * (int)now.start, right = left + 3 * (int)now.remaining;
    for (int x = left; x < right; x += 3) screen_coin(x, 7, coins[x / 3 - 1]);

    if (now.remaining == 0 && now.score.first > now.score.second) {
        screen_text(11, 8, GOLD, "YOU WIN!");
    } else if (now.remaining == 0) {
        screen_text(11, 8, RED, now.score.first < now.score.second ? "CPU WINS" : " A DRAW");
        screen_text(5 + 3 * fatal_move(), 16, RED, "THREW IT^");
    } else if (now.player == 1) {
        screen_text(11, 11, RED, "CPU TURN");
    } else {
        screen_text(11, 11, GREEN, "YOUR TURN");
        screen_text(left - 2, 8, WHITE, "L");
        screen_text(right + 1, 8, WHITE, "R");
        if (show_hint) {
            coingame_move best;
            check(coingame_state_best_move(&game, &best));
            screen_text(4 + 3 * (int)best.index, 10, GOLD, "^");
        }
    }
}

static void draw(void) {
    const coingame_view now = view();
    screen_text(1, 1, WHITE, "LEVEL");
    screen_number(7, 1, GOLD, (int)traps + 1);
    screen_text(20, 1, WHITE, "SKILL");
    screen_number(26, 1, GOLD, (int)skill);
    draw_players(now.score);
    draw_table(now);
    screen_text(1, 17, WHITE, "    TAKE     HINT     UNDO");
    screen_text(1, 19, WHITE, "       SKILL       NEW DEAL");
    screen_text(1, 17, GOLD, "L/R");
    screen_text(12, 17, GOLD, "A");
    screen_text(21, 17, GOLD, "B");
    screen_text(1, 19, GOLD, "SELECT");
    screen_text(14, 19, GOLD, "START");
    screen_show();
}

int main(void) {
    const coingame_rules rules = {COINGAME_ENDS, 1};
    screen_init();
    check(coingame_state_init(&game, &rules, coins, COINS));
    deal();
    // The console has no clock. Counting frames lets the player's timing stir the seed.
    for (unsigned held = 0;; seed++) {
        const unsigned down = ~KEYS & 0x3FFu;
        update(down & ~held);
        held = down;
        draw();
    }
}
