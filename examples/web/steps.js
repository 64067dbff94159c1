// Writes the step of the browser's history that the page is at. Safari throws at the hundredth write in
// 30 seconds, so after a burst of them each waits its turn.

const GAP_MS = 500,
  BURST = 30;
let due = -Infinity,
  waiting = 0;

/** Drops a write that is waiting, since the page has left its step. */
export const cancelWrite = () => clearTimeout(waiting);

/** @param {unknown} state @param {string} address @param {boolean} [atOnce] */
export function writeStep(state, address, atOnce) {
  cancelWrite();
  if (address === location.hash && JSON.stringify(state) === JSON.stringify(history.state)) return;
  const now = performance.now();
  if (due > now && !atOnce) {
    waiting = setTimeout(() => writeStep(state, address), due - now);
  } else {
    due = Math.max(due, now - BURST * GAP_MS) + GAP_MS;
    history.replaceState(state, "", address);
  }
}
