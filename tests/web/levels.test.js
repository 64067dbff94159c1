// Getting a level: puzzles, typed coins, links and the browser's history.
import assert from "node:assert/strict";

import {
  address,
  box,
  open,
  button,
  choose,
  link,
  newGame,
  playByHints,
  onPage,
  onTable,
  says,
  take,
  texts,
  totals,
  type,
} from "./chromium.js";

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
      await newGame(page);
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
    [
      "ends",
      "8,15,3,7",
      "{8, 15, 3, 7};",
      "coins = [8, 15, 3, 7]",
      "int a[4] = {8,15,3,7};",
      "Coins: 8 15 3 7",
    ],
    [
      "ends",
      "8,15,3,7",
      "8, 15, 3, 7,",
      "[8, 15, 3, 7, ]",
      "8\xa015\xa03\xa07",
      "8,\xa015, 3, 7\xa0",
      "\n8 15 3 7",
      " \n\n8\n15\n3\n7",
      "[[8, 15, 3, 7]]",
    ],
    [
      "ends",
      "8,15,3,7",
      "\ufeff8 15 3 7",
      "8,\u200b 15, 3\u200b, 7\u2060",
      "\u200e[8, 15\xad, 3, 7]",
    ],
    ["tray", "5,9/4", "\n5, 9,\n4,", "rows = [[5, 9], [4],];", "a = [5, 9]\nb = [4]"],
    ["ends", "1,500", "1, 500", "[1,500]"],
    ["ends", "-2147483648,2147483647", "-2147483648 2147483647"],
    ["ends", Array(64).fill(1).join(), "1 ".repeat(64)],
    ["tray", "5,9/4", "5 9\n4", "5,9 / 4", "5\t9\n4\t\n", "[[5, 9],\n [4]]", "(5, 9), (4)"],
    ["stacks", Array(16).fill(1).join("/"), "1\n".repeat(16)],
  ]) {
    await newGame(page);
    await choose(page, "Game", game);
    for (const text of spellings) {
      await newGame(page);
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
      ["x 1 2 = 3", "“x”"],
      ["1,500", "“1,500” may be one number"],
      ["1 500\t2 250", "“1 500”"],
      ["7 1\u202f500", /“1\s500”/],
      ["1 000", "“000”"],
      ["2 10³", "“10³”"],
      ["3 5.5", "“5.5”"],
      ["3 (5) 2", "“(5)”"],
      ["[3 5", "“[3”"],
      ["3 5 # tricky", "“# tricky” is a comment"],
      ["// level 2\n3 5", "“// level 2” is a comment"],
      ["{3, 5} /* a */", "“/* a */” is a comment"],
      ["3 #REF! 5", "“#REF!” is not a plain"],
      ...["3,,5", "3\t\t5", "3\n\n5"].map((text) => [text, "Coin 2 is missing"]),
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
    await open(page, link("tray", "1/2"));
    for (const [text, message] of [
      ["1,500\n2,250", "“1,500”"],
      ["1 2\n\n3", "Row 2 is empty"],
    ]) {
      await type(page, text);
      await says(page, message, "#row-problem");
    }
  },
);

onPage("a very long column is told the limit", link("ends", "3,5"), {}, async (page) => {
  // The box is hidden, since the browser takes seconds to lay out so many lines.
  await page.getByLabel("Your own coins").evaluate((box) => {
    box.style.display = "none";
    box.value = "8\n".repeat(200_000);
    box.form.requestSubmit();
  });
  await says(page, "200000 coins", "#row-problem");
});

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
  await type(page, "8, 15/3, 7");
  await take(page, "15");
  await page.getByLabel("final score").check();
  const seen = async () => [
    await address(page),
    await onTable(page),
    await totals(page),
    await box(page),
    await page.locator("#traps").inputValue(),
    await page.getByLabel("final score").isChecked(),
  ];
  const steps = [];
  for (const leave of [
    () => choose(page, "Game", "stacks"),
    () => type(page, "1 2\n3"),
    () => choose(page, "Traps", "2"),
    () => newGame(page),
  ]) {
    steps.push(await seen());
    await page.reload();
    await says(page, "Your turn");
    assert.deepEqual(await seen(), steps.at(-1));
    await leave();
  }
  assert.deepEqual(
    steps.slice(1, 3).map(([hash]) => hash),
    [link("stacks", "8,15/3,7"), link("stacks", "1,2/3")],
  );
  for (const step of steps.reverse()) {
    await page.goBack();
    assert.deepEqual(await seen(), step);
  }
});

onPage(
  "the link is copied",
  link("ends", "3,5"),
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (page) => {
    await button(page, "Copy link").click();
    await says(page, "is copied", "#copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
    await page.getByLabel("Opponent’s skill").fill("10");
    assert.deepEqual(await texts(page, "#copied"), [""]);
  },
);

onPage("Back undoes Try again", link("ends", "8,15,3,7"), {}, async (page) => {
  await playByHints(page);
  await button(page, "Try again").click();
  assert.equal(await totals(page), "0 0");
  await page.goBack();
  await says(page, "You win, 22 to 11.");
});

onPage("a damaged link names its fault, and never becomes another game", "", {}, async (page) => {
  const play = () => button(page, "Play these coins").click();
  for (const [damaged, fault, mended] of [
    [link("front.Then", "3,2,1"), "no game called “front.Then”", link("front", "3,2,1")],
    [link("sta", "3,2/1"), "no game called “sta”", link("stacks", "3,2/1")],
    ["#game=front&coins=3,2&skill=100x", "skill, “100x”", "#coins=3,2&skill=50&game=front"],
  ]) {
    await open(page, damaged);
    await says(page, fault, "#problem");
    await play();
    assert.equal(await address(page), mended);
  }
  for (const damaged of ["#coins=5,9/4,1&skill=100&ga", link("poker", "5,9/4,1")]) {
    await open(page, damaged);
    await says(page, /game is missing|“poker”/, "#problem");
    await play();
    await says(page, "Choose a game", "#row-problem");
    assert.equal(await address(page), damaged);
    await choose(page, "Game", "stacks");
    assert.equal(await address(page), link("stacks", "5,9/4,1"));
  }
});

onPage("after a link, another game is a new puzzle", link("ends", "3,5,1,2"), {}, async (page) => {
  await choose(page, "Game", "tray");
  await says(page, "There is 1 trap.");
  assert.equal((await onTable(page)).length, 12);
});

onPage(
  "typing and a held key spare the history",
  link("ends", "3,5"),
  { slow: true },
  async (page) => {
    await page.evaluate(() => {
      const write = history.replaceState.bind(history);
      globalThis.writes = 0;
      history.replaceState = (...step) => write(...step, globalThis.writes++);
    });
    const writes = () => page.evaluate(() => globalThis.writes);
    await page.getByLabel("Your own coins").pressSequentially(" 1 2 3 4 5 6");
    assert.equal(await writes(), 0);
    const draft = await box(page);

    await page.getByLabel("Opponent’s skill").focus();
    for (let press = 0; press < 100; press++) await page.keyboard.press("ArrowLeft");
    await page.waitForFunction(() => location.hash.includes("skill=0&"));
    assert.ok((await writes()) < 70);

    await page.getByLabel("Your own coins").press("End");
    await page.keyboard.type(" 7");
    await page.reload();
    await says(page, "Your turn");
    assert.equal(await box(page), `${draft} 7`);
  },
);

onPage("digits that may be grouped are shown as they were read", "", {}, async (page) => {
  await type(page, "1,500,2,250");
  await says(page, "Read “1,500” as two coins, 1 and 500.");
  await type(page, "3 500 2 250");
  await says(page, "Read “3 500” as two coins, 3 and 500.");
  for (const text of ["1, 500, 2, 250", "100 200 300", "50 100 150", "3 100 1", "[100,200]"]) {
    await type(page, text);
    assert.deepEqual(await onTable(page), text.match(/\d+/g));
    assert.doesNotMatch((await texts(page, "#status"))[0], /Read/, text);
  }
});

onPage("several rows are offered as a tray", link("ends", "3,5"), {}, async (page) => {
  for (const text of ["5 9\n4 1", "5, 9\n4, 1", "[[5, 9], [4, 1]]", "5,9/4,1"]) {
    await open(page, link("front", "3,5"));
    await type(page, text);
    await says(page, "2 rows make a tray", "#row-problem");
    await button(page, "Play them as a tray").click();
    assert.equal(await address(page), link("tray", "5,9/4,1"));
    assert.equal(await button(page, "Play them as a tray").count(), 0);
  }
});

onPage(
  "a slow deal lets the page answer, and a later choice outranks it",
  link("ends", "3,5,1,2"),
  {},
  async (page) => {
    const whileDealing = await page.evaluate(() => {
      // On this clock, every step of the search takes 10 ms.
      let now = performance.now();
      performance.now = () => (now += 10);
      document.getElementById("new").click();
      const busy = document.getElementById("board").ariaBusy;
      document.getElementById("hint").click();
      const hint = document.getElementById("status").textContent;
      document.getElementById("row").value = "7 1";
      document.getElementById("own").requestSubmit();
      return [busy, hint];
    });
    assert.deepEqual(whileDealing, ["true", "Hint: take the 2 from the right. Your turn."]);
    await page.waitForTimeout(300);
    assert.deepEqual(await onTable(page), ["7", "1"]);
    await choose(page, "Traps", "1");
    await says(page, "There is 1 trap.");
  },
);
