// coingame's game state for JavaScript. It needs only the WebAssembly module, so copy it as it is.
// coingame.h is the reference for each call, and for the structs' layouts. Totals are BigInts.

/** @typedef {{ index: number, count: number }} Move */
/** @typedef {{ first: bigint, second: bigint }} Score */
/** @typedef {{ count: number, open: number }} Row */
/** @typedef {{ seed: bigint }} Random A call that draws numbers advances the seed. */

export const ENDS = 1,
  FRONT = 2,
  TRAY = 3;
export const OPEN_LEFT = 1,
  OPEN_RIGHT = 2,
  OPEN_BOTH = 3;
export const STATE_CAPACITY = 64,
  STATE_ROWS = 16;
export const ERROR_NOT_FOUND = -14,
  ERROR_NO_WIN = -16;
const UNKNOWN_GAME = -2,
  BAD_MAX_TAKE = -3,
  OVER_CAPACITY = -7,
  ILLEGAL_MOVE = -8,
  BAD_SKILL = -11,
  BAD_RANGE = -12,
  BAD_TRAY = -15,
  NOT_YET = -17;

export class CoingameError extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Passes a whole number of 32 bits, as WebAssembly would make one of any value, in silence.
 * @param {number} value @param {string} name @param {number} status @param {number} [least] */
function whole(value, name, status, least = 0) {
  if (Number.isInteger(value) && value >= least && value < 2 ** 31) return value;
  throw new CoingameError(status, `${name} is not a whole number in range: ${String(value)}`);
}

/** @param {number} value */
const wholeCoin = (value) => whole(value, "a coin", BAD_RANGE, -(2 ** 31));

/** @param {number} low @param {number} high @param {number} traps */
function puzzleSpec(low, high, traps) {
  return [wholeCoin(low), wholeCoin(high), whole(traps, "traps", BAD_RANGE)];
}

/** Passes a list that a state can hold. @template T @param {T[]} list @param {number} most */
function atMost(list, most) {
  if (whole(list?.length, "a list's length", BAD_RANGE) <= most) return Array.from(list);
  throw new CoingameError(OVER_CAPACITY, "the row is over capacity");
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
  SEARCH = 576,
  OUT = 1024,
  COINS = 4096,
  ROWS = COINS + 4 * STATE_CAPACITY;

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
    const rules = [whole(game, "game", UNKNOWN_GAME), whole(maxTake, "maxTake", BAD_MAX_TAKE)];
    this.#call("init", this.#put(SPEC, rules), this.#putCoins(coins), coins.length);
  }

  /** @param {Row[]} rows @param {number[]} coins The rows' coins, one row after another. */
  startTray(rows, coins) {
    const shapes = atMost(rows, STATE_ROWS).flatMap((row) => [
      whole(row?.count, "a row's count", BAD_TRAY),
      whole(row?.open, "a row's open", BAD_TRAY),
    ]);
    const tray = this.#put(SPEC, [this.#put(ROWS, shapes), rows.length]);
    this.#call("init_tray", tray, this.#putCoins(coins), coins.length);
  }

  /** @param {number} low @param {number} high @param {number} traps @param {Random} random */
  dealPuzzle(low, high, traps, random) {
    const spec = this.#put(SPEC, puzzleSpec(low, high, traps));
    this.#draw(random, (seed) => this.#call("deal_puzzle", spec, seed));
  }

  /** dealPuzzle as a generator, which yields after each short piece of the work.
   * @param {number} low @param {number} high @param {number} traps @param {Random} random
   * @returns {Generator<void, void>} */
  *dealPuzzleInSteps(low, high, traps, random) {
    const spec = puzzleSpec(low, high, traps),
      search = new Int32Array(16),
      passed = new Int32Array(this.#library.memory, this.#at(SEARCH), search.length);
    const step = (/** @type {number} */ seed) =>
      this.#call("deal_puzzle_step", this.#put(SPEC, spec), seed, this.#put(SEARCH, search));
    while (this.#draw(random, step) === NOT_YET) {
      search.set(passed);
      yield;
    }
  }

  /** @param {Move} move */
  play(move) {
    this.#call("play", this.#putMove(move));
  }

  undo() {
    this.#call("undo");
  }

  /** On a tray, `rules.game` is TRAY, and `rows()` gives the rest. */
  view() {
    this.#call("view", this.#at(OUT));
    const [remaining, player, movesMade] = [28, 32, 36].map((field) => this.#int(OUT + field));
    const rules = { game: this.#int(OUT + 16), maxTake: this.#int(OUT + 20) };
    return { score: this.#score(OUT), rules, remaining, player, movesMade };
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
    whole(skill, "skill", BAD_SKILL);
    this.#draw(random, (seed) => this.#call("choose", skill, seed, this.#at(OUT)));
    return this.#move(OUT);
  }

  /** @param {Move} move */
  cost(move) {
    this.#call("cost", this.#putMove(move), this.#at(OUT));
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
    if (status === 0 || status === NOT_YET) return status;
    throw new CoingameError(status, this.#library.message(status));
  }

  /** @template T @param {string} name @param {number} size @param {(at: number) => T} read */
  #list(name, size, read) {
    this.#call(name, this.#at(OUT), STATE_CAPACITY, this.#at(LEN));
    return Array.from({ length: this.#int(LEN) }, (_, i) => read(OUT + i * size));
  }

  /** @param {Random} random @param {(seed: number) => number} call */
  #draw(random, call) {
    if (typeof random?.seed !== "bigint") throw new CoingameError(BAD_RANGE, "a seed is a BigInt");
    this.#data.setBigUint64(SEED, random.seed, true);
    try {
      return call(this.#at(SEED));
    } finally {
      random.seed = this.#data.getBigUint64(SEED, true);
    }
  }

  /** Writes 32-bit numbers, and returns their address. @param {number} at @param {ArrayLike<number>} numbers */
  #put(at, numbers) {
    new Int32Array(this.#library.memory, this.#at(at), numbers.length).set(numbers);
    return this.#at(at);
  }

  /** @param {number[]} coins */
  #putCoins(coins) {
    return this.#put(COINS, atMost(coins, STATE_CAPACITY).map(wholeCoin));
  }

  /** @param {Move} move */
  #putMove(move) {
    const numbers = [move?.index, move?.count].map((part) => whole(part, "a move", ILLEGAL_MOVE));
    return this.#put(SPEC, numbers);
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
