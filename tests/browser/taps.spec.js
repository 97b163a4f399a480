// A tap counts only for what the player could have decided on.

import { expect, test } from "./support/fixtures.js";
import { againstScript } from "./support/games.js";

/** @import { Player } from "./support/player.js" */

/**
 * A finger on a square, which rests there and then goes by these steps, in squares to the right and down.
 * @type {(player: Player, square: string, restMs: number, ...steps: [number, number][]) => Promise<void>}
 */
async function touch(player, square, restMs, ...steps) {
  const { x, y, width } = await player.centreOf(player.square(square));
  const browser = await player.page.context().newCDPSession(player.page);
  const start = Date.now() / 1000;
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp: start });
  for (const [index, [right, down]] of steps.entries()) {
    const [touchPoints, timestamp] = [
      [{ x: x + right * width, y: y + down * width }],
      start + (restMs + 16 * (index + 1)) / 1000,
    ];
    await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints, timestamp });
  }
  await browser.send("Input.dispatchTouchEvent", {
    type: "touchEnd",
    touchPoints: [],
    timestamp: start + restMs / 1000 + 0.3,
  });
}

test("taps that dismiss two fights in a row play no move", async ({ server, visit }) => {
  const { red, act, ply, fight, stopTime } = await againstScript(server, visit, { phone: true });
  await stopTime();
  await red.square("e4").tap();
  await red.square("e7").tap();
  await expect(fight).toContainText("General");
  await act("blue", "moves", { from: "b7", to: "b4" });
  await expect(red.status).toContainText("Your turn");
  await red.square("f1").tap();
  await expect(fight).toContainText("Marshal");
  await red.page.clock.runFor(800);
  await red.square("f2").tap();
  await expect(fight).toHaveCount(0);
  await red.square("f2").tap();
  await expect(red.page.locator("[data-square][aria-pressed]")).toHaveCount(0);
  expect(await ply()).toBe(2);
});

test("a fight ends the selection, and a double tap on it does not reach the board", async ({ server, visit }) => {
  const { red, act, ply, fight, stopTime } = await againstScript(server, visit);
  await red.move("j4", "j5");
  await red.square("e4").click();
  await stopTime();
  await act("blue", "moves", { from: "b7", to: "b4" });
  await expect(fight).toBeVisible();
  await red.page.clock.runFor(800);
  await red.doubleTap(fight, () => !document.querySelector(".fight"));
  await expect(red.page.locator("[data-square][aria-pressed], dialog")).toHaveCount(0);
  expect(await ply()).toBe(2);
});

test("a slip, a swipe and an abandoned drag play nothing, and a finger that has rested does", async ({
  server,
  visit,
}) => {
  const { red, ply } = await againstScript(server, visit, { phone: true });
  await touch(red, "j4", 300, [0, -0.3], [0, -0.55]);
  await expect(red.square("j4")).toHaveAttribute("aria-pressed");
  await touch(red, "e4", 300, [0, -1], [0, -2], [0, -0.1]);
  await expect(red.page.locator("[data-square][aria-pressed]")).toHaveCount(0);
  await touch(red, "e4", 0, [0, -0.5], [0, -1], [0, -2]);
  await red.square("f4").scrollIntoViewIfNeeded();
  expect(await ply()).toBe(0);
  await red.square("f4").click({ trial: true });
  await touch(red, "f4", 300, [0, -0.5], [0, -1]);
  await red.sees("f5", "red miner");
  await red.sees("e4", "red scout");
});

test("a double tap on Fill does not shuffle, and one on Ready does not open Resign", async ({ visit }) => {
  const player = await visit("/");
  await player.press("Play a bot");
  let fills = 0;
  player.page.on("request", (request) => (fills += Number(request.url().endsWith("/fill"))));
  await player.doubleTap(player.button("Fill"), () => document.body.innerText.includes("Shuffle"));
  await player.doubleTap(player.button("Ready"), () => document.body.innerText.includes("Resign"));
  await expect(player.dialog).toHaveCount(0);
  expect(fills).toBe(1);
});

test("a double tap on the last fight leaves the result on show", async ({ server, visit }) => {
  const { red, fight, stopTime } = await againstScript(server, visit);
  await stopTime();
  await red.square("a4").click();
  await red.square("a7").click();
  await expect(fight).toBeVisible();
  await red.page.clock.runFor(800);
  await red.doubleTap(fight, () => document.querySelector("dialog") !== null);
  await red.button("Rematch").click({ trial: true });
  await expect(red.dialog).toContainText("You won");
});

test("with the setting, a move waits for its confirmation", async ({ server, visit }) => {
  const { red, ply } = await againstScript(server, visit);
  await red.press("Settings");
  await red.page.getByLabel("Confirm each move").check();
  await red.press("Close");
  for (const [from, to, answer] of /** @type {const} */ ([
    ["j4", "j5", "Cancel"],
    ["f4", "f5", "Play f4–f5"],
  ])) {
    await red.square(from).click();
    await red.square(to).click();
    await red.sees(to, "empty, your move will end here");
    expect(await ply()).toBe(0);
    await red.press(answer);
  }
  await red.sees("f5", "red miner");
});

test("on a small phone the question moves nothing, and a double tap on its answer presses nothing else", async ({
  server,
  visit,
}) => {
  const { red } = await againstScript(server, visit);
  await red.press("Settings");
  await red.page.getByLabel("Confirm each move").check();
  await red.press("Close");
  await red.page.setViewportSize({ width: 320, height: 568 });
  await red.square("j4").click();
  const before = await red.square("j5").boundingBox();
  await red.square("j5").click();
  await red.button("Cancel").click({ trial: true });
  expect(await red.square("j5").boundingBox()).toEqual(before);
  const { x, y } = await red.centreOf(red.button("Cancel"));
  await red.page.mouse.click(x, y);
  expect(await red.page.evaluate(({ x, y }) => document.elementFromPoint(x, y)?.className, { x, y })).toBe("shield");
});

test("the board takes taps again after every dialog", async ({ server, visit }) => {
  const { red } = await againstScript(server, visit);
  for (const square of ["j4", "f4", "j4", "f4", "j4", "f4"]) {
    await red.press("Resign", "Go back");
    await red.square(square).click();
  }
  await red.move("j4", "j5");
});

test("a move without a connection is shown, is not played by itself, and can be changed", async ({ server, visit }) => {
  const { red, ply } = await againstScript(server, visit);
  await red.offline(async () => {
    await red.square("j4").click();
    await red.square("j5").click();
    await expect(red.page.getByText("has not reached the server")).toBeVisible();
    await red.sees("j5", "empty, your move will end here");
  });
  await expect(red.page.getByText("Connection lost")).toBeHidden();
  expect(await ply()).toBe(0);
  await red.move("f4", "f5");
  await red.sees("j4", "red general");
});

test("a Decline that is out of date leaves the game that another device has joined", async ({ server, visit }) => {
  const session = await server.call("POST", "auth/register", {
    body: { username: "two-devices", password: "correct horse" },
  });
  const { access_token: token } = await server.call("POST", "auth/guest");
  const { id } = await server.call("POST", "games", { token, body: { opponent: { user: "two-devices" } } });
  const player = await visit("/", { session });
  player.expectRefusal(409);
  await player.page.route(/abort\?/, async (route) => {
    await server.call("POST", `games/${id}/join`, { token: session.access_token });
    await route.continue();
  });
  await player.press("Decline");
  await expect(player.toast).toContainText("joined meanwhile");
  expect((await server.call("GET", `games/${id}`)).status).toBe("setup");
});
