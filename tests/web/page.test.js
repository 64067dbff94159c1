// Playing a game on the page, and how it looks.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";

import { PHONE, button, choose, file, fits, isOver, link, onPage, onTable } from "./chromium.js";
import { playByHints, says, settled, take, texts, totals, type } from "./chromium.js";

test("the page is under 120 KB", () => assert.ok(statSync(file).size < 120_000));

for (const [game, coins, expected] of [
  ["ends", "1,3,17,5,9,8", "27 16"],
  ["front", "1,2,3,7", "6 7"],
  ["tray", "5,9/4,1", "13 6"],
  ["stacks", "5,9/4,1", "9 10"],
  ["ends", "2147483647,-2147483648,2147483647,2147483647,2147483647", "2147483646 4294967294"],
]) {
  onPage(
    `best play at ${game} on ${coins} gives ${expected}`,
    link(game, coins),
    {},
    async (page) => {
      await playByHints(page);
      assert.equal(await totals(page), expected);
      const winnerFirst = expected
        .split(" ")
        .sort((a, b) => b - a)
        .join(" to ");
      await says(page, winnerFirst);
      await says(page, winnerFirst, "#result");
      assert.equal(await page.locator(".pile .coin").count(), coins.split(/[,/]/).length);
      assert.deepEqual(new Set(await texts(page, "#moves td:last-child")), new Set(["Best."]));
    },
  );
}

onPage("scores, hints and undo", link("ends", "3,5,1,2"), { slow: true }, async (page) => {
  await button(page, "Hint").click();
  await page.getByLabel("final score").check();
  await says(page, "Hint: take the 2 from the right. Your turn.");
  assert.deepEqual(await texts(page, ".hinted"), ["2"]);
  assert.deepEqual(await texts(page, ".note"), ["5:6", "", "", "7:4"]);
  await button(page, "Take the 2 from the right. Ends 7 to 4. Hint").click();
  await button(page, "Undo").click();
  await page.waitForTimeout(800);
  assert.deepEqual(await onTable(page), ["3", "5", "1", "2"]);
});

for (const [game, coins, prospect, move, line] of [
  [
    "ends",
    "3,5,1,2",
    "You can win",
    "3",
    "the 3 from the left|2|Turned a win into a loss. Better: the 2 from the right.",
  ],
  ["ends", "1,1,3,3", "you can at best draw", "1", "the 1 from the left|0|Best."],
  [
    "ends",
    "1,1,9,9,5,4",
    "You can win",
    "4",
    "the 4 from the right|1|Turned a win into a loss. Better: the 1 from the left.",
  ],
  ["ends", "2,9,1", "you will lose", "2", "the 2 from the left|0|Best."],
  [
    "front",
    "5,5,5,1",
    "You can win",
    "2 coins",
    "2 coins (5 and 5)|5|Still a win. Better: 3 coins (5, 5 and 5).",
  ],
  [
    "tray",
    "9/1,2",
    "You can win",
    "2",
    "the 2 from the right of row 2|7|Turned a win into a loss. Better: the 9 from the left of row 1.",
  ],
]) {
  onPage(`the review of ${game} on ${coins}`, link(game, coins), {}, async (page) => {
    await says(page, prospect);
    await take(page, move);
    await playByHints(page);
    assert.equal((await texts(page, "#moves tr:first-child td")).join("|"), `1|You|${line}`);
    await fits(page, `wide-review-${game}`);
    await button(page, "Try again").click();
    await says(page, prospect);
    assert.deepEqual([await isOver(page), await onTable(page)], [false, coins.split(/[,/]/)]);
  });
}

onPage("a draw that is thrown away is named", link("ends", "3,3,1,1"), {}, async (page) => {
  await take(page, "1 from the right");
  await take(page, "1 from the right");
  await says(page, "The computer wins, 6 to 2.");
  await says(page, "Turned a draw into a loss. Better: the 3 from the left.", ".mistake");
});

/** Plays the move of greatest worth, the first on a tie, until the game ends. It runs in the page. */
async function playGreedily() {
  const worth = (coin) =>
    coin.ariaLabel
      .match(/(?:Take the |\()(.*?)(?: from|\))/)[1]
      .split(/,|and/)
      .reduce((sum, next) => sum + Number(next), 0);
  while (document.getElementById("result").hidden) {
    [...document.querySelectorAll("#table button")].sort((a, b) => worth(b) - worth(a))[0]?.click();
    await new Promise((next) => setTimeout(next));
  }
  const mistakes = [...document.querySelectorAll(".mistake, .slip")].filter((line) =>
    line.textContent.includes("Computer"),
  );
  const ending = { result: document.getElementById("result").textContent, slips: mistakes.length };
  document.getElementById("new").click();
  while (document.getElementById("board").ariaBusy === "true")
    await new Promise((next) => setTimeout(next));
  return ending;
}

onPage(
  "greed never wins a puzzle with traps against skill 100",
  "",
  { reducedMotion: "reduce" },
  async (page) => {
    await page.getByLabel("Opponent’s skill").fill("100");
    for (const game of ["front", "tray", "stacks", "ends"]) {
      await choose(page, "Game", game);
      for (const traps of ["1", "2", "3"]) {
        await choose(page, "Traps", traps);
        for (let deal = 0; deal < 8; deal++) {
          const address = page.url();
          assert.match((await page.evaluate(playGreedily)).result, /computer wins|draw/, address);
        }
      }
    }
  },
);

onPage(
  "skill 90 slips now and then, and alike on one link",
  "",
  { reducedMotion: "reduce" },
  async (page) => {
    const slips = [];
    for (const level of [...Array(30).keys(), ...Array(30).keys()]) {
      const coins = Array.from({ length: 12 }, (_, i) => ((i + 2) ** 3 * (level + 1)) % 31);
      await page.evaluate((hash) => (location.hash = hash), `#coins=${coins}&skill=90&game=ends`);
      slips.push((await page.evaluate(playGreedily)).slips);
    }
    assert.deepEqual(slips.slice(0, 30), slips.slice(30));
    assert.ok(slips.includes(0) && slips.some(Boolean), String(slips));
  },
);

onPage(
  "the keyboard alone plays a game, and ends at the result",
  link("ends", "8,15,3,7"),
  {},
  async (page) => {
    for (const keys of [["Tab", "Tab", "Enter"], ["Space"], ["Enter", "Space"]]) {
      for (const key of keys) await page.keyboard.press(key);
      await settled(page);
    }
    assert.equal(await totals(page), "22 11");
    assert.equal(await page.evaluate(() => document.activeElement.id), "result");
  },
);

onPage("after the mouse, Space does nothing", link("ends", "8,15,3,7"), {}, async (page) => {
  for (const [coin, expected] of [
    ["7", "7 8"],
    ["15", "22 11"],
  ]) {
    await take(page, coin);
    await page.keyboard.press("Space");
    assert.equal(await totals(page), expected);
  }
});

onPage("each coin of a front move is marked", link("front", "1,2,3,1,1"), {}, async (page) => {
  const marked = () =>
    page
      .locator("#table .coin")
      .evaluateAll(
        (coins) => coins.filter((coin) => getComputedStyle(coin).outlineStyle !== "none").length,
      );
  assert.equal(await marked(), 0);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  assert.equal(await marked(), 2);
  await page.locator("#coin-2").hover();
  assert.equal(await marked(), 3);
  await button(page, "Hint").click();
  assert.equal(await marked(), 3);
});

onPage(
  "in forced colours a taken coin leaves no number",
  link("ends", "8,15,3,7"),
  { forcedColors: "active" },
  async (page) => {
    await take(page, "7");
    await button(page, "Hint").click();
    assert.deepEqual(await texts(page, ".gone"), ["", ""]);
    await fits(page, "forced");
  },
);

for (const [name, screen] of [
  ["phone", PHONE],
  ["laptop", { viewport: { width: 1366, height: 650 } }],
]) {
  onPage(`on a ${name} the game stays in view, and nothing moves`, "", screen, async (page) => {
    const boxes = (selector) =>
      page.locator(selector).evaluateAll((all) =>
        all.map((item) => {
          const { left, top, bottom, width, height } = item.getBoundingClientRect();
          return { left, top: top + scrollY, bottom: bottom + scrollY, width, height };
        }),
      );
    const fixtures = "#board, .slot, #status, #hint, #undo";
    for (const game of ["front", "tray", "stacks", "ends"]) {
      await choose(page, "Game", game);
      await page.evaluate(() => scrollTo(0, 0));
      const before = await boxes(fixtures),
        coins = await boxes("#table .coin");
      assert.ok(
        before.every((box) => box.top >= 0 && box.bottom <= screen.viewport.height),
        game,
      );
      assert.ok(
        coins.every((box) => box.width >= 40 && box.height >= 40),
        game,
      );
      assert.equal(
        await page.locator("#wrapped").isVisible(),
        game === "front" || (game === "ends" && name === "phone"),
      );
      await fits(page, `${name}-${game}`);
      while (!(await isOver(page))) {
        await page.locator("#table button").last().click();
        await settled(page);
        assert.deepEqual(await boxes(fixtures), before);
      }
      assert.ok(await page.locator("#result").isVisible());
      await fits(page, `${name}-${game}-over`);
    }
  });
}

onPage(
  "a phone plays by touch, in the dark",
  link("ends", "6,7,3,9,6,4,6,9,5,2"),
  { ...PHONE, colorScheme: "dark" },
  async (page) => {
    await page.getByLabel("final score").tap();
    await fits(page, "phone");
    assert.equal(
      await page.evaluate(() => getComputedStyle(document.body).backgroundColor),
      "rgb(20, 23, 20)",
    );
    await playByHints(page, "tap");
    await says(page, "You win");
    await fits(page, "phone-review");
  },
);

onPage("long rows and large coins fit a phone", "", PHONE, async (page) => {
  await page.getByLabel("final score").tap();
  await type(
    page,
    Array.from({ length: 64 }, (_, i) => [-2147483648, i, 1000 * i][i % 3]).join(" "),
  );
  await page.locator("#table button").first().tap();
  await settled(page);
  await fits(page, "phone-long");
});

for (const [reducedMotion, moving] of [
  ["reduce", 0],
  ["no-preference", 1],
]) {
  onPage(
    `with motion at ${reducedMotion}, ${moving} coins slide`,
    link("ends", "3,5"),
    { reducedMotion },
    async (page) => {
      const count = await page.evaluate(() => {
        document.querySelector("#table button").click();
        return document.querySelector(".pile .coin").getAnimations().length;
      });
      assert.equal(count, moving);
    },
  );
}

onPage("a static host serves it too", "", {}, async (page) => {
  const server = createServer((_, reply) =>
    reply.setHeader("Content-Type", "text/html").end(readFileSync(file)),
  );
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  try {
    await page.goto(
      `http://127.0.0.1:${server.address().port}/${link("ends", "6,7,3,9,6,4,6,9,5,2")}`,
    );
    await page.getByLabel("final score").check();
    await page.getByRole("button", { name: "Take the 2" }).click();
    await says(page, "The computer takes");
    await fits(page, "wide");
  } finally {
    server.close();
    server.closeAllConnections();
  }
});
