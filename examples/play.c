// A terminal game of ends against the computer, with a trap more for each win.
// Usage: play [SKILL [SEED]]
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "coingame.h"

#define COINS 10
#define MOST_TRAPS 4

static coingame_state game;
static int32_t coins[COINS];

static void check(coingame_status status) {
    if (status == COINGAME_OK) return;
    fprintf(stderr, "play: %s\n", coingame_status_message(status));
    exit(1);
}

static coingame_view view(void) {
    coingame_view now;
    check(coingame_state_view(&game, &now));
    return now;
}

static void take(const char *who, coingame_move move) {
    check(coingame_state_play(&game, &move));
    printf("%s %" PRId32 ".\n", who, coins[move.index]);
}

// Reads a line, and returns the first letter of its command, or '?'. The end of input quits.
static char read_command(void) {
    static const char *const commands[] = {"left", "right", "hint", "undo", "quit"};
    char line[80], word[8], extra;
    size_t len = 0;
    int c = getchar();
    if (c == EOF) return 'q';
    for (; c != '\n' && c != EOF; c = getchar()) {
        if (len < sizeof line - 1) line[len++] = (char)tolower(c);
    }
    line[len] = '\0';
    if (sscanf(line, "%7s %c", word, &extra) != 1) return '?';
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        if (strncmp(word, commands[i], strlen(word)) == 0) return word[0];
    }
    return '?';
}

// Shows the table and obeys one command. Returns 0 to quit.
static int your_turn(coingame_view now) {
    printf("\nYou %" PRId64 ", computer %" PRId64 ". Coins:", now.score.first, now.score.second);
    for (uint32_t i = 0; i < now.remaining; i++) printf(" %" PRId32, coins[now.start + i]);
    printf("\n(l)eft, (r)ight, (h)int, (u)ndo or (q)uit? ");
    fflush(stdout);

    coingame_move best;
    switch (read_command()) {
    case 'l':
        take("You take", (coingame_move){now.start, 1});
        break;
    case 'r':
        take("You take", (coingame_move){now.start + now.remaining - 1, 1});
        break;
    case 'h':
        check(coingame_state_best_move(&game, &best));
        printf("Take the %s coin.\n", best.index == now.start ? "left" : "right");
        break;
    case 'u':
        // Takes back the computer's move and then yours.
        if (now.moves_made == 0) puts("There is nothing to undo.");
        for (int i = 0; i < 2 && now.moves_made > 0; i++) check(coingame_state_undo(&game));
        break;
    case 'q':
        return 0;
    default:
        puts("Type l, r, h, u or q, then Enter.");
    }
    return 1;
}

static uint64_t parse(const char *text, uint64_t most) {
    char *end;
    errno = 0;
    uint64_t number = strtoull(text, &end, 10);
    if (isdigit((unsigned char)*text) && *end == '\0' && errno == 0 && number <= most)
        return number;
    fputs("usage: play [SKILL [SEED]], with a skill from 0 to 100\n", stderr);
    exit(2);
}

// Deals a level and plays it to its end. Returns 0 to quit.
static int play(uint32_t traps, uint32_t skill, uint64_t *seed) {
    const coingame_puzzle_spec spec = {1, 9, traps};
    size_t count;
    check(coingame_state_deal_puzzle(&game, &spec, seed));
    check(coingame_state_coins(&game, coins, COINS, &count));
    printf("\nLevel %" PRIu32 ". You can win.\n", traps + 1);

    for (coingame_view now = view(); now.remaining > 0; now = view()) {
        if (now.player == 1) {
            coingame_move move;
            check(coingame_state_choose(&game, skill, seed, &move));
            take("The computer takes", move);
        } else if (!your_turn(now)) {
            return 0;
        }
    }
    return 1;
}

// Goes back to the last position in which you could force a win, and names the move made there.
static void review(void) {
    coingame_move history[COINS];
    size_t made;
    uint32_t traps;
    int64_t cost;
    check(coingame_state_history(&game, history, COINS, &made));
    do check(coingame_state_undo(&game));
    while (--made % 2 == 1 || coingame_state_traps(&game, &traps) == COINGAME_ERROR_NO_WIN);
    check(coingame_state_cost(&game, &history[made], &cost));
    printf("Your move %zu threw the win: taking the %" PRId32 " cost %" PRId64 ".\n", made / 2 + 1,
           coins[history[made].index], cost);
}

int main(int argc, char **argv) {
    const uint32_t skill = argc > 1 ? (uint32_t)parse(argv[1], COINGAME_MAX_SKILL) : 75;
    uint64_t seed = argc > 2 ? parse(argv[2], UINT64_MAX) : (uint64_t)time(NULL);
    printf("Take a coin from either end; the higher total wins. Skill %" PRIu32 ", seed %" PRIu64
           ".\n",
           skill, seed);

    const coingame_rules rules = {COINGAME_ENDS, 1};
    check(coingame_state_init(&game, &rules, coins, COINS));
    for (uint32_t traps = 0; play(traps, skill, &seed);) {
        const coingame_score score = view().score;
        printf("\nYou %" PRId64 ", computer %" PRId64 ". %s\n", score.first, score.second,
               score.first > score.second   ? "You win!"
               : score.first < score.second ? "You lose."
                                            : "A draw.");
        if (score.first <= score.second) review();
        else if (traps < MOST_TRAPS) traps++;
    }
    puts("\nGoodbye.");
    return 0;
}
