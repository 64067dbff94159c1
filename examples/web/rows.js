// Reads typed coins: whole numbers and one kind of separator, bare or as a list in code.
import { STATE_CAPACITY, STATE_ROWS } from "./coingame.js";

/** What is wrong with a row or a link, in words for the player. */
export class BadLevel extends Error {}
/** The text would do for a tray, but the game has one row. */
export class SeveralRows extends BadLevel {}

/** A row's separator is the first of these that it holds, so the cell “1,500” stays in one piece. */
const SEPARATORS = [/;\s*/, /,\s+/, /\n/, /\t/, / +/, /,/];
const BRACKETS = /^\s*(?:\[(.*)\]|\((.*)\)|\{(.*)\})$/s;
const BETWEEN_ROWS = /(?<=[\])}])\s*,?\s*(?=[[({])|\/|\n/;
/** `coins =`, `int coins[4] =` or `Coins:`. */
const NAME = /^\s*[a-z_$][\w$]*(?:[ *&:<>]+[a-z_$][\w$]*|\[\d*\])* *[=:]\s*/i;
/** Two coins that look like one number with its digits grouped: `1,500` anywhere, and `1 500` in a text
 * that has nothing but such pairs. */
const GROUPED = [
  /(?<!\d)(\d\d?),(\d{3})(?!\d)/,
  /(?<=^\D*)(\d\d?) (\d{3})(?=(?:\D+\d\d? \d{3})*\D*$)/,
];
/** Two coins side by side. */
const NEIGHBOURS = /\d[ ,;\t]+[-−–+]?\d/;
/** A space of any width, unless it is a no-break one that may hold such a number together. */
const SPACE = /(?!(?<=(?<!\d)\d{1,3})[\xa0\u2007\u2009\u202f]\d{3}(?!\d))\p{Zs}/gu;
/** A byte order mark, a zero-width space and their like. */
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;
const UNSEEN_IN_DIGITS = /(?<!\d)(\d+)\p{Default_Ignorable_Code_Point}+(\d+)/u;
/** Not a spreadsheet's error, such as `#N/A` or `#REF!`, nor the slashes of an address. */
const COMMENT = /(?:#(?!N\/A|\S+[!?])|(?<!:)\/\/|\/\*|(?<!\S)(?:--|%) ).*/;
const [LEAST_COIN, MOST_COIN] = [-2147483648, 2147483647];

/** @param {string} text */
export const quoted = (text) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

/** With plain spaces, and without unseen marks or a sheet's empty columns on either side.
 * @param {string} text */
function asSeen(text) {
  const lines = text.replace(UNSEEN, "").replace(SPACE, " ").trimEnd().split("\n");
  const indent = lines.reduce((least, line) => Math.min(least, line.search(/[^\t]|$/)), Infinity);
  return lines.map((line) => line.slice(lines.length > 1 ? indent : 0).trimEnd()).join("\n");
}

/** Without a name or blank lines in front, or a comma or semicolon behind. @param {string} text */
const trimmed = (text) =>
  text
    .replace(NAME, "")
    .replace(/^\s*\n|^ +/, "")
    .trimEnd()
    .replace(/[,;]$/, "")
    .trimEnd();

/** What a pair of brackets around the whole text holds. @param {string} text */
const inside = (text) => text.match(BRACKETS)?.slice(1).join("").trim();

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

/** @param {string} text */
function parseRow(text) {
  const line = trimmed(text);
  if (/^[-−–+]?\d{1,3}(,\d{3})+$/.test(line.trim())) {
    throw new BadLevel(
      `${quoted(line.trim())} may be one number. Take its commas out, or put a space after each.`,
    );
  }
  const row = trimmed(inside(line) ?? line);
  if (row === "") throw new BadLevel("A row is empty. Type some coins, such as 3 5 1 2.");
  const separator = SEPARATORS.find((candidate) => candidate.test(row));
  return (separator ? row.split(separator) : [row]).map(parseCoin);
}

/** A tray has a row a line, or a slash between rows, or a list of lists. @param {string} text */
function linesOf(text) {
  const lists = text.match(/^\s*[[({]\s*[[({]/) ? inside(text) : undefined;
  return trimmed(lists ?? text).split(BETWEEN_ROWS);
}

/** @param {string} text */
function parseTray(text) {
  return linesOf(text).map((line, index, lines) => {
    if (lines.length === 1) return parseRow(line);
    if (line.trim() === "")
      throw new BadLevel(`Row ${index + 1} is empty. Fill it or take it out.`);
    try {
      return parseRow(line);
    } catch (error) {
      throw error instanceof BadLevel ? new BadLevel(`Row ${index + 1}: ${error.message}`) : error;
    }
  });
}

/** Whether its lines are rows, and not a column or one list that runs on. @param {string} text */
function looksLikeTray(text) {
  const isOneList = /^\s*[[({][^[({]*$/.test(text);
  return !isOneList && linesOf(text).some((line) => NEIGHBOURS.test(line));
}

/** @param {string} text */
function parseOneRow(text) {
  try {
    return [parseRow(text)];
  } catch (problem) {
    let rows;
    try {
      rows = parseTray(text);
    } catch (problemInTray) {
      throw looksLikeTray(text) ? problemInTray : problem;
    }
    if (rows.length === 1) return rows;
    throw new SeveralRows(`These ${rows.length} rows make a tray, and this game has one row.`);
  }
}

/** How the text is read, where a number in it may have been meant as one coin. @param {string} text */
export function doubt(text) {
  const seen = asSeen(text);
  const [both, first, second] = GROUPED.map((pair) => seen.match(pair)).find(Boolean) ?? [];
  return both ? `Read ${quoted(both)} as two coins, ${first} and ${second}.` : "";
}

/** @param {string} text @param {boolean} isTray */
export function parseRows(text, isTray) {
  const [, before, after] = text.match(UNSEEN_IN_DIGITS) ?? [];
  if (before) {
    throw new BadLevel(
      `An invisible mark stands between ${quoted(before)} and ${quoted(after)}. Type them again, with or without a space.`,
    );
  }
  const seen = asSeen(text),
    comment = seen.match(COMMENT)?.[0];
  if (comment) throw new BadLevel(`${quoted(comment)} is a comment. Take it out.`);
  const rows = (isTray ? parseTray : parseOneRow)(trimmed(seen));
  const count = rows.flat().length;
  if (count > STATE_CAPACITY)
    throw new BadLevel(`That is ${count} coins; the most is ${STATE_CAPACITY}.`);
  if (rows.length > STATE_ROWS)
    throw new BadLevel(`That is ${rows.length} rows; the most is ${STATE_ROWS}.`);
  return rows;
}
