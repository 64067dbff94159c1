// What a small screen shows, and presses that must not count.
import assert from "node:assert/strict";

import { PHONE, button, choose, dealt, fits, link, newGame, onPage, onTable } from "./chromium.js";
import { playByHints, says, settled, take, texts, totals, type } from "./chromium.js";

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

for (const [width, height, games] of [
  [640, 320, ["stacks", "tray", "front", "ends"]],
  [844, 340, ["stacks", "tray", "front", "ends"]],
  [844, 290, ["front", "ends"]],
]) {
  onPage(
    `at ${width} x ${height}, a board and its buttons fit together`,
    "",
    phone(width, height),
    async (page) => {
      for (const game of games) {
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

for (const [width, height] of [
  [844, 290],
  [568, 320],
]) {
  onPage(
    `at ${width} x ${height}, no pile covers a total, and the review shows the result`,
    link("tray", "1,9,8,7/6,2,9,7/5,2,9,7"),
    phone(width, height),
    async (page) => {
      while (!(await page.locator("#review").isVisible())) {
        await page.locator("#table button").first().tap();
        await settled(page);
        const overlaps = await page.locator(".player").evaluateAll(
          (players) =>
            players.flatMap((player) => {
              const { right } = player.querySelector(".total").getBoundingClientRect();
              const coins = [...player.querySelectorAll(".coin")];
              return coins.filter((coin) => coin.getBoundingClientRect().left < right);
            }).length,
        );
        assert.equal(overlaps, 0);
      }
      await says(page, /The computer wins, \d+ to \d+/, "#review");
      assert.equal(await unseen(page, "#outcome, #moves tr:first-child"), 0);
      await fits(page, `result-${width}`);
    },
  );
}

onPage("Back and Forward bring the coins into view", STACKS, phone(360, 560), async (page) => {
  for (const leave of [() => choose(page, "Traps", "2"), () => type(page, "1 2\n3 4")]) {
    await page.evaluate(() => scrollTo(0, 9999));
    await leave();
    for (const move of ["goBack", "goForward"]) {
      await page.evaluate(() => scrollTo(0, 9999));
      await page[move]();
      await page.waitForTimeout(200);
      assert.equal(await unseen(page, "#table .coin"), 0, move);
    }
  }
});

onPage(
  "Space does not scroll during the computer's turn",
  link("ends", "6,7,3,9,6,4,6,9,5,2"),
  { viewport: { width: 900, height: 500 }, slow: true },
  async (page) => {
    await page.locator("#coin-0").press("Space");
    await page.keyboard.press("Space");
    await says(page, "The computer takes");
    assert.equal(await page.evaluate(() => scrollY), 0);
  },
);

onPage(
  "nor after the player's own last move",
  link("ends", "8,15,3"),
  { viewport: { width: 900, height: 500 }, reducedMotion: "reduce" },
  async (page) => {
    await page.locator("#coin-0").press("Space");
    await settled(page);
    await page.keyboard.press("Space");
    await says(page, "The computer wins");
    const before = await page.evaluate(() => scrollY);
    await page.keyboard.press("Space");
    await page.waitForTimeout(400);
    assert.equal(await page.evaluate(() => scrollY), before);
  },
);

const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

for (const [game, coins] of [
  ["ends", "6,7,3,9,6,4,6,9,5,2"],
  ["front", "3,2,1,9,9,9,1,1,5,5,2,7,3,8,4,6,2,9,1,4"],
  ["tray", "1,9,8,7/6,2,9,7/5,2,9,7"],
  ["stacks", "5,7,3,1/7,4,8,3/4,1,3,1/6,7,3,2"],
]) {
  onPage(
    `in ${game}, the jump to the review leaves Undo where it was`,
    link(game, coins),
    phone(844, game === "ends" ? 290 : 390),
    async (page) => {
      const undo = middle(await button(page, "Undo").boundingBox());
      await playByHints(page, "tap");
      assert.equal(await page.getByLabel("final score").isDisabled(), true);
      await page.touchscreen.tap(...undo);
      await says(page, "Your move is taken back.");
      assert.equal(await page.getByLabel("final score").isEnabled(), true);
    },
  );
}

onPage(
  "a run of clicks takes the coin once it can be taken",
  link("ends", "1,2,3,4,5,6,7,99"),
  { slow: true },
  async (page) => {
    await page.locator("#coin-0").click();
    await page.mouse.move(...middle(await page.locator("#coin-1").boundingBox()));
    for (let clickCount = 1; clickCount <= 5; clickCount++) {
      await page.waitForTimeout(300);
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    }
    assert.deepEqual(await texts(page, "#pile-0 .coin"), ["1", "2"]);
  },
);

onPage("the box grows and shrinks with its text", link("ends", "3,5"), PHONE, async (page) => {
  const heights = () =>
    page.locator("#row").evaluate((row) => [row.clientHeight, row.scrollHeight]);
  const [least] = await heights();
  await page.getByLabel("Your own coins").fill("1 2\n3 4\n5 6\n" + "7 ".repeat(40));
  for (const act of [() => {}, () => page.reload()]) {
    await act();
    await says(page, "Your turn");
    const [shown, whole] = await heights();
    assert.ok(shown > least && shown === whole, `${shown} of ${whole}`);
  }
  await page.getByLabel("Your own coins").fill("1 2");
  assert.deepEqual(await heights(), [least, least]);
});
