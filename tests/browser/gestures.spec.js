// Taps and drags around fights, guesses at pieces, and what reaches a player who is not looking.

import { expect, test } from "./support/fixtures.js";
import { againstScript, ARMY } from "./support/games.js";

test("a double tap on an attack leaves its fight to be seen", async ({ server, visit }) => {
  const { red, fight, stopTime } = await againstScript(server, visit);
  await stopTime();
  await red.square("e4").click();
  await red.square("e7").dblclick();
  await expect(fight).toBeVisible();
  await red.square("e7").click();
  await red.page.clock.runFor(1000);
  await expect(fight).toBeVisible();
});

test("a drag that begins during a fight is played", async ({ server, visit }) => {
  const { red, act, ply, fight, stopTime } = await againstScript(server, visit);
  await red.move("j4", "j5");
  await stopTime();
  await act("blue", "moves", { from: "b7", to: "b4" });
  await expect(fight).toBeVisible();
  await red.square("f4").dragTo(red.square("f5"));
  await expect.poll(ply).toBe(3);
});

test("a drag that cannot be played gets its reason", async ({ server, visit }) => {
  const { red } = await againstScript(server, visit);
  await red.square("a2").dragTo(red.square("a3"));
  await expect(red.toast).toContainText("never moves");
  await red.square("j4").dragTo(red.square("j5"));
  await expect(red.status).toContainText("Their turn");
  await red.square("f4").dragTo(red.square("f5"));
  await expect(red.toast).toContainText("not your turn");
});

test("a guess follows its piece, also through moves that were made while the page was closed", async ({
  server,
  visit,
}) => {
  const { red, act } = await againstScript(server, visit, { settings: { rules: { two_squares_limit: null } } });
  await red.square("j7").click();
  await red.press("marshal (10)");
  await red.move("f1", "f2");
  await act("blue", "moves", { from: "j7", to: "j6" });
  await red.sees("j6", "blue hidden piece, has moved, marked as marshal");
  const address = red.page.url();
  await red.page.goto("/");
  for (let turn = 0; turn < 12; turn++) {
    await act("red", "moves", turn % 2 ? { from: "f1", to: "f2" } : { from: "f2", to: "f1" });
    const shuttle = turn % 2 ? { from: "e9", to: "e10" } : { from: "e10", to: "e9" };
    await act("blue", "moves", turn === 0 ? { from: "j6", to: "i6" } : shuttle);
  }
  await red.page.goto(address);
  await red.sees("i6", "blue hidden piece, has moved, marked as marshal");
  await red.square("i6").click();
  await red.press("Remove the mark");
  await red.sees("i6", /has moved$/);
});

test("there are no guesses under the memory rule", async ({ server, visit }) => {
  const { red } = await againstScript(server, visit, { settings: { ruleset: "animals", rules: { army: ARMY } } });
  await red.square("j7").click();
  await red.move("f1", "f2");
  await expect(red.dialog).toHaveCount(0);
});

test("an offer of a draw is in sight on a phone, and moves nothing", async ({ server, visit }) => {
  const { red, act } = await againstScript(server, visit, { phone: true });
  const before = await red.square("a1").boundingBox();
  await act("blue", "draw/offer");
  await expect(red.button("Accept")).toBeInViewport({ ratio: 1 });
  expect(await red.square("a1").boundingBox()).toEqual(before);
});

test("moves sound until that is switched off", async ({ server, visit }) => {
  const { red, act } = await againstScript(server, visit);
  const { page } = red;
  await page.evaluate(() => {
    const heard = (Reflect.set(window, "heard", []), Reflect.get(window, "heard"));
    OscillatorNode.prototype.start = () => heard.push("tone");
    OscillatorNode.prototype.stop = () => undefined;
  });
  const heard = () => page.evaluate(() => Reflect.get(window, "heard"));
  await red.move("f1", "f2");
  await red.press("Settings");
  await page.getByLabel("Sounds").uncheck();
  await red.press("Close");
  await act("blue", "moves", { from: "j7", to: "j6" });
  await red.sees("j6", "blue hidden piece");
  expect(await heard()).toEqual(["tone"]);
});
