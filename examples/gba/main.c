// An endless game against the computer that climbs the ladder of levels.h. While you play one level,
// the next is dealt in the time that each frame has to spare, so the picture never stops.
#include "coingame.h"
#include "levels.h"
#include "screen.h"

#define KEYS (*(volatile uint16_t *)0x04000130)
enum { KEY_A = 1, KEY_B = 2, KEY_START = 8, KEY_RIGHT = 16, KEY_LEFT = 32, KEY_R = 256 };

#define THINKING_FRAMES 30
#define STEP_LINES 30  // the longest step of a deal takes 23 of a frame's 228 lines

static coingame_state game;
static int level = -1, wants_next = 1, thinking;
static uint64_t seed = 2026;

// Your legal moves, if they have been worked out, and the one that the cursor is on.
static coingame_option options[8];
static size_t option_count, cursor;
static int fatal_move;  // the last of your moves that was made where you could force a win

static struct {
    coingame_state game;
    coingame_search search;
    uint64_t seed;
    coingame_status status;
} next;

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

static int is_win(coingame_score score) {
    return score.first > score.second;
}

// Past the top of the ladder, every level is like its last.
static const struct level *rung(int number) {
    return &levels[number < LEVELS ? number : LEVELS - 1];
}

static void begin_deal(void) {
    check(lay_out(&next.game, rung(level + 1)));
    next.search = (coingame_search){{0}};
    next.seed = seed;
    next.status = COINGAME_ERROR_NOT_YET;
}

static void deal_in_spare_time(void) {
    const coingame_puzzle_spec spec = {1, 9, rung(level + 1)->traps};
    while (next.status == COINGAME_ERROR_NOT_YET && screen_lines_left() > STEP_LINES)
        next.status = coingame_state_deal_puzzle_step(&next.game, &spec, &next.seed, &next.search);
    if (next.status == COINGAME_ERROR_NOT_FOUND) begin_deal();
}

static void your_turn(unsigned pressed, coingame_view now) {
    size_t best = 0;
    for (size_t i = 1; i < option_count; i++)
        if (options[i].score.first > options[best].score.first) best = i;

    if (pressed & KEY_LEFT) cursor = (cursor + option_count - 1) % option_count;
    if (pressed & KEY_RIGHT) cursor = (cursor + 1) % option_count;
    if (pressed & KEY_R) cursor = best;
    if (pressed & KEY_A) {
        if (is_win(options[best].score)) fatal_move = (int)now.moves_made / 2 + 1;
        check(coingame_state_play(&game, &options[cursor].move));
        option_count = 0;
        thinking = THINKING_FRAMES;
    }
}

// Listing the moves and choosing one can each take half a frame, so a frame does only one of them.
static void update(unsigned pressed) {
    const coingame_view now = view();
    if (wants_next) {
        if (next.status != COINGAME_OK) return;
        game = next.game;
        level++;
        wants_next = 0;
        begin_deal();
    } else if (pressed & KEY_START && now.remaining == 0 && is_win(now.score)) {
        wants_next = 1;
    } else if (pressed & (KEY_START | KEY_B)) {
        while (coingame_state_undo(&game) == COINGAME_OK && (pressed & KEY_START || view().player == 1)) {
        }
        option_count = 0;
    } else if (now.remaining == 0) {
        return;
    } else if (now.player == 0 && option_count == 0) {
        check(coingame_state_analyze(&game, options, sizeof options / sizeof *options, &option_count));
        cursor = 0;
    } else if (now.player == 0) {
        your_turn(pressed, now);
    } else if (--thinking == 0) {
        coingame_move move;
        check(coingame_state_choose(&game, rung(level)->skill, &seed, &move));
        check(coingame_state_play(&game, &move));
    }
}

// A long row runs on to a second line.
static void draw_coins(coingame_view now) {
    int32_t coins[MOST_COINS];
    size_t count;
    uint64_t remaining;
    check(coingame_state_coins(&game, coins, MOST_COINS, &count));
    check(coingame_state_remaining(&game, &remaining));

    const int width = now.rules.game == COINGAME_TRAY ? TRAY_WIDTH : 10;
    const coingame_move chosen = option_count > 0 ? options[cursor].move : (coingame_move){0, 0};
    int x = 0, y = (19 - 3 * (int)count / width) / 2;
    for (size_t i = 0; i < count; i++, remaining >>= 1) {
        const int is_chosen = i >= chosen.index && i < chosen.index + chosen.count;
        if (remaining & 1) screen_coin(15 - 3 * width / 2 + 3 * x, y, is_chosen ? GREEN : GOLD, coins[i]);
        if (++x == width) x = 0, y += 3;
    }
}

static void draw_status(coingame_view now) {
    static const char *const rules[] = {[COINGAME_ENDS] = "TAKE A COIN FROM AN END",
                                        [COINGAME_FRONT] = "TAKE 1 TO 3 FROM THE FRONT",
                                        [COINGAME_TRAY] = "TAKE AN END OF ANY ROW"};
    if (wants_next) {
        screen_text(1, 17, GOLD, "DEALING");
    } else if (now.remaining > 0) {
        screen_text(1, 17, now.player ? RED : GREEN, now.player ? "CPU TURN" : rules[now.rules.game]);
    } else if (is_win(now.score)) {
        screen_text(1, 17, GOLD, "YOU WIN! START GOES ON");
    } else {
        screen_text(1, 17, RED, "YOU THREW THE WIN ON MOVE");
        screen_number(27, 17, RED, fatal_move);
    }
}

static void draw(void) {
    const coingame_view now = view();
    if (level >= 0) {
        screen_text(1, 0, WHITE, "LEVEL              SKILL");
        screen_number(7, 0, GOLD, level + 1);
        screen_number(26, 0, GOLD, (int)rung(level)->skill);
        screen_text(1, 1, WHITE, "YOU                CPU");
        screen_number(7, 1, GREEN, (int)now.score.first);
        screen_number(26, 1, RED, (int)now.score.second);
        draw_coins(now);
    }
    draw_status(now);
    screen_text(1, 18, WHITE, "PAD CHOOSE  A TAKE  B UNDO");
    screen_text(1, 19, WHITE, "R HINT      START AGAIN");
}

int main(void) {
    screen_init();
    check(lay_out(&game, rung(0)));
    begin_deal();
    // The console has no clock. Counting frames lets the player's timing stir the seed.
    for (unsigned held = 0;; seed++) {
        screen_show();
        const unsigned down = ~KEYS & 0x3FFu;
        update(down & ~held);
        held = down;
        draw();
        deal_in_spare_time();
    }
}
