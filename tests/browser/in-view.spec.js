// What matters can be seen, and is true.

import { expect, test } from "./support/fixtures.js";
import { againstScript, RECORD } from "./support/games.js";

/** @import { Server } from "./support/server.js" */

/** @type {(server: Server, username: string) => Promise<import("openapi").Session>} */
const register = (server, username) =>
  server.call("POST", "auth/register", { body: { username, password: "correct horse" } });

test("the recovery code is shown whole on the narrowest phone", async ({ visit }) => {
  const player = await visit("/register", { browser: { viewport: { width: 320, height: 568 } } });
  await player.submit("Register", "careful", "correct horse");
  await player.press("Get a recovery code");
  const code = player.page.locator(".secret");
  await expect(code).toHaveText(/^(\w{5}-){4}\w{5}$/);
  await expect(code).toBeInViewport({ ratio: 1 });
  expect(await code.evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);
});

test("the player's four rows can be tapped without scrolling, and the search is in sight", async ({ visit }) => {
  const player = await visit("/", { phone: true });
  await player.choose("Tournament");
  await player.press("Quick pairing");
  await expect(player.status).toContainText("Place 40 pieces");
  for (const [width = 0, height = 0] of [
    [390, 720],
    [390, 844],
    [320, 568],
    [568, 320],
    [720, 360],
    [844, 390],
  ]) {
    await player.page.setViewportSize({ width, height });
    const covered = await player.page.evaluate(() =>
      [...document.querySelectorAll("[data-square]")].slice(60).flatMap((square) => {
        const { left, right, top, bottom } = square.getBoundingClientRect();
        const hits = [top + 2, bottom - 2].map((y) => document.elementFromPoint((left + right) / 2, y));
        return hits.every((hit) => square.contains(hit)) ? [] : [square.getAttribute("data-square")];
      }),
    );
    expect(covered, `${width}×${height}`).toEqual([]);
    await expect(player.page.getByText("Searching…")).toBeInViewport();
    if (process.env.SCREENSHOTS)
      await player.page.screenshot({ path: `${process.env.SCREENSHOTS}/size-${width}-${height}.png` });
  }
});

test("the plates show the rescues that are left, and a reload during a delay the whole time", async ({
  server,
  visit,
}) => {
  const settings = { rules: { rescues: 2 }, clock: { initial_s: 600, delay_s: 300 } };
  const { red } = await againstScript(server, visit, { settings });
  await expect(red.page.getByLabel("Blue player")).toContainText("2 rescues left");
  await red.page.clock.install();
  await red.page.clock.runFor(5000);
  await expect(red.page.getByLabel("Red player").getByRole("timer")).toHaveText("10:00");
});

test("the dialog for a guess stays open, and follows its piece", async ({ server, visit }) => {
  const { red, act } = await againstScript(server, visit);
  await red.move("f1", "f2");
  await red.square("j7").click();
  await act("blue", "moves", { from: "j7", to: "j6" });
  await expect(red.dialog).toContainText("Your guess for j6");
  await red.press("marshal (10)");
  await red.sees("j6", "blue hidden piece, has moved, marked as marshal");
});

test("a long title leaves the replay's controls in sight", async ({ server, visit }) => {
  const session = await server.call("POST", "auth/guest");
  const { id } = await server.call("POST", "imports", { token: session.access_token, body: RECORD });
  await server.call("PATCH", `games/${id}`, { token: session.access_token, body: { title: "WW ".repeat(66) } });
  const player = await visit(`/games/${id}`, { session, browser: { viewport: { width: 1024, height: 600 } } });
  await expect(player.button("Next move")).toBeInViewport({ ratio: 1 });
});

test("the arrow keys go on through a row of chips that changes the screen", async ({ visit }) => {
  const { page } = await visit("/explorer");
  await page.getByRole("radio", { name: "Classic" }).focus();
  for (const name of ["Animals", "Tournament"]) {
    await page.keyboard.press("ArrowRight");
    await expect(page.locator(".heat-map")).toBeVisible();
    await expect(page.getByRole("radio", { name })).toBeFocused();
  }
});

test("a renamed user is told, and a profile offers only what can be done", async ({ server, visit }) => {
  const [admin, session] = [await register(server, "steward"), await register(server, "rude-name")];
  await register(server, "stalling");
  server.run("admin", "grant", "steward");
  /** @type {(name: string, change: object) => Promise<unknown>} */
  const moderate = (name, change) =>
    server.call("PATCH", `admin/users/${name}`, { token: admin.access_token, body: { reason: "So.", ...change } });
  await moderate("rude-name", { username: "polite-name" });
  await moderate("stalling", { suspended: true });
  const player = await visit("/users/stalling", { session });
  await expect(player.dialog).toContainText("you log in as polite-name");
  await player.press("Close");
  await expect(player.page.getByText("suspended or deleted")).toBeVisible();
  await expect(player.button("Invite")).toHaveCount(0);
  await player.page.goto("/users/steward");
  await player.press("Block", "Block");
  await expect(player.button("Unblock")).toBeVisible();
  await player.page.reload();
  await player.press("Unblock");
  await expect(player.button("Invite")).toBeVisible();
});

test("the editor has the house rules' army, and says why a dot is no name", async ({ visit }) => {
  const player = await visit("/");
  await player.press("House rules");
  await player.dialog.getByRole("spinbutton", { name: "Scout" }).fill("1");
  await player.press("Use these rules");
  await player.page.getByRole("link", { name: "Setup editor" }).click();
  await expect(player.status).toContainText("Place 33 pieces");
  await player.press("Fill", "Save");
  await player.dialog.getByLabel("Save the present setup as").fill(" . ");
  await player.press("Save");
  await expect(player.dialog).toContainText("one or two dots");
});
