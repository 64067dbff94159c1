// Levels: as they are typed, as they stand in the address, and as the library starts them.
import { ENDS, FRONT, OPEN_BOTH, OPEN_LEFT, STATE_CAPACITY, STATE_ROWS } from "./coingame.js";

/** @typedef {{ game: string, rows: number[][], skill: number }} Level */

/** The games on offer. `counts` are the lengths of a puzzle's rows.
 * @type {Map<string, { rule: string, counts: number[], maxTake?: number, open?: number }>} */
export const GAMES = new Map([
  ["ends", { rule: "one coin from either end", counts: [10] }],
  ["front", { rule: "one, two or three coins from the left", counts: [20], maxTake: 3 }],
  ["tray", { rule: "one coin from either end of any row", counts: [4, 4, 4], open: OPEN_BOTH }],
  ["stacks", { rule: "one coin from the left of any row", counts: [4, 4, 4, 4], open: OPEN_LEFT }],
]);

/** What is wrong with a row or a link, in words for the player. */
export class BadLevel extends Error {}

/** @param {string} text */
const quoted = (text) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

/** @param {string} game */
export function shapeOf(game) {
  const shape = GAMES.get(game);
  if (!shape) throw new BadLevel(`There is no game called ${quoted(game)}.`);
  return shape;
}

/** @param {string} word */
function parseCoin(word) {
  if (word === "") throw new BadLevel("A coin is missing between two commas.");
  if (/^0\d\d$/.test(word)) throw new BadLevel("Write coins with no marks between their digits.");
  if (!/^[-+]?\d+$/.test(word)) throw new BadLevel(`${quoted(word)} is not a whole number.`);
  const coin = Number(word);
  if (coin !== (coin | 0)) throw new BadLevel(`${quoted(word)} is too large: coins have 32 bits.`);
  return coin | 0;
}

/** A tray's rows are parted by slashes or line breaks. @param {string} game @param {string} text */
export function parseRows(game, text) {
  const plain = text.normalize("NFKC").replace(/[−–]/g, "-");
  const lines = shapeOf(game).open ? plain.split(/[/\n]|(?<=\])\s*,?\s*(?=\[)/) : [plain];
  const bare = lines.map((line) => line.replace(/^[\s[{]+|[\s\]};,]+$/g, "")).filter(Boolean);
  const rows = bare.map((line) => line.split(/\s*[,;]\s*|\s+/).map(parseCoin));
  const count = rows.flat().length;
  if (count === 0) throw new BadLevel("Type some coins, such as 3 5 1 2.");
  if (count > STATE_CAPACITY)
    throw new BadLevel(`That is ${count} coins; the most is ${STATE_CAPACITY}.`);
  if (rows.length > STATE_ROWS)
    throw new BadLevel(`That is ${rows.length} rows; the most is ${STATE_ROWS}.`);
  return rows;
}

/** The game comes last, so that a link that is cut short is seen to be. @param {Level} level */
export function toAddress({ game, rows, skill }) {
  return `#coins=${rows.join("/")}&skill=${skill}&game=${game}`;
}

/** @param {string} address @returns {Level} */
export function fromAddress(address) {
  const fields = new URLSearchParams(address.slice(1));
  const [game, coins, skill] = [
    fields.get("game"),
    fields.get("coins"),
    fields.get("skill") ?? "50",
  ];
  if (!game || !coins) throw new BadLevel("A part of it is missing.");
  if (!/^(\d\d?|100)$/.test(skill)) throw new BadLevel("Its skill is not from 0 to 100.");
  return { game, rows: parseRows(game, coins), skill: Number(skill) };
}

/** @param {import("./coingame.js").Game} game @param {Level} level */
export function startLevel(game, level) {
  const { maxTake, open } = shapeOf(level.game),
    coins = level.rows.flat();
  if (open)
    game.startTray(
      level.rows.map((row) => ({ count: row.length, open })),
      coins,
    );
  else game.start(maxTake ? FRONT : ENDS, maxTake ?? 1, coins);
}
