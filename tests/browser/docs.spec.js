import { readFile } from "node:fs/promises";

import { expect, test } from "./support/fixtures.js";

test("the first examples of the API reference play a game, and a stream's example ends", async ({ visit }) => {
  const { page } = await visit("/docs");
  /** @type {(operation: import("@playwright/test").Locator, answer: RegExp) => Promise<void>} */
  const execute = async (operation, answer) => {
    await operation.locator(".opblock-summary-control").click();
    await operation.getByRole("button", { name: "Execute" }).click();
    await expect(operation.locator(".live-responses-table .response")).toContainText(answer);
    await operation.locator(".opblock-summary-control").click();
  };
  const steps = page.locator(".opblock-tag-section").first().locator(".opblock");
  const answers = [/access_token/, /bot-novice/, /"playing"/, /"ply": 1/, /"a5"/, /"resigned"/, /"plies"/];
  await expect(steps).toHaveCount(answers.length);
  for (const [index, answer] of answers.entries()) await execute(steps.nth(index), answer);
  await page.reload();
  await execute(page.locator("[id$=stream_my_games]"), /this page listens/);

  await page.getByRole("link", { name: "Play Stratego in the browser" }).click();
  await expect(page.getByRole("button", { name: "Play a bot" })).toBeVisible();
});

test("the manual's client of the socket plays a game", async ({ server, visit }) => {
  const manual = await readFile(new URL("../../docs/socket.md", import.meta.url), "utf8");
  const program = manual.split("```js\n")[1]?.split("```")[0] ?? "";
  expect(program.trim().split("\n").length).toBeLessThan(30);
  const { page } = await visit("/how-to-play");
  const ending = page.waitForEvent("console", (line) => line.text().startsWith("The game is over: "));
  await page.evaluate(`(async () => { ${program.replace("http://127.0.0.1:8080", server.url)} })()`);
  await ending;
});
