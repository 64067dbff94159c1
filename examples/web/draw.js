// Draws a game. The player moves first. Text only ever goes into the page as text.
import { FRONT } from "./coingame.js";
import { indices, isOnTable, nameMove, result, verdict } from "./words.js";

/** @typedef {import("./coingame.js").Game} Game */
/** @typedef {import("./coingame.js").Move} Move */
/** @typedef {{ scores: boolean, hint?: Move, take: (move: Move, byKey: boolean) => void }} How */

const NAMES = ["You", "Computer"];
/** The most coins on a line. */
const ACROSS = 10;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {string} tag @param {string} classes @param {(Node | string)[]} children */
function element(tag, classes, ...children) {
  const made = Object.assign(document.createElement(tag), { className: classes });
  made.append(...children);
  return made;
}

/** @param {string} tag @param {number} value @param {number} index */
function coin(tag, value, index) {
  const made = element(tag, value < 0 ? "coin negative" : "coin", String(value));
  made.id = `coin-${index}`;
  return made;
}

/** A move is made by its last coin. @param {Game} game @param {How} how */
function drawTable(game, { scores, hint, take }) {
  const coins = game.coins(),
    rows = game.rows(),
    { player, rules } = game.view();
  const options = player === 0 ? game.analyze() : [],
    hinted = hint ? indices(hint) : [];

  /** @param {number} index */
  function slot(index) {
    const note = Object.assign(element("small", "note"), { ariaHidden: "true" });
    if (!isOnTable(game, index)) {
      const gap = element("li", "slot", element("span", "coin gone"), note);
      return Object.assign(gap, { ariaHidden: "true" });
    }
    const option = options.find(({ move }) => indices(move).at(-1) === index);
    const shown = coin(option ? "button" : "span", coins[index], index);
    if (option) {
      const { move, score } = option,
        isHint = hinted.at(-1) === index;
      const ending = scores ? `. Ends ${score.first} to ${score.second}` : "";
      shown.ariaLabel = `Take ${nameMove(game, move)}${ending}${isHint ? ". Hint" : ""}`;
      // A click that comes from a key counts no presses of the mouse.
      shown.onclick = (event) => take(move, event.detail === 0);
      shown.classList.toggle("hinted", hinted.includes(index));
      shown.classList.toggle("to-press", isHint);
      const label = isHint ? "press" : move.count > 1 ? `${move.count} coins` : "";
      note.append(scores ? `${score.first}:${score.second}` : label);
      note.classList.toggle("best", isHint || (scores && game.cost(move) === 0n));
    }
    return element("li", "slot", shown, note);
  }

  const table = byId("table");
  const sizes = {
    "--rows": rows.length,
    "--across": Math.min(ACROSS, Math.max(...rows.map((row) => row.count))),
    "--digits": Math.max(...coins.map((value) => String(value).length)),
  };
  for (const [name, size] of Object.entries(sizes)) table.style.setProperty(name, String(size));
  table.classList.toggle("tray", rows.length > 1);
  table.classList.toggle("front", rules.game === FRONT);
  let start = 0;
  table.replaceChildren(
    ...rows.map(({ count }, row) => {
      const slots = indices({ index: start, count }).map(slot);
      start += count;
      return Object.assign(element("ol", "row", ...slots), { ariaLabel: `Row ${row + 1}` });
    }),
  );
  fitBoard();
}

/** Sets the Traps menu, even to a count that it does not offer, or to none.
 * @param {number | null} traps */
export function showTraps(traps) {
  byId("other-traps").textContent = String(traps ?? "–");
  byId("traps").value = String(traps);
  // A value that no option has selects nothing, and the empty one selects that hidden option.
  if (!byId("traps").value) byId("traps").value = "";
}

/** Says whether the board leaves no room below it, and whether a row wraps. */
export function fitBoard() {
  const isTall =
    byId("table").matches(".tray, .front") || matchMedia("(max-height: 23rem)").matches;
  byId("board").classList.toggle("tall", isTall);
  const top = (/** @type {Element | null} */ slot) => slot?.getBoundingClientRect().top;
  byId("wrapped").hidden = [...byId("table").children].every(
    (row) => top(row.firstElementChild) === top(row.lastElementChild),
  );
}

/** @param {Game} game */
function drawPiles(game) {
  const coins = game.coins(),
    history = game.history(),
    { score, player, remaining } = game.view();
  [score.first, score.second].forEach((total, owner) => {
    const pile = history.filter((_, turn) => turn % 2 === owner).flatMap(indices);
    byId(`pile-${owner}`).replaceChildren(
      ...pile.map((index) => element("li", "", coin("span", coins[index], index))),
    );
    byId(`total-${owner}`).textContent = String(total);
    byId(`player-${owner}`).classList.toggle("to-move", remaining > 0 && player === owner);
  });
  byId("result").textContent = result(score);
  byId("result").hidden = remaining > 0;
}

/** Each move of a finished game, with its cost. @param {Game} game */
function drawReview(game) {
  const past = game.clone(),
    moves = game.view().remaining > 0 ? [] : game.history();
  moves.forEach(() => past.undo());
  const lines = moves.map((move, turn) => {
    const { kind, text } = verdict(past, move);
    const cells = [turn + 1, NAMES[turn % 2], nameMove(past, move), past.cost(move), text];
    past.play(move);
    const line = cells.map((cell) => element("td", "", String(cell)));
    return element("tr", kind, ...line);
  });
  byId("moves").replaceChildren(...lines);
  byId("outcome").textContent = result(game.view().score);
  byId("review").hidden = lines.length === 0;
}

/** Redraws everything, and slides the coins of one move from where they were.
 * @param {Game} game @param {How} how @param {Move} [slide] */
export function draw(game, how, slide) {
  const moving =
    slide && !matchMedia("(prefers-reduced-motion: reduce)").matches ? indices(slide) : [];
  const before = moving.map((index) => byId(`coin-${index}`).getBoundingClientRect());
  drawTable(game, how);
  drawPiles(game);
  drawReview(game);
  moving.forEach((index, i) => {
    const moved = byId(`coin-${index}`),
      { x, y } = moved.getBoundingClientRect();
    const translate = [`${before[i].x - x}px ${before[i].y - y}px`, "0 0"];
    moved.animate({ translate }, { duration: 350, easing: "ease-out" });
  });
}
