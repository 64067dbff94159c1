// Reads typed coins: whole numbers, one kind of separator, and brackets around them if you like.
import { STATE_CAPACITY, STATE_ROWS } from "./coingame.js";

/** What is wrong with a row or a link, in words for the player. */
export class BadLevel extends Error {}

/** A row's separator is the first of these that it holds, so the cell “1,500” stays in one piece. */
const SEPARATORS = [/;\s*/, /,\s+/, /\n/, /\t/, / +/, /,/];
const BRACKETS = /^\s*(?:\[(.*)\]|\((.*)\)|\{(.*)\})$/s;
const BETWEEN_ROWS = /(?<=[\])}])\s*,?\s*(?=[[({])|\/|\n/;
const [LEAST_COIN, MOST_COIN] = [-2147483648, 2147483647];

/** @param {string} text */
export const quoted = (text) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

/** What a pair of brackets around the whole text holds. @param {string} text */
const inside = (text) => text.trimEnd().match(BRACKETS)?.slice(1).join("").trim();

/** @param {string} cell @param {number} index */
function parseCoin(cell, index) {
  const word = cell.replace(/^ +| +$/g, "");
  if (word === "") throw new BadLevel(`Coin ${index + 1} is missing: its cell is empty.`);
  if (!/^[-−–+]?\d+$/.test(word) || /^0\d\d$/.test(word)) {
    throw new BadLevel(
      `${quoted(word)} is not a plain whole number. Use no marks inside a coin, and one kind of separator.`,
    );
  }
  const coin = Number(word.replace(/[−–]/, "-"));
  if (coin < LEAST_COIN || coin > MOST_COIN)
    throw new BadLevel(`${quoted(word)} is not from ${LEAST_COIN} to ${MOST_COIN}.`);
  return coin | 0;
}

/** @param {string} line */
function parseRow(line) {
  if (/^[-−–+]?\d{1,3}(,\d{3})+$/.test(line.trim())) {
    throw new BadLevel(
      `${quoted(line.trim())} may be one number. Take its commas out, or put a space after each.`,
    );
  }
  const row = inside(line) ?? line.replace(/^ +|\s+$/g, "");
  if (row === "") throw new BadLevel("A row is empty. Type some coins, such as 3 5 1 2.");
  const separator = SEPARATORS.find((candidate) => candidate.test(row));
  return (separator ? row.split(separator) : [row]).map(parseCoin);
}

/** A tray has a row a line, or a slash between rows, or a list of lists.
 * @param {string} text @param {boolean} isTray */
export function parseRows(text, isTray) {
  const lists = text.match(/^\s*[[({]\s*[[({]/) ? inside(text) : undefined;
  const rows = (isTray ? (lists ?? text).trimEnd().split(BETWEEN_ROWS) : [text]).map(parseRow);
  const count = rows.flat().length;
  if (count > STATE_CAPACITY)
    throw new BadLevel(`That is ${count} coins; the most is ${STATE_CAPACITY}.`);
  if (rows.length > STATE_ROWS)
    throw new BadLevel(`That is ${rows.length} rows; the most is ${STATE_ROWS}.`);
  return rows;
}
