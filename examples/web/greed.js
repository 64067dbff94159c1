// The library counts traps for a player who takes the first of two equal moves. A person takes either,
// and that wins some of its puzzles, so the page tries every such choice.
import { indices } from "./words.js";

/** @typedef {import("./coingame.js").Game} Game */

/** The most positions that a check looks at, so that even the largest tray opens at once. */
const MOST_POSITIONS = 200;

/** The moves that take the most now, and still force a win. @param {Game} game */
function greedyWins(game) {
  const coins = game.coins();
  const options = game.analyze().map(({ move, score }) => ({
    move,
    wins: score.first > score.second,
    takes: indices(move).reduce((sum, index) => sum + coins[index], 0),
  }));
  const most = Math.max(...options.map(({ takes }) => takes));
  return options.filter(({ wins, takes }) => wins && takes === most).map(({ move }) => move);
}

/** Whether it is sure that no player who always takes the most beats skill 100. @param {Game} start */
export function resistsGreed(start) {
  const waiting = [start],
    seen = new Set();
  for (let game = waiting.pop(); game; game = waiting.pop()) {
    const position = `${game.remaining()} ${game.view().score.first}`;
    if (seen.has(position)) continue;
    if (game.view().remaining === 0 || seen.add(position).size > MOST_POSITIONS) return false;
    for (const move of greedyWins(game)) {
      const next = game.clone();
      next.play(move);
      if (next.view().remaining > 0) next.play(next.choose(100, { seed: 0n }));
      waiting.push(next);
    }
  }
  return true;
}

/** Null if the player cannot force a win, or may get past the traps by greed. @param {Game} game */
export function trueTraps(game) {
  const traps = game.traps();
  return !traps || resistsGreed(game) ? traps : null;
}
