// Connects the controls to the library. Each level is a step in the browser's history: the address
// holds the level, and the step's state holds the rest, so Back and a reload lose nothing.
import { Game, Library } from "./coingame.js";
import { byId, draw, noteWrapping } from "./draw.js";
import { GAMES, dealRows, fromAddress, isTray, likelyGame, partsOf, reply } from "./level.js";
import { startLevel, toAddress, withoutPunctuation } from "./level.js";
import { BadLevel, SeveralRows, doubt, parseRows } from "./rows.js";
import { holdScroll, revealBoard, revealReview } from "./screen.js";
import { cancelWrite, writeStep } from "./steps.js";
import { nameHint, nameMove, prospect, result } from "./words.js";

/** @typedef {import("./coingame.js").Move} Move */
/** Where a level came from. `text` is its coins as the box shows them, and is empty for a puzzle that
 * was dealt here. `traps` is the Traps menu's value.
 * @typedef {{ text: string, isTyped: boolean, traps: string }} Source */
/** @typedef {{ source: Source, moves: Move[], box: string, scores: boolean }} Step */

const THINKING_MS = 600;
/** The longest that a deal works before it lets the page answer a click. */
const DEALING_MS = 25;

const library = await Library.load(
  Uint8Array.from(atob(byId("module").textContent ?? ""), (c) => c.charCodeAt(0)),
);
const game = new Game(library);
/** Null while the link is damaged. @type {import("./level.js").Level | null} */
let level = null;
/** @type {Source} */
let source = { text: "", isTyped: false, traps: byId("traps").value };
/** @type {Move | undefined} */
let hint;
let thinking = 0,
  dealing = 0;
/** Whether a key took the last coin, whose button is gone and took the focus with it. */
let owesFocus = false;

/** @param {Move[]} moves @returns {Step} */
function step(moves = level ? game.history() : []) {
  return { source, moves, box: byId("row").value, scores: byId("scores").checked };
}

/** What the player has typed and not yet played. It stays in the box from level to level. */
const draft = () => (byId("row").value === source.text ? "" : byId("row").value);

/** @param {boolean} [atOnce] */
const save = (atOnce) => writeStep(step(), level ? toAddress(level) : location.hash, atOnce);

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
  holdScroll();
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
  if (game.view().remaining === 0) revealReview();
}

/** Runs `action`, and shows at `where` what it finds wrong with a level.
 * @param {() => void} action @param {string} where @param {(problem: string) => string} [tell] */
function attempt(action, where, tell = String) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof BadLevel)) throw error;
    byId(where).textContent = tell(error.message);
    if (level) [byId("game").value, byId("traps").value] = [level.game, source.traps];
    byId("as-tray").hidden = !(error instanceof SeveralRows);
    byId(where).scrollIntoView({ block: "nearest" });
  }
}

function stopDealing() {
  clearTimeout(dealing);
  byId("board").ariaBusy = "false";
}

/** Shows the step of the history that the browser is at. A link that is new has no state.
 * @param {string} box @param {string} [news] */
function arrive(box, news = "") {
  /** @type {Step | null} */
  const saved = history.state;
  const address = withoutPunctuation(location.hash),
    link = partsOf(address);
  clearTimeout(thinking);
  stopDealing();
  cancelWrite();
  holdScroll();
  level = null;
  source = saved?.source ?? { text: link.coins, isTyped: false, traps: byId("traps").value };
  for (const id of ["status", "row-problem", "copied"]) byId(id).textContent = "";
  for (const id of ["hint", "undo", "again"]) byId(id).ariaDisabled = "true";
  byId("board").hidden = byId("review").hidden = byId("as-tray").hidden = true;
  byId("game").value = address ? likelyGame(link.game) : byId("game").value || "ends";
  byId("rule").textContent = GAMES.get(byId("game").value)?.rule ?? "coins";
  byId("skill").value = link.skill;
  byId("skill-value").value = byId("skill").value;
  byId("row").value = box.trim() ? box : source.text;
  byId("scores").checked = saved?.scores ?? byId("scores").checked;
  byId("traps").value = source.traps;

  if (!address) return deal("replaceState");
  attempt(
    () => resume(address, saved, news),
    "problem",
    (problem) =>
      `This link is damaged. ${problem} What is left of it is below, to correct and play.`,
  );
  if (!level && !saved) byId("row").value = source.text;
}

/** @param {string} address @param {Step | null} saved @param {string} news */
function resume(address, saved, news) {
  level = fromAddress(address);
  startLevel(game, level);
  const offered = [...byId("traps").children].map((option) => option.textContent),
    traps = String(game.traps());
  if (!saved?.source && offered.includes(traps)) byId("traps").value = source.traps = traps;
  const outlook = saved?.moves.length ? "" : prospect(game);
  saved?.moves.forEach((move) => game.play(move));
  byId("board").hidden = false;
  show(`${news} ${outlook}`);
}

/** Goes to the start of a level, of the chosen game and skill.
 * @param {number[][]} rows @param {Source} from
 * @param {{ news?: string, how?: "pushState" | "replaceState" }} [options] */
function go(rows, from, { news, how = "pushState" } = {}) {
  const name = byId("game").value,
    isOtherGame = name !== level?.game;
  const address = toAddress({ game: name, rows, skill: Number(byId("skill").value) });
  // The page may be at that start already, as it is for the second click of a double one.
  const isThere = level && address === toAddress(level) && game.view().movesMade === 0;
  if (how === "pushState") save(true);
  history[isThere ? "replaceState" : how]({ ...step([]), source: from }, "", address);
  arrive(draft(), news);
  if (how === "pushState") revealBoard(isOtherGame);
}

/** @param {"pushState" | "replaceState"} [how] */
function deal(how) {
  const traps = byId("traps").value,
    search = dealRows(new Game(library), byId("game").value, Number(traps));
  function work() {
    stopDealing();
    for (const end = performance.now() + DEALING_MS; performance.now() < end;) {
      const next = search.next();
      if (next.done) return go(next.value, { text: "", isTyped: false, traps }, { how });
    }
    byId("board").ariaBusy = "true";
    dealing = setTimeout(() => attempt(work, "problem"));
  }
  attempt(work, "problem");
}

/** @param {string} [advice] to follow a refusal */
function playTyped(advice = "") {
  const text = byId("row").value;
  stopDealing();
  function play() {
    const rows = parseRows(text, isTray(byId("game").value));
    go(rows, { text, isTyped: true, traps: byId("traps").value }, { news: doubt(text) });
  }
  attempt(play, "row-problem", (problem) => problem + advice);
}

/** Says how it went. */
async function copyLink() {
  save(true);
  try {
    await navigator.clipboard.writeText(location.href);
    return "The link to this level is copied.";
  } catch {
    return "The browser refused. Copy this page’s address instead.";
  }
}

/** A button that is off keeps the focus, and does nothing. @param {string} id @param {() => void} action */
function onPress(id, action) {
  byId(id).onclick = () => byId(id).ariaDisabled === "true" || action();
}

onPress("hint", () => {
  const best = game.bestMove();
  show(`Hint: take ${nameHint(game, best)}.`, { hint: best });
  byId(`coin-${best.index}`).scrollIntoView({ block: "nearest" });
});
onPress("undo", () => {
  do game.undo();
  while (game.view().player === 1);
  show("Your move is taken back.");
  revealBoard();
});
onPress("again", () => {
  if (!level) return;
  // The menu may name a game that is still being dealt.
  byId("game").value = level.game;
  go(level.rows, source);
});
onPress("copy", async () => {
  byId("copied").textContent = level ? await copyLink() : "There is no level to copy yet.";
});
onPress("as-tray", () => {
  byId("game").value = "tray";
  playTyped();
});
byId("new").onclick = (event) => {
  // A double click deals once.
  if (event.detail !== 2) deal();
};
byId("traps").onchange = () => deal();
byId("game").onchange = () => {
  // A link's coins were chosen for its own game.
  const isFromLink = level && !source.isTyped && !draft();
  if (isFromLink || !byId("row").value.trim()) deal();
  else playTyped(" For a puzzle instead, empty the box.");
};
byId("scores").onchange = () => {
  if (level) redraw();
  save();
};
byId("skill").oninput = () => {
  byId("skill-value").value = byId("skill").value;
  byId("copied").textContent = "";
};
byId("skill").onchange = () => {
  if (level) level.skill = Number(byId("skill").value);
  save();
};
byId("row").onchange = () => save();
byId("own").onsubmit = (event) => {
  event.preventDefault();
  playTyped();
};
addEventListener("resize", noteWrapping);
addEventListener("popstate", () => arrive(draft()));
addEventListener("beforeunload", () => save(true));
arrive(history.state?.box ?? "");
