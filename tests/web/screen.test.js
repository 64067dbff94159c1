// What a small screen shows, and presses that must not count.
import assert from "node:assert/strict";

import { PHONE, button, choose, dealt, fits, link, newGame, onPage, onTable } from "./chromium.js";
import { playByHints, says, settled, take, texts, totals } from "./chromium.js";

const phone = (width, height) => ({
  ...PHONE,
  viewport: { width, height },
  reducedMotion: "reduce",
});
const STACKS = link("stacks", "5,7,3,1/7,4,8,3/4,1,3,1/6,7,3,2");

/** How many of these are not what a finger would touch at their place. */
const unseen = (page, selector) =>
  page.locator(selector).evaluateAll(
    (all) =>
      all.filter((item) => {
        const { x, y, width, height } = item.getBoundingClientRect();
        return !item.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }).length,
  );

for (const [width, height] of [
  [360, 640],
  [360, 560],
  [640, 320],
]) {
  onPage(
    `at ${width} x ${height}, what changes comes into view`,
    STACKS,
    phone(width, height),
    async (page) => {
      const overflows = (item) => item.scrollHeight > item.clientHeight + 1;
      assert.equal(await page.locator("#table").evaluate(overflows), false);
      await playByHints(page, "tap");
      assert.equal(await unseen(page, "#review h2, #moves tr:first-child"), 0);
      await fits(page, `review-${height}`);
      await button(page, "Undo").tap();
      assert.equal(await unseen(page, "#table .coin"), 0);
      await playByHints(page, "tap");
      await button(page, "Try again").tap();
      assert.equal(await unseen(page, "#table .coin"), 0);
      for (const game of ["front", "tray", "stacks", "ends"]) {
        await page.evaluate(() => scrollTo(0, 9999));
        await choose(page, "Game", game);
        assert.equal(await unseen(page, "#rules, #table .coin"), 0, game);
      }
      await newGame(page);
      assert.equal(await unseen(page, "#table .coin"), 0);
    },
  );
}

onPage(
  "the page stays put as the review closes",
  link("ends", "6,7,3,9,6,4,6,9,5,2"),
  { viewport: { width: 1200, height: 900 } },
  async (page) => {
    await playByHints(page);
    await page.evaluate(() => scrollTo(0, 100));
    const before = await button(page, "Try again").boundingBox();
    await button(page, "Try again").click();
    assert.deepEqual(await button(page, "Try again").boundingBox(), before);
  },
);

onPage("a double click counts on one button alone", link("ends", "8,15,3,7"), {}, async (page) => {
  await playByHints(page);
  await button(page, "Try again").click();
  const { x, y } = await page.locator("#coin-0").boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await dealt(page);
  assert.equal(await totals(page), "0 0");
});

onPage(
  "a held key takes one coin, and Space scrolls where no control has the focus",
  link("ends", "6,7,3,9,6,4,6,9,5,2"),
  { viewport: { width: 900, height: 500 } },
  async (page) => {
    await page.locator("#coin-0").focus();
    for (let repeat = 0; repeat < 5; repeat++) {
      await page.keyboard.down("Enter");
      await settled(page);
    }
    await page.keyboard.up("Enter");
    await page.waitForTimeout(300);
    assert.deepEqual([(await onTable(page)).length, await page.evaluate(() => scrollY)], [8, 0]);
    await page.evaluate(() => document.activeElement.blur());
    await page.keyboard.press("Space");
    await page.waitForFunction(() => scrollY > 0);
  },
);

onPage(
  "the front game keeps counts and values apart",
  link("front", "3,2,1,9,9,9,1,1,5,5,2,7,3,8,4,6,2,9,1,4"),
  {},
  async (page) => {
    const labels = await page
      .locator("#table button")
      .evaluateAll((all) => all.map((coin) => coin.ariaLabel));
    assert.deepEqual(labels, [
      "Take 1 coin (3)",
      "Take 2 coins (3 and 2)",
      "Take 3 coins (3, 2 and 1)",
    ]);
    assert.deepEqual((await texts(page, ".note")).slice(0, 3), ["", "2 coins", "3 coins"]);
    await button(page, "Hint").click();
    await says(page, /Hint: take \d coins? \(3/);
  },
);

onPage(
  "only a move that changes the outcome is red",
  link("front", "5,5,5,1"),
  {},
  async (page) => {
    await take(page, "2 coins");
    await says(page, "Still a win", "#moves");
    const colour = (selector) =>
      page
        .locator(selector)
        .first()
        .evaluate((item) => getComputedStyle(item).color);
    assert.equal(await colour("#moves td"), await colour("#review h2"));
    await button(page, "Try again").click();
    await take(page, "1 coin");
    await says(page, "Turned a win into a loss", "#moves");
    assert.notEqual(await colour("#moves td"), await colour("#review h2"));
  },
);

for (const [width, height] of [
  [640, 320],
  [844, 340],
]) {
  onPage(
    `at ${width} x ${height}, a board and its buttons fit together`,
    "",
    phone(width, height),
    async (page) => {
      for (const game of ["stacks", "tray", "front"]) {
        await choose(page, "Game", game);
        const outside = await page.locator("#board, #status, .controls button").evaluateAll((all) =>
          all
            .filter((item) => {
              const { top, bottom } = item.getBoundingClientRect();
              return top < -1 || bottom > innerHeight;
            })
            .map((item) => item.id),
        );
        assert.deepEqual(outside, [], game);
        await fits(page, `sideways-${width}-${game}`);
      }
    },
  );
}

onPage("at 150% text, the review's lines have room for words", STACKS, PHONE, async (page) => {
  await page.addStyleTag({ content: "html { font-size: 150% }" });
  await playByHints(page, "tap");
  const { width } = await page.locator("#moves td:nth-child(3)").first().boundingBox();
  assert.ok(width > 200, String(width));
  await fits(page, "large-text");
});

onPage("a tray's rows are numbered, and a lone row is not", STACKS, PHONE, async (page) => {
  const labels = () =>
    page
      .locator(".row")
      .evaluateAll((rows) => rows.map((row) => getComputedStyle(row, "::before").content));
  assert.deepEqual(await labels(), ['"Row 1"', '"Row 2"', '"Row 3"', '"Row 4"']);
  await choose(page, "Game", "ends");
  assert.deepEqual(await labels(), ["none"]);
});

const style = (page, index, property, part) =>
  page
    .locator(`#coin-${index}`)
    .evaluate((coin, [name, pseudo]) => getComputedStyle(coin, pseudo)[name], [property, part]);

onPage(
  "a hint in the front game shows which coin to press",
  link("front", "5,5,5,1"),
  {},
  async (page) => {
    await button(page, "Hint").click();
    await says(page, "Hint: take 3 coins (5, 5 and 5) by pressing the third coin.");
    for (const showsScores of [false, true]) {
      await page.getByLabel("final score").setChecked(showsScores);
      const marks = await Promise.all([0, 1, 2].map((index) => style(page, index, "outlineStyle")));
      assert.deepEqual(marks, ["dashed", "dashed", "solid"]);
      assert.match(await style(page, 2, "content", "::before"), /▼/);
      assert.equal(await style(page, 0, "content", "::before"), "none");
    }
  },
);

onPage("the focus has a colour that no other mark has", link("ends", "1,9"), {}, async (page) => {
  await button(page, "Hint").press("Enter");
  await page.locator("#coin-0").focus();
  const focus = await style(page, 0, "outlineColor");
  const others = [await style(page, 1, "outlineColor"), await style(page, 1, "boxShadow")];
  assert.ok(
    others.every((other) => !other.includes(focus)),
    `${focus} in ${others}`,
  );
});
