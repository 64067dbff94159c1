// Drives the built page in headless Chromium. Any console error or request fails the test.
// SCREENSHOTS=folder also saves pictures of both widths.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const file = process.env.PAGE;
// The shell is Chromium without its own toolbars, which would double the tests' time.
const find = "command -v chromium-headless-shell || command -v chromium";
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync(find).toString().trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});
after(() => browser.close());

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const link = (game, coins) => `#coins=${coins}&skill=100&game=${game}`;

/** The computer answers without its pause. */
function hurry() {
  const wait = globalThis.setTimeout;
  globalThis.setTimeout = (action) => wait(action);
}

export function onPage(name, hash, options, body) {
  test(name, async (t) => {
    const context = await browser.newContext({ viewport: { width: 900, height: 800 }, ...options });
    t.after(() => context.close());
    const page = await context.newPage(),
      faults = [];
    page.setDefaultTimeout(10_000);
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
    if (!options.slow) await page.addInitScript(hurry);
    await page.goto(pathToFileURL(file) + hash);
    await says(page, /Your turn|damaged/, "main");
    await body(page);
    assert.deepEqual(faults, []);
  });
}

export const says = (page, text, where = "#status") =>
  page.locator(where, { hasText: text }).waitFor();
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const address = (page) => page.evaluate(() => location.hash);
export const open = (page, hash) => page.evaluate((next) => (location.hash = next), hash);
export const box = (page) => page.getByLabel("Your own coins").inputValue();
export const texts = (page, selector) => page.locator(selector).allTextContents();
export const onTable = (page) => texts(page, "#table .coin:not(.gone)");
export const totals = async (page) => (await texts(page, ".total")).reverse().join(" ");
export const settled = (page) => says(page, /Your turn|wins?,|A draw/);
export const isOver = (page) => page.locator("#review").isVisible();

export async function playByHints(page, press = "click") {
  while (!(await isOver(page))) {
    await button(page, "Hint")[press]();
    await page.locator(".to-press")[press]();
    await settled(page);
  }
}

export async function take(page, words) {
  await page
    .getByRole("button", { name: `Take ${words.includes("coin") ? "" : "the "}${words}` })
    .first()
    .click();
  await settled(page);
}

export const dealt = (page) =>
  page.locator('#board[aria-busy="true"]').waitFor({ state: "detached" });

export async function choose(page, name, option) {
  await page.getByRole("combobox", { name }).selectOption(option);
  await dealt(page);
}

export async function newGame(page) {
  await button(page, "New game").click();
  await dealt(page);
}

export async function type(page, text) {
  await page.getByLabel("Your own coins").fill(text);
  await page.getByRole("button", { name: "Play these coins" }).click();
}

export async function fits(page, picture) {
  const cut = await page.evaluate(() =>
    [...document.querySelectorAll("main *")]
      .filter(
        (item) =>
          item.getBoundingClientRect().right > document.documentElement.clientWidth ||
          (item.matches(".coin, .slot") && item.scrollWidth > item.clientWidth),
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
