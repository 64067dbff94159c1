// The menus, the box and the board agree.
import assert from "node:assert/strict";

import { address, box, button, choose, dealt, link, newGame, onPage, onTable } from "./chromium.js";
import { open, says, take, texts, type } from "./chromium.js";

const menu = (page, id) => page.locator(`#${id}`).inputValue();
const steps = (page) => page.evaluate(() => history.length);

onPage("the Game menu reads the box as Play does", link("ends", "3,5"), {}, async (page) => {
  await type(page, "1 2 3\n4 5 6");
  await says(page, "2 rows make a tray", "#row-problem");
  await choose(page, "Game", "stacks");
  assert.equal(await address(page), link("stacks", "1,2,3/4,5,6"));

  await choose(page, "Game", "front");
  await says(page, /2 rows make a tray.*starts with Play these coins/, "#row-problem");
  assert.deepEqual(
    [await menu(page, "game"), await address(page)],
    ["front", link("stacks", "1,2,3/4,5,6")],
  );

  await page.getByLabel("Your own coins").fill("7 8");
  await choose(page, "Game", "tray");
  assert.equal(await address(page), link("tray", "7,8"));

  await page.getByLabel("Your own coins").fill("");
  await choose(page, "Game", "ends");
  assert.equal((await onTable(page)).length, 10);
});

onPage(
  "a puzzle takes the last level's coins out of the box",
  link("ends", "3,5"),
  {},
  async (page) => {
    await choose(page, "Game", "tray");
    assert.equal(await box(page), "");
    await type(page, "1 2\n3");
    await newGame(page);
    assert.equal(await box(page), "");
  },
);

onPage(
  "a fault among several rows is named with its row",
  link("ends", "3,5"),
  {},
  async (page) => {
    for (const [text, message] of [
      ["1 2 3\n4 5 6\n7 8 9.5", /^Row 3: “9.5” is not a plain/],
      ["1, 2\n3, 9999999999", /^Row 2: “9999999999” is not from/],
      ["1 2 3\n\n4 5 6", /^Row 2 is empty/],
      ["[[1, 2], [3, x]]", /^Row 2: “x”/],
      ["1 2 y / 4 5 z", /^Row 1: “y”/],
      ["[1, 2,\n3, w]", /^“w”/],
      ["1\n2\nv", /^“v”/],
    ]) {
      await type(page, text);
      await says(page, message, "#row-problem");
    }
  },
);

onPage("Back keeps what is being typed", link("ends", "3,5"), {}, async (page) => {
  await newGame(page);
  await page.getByLabel("Your own coins").pressSequentially("4 4 1");
  await page.goBack();
  assert.deepEqual([await onTable(page), await box(page)], [["3", "5"], "4 4 1"]);
  await page.goForward();
  assert.equal(await box(page), "4 4 1");
});

onPage("a link sets the Traps menu", link("tray", "1,7,9,2/4,8,2,2/6,9,1,1"), {}, async (page) => {
  await says(page, "3 traps");
  assert.equal(await menu(page, "traps"), "3");
  await choose(page, "Traps", "1");
  await page.goBack();
  assert.equal(await menu(page, "traps"), "3");
});

onPage("a link that ends a sentence opens", "", {}, async (page) => {
  for (const ending of [".", ")", "/", "]", ").", ",", '."', "?”", ">"]) {
    for (const hash of [link("front", "3,2,1"), "#game=front&skill=100&coins=[3,2,1]"]) {
      await open(page, link("ends", "9"));
      await open(page, hash + ending);
      const seen = [await menu(page, "game"), await onTable(page), await texts(page, "#problem")];
      assert.deepEqual(seen, ["front", ["3", "2", "1"], [""]], hash + ending);
    }
  }
});

onPage(
  "a damaged link is not copied",
  link("ends", "3,x"),
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (page) => {
    await page.evaluate(() => navigator.clipboard.writeText("untouched"));
    await button(page, "Copy link").click();
    await says(page, "no level to copy", "#copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "untouched");
  },
);

onPage(
  "a double click adds one step",
  link("ends", "3,5"),
  { viewport: { width: 1200, height: 1200 } },
  async (page) => {
    const before = await steps(page);
    await page.getByLabel("Your own coins").fill("8 15");
    await button(page, "Play these coins").dblclick();
    assert.equal(await steps(page), before + 1);
    await button(page, "New game").dblclick({ delay: 100 });
    await dealt(page);
    assert.equal(await steps(page), before + 2);
  },
);

const fill = (page, text) => page.getByLabel("Your own coins").fill(text);

onPage("no link or button replaces what is typed", link("front", "3,5"), {}, async (page) => {
  await fill(page, "4 4 9 1");
  await open(page, "#coins=8,15,x");
  await says(page, /damaged.*that you typed/, "#problem");
  assert.deepEqual([await box(page), await menu(page, "game")], ["4 4 9 1", "front"]);
  for (const act of [
    () => page.reload(),
    () => page.goBack(),
    () => page.goForward(),
    () => open(page, link("tray", "1/2")),
    () => open(page, ""),
    () => choose(page, "Traps", "2"),
    () => newGame(page),
  ]) {
    await act();
    await dealt(page);
    await says(page, /Your turn|damaged/, "main");
    assert.equal(await box(page), "4 4 9 1", String(act));
  }
});

onPage("a game that is chosen waits for its coins", link("ends", "3,5,1,2"), {}, async (page) => {
  const seen = async () => [await menu(page, "game"), ...(await texts(page, "#rule"))];
  await fill(page, "1 2 x");
  await page.locator("#game").focus();
  for (const [key, game] of [
    ["ArrowDown", "front"],
    ["ArrowDown", "tray"],
    ["ArrowUp", "front"],
  ]) {
    await page.keyboard.press(key);
    await says(page, "“x”", "#row-problem");
    assert.deepEqual(await seen(), [game, "one coin from either end"]);
  }
  await take(page, "2");
  await fill(page, "1 2 3");
  await says(page, /^The game that you chose starts with Play these coins/, "#row-problem");
  await button(page, "Play these coins").click();
  assert.equal(await address(page), link("front", "1,2,3"));
  await page.goBack();
  assert.deepEqual(await seen(), ["ends", "one coin from either end"]);
});

onPage("a level that is shown sets the Game menu", link("ends", "3,5,1,2"), {}, async (page) => {
  const seen = async () => [await menu(page, "game"), ...(await texts(page, "#row-problem"))];
  await fill(page, "4 4 9 1");
  await open(page, "#coins=1,2,3&skill=50&game=fr");
  await says(page, "damaged", "#problem");
  await page.goBack();
  assert.deepEqual([...(await seen()), await box(page)], ["ends", "", "4 4 9 1"]);

  await fill(page, "5 6 x 1");
  for (const act of [() => page.reload(), () => button(page, "Try again").click()]) {
    await take(page, "2");
    await choose(page, "Game", "front");
    await says(page, "“x”", "#row-problem");
    await act();
    await says(page, "Your turn");
    assert.deepEqual([...(await seen()), await box(page)], ["ends", "", "5 6 x 1"]);
    await button(page, "Try again").click({ force: true });
  }
});

onPage("a complaint goes when the text changes", link("ends", "3,5"), {}, async (page) => {
  for (const text of ["8 x", "1 2\n3 4"]) {
    await type(page, text);
    await says(page, /“x”|make a tray/, "#row-problem");
    await page.getByLabel("Your own coins").press("Backspace");
    assert.deepEqual(await texts(page, "#row-problem"), [""]);
    assert.equal(await button(page, "Play them as a tray").isVisible(), false);
  }
});

onPage("pasted coins are read as they look", link("ends", "3,5"), {}, async (page) => {
  for (const text of [
    ...["\u3000", "\u2003", "\t\n", "\t\t\n"].map((gap) => ["8", "15", "3", "7", ""].join(gap)),
    "\t8\n\t15\n\t3\n\t7\n",
  ]) {
    await open(page, link("ends", "9"));
    await type(page, text);
    assert.deepEqual(await onTable(page), ["8", "15", "3", "7"], JSON.stringify(text));
  }
  for (const mark of ["\u200b", "\u2060", "\ufeff"]) {
    await type(page, ["4", "16", "3"].join(mark));
    await says(page, "An invisible mark stands between “4” and “16”.", "#row-problem");
    assert.deepEqual(await onTable(page), ["8", "15", "3", "7"]);
  }
});

onPage("typed coins set the Traps menu as a link does", "", {}, async (page) => {
  for (const [coins, shown] of [
    ["1,2", "0"],
    ["3,5,1,2", "1"],
    ["1,5,2", "–"],
  ]) {
    for (const play of [() => type(page, coins), () => open(page, link("ends", coins))]) {
      await choose(page, "Traps", "3");
      await play();
      assert.deepEqual(await texts(page, "#traps :checked"), [shown], coins);
    }
  }
  await newGame(page);
  await says(page, "There is 1 trap.");
});

onPage(
  "Copy link tells of coins that are typed but not played",
  link("ends", "3,5"),
  { permissions: ["clipboard-write"] },
  async (page) => {
    await fill(page, "4 4 9 1");
    await button(page, "Copy link").click();
    await says(page, /is copied.*you typed, play them first/, "#copied");
    await type(page, "4 4 9 1");
    await button(page, "Copy link").click();
    await says(page, /is copied\.$/, "#copied");
  },
);

onPage("New game deals after any damaged link", "", {}, async (page) => {
  for (const hash of ["#coins=8,15&skill=50&game=", "#coins=8,15&game=poker", "#x"]) {
    await open(page, hash);
    await says(page, "damaged", "#problem");
    await newGame(page);
    assert.match(await address(page), /^#coins=(\d,){9}\d&skill=50&game=ends$/);
  }
});
