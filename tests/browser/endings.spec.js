// A request whose answer is lost, or whose page is left, still ends truthfully.

import { expect, test } from "./support/fixtures.js";
import { RECORD } from "./support/games.js";

/** @import { Server } from "./support/server.js" */

const password = "correct horse";
/** @type {(server: Server, username: string) => Promise<import("openapi").Session>} */
const register = (server, username) => server.call("POST", "auth/register", { body: { username, password } });
/** @type {(server: Server, session: import("openapi").Session, query?: string) => Promise<import("openapi").GameSummary[]>} */
const gamesOf = async (server, { access_token: token }, query = "") =>
  (await server.call("GET", `me/games?${query}`, { token })).items;
/** @param {number} plies */
const record = (plies) => JSON.stringify({ ...RECORD, moves: RECORD.moves.slice(0, plies) });
/** @type {(name: string, text: string) => { name: string, mimeType: string, buffer: Buffer }} */
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("a recovery, a change of password and a deletion whose answers are lost say that they have worked", async ({
  server,
  visit,
}) => {
  const { access_token: token } = await register(server, "unlucky");
  const { code } = await server.call("POST", "me/recovery", { token, body: { password } });
  const player = await visit("/login");
  const { page, dialog } = player;
  player.expectRefusal(401);
  await player.press("Forgot password");
  await dialog.getByLabel("Recovery code").fill(code);
  await player.loseAnswer(/auth\/recover/);
  await player.submit("Set the password", "unlucky", "second password");
  await expect(dialog).toContainText("Your recovery code");

  await page.goto("/account");
  await page.getByLabel("Present password").fill("second password");
  await page.getByLabel("New password").fill("third password");
  await player.loseAnswer(/me\/password/);
  await player.press("Change the password");
  await expect(dialog).toContainText("Your password is changed");

  await player.press("Later", "Delete my account");
  await dialog.getByLabel("Password").fill("third password");
  await player.loseAnswer(/me\/delete/);
  await player.press("Delete for good");
  await expect(player.toast).toContainText("Your account is deleted.");
});

for (const way of ["closing the tab", "logging out", "going back at once"]) {
  test(`${way} withdraws a quick pairing`, async ({ server, visit }) => {
    const session = await register(server, way.replaceAll(" ", "-"));
    const player = await visit("/tournaments", { session });
    await player.page.getByRole("link", { name: "Stratego" }).click();
    const seeks = async () => (await gamesOf(server, session)).map(({ status }) => status);
    await player.choose("Barrage");
    if (way === "going back at once") {
      await player.answeredLate(/match$/, async () => {
        await player.press("Quick pairing");
        await expect.poll(seeks).toEqual(["waiting"]);
        await player.page.goBack();
      });
    } else {
      await player.press("Quick pairing");
      await expect(player.page.getByText("Searching…")).toBeVisible();
      await (way === "logging out" ? player.press("Log out") : player.page.goto("about:blank"));
    }
    await expect.poll(seeks).toEqual(["finished"]);
  });
}

test("an archive goes on when its page is left, and its lines count once after a break", async ({ server, visit }) => {
  const session = await server.call("POST", "auth/guest");
  const player = await visit("/imports", { session });
  const archive = file("all.ndjson", [1, 2, 3].map(record).join("\n"));
  await player.page.evaluate(() => {
    const whole = fetch;
    // The first answer breaks off after its first line.
    window.fetch = async (...request) => {
      const answer = await whole(...request);
      if (!answer.url.includes("archive")) return answer;
      window.fetch = whole;
      const parts = [new TextEncoder().encode(`${(await answer.text()).split("\n")[0]}\n`)];
      const pull = (/** @type {ReadableStreamDefaultController} */ body) =>
        parts.length ? body.enqueue(parts.pop()) : void setTimeout(() => body.error(), 100);
      return new Response(new ReadableStream({ pull }));
    };
  });
  await player.answeredLate(/archive/, async () => {
    await player.page.locator("[type=file]").setInputFiles(archive);
    await player.page.getByRole("button", { name: "Settings" }).click();
    await player.page.getByRole("link", { name: "Your account" }).click();
    await expect(player.page).toHaveURL("/account");
  });
  await expect(player.toast).toContainText("Imported: 1. There already: 2. Refused: 0. They had to be sent again");
  expect(await gamesOf(server, session)).toHaveLength(3);
});

test("a file is imported once, and all that a search finds can be published or deleted", async ({ server, visit }) => {
  const session = await server.call("POST", "auth/guest");
  const player = await visit("/imports", { session });
  const { page } = player;
  await page
    .locator("[type=file]")
    .setInputFiles([file("club 1.json", record(1)), file("club 2.json", record(2)), file("home.json", record(3))]);
  await expect(player.status).toContainText("Imported: 3.");
  await page.getByLabel("Search titles").fill("club");
  await player.press("Share or hide all found");
  await player.dialog.getByRole("radio", { name: "Everybody" }).check();
  await player.press("Save");
  await expect(player.toast).toHaveText("Done for 2 of 2.");
  expect((await gamesOf(server, session)).map(({ visibility }) => visibility).sort()).toEqual([
    "private",
    "public",
    "public",
  ]);
  await player.press("Delete all found", "Delete");
  await expect(page.getByText("No imports found.")).toBeVisible();
  await page.locator("[type=file]").setInputFiles(file("again.json", record(3)));
  await expect(player.toast).toContainText("imported this game before");
  expect((await gamesOf(server, session)).map(({ id }) => id)).toEqual([player.gameId]);
});

test("an invitation that is declined stays in My games", async ({ server, visit }) => {
  const [session, { access_token: token }] = [
    await server.call("POST", "auth/guest"),
    await register(server, "unwilling"),
  ];
  const { id } = await server.call("POST", "games", {
    token: session.access_token,
    body: { opponent: { user: "unwilling" } },
  });
  const list = (await visit("/", { session })).page.getByLabel("My games");
  await expect(list).toContainText("unwilling");
  await server.call("POST", `games/${id}/abort`, { token });
  await expect(list).toContainText("Declined");
});

test("an invitation that is joined elsewhere as blue gets blue's setup", async ({ server, visit }) => {
  const [session, { access_token: token }] = [
    await register(server, "two-tabs"),
    await server.call("POST", "auth/guest"),
  ];
  const { id } = await server.call("POST", "games", { token, body: { side: "red", opponent: { user: "two-tabs" } } });
  const player = await visit(`/games/${id}`, { session });
  await expect(player.status).toContainText("You are invited");
  await server.call("POST", `games/${id}/join`, { token: session.access_token });
  await player.press("Fill");
  await player.sees("a10", "blue");
});
