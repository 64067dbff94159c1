// Connects the controls to the library. Each level is a step in the browser's history: the address
// holds the level, and the step's state holds the rest, so Back and a reload lose nothing.
import { Game, Library } from "./coingame.js";
import { byId, draw, fitBoard, showTraps } from "./draw.js";
import { trueTraps } from "./greed.js";
import { GAMES, dealRows, fromAddress, isTray, likelyGame, partsOf, reply } from "./level.js";
import { startLevel, toAddress, withoutPunctuation } from "./level.js";
import { BadLevel, SeveralRows, doubt, parseRows } from "./rows.js";
import { fitBox, holdScroll, revealBoard, revealReview } from "./screen.js";
import { cancelWrite, writeStep } from "./steps.js";
import { nameHint, nameMove, prospect, result } from "./words.js";

/** @typedef {import("./coingame.js").Move} Move */
/** Where a level came from. `text` is its coins as the box shows them, and is empty for a puzzle that
 * was dealt here.
 * @typedef {{ text: string, isTyped: boolean }} Source */
/** `typed` is what the player has typed and not yet played. It stays from level to level.
 * @typedef {{ source: Source, moves: Move[], typed: string, scores: boolean }} Step */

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
let source = { text: "", isTyped: false };
/** @type {Move | undefined} */
let hint;
let thinking = 0,
  dealing = 0;
/** Whether a key took the last coin, whose button is gone and took the focus with it. */
let owesFocus = false;

function draft() {
  const text = byId("row").value;
  return text.trim() && text !== source.text ? text : "";
}

/** What must be said for as long as the Game menu names another game than the board. */
function aboutMenu() {
  const isWaiting = level && byId("game").value !== level.game;
  return isWaiting ? "The game that you chose starts with Play these coins, or with New game." : "";
}

/** @param {Move[]} moves @returns {Step} */
function step(moves = level ? game.history() : []) {
  return { source, moves, typed: draft(), scores: byId("scores").checked };
}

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
  // It has nothing to show at the end, when the page may jump and bring it under the finger.
  byId("scores").disabled = remaining === 0;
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
 * @param {() => void} action @param {string} where @param {(problem: string) => string} tell */
function attempt(action, where, tell) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof BadLevel)) throw error;
    byId(where).textContent = tell(error.message);
    byId("as-tray").hidden = !(error instanceof SeveralRows);
    byId(where).scrollIntoView({ block: "nearest" });
  }
}

function stopDealing() {
  clearTimeout(dealing);
  byId("board").ariaBusy = "false";
}

/** Shows the step of the history that the browser is at. A link that is new has no state.
 * @param {string} typed @param {string} [news] */
function arrive(typed, news = "") {
  /** @type {Step | null} */
  const saved = history.state;
  const address = withoutPunctuation(location.hash),
    link = partsOf(address),
    linked = likelyGame(link.game);
  clearTimeout(thinking);
  stopDealing();
  cancelWrite();
  holdScroll();
  level = null;
  source = saved?.source ?? { text: link.coins, isTyped: false };
  for (const id of ["status", "row-problem", "copied"]) byId(id).textContent = "";
  for (const id of ["hint", "undo", "again"]) byId(id).ariaDisabled = "true";
  byId("board").hidden = byId("review").hidden = byId("as-tray").hidden = true;
  // The coins of a link that has lost its game wait for the player to choose one.
  if (linked || (address && !typed)) byId("game").value = linked;
  byId("rule").textContent = GAMES.get(linked)?.rule ?? "coins";
  byId("skill").value = link.skill;
  byId("skill-value").value = byId("skill").value;
  byId("row").value = typed || source.text;
  fitBox();
  byId("scores").checked = saved?.scores ?? byId("scores").checked;

  if (!address) return deal("replaceState");
  const next = typed
    ? "The coins that you typed are still below."
    : "What is left of it is below, to correct and play.";
  attempt(
    () => resume(address, saved, news),
    "problem",
    (problem) => `This link is damaged. ${problem} ${next}`,
  );
}

/** @param {string} address @param {Step | null} saved @param {string} news */
function resume(address, saved, news) {
  level = fromAddress(address);
  startLevel(game, level);
  const traps = trueTraps(game);
  showTraps(traps);
  const outlook = saved?.moves.length ? "" : prospect(game, traps);
  saved?.moves.forEach((move) => game.play(move));
  byId("board").hidden = false;
  show(`${news} ${outlook}`);
}

/** Goes to the start of a level, at the chosen skill.
 * @param {string} name @param {number[][]} rows @param {Source} from
 * @param {{ news?: string, how?: "pushState" | "replaceState" }} [options] */
function go(name, rows, from, { news, how = "pushState" } = {}) {
  const isOtherGame = name !== level?.game;
  const address = toAddress({ game: name, rows, skill: Number(byId("skill").value) });
  // The page may be at that start already, as it is for the second click of a double one.
  const isThere = level && address === toAddress(level) && game.view().movesMade === 0;
  if (how === "pushState") save(true);
  history[isThere ? "replaceState" : how]({ ...step([]), source: from }, "", address);
  arrive(draft(), news);
  if (how === "pushState") revealBoard(isOtherGame);
}

/** Deals what the menus say. Where one is blank, that is ends, or one trap.
 * @param {"pushState" | "replaceState"} [how] */
function deal(how) {
  const name = (byId("game").value ||= "ends"),
    search = dealRows(new Game(library), name, Number((byId("traps").value ||= "1")));
  function work() {
    stopDealing();
    for (const end = performance.now() + DEALING_MS; performance.now() < end;) {
      const next = search.next();
      if (next.done) return go(name, next.value, { text: "", isTyped: false }, { how });
    }
    byId("board").ariaBusy = "true";
    dealing = setTimeout(work);
  }
  work();
}

function playTyped() {
  const [text, name] = [byId("row").value, byId("game").value];
  stopDealing();
  const play = () =>
    go(name, parseRows(text, isTray(name)), { text, isTyped: true }, { news: doubt(text) });
  attempt(play, "row-problem", (problem) => `${problem} ${aboutMenu()}`.trim());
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
onPress("again", () => level && go(level.game, level.rows, source));
onPress("copy", async () => {
  const caveat = draft() ? " To share the coins that you typed, play them first." : "";
  byId("copied").textContent =
    (level ? await copyLink() : "There is no level to copy yet.") + caveat;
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
  else playTyped();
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
byId("row").oninput = () => {
  fitBox();
  byId("row-problem").textContent = aboutMenu();
  byId("as-tray").hidden = true;
};
byId("row").onchange = () => save();
byId("own").onsubmit = (event) => {
  event.preventDefault();
  playTyped();
};
addEventListener("keydown", (event) => {
  // Until the computer has moved, and after the last move, no coin has the focus, and Space would scroll.
  const isMeantForCoin = event.target === (owesFocus ? document.body : byId("result"));
  if (event.key === " " && isMeantForCoin) event.preventDefault();
});
addEventListener("resize", fitBoard);
addEventListener("resize", fitBox);
addEventListener("popstate", () => {
  const left = level?.game;
  arrive(draft());
  if (level) revealBoard(level.game !== left);
});
addEventListener("beforeunload", () => save(true));
arrive(history.state?.typed ?? "");
