// A player who always takes the most wins no puzzle, however they choose between equal moves.
import assert from "node:assert/strict";

import { address, choose, link, newGame, onPage, open, says, take, texts } from "./chromium.js";

/** Plays every greedy game of ends or of a tray against the first best move, with none of the page's code. */
function greedWins(rows) {
  const known = new Map();
  const moves = (rows) =>
    rows.flatMap((row, at) => {
      const leaving = (rest) => rows.map((other, place) => (place === at ? rest : other));
      if (row.length === 0) return [];
      return [
        { coin: row[0], rest: leaving(row.slice(1)) },
        { coin: row.at(-1), rest: leaving(row.slice(0, -1)) },
      ];
    });
  const worth = ({ coin, rest }) => coin - margin(rest);
  function margin(rows) {
    const key = rows.join("/");
    if (!known.has(key)) known.set(key, rows.flat().length && Math.max(...moves(rows).map(worth)));
    return known.get(key);
  }
  function wins(rows, lead) {
    if (rows.flat().length === 0) return lead > 0;
    const most = Math.max(...moves(rows).map(({ coin }) => coin));
    return moves(rows).some(({ coin, rest }) => {
      const reply = moves(rest).find((move) => worth(move) === margin(rest));
      return coin === most && wins(reply.rest, lead + coin - reply.coin);
    });
  }
  return wins(rows, 0);
}

const rowsOf = (hash) => JSON.parse(`[[${hash.match(/=(.*?)&/)[1].replaceAll("/", "],[")}]]`);
const WON_BY_TIES = link("tray", "6,6,9,9/6,2,9,7/5,2,9,7");

// The library's own deals would fail this 999 times in 1,000.
onPage("greed wins none of the puzzles that are dealt", "", {}, async (page) => {
  assert.ok(greedWins(rowsOf(WON_BY_TIES)));
  for (const game of ["ends", "tray"]) {
    await choose(page, "Game", game);
    for (let deal = 0; deal < 50; deal++) {
      await newGame(page);
      await says(page, "There is 1 trap.");
      const hash = await address(page);
      assert.ok(!greedWins(rowsOf(hash)), hash);
    }
  }
});

onPage("coins that greed can win get no count of traps", WON_BY_TIES, {}, async (page) => {
  const told = () => texts(page, "#status, #traps :checked");
  assert.deepEqual(await told(), ["You can win. Your turn.", "–"]);
  for (const move of [
    "9 from the right of row 1",
    "7 from the right of row 3",
    "9 from the right of row 3",
    "6 from the left of row 2",
    "6 from the left of row 1",
    "2",
  ])
    await take(page, move);
  await says(page, "You win, 39 to 38.");
  await open(page, link("ends", "9,3,6,8,7,5,9,1,3,7"));
  assert.deepEqual(await told(), ["You can win. Your turn.", "–"]);
});
