// The C++ header at work: solve a row, weigh the openings, and let greed play against perfection.
#include <array>
#include <cstdint>
#include <iostream>

#include "coingame.hpp"

static int fail(coingame::Status status) {
    std::cerr << "duel: " << coingame::message(status) << '\n';
    return 1;
}

int main() {
    const std::array<std::int32_t, 4> coins{8, 15, 3, 7};
    const auto rules = coingame::Rules::ends();

    const auto score = coingame::solve(rules, coins);
    if (!score) return fail(score.status());
    std::cout << "best play: " << score->first << ':' << score->second << '\n';

    auto game = coingame::Game::start(rules, coins);
    if (!game) return fail(game.status());
    for (const auto &option : game->analyze()) {
        std::cout << "opening with " << coins[option.move.index] << " gets " << option.score.first
                  << '\n';
    }

    while (!game->over()) {
        const auto move =
            game->player() == coingame::Player::first ? game->greedy_move() : game->best_move();
        const auto status = move ? game->play(*move) : move.status();
        if (status != coingame::Status::ok) return fail(status);
    }
    std::cout << "greed against best play:";
    for (const auto &move : game->history()) std::cout << ' ' << coins[move.index];
    std::cout << ", " << game->score().first << ':' << game->score().second << '\n';
}
