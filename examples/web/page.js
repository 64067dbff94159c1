// Connects the controls to the library.
import { CoingameError, ERROR_NOT_FOUND, Game, Library } from "./coingame.js";
import { byId, draw, taken } from "./draw.js";
import { BadLevel, fromAddress, parseRows, shapeOf, startLevel, toAddress } from "./level.js";

/** @typedef {import("./coingame.js").Move} Move */
/** @typedef {import("./level.js").Level} Level */

const THINKING_MS = 600;
const MOST_TRAPS = 4;

const library = await Library.load(
  Uint8Array.from(atob(byId("module").textContent ?? ""), (c) => c.charCodeAt(0)),
);
const game = new Game(library);
/** @type {Level} */
let level;
let random = { seed: 0n },
  thinking = 0;
/** Whether the keyboard was on the table, whose buttons are made anew for each move. */
let focusOnTable = false;

/** @param {string} news @param {{ hint?: Move, slide?: Move }} [how] */
function show(news, how) {
  const {
    score: { first, second },
    player,
    remaining,
    movesMade,
  } = game.view();
  const result = first > second ? "You win" : first < second ? "The computer wins" : "A draw";
  const turn = player === 0 ? "Your turn." : "The computer’s turn.";
  byId("status").textContent =
    `${news} ${remaining > 0 ? turn : `${result}, ${first} to ${second}.`}`.trim();
  byId("hint").ariaDisabled = String(remaining === 0 || player === 1);
  byId("undo").ariaDisabled = String(movesMade === 0);

  focusOnTable =
    byId("table").contains(document.activeElement) ||
    (focusOnTable && document.activeElement === document.body);
  draw(game, { ...how, scores: byId("scores").checked, take });
  if (focusOnTable)
    (remaining > 0 ? byId("table").querySelector("button") : byId("new"))?.focus({
      preventScroll: true,
    });
}

/** @param {Move} move */
function take(move) {
  const yours = game.view().player === 0;
  game.play(move);
  show(`${yours ? "You take" : "The computer takes"} ${taken(game, move)}.`, { slide: move });
  if (yours && game.view().remaining > 0) {
    thinking = setTimeout(() => take(game.choose(level.skill, random)), THINKING_MS);
  }
}

function showLevel() {
  byId("rule").textContent = shapeOf(level.game).rule;
  byId("game").value = level.game;
  byId("skill").value = byId("skill-value").value = String(level.skill);
  history.replaceState(null, "", toAddress(level));
}

/** Starts a level. If `make` finds fault, it says so and leaves the game alone.
 * @param {() => Level} make @param {string} [excuse] @param {string} [where] */
function begin(make, excuse = "", where = "problem") {
  byId("problem").textContent = byId("row-problem").textContent = "";
  try {
    const next = make();
    startLevel(game, next);
    level = next;
  } catch (error) {
    if (!(error instanceof BadLevel)) throw error;
    if (!level) begin(puzzle);
    byId(where).textContent = excuse + error.message;
    return showLevel();
  }
  clearTimeout(thinking);
  random = { seed: 0n };
  showLevel();
  const traps = game.traps();
  if (traps !== null && traps <= MOST_TRAPS) byId("traps").value = String(traps);
  if (traps === null) return show("Best play cannot be beaten here.");
  show(`You can win. There ${traps === 1 ? "is 1 trap" : `are ${traps || "no"} traps`}.`);
}

/** @param {number[][]} rows @returns {Level} */
const chosen = (rows) => ({ game: byId("game").value, rows, skill: Number(byId("skill").value) });

function puzzle() {
  const dealer = new Game(library),
    { counts } = shapeOf(byId("game").value);
  startLevel(dealer, chosen(counts.map((count) => Array(count).fill(0))));
  try {
    dealer.dealPuzzle(1, 9, Number(byId("traps").value), {
      seed: crypto.getRandomValues(new BigUint64Array(1))[0],
    });
  } catch (error) {
    const missed = error instanceof CoingameError && error.status === ERROR_NOT_FOUND;
    throw missed ? new BadLevel("No such puzzle was found. Try again.") : error;
  }
  const coins = dealer.coins();
  return chosen(counts.map((count) => coins.splice(0, count)));
}

const followLink = () =>
  begin(location.hash ? () => fromAddress(location.hash) : puzzle, "This link is damaged. ");

byId("new").onclick = byId("game").onchange = byId("traps").onchange = () => begin(puzzle);
byId("scores").onchange = () => show("");
byId("skill").oninput = () => (byId("skill-value").value = byId("skill").value);
byId("skill").onchange = () => {
  level.skill = Number(byId("skill").value);
  showLevel();
};
byId("hint").onclick = () => {
  if (byId("hint").ariaDisabled === "true") return;
  const hint = game.bestMove();
  show(`Hint: take ${taken(game, hint)}, at the mark.`, { hint });
};
byId("undo").onclick = () => {
  if (byId("undo").ariaDisabled === "true") return;
  clearTimeout(thinking);
  do game.undo();
  while (game.view().player === 1);
  show("Your move is taken back.");
};
byId("own").onsubmit = (event) => {
  event.preventDefault();
  begin(() => chosen(parseRows(byId("game").value, byId("row").value)), "", "row-problem");
  if (!byId("row-problem").textContent) byId("table").scrollIntoView({ block: "nearest" });
};
addEventListener("hashchange", followLink);
followLink();
