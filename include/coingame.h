/*
 * coingame: a perfect player for the coins-in-a-line games.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * Two players take coins from a row in turn, each playing for the highest total. A coin is any
 * int32_t, a row may be empty, and totals are exact. No function allocates, recurses or keeps a
 * pointer, and every function is reentrant.
 *
 * Where to start:
 *
 * - To solve a row, call coingame_solve for the score and coingame_best_move for the move.
 * - For a game in the least flash, in which a move takes a coin from either end, call
 *   coingame_ends_deal for a row and coingame_ends_choose for each of the computer's moves.
 * - For undo, the other games and puzzles, call coingame_state_init, and then coingame_state_view,
 *   coingame_state_choose and coingame_state_play until no coins remain.
 *
 * A function that is newer than version 0.1.0 says which version brought it.
 *
 * These rules hold for every function that returns a coingame_status:
 *
 * - A state comes first, then inputs, then outputs. Outputs may be uninitialised, and must not
 *   overlap an input or each other.
 * - A pointer is aligned for its type, and valid for its length.
 * - An array may be NULL if its count or capacity is 0. Any other NULL is
 *   COINGAME_ERROR_NULL_POINTER.
 * - Rules are checked (COINGAME_ERROR_UNKNOWN_GAME, COINGAME_ERROR_BAD_MAX_TAKE), and so is the
 *   length of a row (COINGAME_ERROR_TOO_MANY_COINS).
 * - A list comes back through `out, capacity, len`: `out` has room for `capacity` items, and `*len`
 *   is set to the number written. If the room is too little, the status is
 *   COINGAME_ERROR_BUFFER_TOO_SMALL and `*len` is set to a capacity that will do.
 * - After any other error nothing has been written, unless the function says otherwise.
 * - The same input gives the same output on every target.
 *
 * This file is generated from crates/ffi by `make header`.
 */

#ifndef COINGAME_H
#define COINGAME_H

#include <stddef.h>
#include <stdint.h>

// This header's version, 0.1.6, as major * 1000000 + minor * 1000 + patch.
#define COINGAME_VERSION 1006u

// Defined where coinGame and coinGameDP exist: wherever int is 32 bits wide.
#if defined(__SIZEOF_INT__) ? __SIZEOF_INT__ == 4 : SIZE_MAX > 0xFFFF
#define COINGAME_HAS_CLASSIC 1
#endif

// Tells the linker this AVR's family, so that it warns of an archive for another. It takes no space.
#ifdef __AVR_ARCH__
#define COINGAME_QUOTE(text) #text
#define COINGAME_MENTION(family) __asm__(".global coingame_on_avr" COINGAME_QUOTE(family))
COINGAME_MENTION(__AVR_ARCH__);
#undef COINGAME_MENTION
#undef COINGAME_QUOTE
#endif

// The game in which a move takes one coin from either end. `max_take` must be 1.
#define COINGAME_ENDS 1

// The game in which a move takes 1 to `max_take` coins from the left.
#define COINGAME_FRONT 2

// What a view reports for a tray, with a `max_take` of 1. As an input it is an unknown game.
#define COINGAME_TRAY 3

// The largest `max_take` of COINGAME_FRONT, and the most legal moves in any position.
#define COINGAME_MAX_TAKE 32

// A row whose coins are taken from the left.
#define COINGAME_OPEN_LEFT 1

// A row whose coins are taken from the right.
#define COINGAME_OPEN_RIGHT 2

// A row whose coins are taken from either end.
#define COINGAME_OPEN_BOTH 3

// The most coins that a coingame_state holds.
#define COINGAME_STATE_CAPACITY 64

// The most rows that a coingame_state holds.
#define COINGAME_STATE_ROWS 16

// The skill that never gives up a point.
#define COINGAME_MAX_SKILL 100

// Any row, each equally likely.
#define COINGAME_DEAL_ANY 0

// A row that the first player wins with best play.
#define COINGAME_DEAL_FIRST_WINS 1

// A row that the second player wins with best play. No even row of ends is one.
#define COINGAME_DEAL_SECOND_WINS 2

// A row that the first player wins, but where one first move takes strictly the most and loses.
#define COINGAME_DEAL_GREEDY_TRAP 3

#if defined(COINGAME_HAS_CLASSIC)
// The longest row that coinGameDP solves by dynamic programming, in a few KB of stack.
#define COINGAME_DP_CAPACITY 256
#endif

// COINGAME_OK, or a negative COINGAME_ERROR_*. The numbers never change.
typedef int32_t coingame_status;

// Which game is played, such as {COINGAME_ENDS, 1} or {COINGAME_FRONT, 3}.
typedef struct {
    // COINGAME_ENDS or COINGAME_FRONT.
    uint32_t game;
    // The most coins that one move takes.
    uint32_t max_take;
} coingame_rules;

// Both players' totals. A player wins with strictly more; equal totals are a draw.
typedef struct {
    // The total of the player who moves first.
    int64_t first;
    // The total of the player who moves second.
    int64_t second;
} coingame_score;

// A move, which takes coins[index] up to coins[index + count - 1].
typedef struct {
    // The position of the first coin taken.
    uint32_t index;
    // How many coins are taken.
    uint32_t count;
} coingame_move;

// A legal move, and where it leads.
typedef struct {
    // The move.
    coingame_move move;
    // The final score if both players play their best after it.
    coingame_score score;
} coingame_option;

// What to do with a pile in the last-coin game.
typedef struct {
    // How many coins to take: 1 when every move loses, and 0 from an empty pile.
    uint32_t take;
    // 1 if the mover can force a win, else 0.
    uint32_t wins;
} coingame_pile_move;

// A game in progress, set up by coingame_state_init or coingame_state_init_tray. It holds no
// pointer, so `=` clones it.
//
// In a state, indices refer to the starting coins, and `first` and `second` stay the players who
// moved first and second.
//
// A state that is passed to any other function must be zeroed, which gives
// COINGAME_ERROR_BAD_STATE, or have been set up, or be a copy of such a state. Anything else, such
// as an uninitialised variable, is undefined behaviour.
//
// The bytes are private, and differ between targets and releases: never edit or store them. To
// save a game, store its rules or rows, its coins and its history.
typedef struct {
    // Private.
    uint64_t opaque[64];
} coingame_state;

// Where a game stands.
typedef struct {
    // What each player has taken so far.
    coingame_score score;
    // The rules that the game started with.
    coingame_rules rules;
    // The lowest index of any coin on the table.
    uint32_t start;
    // How many coins are on the table. The game is over at 0.
    uint32_t remaining;
    // Whose turn it is: 0 for the first player, 1 for the second.
    uint32_t player;
    // The length of the history.
    uint32_t moves_made;
} coingame_view;

// The shape of a row.
typedef struct {
    // How many coins it has.
    uint32_t count;
    // A COINGAME_OPEN_*.
    uint32_t open;
} coingame_row;

// Several rows played at once: a move takes one coin from any open end.
//
// The `coins` that go with a tray hold its rows one after another, and a move's `index` counts
// through all of them. A row may be empty, and there may be none. An unknown `open`, or counts that
// do not add up to `count`, give COINGAME_ERROR_BAD_TRAY.
//
// A library built with TRAYS=0 lacks the functions that take a tray.
typedef struct {
    // The rows.
    const coingame_row *rows;
    // How many there are.
    size_t row_count;
} coingame_tray;

// Scratch for one row of a tray. It may be uninitialised.
typedef struct {
    // Private.
    uint64_t opaque[6];
} coingame_row_work;

// What to deal.
typedef struct {
    // The least value of a coin.
    int32_t low;
    // The greatest value of a coin.
    int32_t high;
    // A COINGAME_DEAL_*.
    uint32_t kind;
} coingame_deal_spec;

// What puzzle to deal.
typedef struct {
    // The least value of a coin.
    int32_t low;
    // The greatest value of a coin.
    int32_t high;
    // What coingame_state_traps must give.
    uint32_t traps;
} coingame_puzzle_spec;

// How far coingame_state_deal_puzzle_step has come. Set it to all zeros to begin. It holds no pointer,
// so `=` clones it. Its bytes are private, as a state's are. Since 0.1.3.
typedef struct {
    // Private.
    uint64_t opaque[8];
} coingame_search;

// The call succeeded.
#define COINGAME_OK 0

// A pointer is NULL, other than to an array of length 0.
#define COINGAME_ERROR_NULL_POINTER -1

// The rules' `game` is neither COINGAME_ENDS nor COINGAME_FRONT.
#define COINGAME_ERROR_UNKNOWN_GAME -2

// `max_take` is outside the range that the game allows.
#define COINGAME_ERROR_BAD_MAX_TAKE -3

// A row has more than 2^31 - 1 coins, or it or its line would pass PTRDIFF_MAX bytes.
#define COINGAME_ERROR_TOO_MANY_COINS -4

// `capacity` is too small. `*len` holds one that will do.
#define COINGAME_ERROR_BUFFER_TOO_SMALL -5

// No coins are left, so there is no move.
#define COINGAME_ERROR_GAME_OVER -6

// A state cannot hold so many coins or rows.
#define COINGAME_ERROR_OVER_CAPACITY -7

// The rules do not allow that move in this position.
#define COINGAME_ERROR_ILLEGAL_MOVE -8

// No move has been made.
#define COINGAME_ERROR_NOTHING_TO_UNDO -9

// The state is zeroed, and has not been set up.
#define COINGAME_ERROR_BAD_STATE -10

// `skill` is above COINGAME_MAX_SKILL.
#define COINGAME_ERROR_BAD_SKILL -11

// A deal's `low` is above its `high`.
#define COINGAME_ERROR_BAD_RANGE -12

// A deal's `kind` is not a COINGAME_DEAL_*.
#define COINGAME_ERROR_UNKNOWN_KIND -13

// The search for a deal gave up.
#define COINGAME_ERROR_NOT_FOUND -14

// A row's `open` is not a COINGAME_OPEN_*, or the rows' counts do not add up to `count`.
#define COINGAME_ERROR_BAD_TRAY -15

// The player to move cannot force a win.
#define COINGAME_ERROR_NO_WIN -16

// The search needs another step. Since 0.1.3.
#define COINGAME_ERROR_NOT_YET -17

// The search has ended, is damaged, or is not for this state and spec. Since 0.1.3.
#define COINGAME_ERROR_BAD_SEARCH -18

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// A short English description of any status, known or not. Never NULL, and never to be freed.
const char *coingame_status_message(coingame_status status);

// The library's version. It equals COINGAME_VERSION when header and library match.
uint32_t coingame_version(void);

// Both players' final totals under best play. The empty row scores 0:0.
//
// Like the next three functions, it runs in linear time and constant memory.
coingame_status coingame_solve(const coingame_rules *rules,
                               const int32_t *coins,
                               size_t count,
                               coingame_score *out);

// A best first move: the one that coingame_line starts with.
//
// The empty row gives COINGAME_ERROR_GAME_OVER.
coingame_status coingame_best_move(const coingame_rules *rules,
                                   const int32_t *coins,
                                   size_t count,
                                   coingame_move *out);

// Lists each legal first move once, by `index` and then `count`, with its final score.
//
// Room for COINGAME_MAX_TAKE options is always enough; for COINGAME_ENDS, so is room for 2.
coingame_status coingame_analyze(const coingame_rules *rules,
                                 const int32_t *coins,
                                 size_t count,
                                 coingame_option *out,
                                 size_t capacity,
                                 size_t *len);

// Lists the moves of one optimal game, from start to end. Indices refer to the row as passed.
//
// It needs room for `count` moves even if the line is shorter, and may overwrite all of that
// room. Where moves tie, it need not agree with calling coingame_best_move after each move.
coingame_status coingame_line(const coingame_rules *rules,
                              const int32_t *coins,
                              size_t count,
                              coingame_move *out,
                              size_t capacity,
                              size_t *len);

// Solves the last-coin game: a move takes 1 to `max_take` coins from a pile, and whoever takes
// the last one wins. An empty pile is a loss.
//
// `max_take` is from 1 to UINT32_MAX; 0 gives COINGAME_ERROR_BAD_MAX_TAKE.
coingame_status coingame_last_coin(uint64_t pile, uint32_t max_take, coingame_pile_move *out);

// Starts a game in `state`, on a copy of the row.
//
// More than COINGAME_STATE_CAPACITY coins give COINGAME_ERROR_OVER_CAPACITY.
coingame_status coingame_state_init(coingame_state *state,
                                    const coingame_rules *rules,
                                    const int32_t *coins,
                                    size_t count);

// Tells where the game stands.
coingame_status coingame_state_view(const coingame_state *state, coingame_view *out);

// Sets bit i of `*mask` if coin i is on the table, and clears the others. Since 0.1.1.
coingame_status coingame_state_remaining(const coingame_state *state, uint64_t *mask);

// Lists the starting rows. COINGAME_ENDS is one row that is open at both ends, and COINGAME_FRONT
// one that is open on the left. Since 0.1.1.
coingame_status coingame_state_rows(const coingame_state *state,
                                    coingame_row *out,
                                    size_t capacity,
                                    size_t *len);

// Lists the starting coins, taken or not.
coingame_status coingame_state_coins(const coingame_state *state,
                                     int32_t *out,
                                     size_t capacity,
                                     size_t *len);

// Makes a move for the player whose turn it is.
//
// May give COINGAME_ERROR_GAME_OVER or COINGAME_ERROR_ILLEGAL_MOVE.
coingame_status coingame_state_play(coingame_state *state, const coingame_move *move);

// Takes back the last move. At the start it gives COINGAME_ERROR_NOTHING_TO_UNDO.
coingame_status coingame_state_undo(coingame_state *state);

// Lists the moves made so far, oldest first. There is at most one a coin.
coingame_status coingame_state_history(const coingame_state *state,
                                       coingame_move *out,
                                       size_t capacity,
                                       size_t *len);

// Lists the legal moves as coingame_analyze does; there are none once the game is over. The
// scores include what is already taken.
coingame_status coingame_state_analyze(const coingame_state *state,
                                       coingame_option *out,
                                       size_t capacity,
                                       size_t *len);

// Both players' final totals under best play on a tray. Since 0.1.1.
//
// `work` needs an item for each row; fewer give COINGAME_ERROR_BUFFER_TOO_SMALL. N coins in R rows
// take O(N log R) time at worst, and close to O(N) when the rows are long.
coingame_status coingame_tray_solve(const coingame_tray *tray,
                                    const int32_t *coins,
                                    size_t count,
                                    coingame_row_work *work,
                                    size_t work_count,
                                    coingame_score *out);

// A best first move on a tray, in linear time and constant memory. Since 0.1.1.
//
// A tray with no coins gives COINGAME_ERROR_GAME_OVER.
coingame_status coingame_tray_best_move(const coingame_tray *tray,
                                        const int32_t *coins,
                                        size_t count,
                                        coingame_move *out);

// Lists the moves of one optimal game on a tray, a coin a move. Since 0.1.2.
//
// `work` is as for coingame_tray_solve. If it is too short, `*len` is not set.
coingame_status coingame_tray_line(const coingame_tray *tray,
                                   const int32_t *coins,
                                   size_t count,
                                   coingame_row_work *work,
                                   size_t work_count,
                                   coingame_move *out,
                                   size_t capacity,
                                   size_t *len);

// Starts a game in `state`, on a copy of the tray. Every coingame_state_* function works on it.
// Since 0.1.1.
//
// More than COINGAME_STATE_CAPACITY coins or COINGAME_STATE_ROWS rows give
// COINGAME_ERROR_OVER_CAPACITY.
coingame_status coingame_state_init_tray(coingame_state *state,
                                         const coingame_tray *tray,
                                         const int32_t *coins,
                                         size_t count);

// A best move for the player whose turn it is.
//
// Like the next two functions, it does not make the move, and gives COINGAME_ERROR_GAME_OVER
// when no coins are left.
coingame_status coingame_state_best_move(const coingame_state *state, coingame_move *out);

// The move of a player of some skill, from 0 (any legal move, uniformly) to COINGAME_MAX_SKILL
// (the first best move in coingame_analyze's order). In between, cheap mistakes come more often than
// dear ones.
//
// `*random` is the state of a SplitMix64 generator: seed it with any value, and the call advances
// it. A later release may retune the skills in between. May give COINGAME_ERROR_BAD_SKILL.
coingame_status coingame_state_choose(const coingame_state *state,
                                      uint32_t skill,
                                      uint64_t *random,
                                      coingame_move *out);

// The move that takes the most value now; on a tie, the first in coingame_analyze's order.
coingame_status coingame_state_greedy(const coingame_state *state, coingame_move *out);

// Fills `coins` with a row of `count` coins, and advances `*random` as coingame_state_choose does.
//
// A seed that gives a row gives the same row in every later release. May give
// COINGAME_ERROR_BAD_RANGE or COINGAME_ERROR_UNKNOWN_KIND.
//
// Some requests have no answer, so the search is bounded and may end in COINGAME_ERROR_NOT_FOUND.
// That error alone advances `*random`, so that a retry differs, and may change `coins`.
coingame_status coingame_deal(const coingame_rules *rules,
                              const coingame_deal_spec *spec,
                              uint64_t *random,
                              int32_t *coins,
                              size_t count);

// What `move` takes off the mover's final total: 0 for a best move. Since 0.1.1.
//
// May give COINGAME_ERROR_GAME_OVER or COINGAME_ERROR_ILLEGAL_MOVE.
coingame_status coingame_state_cost(const coingame_state *state,
                                    const coingame_move *move,
                                    int64_t *out);

// How many traps the player to move, the solver, meets on one way to a win. Since 0.1.1.
//
// The game is played out, with "first" meaning first in coingame_analyze's order. The opponent makes
// the first best move. The solver makes the first of the moves that take the most now and still
// force a win. If none of them does, that is a trap, and the solver makes the first best move.
//
// COINGAME_MAX_SKILL plays that very opponent. Against it, a player who always plays
// coingame_state_greedy never wins a game with a trap, and a solver who plays as above meets exactly
// this many. Another opponent, or other winning moves, may lead to more traps or fewer.
//
// Gives COINGAME_ERROR_NO_WIN if the solver cannot force a win, counting what is already taken.
coingame_status coingame_state_traps(const coingame_state *state,
                                     uint32_t *out);

// Restarts `state`, with the same rules and the same rows' lengths, on new coins that the first
// player wins with exactly `traps` traps. It advances `*random` as coingame_state_choose does.
// Since 0.1.1.
//
// A seed that gives a puzzle gives the same one in every later release. May give
// COINGAME_ERROR_BAD_RANGE.
//
// Some requests have no answer, so the search is bounded and may end in COINGAME_ERROR_NOT_FOUND.
// That error alone advances `*random`, and leaves a fresh game of the same shape on any coins.
coingame_status coingame_state_deal_puzzle(coingame_state *state,
                                           const coingame_puzzle_spec *spec,
                                           uint64_t *random);

// A short piece of coingame_state_deal_puzzle, for a game that must not stop. It solves at most two
// positions, and so takes linear time. Since 0.1.3.
//
// Call it with the same arguments for as long as it gives COINGAME_ERROR_NOT_YET. Then the status,
// `state` and `*random` are those of coingame_state_deal_puzzle. In between, `state` is a valid game
// of the same shape, partly played on any coins, so deal in a state of its own. You may give up at
// any step, or copy the state, `*random` and the search together, and go on with the copies.
//
// A search that has ended gives COINGAME_ERROR_BAD_SEARCH. So does one that is handed another spec,
// or a state with another number of coins or of moves made, as far as a 32-bit sum of these can tell.
// One that is damaged, or is handed any other state, may give that too. If not, it ends within the
// usual number of candidates, and leaves a valid game that may not be the puzzle that you asked for.
coingame_status coingame_state_deal_puzzle_step(coingame_state *state,
                                                const coingame_puzzle_spec *spec,
                                                uint64_t *random,
                                                coingame_search *search);

// What coingame_solve gives for COINGAME_ENDS. Since 0.1.2.
//
// The coingame_ends_* functions need no rules and no state, so a program that calls only them links
// no other game. Keep the row yourself, and pass the part that is left.
coingame_status coingame_ends_solve(const int32_t *coins, size_t count, coingame_score *out);

// What coingame_best_move gives for COINGAME_ENDS: an `index` of 0 or `count - 1`. Since 0.1.2.
coingame_status coingame_ends_best_move(const int32_t *coins, size_t count, coingame_move *out);

// What coingame_state_choose gives in a new game of COINGAME_ENDS on these coins, which may be any
// number. Since 0.1.2.
coingame_status coingame_ends_choose(const int32_t *coins,
                                     size_t count,
                                     uint32_t skill,
                                     uint64_t *random,
                                     coingame_move *out);

// What coingame_deal does for COINGAME_ENDS. Since 0.1.2.
coingame_status coingame_ends_deal(const coingame_deal_spec *spec,
                                   uint64_t *random,
                                   int32_t *coins,
                                   size_t count);

// A best first move, and the final score, when the second player always takes the larger end, and
// the left one on a tie. Of two best moves it gives the left one. Since 0.1.2.
//
// It takes quadratic time. `work` is scratch, and needs an item for each coin; fewer give
// COINGAME_ERROR_BUFFER_TOO_SMALL. The empty row gives COINGAME_ERROR_GAME_OVER.
coingame_status coingame_ends_against_greedy(const int32_t *coins,
                                             size_t count,
                                             int64_t *work,
                                             size_t work_count,
                                             coingame_option *out);

#if defined(COINGAME_HAS_CLASSIC)
// The first player's total in the ends game on arr[i] to arr[j], of the `n` coins in `arr`.
//
// An empty range gives 0: that is n == 0, or j == i - 1 with 0 <= i <= n. Bad arguments, and a
// total outside -INT_MAX to INT_MAX, give INT_MIN. `arr` is never written; it lacks `const` to
// match the textbook's prototype.
int coinGame(int *arr, int n, int i, int j);
#endif

#if defined(COINGAME_HAS_CLASSIC)
// Gives what coinGame(arr, n, 0, n - 1) does, by dynamic programming up to COINGAME_DP_CAPACITY
// coins and in linear time beyond, so that no row is too long.
int coinGameDP(int *arr, int n);
#endif

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* COINGAME_H */
