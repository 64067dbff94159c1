// Levels: as they stand in the address, and as the library deals, starts and plays them.
import { CoingameError, ENDS, ERROR_NOT_FOUND, FRONT, OPEN_BOTH, OPEN_LEFT } from "./coingame.js";
import { trueTraps } from "./greed.js";
import { BadLevel, parseRows, quoted } from "./rows.js";

/** @typedef {import("./coingame.js").Game} Game */
/** @typedef {{ game: string, rows: number[][], skill: number }} Level */

/** The games on offer. `counts` are the lengths of a puzzle's rows.
 * @type {Map<string, { rule: string, counts: number[], maxTake?: number, open?: number }>} */
export const GAMES = new Map([
  ["ends", { rule: "one coin from either end", counts: [10] }],
  ["front", { rule: "one, two or three coins from the left", counts: [20], maxTake: 3 }],
  ["tray", { rule: "one coin from either end of any row", counts: [4, 4, 4], open: OPEN_BOTH }],
  ["stacks", { rule: "one coin from the left of any row", counts: [4, 4, 4, 4], open: OPEN_LEFT }],
]);

/** @param {string} game */
export function shapeOf(game) {
  const shape = GAMES.get(game);
  if (!shape) throw new BadLevel("Choose a game under Level first.");
  return shape;
}

/** @param {string} game */
export const isTray = (game) => shapeOf(game).open !== undefined;

/** The game comes last, so that a link that is cut short is seen to be. @param {Level} level */
export function toAddress({ game, rows, skill }) {
  return `#coins=${rows.join("/")}&skill=${skill}&game=${game}`;
}

/** The parts of a link, unchecked. A comma in its coins is always a separator.
 * @param {string} address */
export function partsOf(address) {
  const fields = new URLSearchParams(address.slice(1));
  const coins = (fields.get("coins") ?? "").replace(/[\s,;/]+$/, "").replace(/, */g, ", ");
  return { game: fields.get("game") ?? "", coins, skill: fields.get("skill") ?? "50" };
}

/** The game that a link names, even if the name is cut short or runs on. @param {string} name */
export function likelyGame(name) {
  const letters = name.toLowerCase().match(/^[a-z]+/)?.[0];
  return [...GAMES.keys()].find((game) => letters && game.startsWith(letters)) ?? "";
}

/** Names the part that is wrong, if one is. @param {string} address @returns {Level} */
export function fromAddress(address) {
  const { game, coins, skill } = partsOf(address);
  if (!game) throw new BadLevel("Its game is missing, so it may be cut short.");
  if (!GAMES.has(game)) throw new BadLevel(`There is no game called ${quoted(game)}.`);
  if (!coins) throw new BadLevel("Its coins are missing.");
  if (!/^(\d\d?|100)$/.test(skill))
    throw new BadLevel(`Its skill, ${quoted(skill)}, is not from 0 to 100.`);
  return { game, rows: parseRows(coins, isTray(game)), skill: Number(skill) };
}

/** What may follow a link at the end of a sentence. The browser has escaped some of the marks. */
const PUNCTUATION = /(?:[.,;:!?)\]}/']|%22|%3E|%E2%80%9[9D])$/i;

/** The address without as many such marks as keep it from opening. If none opens, it is left whole.
 * @param {string} address */
export function withoutPunctuation(address) {
  for (let shorter = address; ; shorter = shorter.replace(PUNCTUATION, "")) {
    try {
      fromAddress(shorter);
      return shorter;
    } catch (error) {
      if (!(error instanceof BadLevel)) throw error;
      if (!PUNCTUATION.test(shorter)) return address;
    }
  }
}

/** @param {Game} game @param {Pick<Level, "game" | "rows">} level */
export function startLevel(game, level) {
  const { maxTake, open } = shapeOf(level.game),
    coins = level.rows.flat();
  if (!open) return game.start(maxTake ? FRONT : ENDS, maxTake ?? 1, coins);
  const rows = level.rows.map((row) => ({ count: row.length, open }));
  game.startTray(rows, coins);
}

/** Returns the rows of a new puzzle that greed cannot win, and yields after each step of the search.
 * @param {Game} dealer @param {string} game @param {number} traps */
export function* dealRows(dealer, game, traps) {
  const { counts } = shapeOf(game),
    [seed] = crypto.getRandomValues(new BigUint64Array(1)),
    random = { seed };
  startLevel(dealer, { game, rows: counts.map((count) => Array(count).fill(0)) });
  for (let isDealt = false; !isDealt;) {
    try {
      yield* dealer.dealPuzzleInSteps(1, 9, traps, random);
      isDealt = trueTraps(dealer) === traps;
    } catch (error) {
      if (!(error instanceof CoingameError && error.status === ERROR_NOT_FOUND)) throw error;
    }
  }
  const coins = dealer.coins();
  return counts.map((count) => coins.splice(0, count));
}

/** The computer's move. Its luck comes from the coins and the moves so far, so levels differ, and a
 * link plays the same for everyone. @param {Game} game @param {number} skill */
export function reply(game, skill) {
  const numbers = [...game.coins(), ...game.history().map((move) => move.index)];
  const seed = numbers.reduce((sum, next) => BigInt.asUintN(64, sum * 1000003n + BigInt(next)), 1n);
  return game.choose(skill, { seed });
}
