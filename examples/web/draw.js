// Draws a game. The player moves first. Text only ever goes into the page as text.

/** @typedef {import("./coingame.js").Game} Game */
/** @typedef {import("./coingame.js").Move} Move */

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

/** @param {Move} move */
const indices = ({ index, count }) => Array.from({ length: count }, (_, i) => index + i);

/** @param {Move} move @param {Move} [other] */
const same = (move, other) => move.index === other?.index && move.count === other.count;

/** @param {Game} game @param {Move} move */
export const taken = (game, move) =>
  indices(move)
    .map((index) => game.coins()[index])
    .join(", ");

/** @param {string} tag @param {number} value @param {number} index */
function coin(tag, value, index) {
  const made = element(tag, value < 0 ? "coin negative" : "coin", String(value));
  made.id = `coin-${index}`;
  return made;
}

/** A move is made by its last coin.
 * @param {Game} game @param {{ scores: boolean, hint?: Move, take: (move: Move) => void }} how */
function drawTable(game, { scores, hint, take }) {
  const coins = game.coins(),
    left = game.remaining(),
    rows = game.rows();
  const options = game.view().player === 0 ? game.analyze() : [];

  /** @param {number} index @param {string} place */
  function slot(index, place) {
    const option = options.find(({ move }) => indices(move).at(-1) === index);
    const shown = coin(option ? "button" : "span", coins[index], index),
      note = element("small", "note");
    if (!((left >> BigInt(index)) & 1n)) {
      shown.classList.add("gone");
      shown.removeAttribute("id");
      shown.ariaHidden = "true";
    } else if (option) {
      const { move, score } = option,
        hinted = same(move, hint);
      const ending = scores ? `. Ends ${score.first} to ${score.second}` : "";
      shown.ariaLabel = `Take ${taken(game, move)}: ${place}${ending}${hinted ? ". Hint" : ""}`;
      shown.onclick = () => take(move);
      shown.classList.toggle("hinted", hinted);
      note.append(scores ? `${score.first}:${score.second}` : hinted ? "hint" : "");
      note.classList.toggle("best", game.cost(move) === 0n);
      note.ariaHidden = "true";
    }
    return element("li", "slot", shown, note);
  }

  let start = 0;
  const longest = Math.max(...rows.map((row) => row.count));
  byId("table").style.setProperty("--across", String(Math.min(ACROSS, longest)));
  byId("wrapped").hidden = longest <= ACROSS;
  byId("table").replaceChildren(
    ...rows.map(({ count }, row) => {
      const where = rows.length > 1 ? ` of row ${row + 1}` : "";
      const slots = Array.from({ length: count }, (_, i) =>
        slot(start + i, `coin ${i + 1}${where}`),
      );
      start += count;
      return Object.assign(element("ol", "row", ...slots), { ariaLabel: `Row ${row + 1}` });
    }),
  );
}

/** @param {Game} game */
function drawPiles(game) {
  const coins = game.coins(),
    history = game.history(),
    { score, player, remaining } = game.view();
  [score.first, score.second].forEach((total, owner) => {
    const pile = history.filter((_, turn) => turn % 2 === owner).flatMap(indices);
    byId(`pile-${owner}`).replaceChildren(...pile.map((index) => coin("li", coins[index], index)));
    byId(`total-${owner}`).textContent = String(total);
    byId(`player-${owner}`).classList.toggle("to-move", remaining > 0 && player === owner);
  });
}

/** Each move of a finished game, with its cost. @param {Game} game */
function drawReview(game) {
  const past = game.clone(),
    moves = game.view().remaining > 0 ? [] : game.history();
  const lines = moves
    .map((move, turn) => ({ move, turn }))
    .reverse()
    .map(({ move, turn }) => {
      past.undo();
      const cost = past.cost(move),
        couldWin = past.traps() !== null;
      const [
        {
          score: { first, second },
        },
      ] = past.analyze().filter((option) => same(option.move, move));
      const lost = couldWin && (turn % 2 ? second <= first : first <= second);
      const cells = [
        turn + 1,
        NAMES[turn % 2],
        taken(past, move),
        cost,
        lost ? "lost the win" : cost ? "" : "best",
      ];
      return element(
        "tr",
        lost ? "lost" : "",
        ...cells.map((cell) => element("td", "", String(cell))),
      );
    });
  byId("moves").replaceChildren(...lines.reverse());
  byId("review").hidden = lines.length === 0;
}

/** Redraws everything, and slides each coin that has moved from where it was.
 * @param {Game} game @param {Parameters<typeof drawTable>[1] & { slide?: Move }} how */
export function draw(game, how) {
  const moving =
    how.slide && !matchMedia("(prefers-reduced-motion: reduce)").matches ? indices(how.slide) : [];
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
