// Drives the built page in headless Chromium. Any console error or request fails the test.
// SCREENSHOTS=folder also saves pictures of both widths.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const file = process.env.PAGE;
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});
after(() => browser.close());

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const link = (game, coins) => `#coins=${coins}&skill=100&game=${game}`;

function onPage(name, address, options, body) {
  test(name, async (t) => {
    const context = await browser.newContext({ viewport: { width: 900, height: 800 }, ...options });
    t.after(() => context.close());
    const page = await context.newPage(),
      faults = [];
    page.setDefaultTimeout(10_000);
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
    await page.goto(pathToFileURL(file) + address);
    await says(page, "Your turn.");
    await body(page);
    assert.deepEqual(faults, []);
  });
}

const says = (page, text, where = "#status") => page.locator(where, { hasText: text }).waitFor();
const texts = (page, selector) => page.locator(selector).allTextContents();
const onTable = (page) => texts(page, "#table .coin:not(.gone)");
const totals = async (page) => (await texts(page, ".total")).reverse().join(" ");
const settled = (page) => says(page, /Your turn|wins?,|A draw/);
const isOver = (page) => page.locator("#review").isVisible();

async function playByHints(page, press = "click") {
  while (!(await isOver(page))) {
    await page.getByRole("button", { name: "Hint", exact: true })[press]();
    await page.locator(".hinted")[press]();
    await settled(page);
  }
}

async function type(page, text) {
  await page.getByLabel("Your own coins").fill(text);
  await page.getByRole("button", { name: "Play these coins" }).click();
}

async function fits(page, picture) {
  const cut = await page.evaluate(() =>
    [...document.querySelectorAll("main *")]
      .filter(
        (item) =>
          item.getBoundingClientRect().right > document.documentElement.clientWidth ||
          (item.matches(".coin") && item.scrollWidth > item.clientWidth),
      )
      .map((item) => item.outerHTML.slice(0, 60)),
  );
  assert.deepEqual(cut, []);
  if (process.env.SCREENSHOTS) {
    await page.screenshot({
      path: `${process.env.SCREENSHOTS}/${picture}.png`,
      fullPage: true,
      animations: "disabled",
    });
  }
}

test("the page is at most 100 KB", () => assert.ok(statSync(file).size <= 100_000));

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
      await says(page, expected.replace(" ", " to "));
      assert.equal(await page.locator(".pile .coin").count(), coins.split(/[,/]/).length);
      assert.deepEqual(new Set(await texts(page, "#moves td:last-child")), new Set(["best"]));
    },
  );
}

onPage(
  "each game deals each number of traps, and its link gives it again",
  "",
  {},
  async (page) => {
    await says(page, "There is 1 trap.");
    for (const game of ["front", "tray", "stacks", "ends"]) {
      await page.getByRole("combobox", { name: "Game" }).selectOption(game);
      for (const [traps, words] of [
        "no traps",
        "1 trap",
        "2 traps",
        "3 traps",
        "4 traps",
      ].entries()) {
        await page.getByLabel("Traps").selectOption(String(traps));
        await says(page, words);
      }
      await page.getByLabel("Opponent’s skill").fill("80");
      const coins = await onTable(page);
      await fits(page, `wide-${game}`);
      await page.reload();
      await says(page, "4 traps");
      assert.deepEqual(
        [await onTable(page), await page.locator("#skill").inputValue()],
        [coins, "80"],
      );
      await page.getByRole("button", { name: "New game" }).click();
      assert.notDeepEqual(await onTable(page), coins);
    }
  },
);

onPage(
  "scores, undo, and the move that lost the win",
  link("ends", "3,5,1,2"),
  {},
  async (page) => {
    await page.getByLabel("final score").check();
    assert.deepEqual(await texts(page, ".note"), ["5:6", "", "", "7:4"]);
    await page.getByRole("button", { name: "Take 2: coin 4. Ends 7 to 4" }).click();
    await page.getByRole("button", { name: "Undo" }).click();
    await page.waitForTimeout(800);
    assert.deepEqual(await onTable(page), ["3", "5", "1", "2"]);

    await page.getByRole("button", { name: "Take 3" }).click();
    await settled(page);
    await playByHints(page);
    assert.deepEqual(await texts(page, ".lost td"), ["1", "You", "3", "2", "lost the win"]);
    await fits(page, "wide-review");
    await page.getByRole("button", { name: "Undo" }).click();
    assert.deepEqual([await isOver(page), await totals(page)], [false, "3 5"]);
  },
);

onPage("bad coins and links leave the game alone", link("ends", "3,5,1,2"), {}, async (page) => {
  await page.getByRole("button", { name: "Take 2" }).click();
  await settled(page);
  const before = [await onTable(page), page.url()];
  for (const [text, message] of [
    ["", "Type some coins"],
    ["3 5.5", "“5.5” is not a whole number"],
    ["3,,5", "missing"],
    ["1,000 2", "no marks"],
    ["2147483648", "too large"],
    ["1 ".repeat(65), "65 coins"],
    ["<img/src=x>", "“<img/src=x>”"],
  ]) {
    await type(page, text);
    await says(page, message, "#row-problem");
  }
  for (const [address, message] of [
    ["#coins=1,2&ski", "missing"],
    ["#coins=1,2&game=constructor", "no game"],
    ["#coins=1,%zz&game=ends", "whole number"],
    ["#coins=1&skill=101&game=ends", "skill"],
    [link("tray", "1/".repeat(17)), "17 rows"],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), address);
    await says(page, message, "#problem");
  }
  assert.deepEqual([await onTable(page), await page.evaluate(() => location.href)], before);
  await type(page, "[8, 15,\n−3, 7]");
  assert.deepEqual(
    [await onTable(page), await texts(page, ".problem")],
    [
      ["8", "15", "-3", "7"],
      ["", ""],
    ],
  );
});

onPage("a damaged link still opens on a game", "#coins=3,5", {}, async (page) => {
  await says(page, "This link is damaged", "#problem");
  assert.equal((await onTable(page)).length, 10);
});

onPage("the keyboard alone plays a game", link("ends", "8,15,3,7"), {}, async (page) => {
  for (const keys of [["Tab", "Tab", "Enter"], ["Space"]]) {
    for (const key of keys) await page.keyboard.press(key);
    await settled(page);
  }
  assert.equal(await totals(page), "22 11");
  assert.equal(await page.evaluate(() => document.activeElement.id), "new");
});

onPage(
  "a phone plays by touch, in the dark",
  link("ends", "6,7,3,9,6,4,6,9,5,2"),
  { ...PHONE, colorScheme: "dark" },
  async (page) => {
    await page.getByLabel("final score").tap();
    await fits(page, "phone");
    const heights = await page
      .locator(".slot")
      .evaluateAll((slots) => slots.map((slot) => slot.offsetTop));
    assert.equal(new Set(heights).size, 1);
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
    await page.getByRole("button", { name: "Take 2" }).click();
    await says(page, "The computer takes");
    await fits(page, "wide");
  } finally {
    server.close().closeAllConnections();
  }
});
