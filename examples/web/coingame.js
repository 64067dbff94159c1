// coingame's game state for JavaScript. It needs only the WebAssembly module, so copy it as it is.
// coingame.h is the reference for each call, and for the structs' layouts. Totals are BigInts.

/** @typedef {{ index: number, count: number }} Move */
/** @typedef {{ first: bigint, second: bigint }} Score */
/** @typedef {{ count: number, open: number }} Row */
/** @typedef {{ seed: bigint }} Random A call that draws numbers advances the seed. */

export const ENDS = 1,
  FRONT = 2;
export const OPEN_LEFT = 1,
  OPEN_RIGHT = 2,
  OPEN_BOTH = 3;
export const STATE_CAPACITY = 64,
  STATE_ROWS = 16;
export const ERROR_NOT_FOUND = -14,
  ERROR_NO_WIN = -16;

export class CoingameError extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** The module, and a page of its memory for passing arguments. */
export class Library {
  /** @param {BufferSource} bytes */
  static async load(bytes) {
    return new Library((await WebAssembly.instantiate(bytes)).instance);
  }

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.exports = /** @type {Record<string, (...args: number[]) => number>} */ (exports);
    this.page = memory.grow(1) * 65536;
    this.memory = memory.buffer;
  }

  /** @param {number} status */
  message(status) {
    const text = new Uint8Array(this.memory, this.exports.coingame_status_message(status));
    return new TextDecoder().decode(text.subarray(0, text.indexOf(0)));
  }
}

// Where things lie in that page.
const STATE = 0,
  LEN = 512,
  SEED = 520,
  SPEC = 528,
  OUT = 1024,
  ARRAYS = 4096;

/** A game in progress. It keeps its own state's bytes, so there is nothing to free. */
export class Game {
  #library;
  #data;
  #state = new Uint8Array(512);

  /** A game that is yet to be started. @param {Library} library */
  constructor(library) {
    this.#library = library;
    this.#data = new DataView(library.memory, library.page);
  }

  clone() {
    const clone = new Game(this.#library);
    clone.#state.set(this.#state);
    return clone;
  }

  /** @param {number} game ENDS or FRONT @param {number} maxTake @param {number[]} coins */
  start(game, maxTake, coins) {
    this.#call("init", this.#put(SPEC, [game, maxTake]), this.#put(ARRAYS, coins), coins.length);
  }

  /** @param {Row[]} rows @param {number[]} coins The rows' coins, one row after another. */
  startTray(rows, coins) {
    const shapes = this.#put(
      ARRAYS + 4 * coins.length,
      rows.flatMap((row) => [row.count, row.open]),
    );
    const tray = this.#put(SPEC, [shapes, rows.length]);
    this.#call("init_tray", tray, this.#put(ARRAYS, coins), coins.length);
  }

  /** @param {number} low @param {number} high @param {number} traps @param {Random} random */
  dealPuzzle(low, high, traps, random) {
    const spec = this.#put(SPEC, [low, high, traps]);
    this.#draw(random, (seed) => this.#call("deal_puzzle", spec, seed));
  }

  /** @param {Move} move */
  play({ index, count }) {
    this.#call("play", this.#put(SPEC, [index, count]));
  }

  undo() {
    this.#call("undo");
  }

  view() {
    this.#call("view", this.#at(OUT));
    const [remaining, player, movesMade] = [28, 32, 36].map((field) => this.#int(OUT + field));
    return { score: this.#score(OUT), remaining, player, movesMade };
  }

  coins() {
    return this.#list("coins", 4, (at) => this.#int(at));
  }

  /** @returns {Row[]} */
  rows() {
    return this.#list("rows", 8, (at) => ({ count: this.#int(at), open: this.#int(at + 4) }));
  }

  /** Bit i is set while coin i is on the table. */
  remaining() {
    this.#call("remaining", this.#at(OUT));
    return this.#data.getBigUint64(OUT, true);
  }

  history() {
    return this.#list("history", 8, (at) => this.#move(at));
  }

  /** Each legal move, with the final score that it leads to. */
  analyze() {
    return this.#list("analyze", 24, (at) => ({
      move: this.#move(at),
      score: this.#score(at + 8),
    }));
  }

  bestMove() {
    this.#call("best_move", this.#at(OUT));
    return this.#move(OUT);
  }

  /** @param {number} skill @param {Random} random */
  choose(skill, random) {
    this.#draw(random, (seed) => this.#call("choose", skill, seed, this.#at(OUT)));
    return this.#move(OUT);
  }

  /** @param {Move} move */
  cost({ index, count }) {
    this.#call("cost", this.#put(SPEC, [index, count]), this.#at(OUT));
    return this.#data.getBigInt64(OUT, true);
  }

  /** Null if the player to move cannot force a win. */
  traps() {
    try {
      this.#call("traps", this.#at(OUT));
      return this.#int(OUT);
    } catch (error) {
      if (error instanceof CoingameError && error.status === ERROR_NO_WIN) return null;
      throw error;
    }
  }

  /** Calls coingame_state_<name> on this game. @param {string} name @param {number[]} args */
  #call(name, ...args) {
    const state = new Uint8Array(this.#library.memory, this.#at(STATE), this.#state.length);
    state.set(this.#state);
    const status = this.#library.exports[`coingame_state_${name}`](this.#at(STATE), ...args);
    this.#state.set(state);
    if (status !== 0) throw new CoingameError(status, this.#library.message(status));
  }

  /** @template T @param {string} name @param {number} size @param {(at: number) => T} read */
  #list(name, size, read) {
    this.#call(name, this.#at(OUT), STATE_CAPACITY, this.#at(LEN));
    return Array.from({ length: this.#int(LEN) }, (_, i) => read(OUT + i * size));
  }

  /** @param {Random} random @param {(seed: number) => void} call */
  #draw(random, call) {
    this.#data.setBigUint64(SEED, random.seed, true);
    try {
      call(this.#at(SEED));
    } finally {
      random.seed = this.#data.getBigUint64(SEED, true);
    }
  }

  /** Writes 32-bit numbers, and returns their address. @param {number} at @param {number[]} numbers */
  #put(at, numbers) {
    if (numbers.some((number) => number !== (number | 0)))
      throw new RangeError("not a 32-bit integer");
    new Int32Array(this.#library.memory, this.#at(at), numbers.length).set(numbers);
    return this.#at(at);
  }

  /** @param {number} at */
  #at(at) {
    return this.#library.page + at;
  }

  /** @param {number} at */
  #int(at) {
    return this.#data.getInt32(at, true);
  }

  /** @param {number} at @returns {Move} */
  #move(at) {
    return { index: this.#int(at), count: this.#int(at + 4) };
  }

  /** @param {number} at @returns {Score} */
  #score(at) {
    return {
      first: this.#data.getBigInt64(at, true),
      second: this.#data.getBigInt64(at + 8, true),
    };
  }
}
