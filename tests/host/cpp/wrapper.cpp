// Uses all of coingame.hpp, on the host and on a board. It prints as the C test program does.
#include <array>

#include "coingame.hpp"
#ifdef WITH_VECTOR
#include <vector>
#endif

extern "C" {
#include "print.h"
}

using namespace coingame;

#define CHECK(condition) \
    ((condition) ? void() : (print("FAILED at line "), print_number(__LINE__), print("\n")))

static_assert(std::is_trivially_copyable_v<Game> && sizeof(Game) == sizeof(coingame_state));
static_assert(!std::is_convertible_v<Status, int> && !std::is_convertible_v<Result<Score>, bool>);
static_assert(outcome({2, 1}) == Outcome::win && outcome({1, 1}) == Outcome::draw &&
              outcome({1, 2}) == Outcome::loss);

namespace {

constexpr std::array<std::int32_t, 4> row{8, 15, 3, 7};

// A view, like std::span, whose constness is not its items'.
struct View {
    std::int32_t *items;
    std::int32_t *data() const { return items; }
    std::size_t size() const { return 3; }
};

void check_rows() {
    std::int32_t plain[] = {1, 2, 4};
    CHECK(solve(Rules::ends(), row)->first == 22);
    CHECK(solve(Rules::front(2), plain)->second == 4 &&
          solve(Rules::front(2), View{plain})->first == 3);
#ifdef WITH_VECTOR
    CHECK(solve(Rules::ends(), std::vector<std::int32_t>{8, 15, 3, 7})->first == 22);
    CHECK(solve(Rules::ends(), std::vector<std::int32_t>{}).status() == Status::ok);
#endif
    const auto refused = solve(Rules::front(0), row);
    CHECK(!refused && refused.status() == Status::bad_max_take && (*refused).first == 0);
    CHECK(message(refused.status()) == coingame_status_message(COINGAME_ERROR_BAD_MAX_TAKE));

    CHECK(best_move(Rules::ends(), row)->index == 3);
    std::int64_t sum = 0;
    for (const Option &option : *analyze(Rules::ends(), row)) sum += option.score.first;
    CHECK(sum == 15 + 22);

    Move moves[4], too_few[3];
    CHECK(*line(Rules::ends(), row, moves) == 4 && moves[1].index == 0);
    const auto cramped = line(Rules::ends(), row, too_few);
    CHECK(cramped.status() == Status::buffer_too_small && *cramped == 0);
    CHECK(last_coin(5, 2)->take == 2 && !last_coin(5, 0));

    std::uint64_t seed = 9;
    std::array<std::int32_t, 4> dealt{};
    CHECK(deal(Rules::ends(), DealKind::greedy_trap, 1, 9, seed, dealt) == Status::ok);
    CHECK(dealt[0] == 4 && dealt[3] == 6 && seed != 9);
    CHECK(deal(Rules::ends(), DealKind::any, 9, 1, seed, View{plain}) == Status::bad_range);
}

void check_ends() {
    std::uint64_t seed = 9;
    std::array<std::int32_t, 4> dealt{};
    CHECK(ends::deal(DealKind::greedy_trap, 1, 9, seed, dealt) == Status::ok);
    CHECK(dealt[0] == 4 && dealt[3] == 6 && seed != 9);
    CHECK(ends::solve(row)->first == 22 && ends::best_move(row)->index == 3);
    CHECK(ends::choose_move(row, 100, seed)->index == 3);
    CHECK(ends::choose_move(row, 101, seed).status() == Status::bad_skill);
    std::int64_t work[4], too_little[3];
    CHECK(ends::against_greedy(row, work)->score.first == 22);
    CHECK(ends::against_greedy(row, too_little).status() == Status::buffer_too_small);
}

void check_game() {
    Game game = *Game::start(Rules::ends(), row);
    CHECK(game.rules().game == COINGAME_ENDS && game.coins()[1] == 15 && game.history().empty());
    CHECK(game.undo() == Status::nothing_to_undo && game.play({1, 1}) == Status::illegal_move);
    CHECK(game.greedy_move()->index == 0 && game.best_move()->index == 3 &&
          game.analyze().size() == 2);

    const Game copy = game;
    std::uint64_t seed = 1;
    for (int i = 0; i < 4; i++) CHECK(game.play(*game.choose_move(100, seed)) == Status::ok);
    CHECK(game.over() && game.score().first == 22 && game.history()[0].index == 3);
    CHECK(game.undo() == Status::ok && game.player() == Player::second);
    CHECK(copy.view().remaining == 4 && copy.player() == Player::first);

    CHECK(Game::start(Rules::ends(), std::array<std::int32_t, 65>{}).status() ==
          Status::over_capacity);
    CHECK(Game().over() && Game().analyze().empty() && Game().undo() == Status::bad_state);
}

const Result<Options> constant_options() { return analyze(Rules::ends(), row); }

coingame_status needs_three(Move *, std::size_t, std::size_t *len) {
    *len = 3;
    return COINGAME_ERROR_BUFFER_TOO_SMALL;
}

void check_lists() {
    List<Move, 2> cramped;
    CHECK(detail::Lists::fill(cramped, needs_three) == COINGAME_ERROR_BUFFER_TOO_SMALL);
    CHECK(cramped.empty() && cramped.status() == Status::buffer_too_small);
    CHECK(Game().history().status() == Status::bad_state);

    std::int64_t sum = 0;
    for (const Option &option : *constant_options()) sum += option.score.first;
    const auto &first = (*solve(Rules::ends(), row)).first;
    CHECK(sum == 15 + 22 && first == 22);
    // A temporary's item has an address for as long as the expression lasts.
    CHECK((&Game::start(Rules::ends(), row)->analyze()[1].move)->index == 3);
}

void check_tray() {
    const Row rows[] = {{2, COINGAME_OPEN_RIGHT}, {3, COINGAME_OPEN_BOTH}, {1, COINGAME_OPEN_LEFT}};
    const std::int32_t coins[] = {1, 2, 3, 7, 4, 9};
    const Tray tray(rows);
    RowWork work[3], too_little[2];
    CHECK(solve(tray, coins, work)->first == 17 && best_move(tray, coins)->index == 5);
    CHECK(solve(tray, coins, too_little).status() == Status::buffer_too_small);
    CHECK(Game::start(tray, row).status() == Status::bad_tray);

    Game game = *Game::start(tray, coins);
    CHECK(game.rules().game == COINGAME_TRAY && game.rows().size() == 3 && game.rows()[1].count == 3);
    CHECK(game.play({5, 1}) == Status::ok && game.remaining() == 0x1F);
    CHECK(game.traps().status() == Status::no_win);

    Move moves[6];
    CHECK(*line(tray, coins, work, moves) == 6 && moves[0].index == 5 && moves[1].index == 1);
    CHECK(line(tray, coins, too_little, moves).status() == Status::buffer_too_small);
    std::size_t len;
    CHECK(coingame_state_play(&game.state(), &moves[1]) == COINGAME_OK);
    CHECK(coingame_state_history(&std::as_const(game).state(), moves, 2, &len) == 0 && len == 2);
    CHECK(game.restart() == Status::ok && game.remaining() == 0x3F && game.restart() == Status::ok);
    CHECK(Game().restart() == Status::bad_state);
}

void check_puzzle() {
    Game game = *Game::start(Rules::ends(), row);
    CHECK(*game.cost({0, 1}) == 7 && game.cost({1, 1}).status() == Status::illegal_move);
    std::uint64_t seed = 1;
    CHECK(*game.traps() == 1 && game.deal_puzzle(0, 1, 9, seed) == Status::ok && *game.traps() == 0);
    CHECK(game.deal_puzzle(0, 9, 1, seed) == Status::bad_range);

    Game stepped = game;
    std::uint64_t stepped_seed = seed;
    coingame::Search search;
    const auto step = [&] { return stepped.deal_puzzle_step(1, 1, 9, stepped_seed, search); };
    CHECK(step() == Status::not_yet);
    while (step() == Status::not_yet) continue;
    CHECK(game.deal_puzzle(1, 1, 9, seed) == Status::ok && seed == stepped_seed && *stepped.traps() == 1);
    CHECK(step() == Status::bad_search);
}

}  // namespace

void program() {
    check_rows();
    check_ends();
    check_game();
    check_lists();
    check_tray();
    check_puzzle();
    print("done\n");
}
