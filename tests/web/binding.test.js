// The JavaScript binding, as a program in Node.js uses it.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { test } from "node:test";

const file = process.env.PAGE;
const { CoingameError, ENDS, FRONT, Game, Library, OPEN_BOTH, TRAY } = await import(
  `data:text/javascript,${encodeURIComponent(readFileSync("examples/web/coingame.js", "utf8"))}`
);
const library = await Library.load(readFileSync(`${dirname(file)}/coingame.wasm`));

test("the manual's program runs on a copy of the binding", (t) => {
  const folder = mkdtempSync(`${tmpdir()}/coingame`);
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync("examples/web/coingame.js", `${folder}/coingame.js`);
  copyFileSync(`${dirname(file)}/coingame.wasm`, `${folder}/coingame.wasm`);
  writeFileSync(`${folder}/package.json`, '{ "type": "module" }');
  writeFileSync(
    `${folder}/app.js`,
    readFileSync("docs/integrating.md", "utf8").match(/```js\n(.*?)```/s)[1],
  );
  assert.equal(
    execSync("node app.js", { cwd: folder, env: { PATH: process.env.PATH } }).toString(),
    "3 22n\n",
  );
});

test("an argument that is no whole number in range throws, and changes nothing", () => {
  const game = new Game(library),
    random = { seed: 1n };
  game.start(ENDS, 1, [8, 15, 3, 7]);
  const calls = [
    (bad) => game.choose(bad, random),
    (bad) => game.choose(50, { seed: bad }),
    (bad) => game.start(bad, 1, [1]),
    (bad) => game.start(FRONT, bad, [1]),
    (bad) => game.start(ENDS, 1, [1, bad]),
    (bad) => game.startTray([{ count: bad, open: OPEN_BOTH }], [1]),
    (bad) => game.startTray([{ count: 1, open: bad }], [1]),
    (bad) => game.play({ index: bad, count: 1 }),
    (bad) => game.cost({ index: 0, count: bad }),
    (bad) => game.dealPuzzle(bad, 9, 1, random),
    (bad) => game.dealPuzzle(1, bad, 1, random),
    (bad) => game.dealPuzzle(1, 9, bad, random),
    (bad) => game.dealPuzzleInSteps(1, 9, bad, random).next(),
  ];
  for (const call of calls) {
    for (const bad of [undefined, null, NaN, "hard", "1", 1.5, 2 ** 32 + 1, -(2 ** 31) - 1]) {
      assert.throws(() => call(bad), CoingameError, `${call} with ${bad}`);
    }
  }
  for (const skill of [-1, 101]) assert.throws(() => game.choose(skill, random), CoingameError);
  for (const length of [65, 1e6])
    assert.throws(() => game.start(ENDS, 1, Array(length).fill(1)), CoingameError);
  assert.deepEqual([game.coins(), game.history(), random.seed], [[8, 15, 3, 7], [], 1n]);
});

test("a game that is saved as its rules, coins and history replays", () => {
  const [game, copy] = [new Game(library), new Game(library)];
  game.start(
    FRONT,
    3,
    Array.from({ length: 64 }, (_, i) => [-(2 ** 31), i, 2 ** 31 - 1][i % 3]),
  );
  game.play(game.bestMove());
  const { rules } = game.view();
  copy.start(rules.game, rules.maxTake, game.coins());
  game.history().forEach((move) => copy.play(move));
  assert.deepEqual([rules, copy.view()], [{ game: FRONT, maxTake: 3 }, game.view()]);
  game.startTray([{ count: 1, open: OPEN_BOTH }], [1]);
  assert.equal(game.view().rules.game, TRAY);
});

test("two deals in steps, taken in turn, give the puzzles of dealPuzzle", () => {
  const begin = (seed) => {
    const game = new Game(library);
    game.start(ENDS, 1, Array(10).fill(0));
    return { game, random: { seed } };
  };
  const deals = [1n, 2n].map(begin);
  let running = deals.map(({ game, random }) => game.dealPuzzleInSteps(1, 9, 2, random)),
    rounds = 0;
  for (; running.length > 0; rounds++) running = running.filter((steps) => !steps.next().done);
  assert.ok(rounds > 10);
  [1n, 2n].map(begin).forEach(({ game, random }, i) => {
    game.dealPuzzle(1, 9, 2, random);
    assert.deepEqual([deals[i].game.coins(), deals[i].random], [game.coins(), random]);
  });
  const { game, random } = begin(1n);
  assert.throws(() => [...game.dealPuzzleInSteps(1, 9, 6, random)], { status: -14 });
});
