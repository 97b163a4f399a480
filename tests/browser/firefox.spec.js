// Playwright drives only its own build of Firefox, so Puppeteer drives the machine's, through WebDriver BiDi.

import puppeteer from "puppeteer-core";

import { findFirefox } from "./support/browsers.js";
import { expect, test } from "./support/fixtures.js";
import { SETUPS } from "./support/games.js";

/** @type {import("puppeteer-core").Browser} */
let browser;
test.beforeAll(async () => {
  // Not by `setViewport`, which fails on Firefox 140 for want of a command to turn the screen.
  const defaultViewport = { width: 1280, height: 720 };
  browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox(), defaultViewport });
});
test.afterAll(() => browser.close());

test("in Firefox, a game is set up, played to the flag and replayed", async ({ server }) => {
  const page = await browser.newPage();
  /** @type {unknown[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

  // Puppeteer waits for a button to be enabled with `eval`, which Firefox 140 forbids under the page's policy.
  /** @param {string} selector */
  async function click(selector) {
    await page.locator(selector).wait();
    await page.evaluate(() =>
      Promise.allSettled(
        document
          .getAnimations()
          .filter((it) => !(it instanceof CSSAnimation))
          .map((it) => it.finished),
      ),
    );
    await page.locator(selector).setWaitForEnabled(false).click();
  }
  const square = (/** @type {string} */ name) => `[data-square=${name}]`;
  /** @param {string} selector */
  const shown = (selector) =>
    expect.poll(() => page.$$eval(selector, (all) => all.map((it) => it.ariaLabel ?? it.textContent).join()));
  /** @type {(from: string, to: string) => Promise<void>} */
  async function drag(from, to) {
    await page.hover(from);
    await page.mouse.down();
    await page.hover(to);
    await page.mouse.up();
  }

  const { access_token: token } = await server.call("POST", "auth/guest");
  const { id } = await server.call("POST", "games", { token, body: { ruleset: "duel", side: "blue" } });
  await server.call("PUT", `games/${id}/setup`, { token, body: { pieces: SETUPS.blue, ready: true } });
  await page.goto(`${server.url}/games/${id}`);
  await click("button:enabled::-p-text(Join this game)");
  await shown(".status").toContain("Place 10 pieces");
  for (const [name, rank] of Object.entries(SETUPS.red)) await drag(`[data-tray=${rank}]`, square(name));
  await click("button:enabled::-p-text(Ready)");
  await shown(".status").toContain("Your turn");
  expect(await page.$eval(`${square("b4")} use`, (picture) => picture.getBBox().width)).toBeGreaterThan(9);

  await click(square("e4"));
  await click(square("e7"));
  await shown(square("e7")).toContain("blue general");
  await server.call("POST", `games/${id}/moves`, { token, body: { from: "e7", to: "e6" } });
  await shown(square("e6")).toContain("blue general");
  await drag(square("a4"), square("a7"));
  await shown("dialog").toBe("You won");

  await click("button:enabled::-p-text(See the replay)");
  await shown("dialog").toBe("");
  await page.keyboard.press("Home");
  await shown(square("a7")).toContain("blue flag");
  await click("[aria-label='Next fight']:enabled");
  await shown(".counter").toBe("1 / 3");
  await page.keyboard.press(" ");
  await shown(square("a7")).toContain("red scout");
  expect(errors).toEqual([]);
});
