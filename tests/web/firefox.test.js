// One visit in Firefox, which Playwright cannot drive in Debian's build.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

test("Firefox opens a link, plays to the end, reloads and goes Back", async (t) => {
  const executablePath =
    process.env.FIREFOX ?? execSync("command -v firefox-esr").toString().trim();
  // As root, Firefox refuses a home or a display that is another user's, as a CI container's home is.
  const env = { PATH: process.env.PATH, HOME: mkdtempSync(join(tmpdir(), "firefox-")) };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, env });
  t.after(async () => {
    await browser.close();
    rmSync(env.HOME, { recursive: true, maxRetries: 5 });
  });
  const page = await browser.newPage(),
    faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const says = (text) =>
    page.waitForFunction(
      (words) => document.getElementById("status").textContent.includes(words),
      {},
      text,
    );

  await page.goto(`${pathToFileURL(process.env.PAGE)}#coins=8,15,3,7&skill=100&game=ends`);
  await page.locator("button#coin-3").click();
  await page.locator("button#coin-1").click();
  await says("You win, 22 to 11.");
  await page.reload();
  await says("You win, 22 to 11.");
  await page.click("#new");
  await says("You can win.");
  await page.evaluate(() => history.back());
  await says("You win, 22 to 11.");
  assert.deepEqual(faults, []);
});
