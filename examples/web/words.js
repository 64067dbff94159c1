// Puts moves, prospects and results into words. The player moves first.
import { FRONT } from "./coingame.js";

/** @typedef {import("./coingame.js").Game} Game */
/** @typedef {import("./coingame.js").Move} Move */
/** @typedef {import("./coingame.js").Score} Score */

/** @param {Move} move */
export const indices = ({ index, count }) => Array.from({ length: count }, (_, i) => index + i);

/** @param {Game} game @param {number} index */
export const isOnTable = (game, index) => ((game.remaining() >> BigInt(index)) & 1n) === 1n;

/** "3, 2 and 1". @param {unknown[]} items */
const listed = (items) => items.join(", ").replace(/, (?!.*,)/, " and ");

/** Names a move that is yet to be made: "the 3 from the left of row 2", or in the front game
 * "2 coins (3 and 1)", so that no value can be taken for a count.
 * @param {Game} game @param {Move} move */
export function nameMove(game, move) {
  const rows = game.rows(),
    coins = listed(indices(move).map((index) => game.coins()[index]));
  if (game.view().rules.game === FRONT)
    return `${move.count} coin${move.count > 1 ? "s" : ""} (${coins})`;
  let [row, start] = [0, 0];
  while (start + rows[row].count <= move.index) start += rows[row++].count;
  const side = move.index > start && isOnTable(game, move.index - 1) ? "right" : "left";
  return `the ${coins} from the ${side}${rows.length > 1 ? ` of row ${row + 1}` : ""}`;
}

/** In the front game, a hint also says which coin makes the move.
 * @param {Game} game @param {Move} move */
export function nameHint(game, move) {
  if (game.view().rules.game !== FRONT) return nameMove(game, move);
  return `${nameMove(game, move)} by pressing the ${["first", "second", "third"][move.count - 1]} coin`;
}

/** How the game ends for the mover, if both play their best after this move.
 * @param {Game} game @param {Move} move */
function outcome(game, { index, count }) {
  const [{ score }] = game
    .analyze()
    .filter(({ move }) => move.index === index && move.count === count);
  const lead = game.view().player === 0 ? score.first - score.second : score.second - score.first;
  return lead > 0 ? "win" : lead < 0 ? "loss" : "draw";
}

/** What the player can hope for at the start. @param {Game} game @param {number | null} traps */
export function prospect(game, traps) {
  if (traps !== null)
    return `You can win. There ${traps === 1 ? "is 1 trap" : `are ${traps || "no"} traps`}.`;
  const best = outcome(game, game.bestMove());
  if (best === "win") return "You can win.";
  return `If the computer makes no mistake, you ${best === "draw" ? "can at best draw" : "will lose"}.`;
}

/** Judges a move that is yet to be made. A slip costs points, and a mistake changes the outcome.
 * @param {Game} game @param {Move} move */
export function verdict(game, move) {
  if (game.cost(move) === 0n) return { kind: "", text: "Best." };
  const best = game.bestMove(),
    [before, after] = [outcome(game, best), outcome(game, move)];
  const [kind, harm] =
    before === after
      ? ["slip", `Still a ${after}`]
      : ["mistake", `Turned a ${before} into a ${after}`];
  return { kind, text: `${harm}. Better: ${nameMove(game, best)}.` };
}

/** The winner's total comes first. @param {Score} score */
export function result({ first, second }) {
  if (second > first) return `The computer wins, ${second} to ${first}.`;
  return `${first > second ? "You win" : "A draw"}, ${first} to ${second}.`;
}
