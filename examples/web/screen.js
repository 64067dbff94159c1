// Keeps the game in view, and keeps a press from doing what the player did not mean.
import { byId } from "./draw.js";

/** @param {string} id */
const box = (id) => byId(id).getBoundingClientRect();

/** Keeps the page from growing shorter than its scroll, which would make it jump. */
export function holdScroll() {
  document.body.style.minHeight = `${scrollY + innerHeight}px`;
}

/** Scrolls only if some coin is out of view, or a rule that is new.
 * @param {boolean} [withRule] */
export function revealBoard(withRule) {
  const { top, bottom } = box("table");
  const wanted = Math.min(box("board").top, withRule ? box("rules").top : Infinity);
  if ((withRule ? wanted : top) < -1 || bottom > innerHeight)
    scrollBy(0, Math.max(wanted, Math.min(top, bottom - innerHeight)));
}

/** If its first lines are out of view, shows those, and as much more as leaves the coins in view. */
export function revealReview() {
  // Where the buttons stand beside the board, this keeps them in place, and in view if the phone turns.
  byId("controls").style.top = `min(${box("controls").top}px, 100vh - 6rem)`;
  const least =
    (byId("moves").firstElementChild?.getBoundingClientRect().bottom ?? 0) - innerHeight;
  if (least > 0)
    scrollBy(0, Math.max(least, Math.min(box("review").bottom - innerHeight, box("table").top)));
}

/** Makes the box as tall as its text. */
export function fitBox() {
  const row = byId("row");
  holdScroll();
  row.style.height = "auto";
  row.style.height = `${row.scrollHeight + row.offsetHeight - row.clientHeight}px`;
}

// After Back, the browser would scroll to the menu or the box by which the player left that level.
history.scrollRestoration = "manual";

/** @type {EventTarget | null} */
let clicked = null;

// The second click of a double one counts only on what the first was on. Any more are meant.
addEventListener(
  "click",
  (event) => {
    if (event.detail <= 1) clicked = event.target;
    else if (
      event.detail === 2 &&
      event.target !== clicked &&
      event.target instanceof HTMLButtonElement
    ) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);

let isHeldOnButton = false;

// A key that is held presses a button once, wherever the focus goes from there.
addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (![" ", "Enter"].includes(event.key)) return;
  if (!event.repeat) isHeldOnButton = target.matches("button, input[type=checkbox]");
  else if (isHeldOnButton) event.preventDefault();
});
