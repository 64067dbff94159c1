// Connects the controls to the library. Each level is a step in the browser's history: the address
// holds the level, and the step's state holds the rest, so Back and a reload lose nothing.
import { Game, Library } from "./coingame.js";
import { byId, draw, noteWrapping } from "./draw.js";
import { GAMES, dealRows, fromAddress, isTray, partsOf, reply } from "./level.js";
import { shapeOf, startLevel, toAddress } from "./level.js";
import { BadLevel, parseRows } from "./rows.js";
import { nameMove, prospect, result } from "./words.js";

/** @typedef {import("./coingame.js").Move} Move */
/** @typedef {{ own: number[][] | null, moves: Move[], box: string, scores: boolean, traps: string }} Step */

const THINKING_MS = 600;

const library = await Library.load(
  Uint8Array.from(atob(byId("module").textContent ?? ""), (c) => c.charCodeAt(0)),
);
const game = new Game(library);
/** Null while the link is damaged. @type {import("./level.js").Level | null} */
let level = null;
/** The rows as they were typed or linked, and null for a dealt puzzle. @type {Step["own"]} */
let own = null;
/** @type {Move | undefined} */
let hint;
let thinking = 0;
/** Whether a key took the last coin, whose button is gone and took the focus with it. */
let owesFocus = false;

/** @param {Move[]} moves @returns {Step} */
function step(moves = level ? game.history() : []) {
  const [box, scores, traps] = [byId("row").value, byId("scores").checked, byId("traps").value];
  return { own, moves, box, scores, traps };
}

const save = () => history.replaceState(step(), "", level && toAddress(level));

/** @param {Move} [slide] */
const redraw = (slide) => draw(game, { scores: byId("scores").checked, hint, take }, slide);

/** Shows the game as it now stands, and lets the computer move if it is to.
 * @param {string} news @param {{ hint?: Move, slide?: Move }} [how] */
function show(news, how = {}) {
  const { score, player, remaining, movesMade } = game.view();
  const turn = player === 0 ? "Your turn." : "The computer’s turn.";
  byId("status").textContent = `${news} ${remaining > 0 ? turn : result(score)}`.trim();
  byId("problem").textContent = "";
  byId("hint").ariaDisabled = String(remaining === 0 || player === 1);
  byId("undo").ariaDisabled = byId("again").ariaDisabled = String(movesMade === 0);
  hint = how.hint;
  redraw(how.slide);

  clearTimeout(thinking);
  if (remaining > 0 && player === 1) {
    thinking = setTimeout(() => take(reply(game, Number(byId("skill").value))), THINKING_MS);
  } else if (owesFocus) {
    owesFocus = false;
    const next = remaining > 0 ? byId("table").querySelector("button") : byId("result");
    if (document.activeElement === document.body) next?.focus();
  }
  save();
}

/** @param {Move} move @param {boolean} [byKey] */
function take(move, byKey) {
  const who = game.view().player === 0 ? "You take" : "The computer takes",
    what = nameMove(game, move);
  owesFocus = byKey ?? owesFocus;
  game.play(move);
  show(`${who} ${what}.`, { slide: move });
}

/** Runs `action`, and shows at `where` what it finds wrong with a level.
 * @param {() => void} action @param {string} where @param {string} [excuse] */
function attempt(action, where, excuse = "") {
  try {
    action();
  } catch (error) {
    if (!(error instanceof BadLevel)) throw error;
    byId(where).textContent = excuse + error.message;
  }
}

/** Shows the step of the history that the browser is at. A link that is new has no state. */
function arrive() {
  /** @type {Step | null} */
  const saved = history.state;
  const link = partsOf(location.hash);
  clearTimeout(thinking);
  level = own = null;
  for (const id of ["status", "row-problem", "copied"]) byId(id).textContent = "";
  for (const id of ["hint", "undo", "again"]) byId(id).ariaDisabled = "true";
  byId("board").hidden = byId("review").hidden = true;
  if (GAMES.has(link.game)) byId("game").value = link.game;
  byId("rule").textContent = shapeOf(byId("game").value).rule;
  byId("skill").value = link.skill;
  byId("skill-value").value = byId("skill").value;
  byId("row").value = saved?.box ?? link.coins;
  byId("scores").checked = saved?.scores ?? byId("scores").checked;
  byId("traps").value = saved?.traps ?? byId("traps").value;

  if (!location.hash) return deal("replaceState");
  attempt(() => resume(saved), "problem", "This link is damaged; correct its coins below. ");
}

/** @param {Step | null} saved */
function resume(saved) {
  level = fromAddress(location.hash);
  own = saved ? saved.own : level.rows;
  startLevel(game, level);
  const news = saved?.moves.length ? "" : prospect(game);
  saved?.moves.forEach((move) => game.play(move));
  byId("board").hidden = false;
  show(news);
}

/** Goes to a new level, of the chosen game and skill.
 * @param {number[][]} rows @param {boolean} areOwn @param {"pushState" | "replaceState"} [how] */
function go(rows, areOwn, how = "pushState") {
  const name = byId("game").value,
    skill = Number(byId("skill").value);
  const address = toAddress({ game: name, rows: isTray(name) ? rows : [rows.flat()], skill });
  history[how]({ ...step([]), own: areOwn ? rows : null }, "", address);
  arrive();
}

/** @param {"pushState" | "replaceState"} [how] */
function deal(how) {
  const rows = () => dealRows(new Game(library), byId("game").value, Number(byId("traps").value));
  attempt(() => go(rows(), false, how), "problem");
}

/** A button that is off keeps the focus, and does nothing. @param {string} id @param {() => void} action */
function onPress(id, action) {
  byId(id).onclick = () => byId(id).ariaDisabled === "true" || action();
}

onPress("hint", () => {
  const best = game.bestMove();
  show(`Hint: take ${nameMove(game, best)}.`, { hint: best });
  byId(`coin-${best.index}`).scrollIntoView({ block: "nearest" });
});
onPress("undo", () => {
  do game.undo();
  while (game.view().player === 1);
  show("Your move is taken back.");
});
onPress("again", () => {
  game.history().forEach(() => game.undo());
  show(prospect(game));
});
onPress("copy", async () => {
  try {
    await navigator.clipboard.writeText(location.href);
    byId("copied").textContent = "The link to this level is copied.";
  } catch {
    byId("copied").textContent = "The browser refused. Copy this page’s address instead.";
  }
});
byId("new").onclick = byId("traps").onchange = () => deal();
byId("game").onchange = () => (own ? go(own, true) : level && deal());
byId("scores").onchange = () => {
  if (level) redraw();
  save();
};
byId("skill").oninput = () => (byId("skill-value").value = byId("skill").value);
byId("skill").onchange = () => {
  if (level) level.skill = Number(byId("skill").value);
  save();
};
byId("row").oninput = save;
byId("own").onsubmit = (event) => {
  event.preventDefault();
  attempt(() => {
    go(parseRows(byId("row").value, isTray(byId("game").value)), true);
    scrollTo(0, 0);
  }, "row-problem");
};
addEventListener("resize", noteWrapping);
addEventListener("popstate", arrive);
arrive();
