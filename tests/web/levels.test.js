// Getting a level: puzzles, typed coins, links and the browser's history.
import assert from "node:assert/strict";

import {
  button,
  choose,
  link,
  onPage,
  onTable,
  says,
  take,
  texts,
  totals,
  type,
} from "./chromium.js";

const address = (page) => page.evaluate(() => location.hash);
const open = (page, hash) => page.evaluate((next) => (location.hash = next), hash);
const box = (page) => page.getByLabel("Your own coins").inputValue();

onPage(
  "each game deals each number of traps, and its link gives it again",
  "",
  {},
  async (page) => {
    await says(page, "There is 1 trap.");
    for (const game of ["front", "tray", "stacks", "ends"]) {
      await choose(page, "Game", game);
      for (const [traps, words] of [
        "no traps",
        "1 trap",
        "2 traps",
        "3 traps",
        "4 traps",
      ].entries()) {
        await choose(page, "Traps", String(traps));
        await says(page, words);
      }
      await page.getByLabel("Opponent’s skill").fill("80");
      const coins = await onTable(page),
        other = await page.context().newPage();
      await other.goto(page.url());
      await says(other, "4 traps");
      assert.deepEqual(
        [await onTable(other), await other.locator("#skill").inputValue()],
        [coins, "80"],
      );
      await other.close();
      await button(page, "New game").click();
      assert.notDeepEqual(await onTable(page), coins);
    }
  },
);

onPage("rows are read as they are typed or pasted", "", {}, async (page) => {
  for (const [game, expected, ...spellings] of [
    [
      "ends",
      "8,15,-3,7",
      " 8  15 -3 7 ",
      "8,15,-3,7",
      "8; 15;–3;+7",
      "8\t15\t-3\t7\n",
      "8\r\n15\r\n-3\r\n7\r\n",
    ],
    ["ends", "8,15,-3,7", "[8, 15,\n−3, 7]", "(8, 15, -3, 7)", "{ 8 15 -3 7 }"],
    ["ends", "1,500", "1, 500", "[1,500]"],
    ["ends", "-2147483648,2147483647", "-2147483648 2147483647"],
    ["ends", Array(64).fill(1).join(), "1 ".repeat(64)],
    ["tray", "5,9/4", "5 9\n4", "5,9 / 4", "5\t9\n4\t\n", "[[5, 9],\n [4]]", "(5, 9), (4)"],
    ["stacks", Array(16).fill(1).join("/"), "1\n".repeat(16)],
  ]) {
    await choose(page, "Game", game);
    for (const text of spellings) {
      await button(page, "New game").click();
      await type(page, text);
      assert.equal(await address(page), `#coins=${expected}&skill=50&game=${game}`, text);
    }
  }
});

onPage(
  "other text is refused by its cell, and leaves the game alone",
  link("ends", "3,5,1,2"),
  {},
  async (page) => {
    await take(page, "2");
    const before = [await onTable(page), await address(page)];
    for (const [text, message] of [
      ["", "Type some coins"],
      ...["\t", "\n", " ", ", ", ";"].map((gap) => [
        ["1,500", "2,250", "3,750"].join(gap),
        "“1,500”",
      ]),
      ["1,5\t2,5", "“1,5”"],
      ["1,500", "“1,500” may be one number"],
      ["1 500\t2 250", "“1 500”"],
      ["7 1\u202f500", /“1\s500”/],
      ["1 000", "“000”"],
      ["2 10³", "“10³”"],
      ["3 5.5", "“5.5”"],
      ["3 (5) 2", "“(5)”"],
      ["[3 5", "“[3”"],
      ...["3,,5", "3\t\t5", "3\n\n5", "3,"].map((text) => [text, "Coin 2 is missing"]),
      ["\t3\t5", "Coin 1 is missing"],
      ["2147483648", "from -2147483648 to 2147483647"],
      ["-2147483649", "from -2147483648 to 2147483647"],
      ["1 ".repeat(65), "65 coins"],
      ["<img/src=x>", "“<img/src=x>”"],
    ]) {
      await page.locator("#row-problem").evaluate((problem) => (problem.textContent = ""));
      await type(page, text);
      await says(page, message, "#row-problem");
    }
    assert.deepEqual([await onTable(page), await address(page)], before);
    await choose(page, "Game", "tray");
    for (const [text, message] of [
      ["1,500\n2,250", "“1,500”"],
      ["1 2\n\n3", "A row is empty"],
    ]) {
      await type(page, text);
      await says(page, message, "#row-problem");
    }
  },
);

onPage("released links give the same levels", "", {}, async (page) => {
  for (const [hash, expected] of [
    ["#coins=1,500,2,250&skill=7&game=ends"],
    ["#coins=1,500/-2,250/3&skill=0&game=tray"],
    ["#coins=5,9/4,1&skill=100&game=stacks"],
    ["#game=front&coins=8+15+3", "#coins=8,15,3&skill=50&game=front"],
    ["#coins=[8,15],&game=ends", "#coins=8,15&skill=50&game=ends"],
  ]) {
    await open(page, hash);
    assert.equal(await address(page), expected ?? hash);
    assert.deepEqual(await onTable(page), (expected ?? hash).match(/=(.*?)&/)[1].split(/[,/]/));
  }
});

onPage(
  "a damaged link stays, with its coins in the box",
  "#coins=8,15,x,7&skill=30&game=front",
  {},
  async (page) => {
    await says(page, "“x”", "#problem");
    assert.deepEqual(
      [await address(page), await box(page), await page.locator("#board").isVisible()],
      ["#coins=8,15,x,7&skill=30&game=front", "8, 15, x, 7", false],
    );
    await type(page, "8, 15, 3, 7");
    assert.deepEqual(
      [await address(page), await texts(page, ".problem")],
      ["#coins=8,15,3,7&skill=30&game=front", ["", ""]],
    );
    for (const [hash, message] of [
      ["#coins=1,2&ski", "missing"],
      ["#coins=1,2&game=constructor", "no game"],
      ["#coins=1,%zz&game=ends", "whole number"],
      ["#coins=1&skill=101&game=ends", "skill"],
      [link("tray", "1/".repeat(17)), "17 rows"],
    ]) {
      await open(page, hash);
      await says(page, message, "#problem");
      assert.equal(await address(page), hash);
    }
  },
);

onPage("Back and a reload lose nothing", link("tray", "8,15/3,7"), {}, async (page) => {
  assert.equal(await box(page), "8, 15/3, 7");
  await take(page, "15");
  await page.getByLabel("final score").check();
  await page.getByLabel("Your own coins").fill("a draft");
  const seen = async () => [
    await address(page),
    await onTable(page),
    await totals(page),
    await box(page),
    await page.getByLabel("final score").isChecked(),
  ];
  const steps = [];
  for (const leave of [
    () => choose(page, "Game", "ends"),
    () => choose(page, "Game", "stacks"),
    () => choose(page, "Traps", "2"),
    () => button(page, "New game").click(),
  ]) {
    steps.push(await seen());
    await page.reload();
    await says(page, "Your turn");
    assert.deepEqual(await seen(), steps.at(-1));
    await leave();
  }
  assert.deepEqual(
    steps.slice(1, 3).map(([hash]) => hash),
    [link("ends", "8,15,3,7"), link("stacks", "8,15/3,7")],
  );
  for (const step of steps.reverse()) {
    await page.goBack();
    assert.deepEqual(await seen(), step);
  }
});

onPage("one's own coins leave the chosen traps alone", "", {}, async (page) => {
  await choose(page, "Traps", "3");
  await type(page, "9 1");
  await says(page, "no traps");
  await button(page, "New game").click();
  await says(page, "3 traps");
});

onPage(
  "the link is copied",
  link("ends", "3,5"),
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (page) => {
    await button(page, "Copy link").click();
    await says(page, "is copied", "#copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
  },
);
