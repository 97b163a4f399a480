import { readFile } from "node:fs/promises";

import { expect, test } from "./support/fixtures.js";
import { begunGame } from "./support/games.js";

const PASSWORD = "correct horse";

/** @type {(server: import("./support/server.js").Server, username: string) => Promise<import("openapi").Session>} */
const register = (server, username) => server.call("POST", "auth/register", { body: { username, password: PASSWORD } });

test("a recovery code is offered on registering, and replaces a forgotten password", async ({ visit }) => {
  const laptop = await visit("/register");
  await laptop.submit("Register", "forgetful", PASSWORD);
  await laptop.press("Get a recovery code");
  const code = await laptop.page.locator(".secret").innerText();

  const phone = await visit("/login", { phone: true });
  laptop.expectRefusal(401);
  await phone.press("Forgot password");
  await phone.dialog.getByLabel("Recovery code").fill(code);
  await phone.submit("Set the password", "forgetful", "another password");
  await expect(phone.page.locator(".secret")).not.toHaveText(code);
  await expect(laptop.toast).toContainText("Your session has ended");
});

test("an account's page changes its password, keeps tokens and blocks, and deletes it", async ({ server, visit }) => {
  const [session] = [await register(server, "tidy"), await register(server, "pest")];
  const { id } = await begunGame(server, {}, [session]);
  await server.call("POST", `games/${id}/resign`, { token: session.access_token });
  const player = await visit("/", { session, phone: true });
  const { page } = player;
  await page.getByRole("link", { name: "tidy" }).click();
  player.expectRefusal(401);
  for (const present of ["not my password", PASSWORD]) {
    await page.getByLabel("Present password").fill(present);
    await page.getByLabel("New password").fill("another password");
    await player.press("Change the password");
    await expect(present === PASSWORD ? player.dialog : page.locator(".problem:not(:empty)")).toContainText("password");
  }
  await expect(player.dialog).toContainText("no longer works");
  await player.press("Get a recovery code");
  await expect(page.locator(".secret")).toHaveText(/-/);
  await player.press("Close");

  await server.call("POST", "auth/refresh", { body: { refresh_token: (await player.session()).refresh_token } });

  await page.getByLabel("Name of a new token").fill("my bot");
  await player.press("Make a token");
  const token = await page.locator(".secret").innerText();
  expect((await server.call("GET", "me", { token })).username).toBe("tidy");
  await player.press("Close", "Revoke my bot", "Revoke");
  await expect(page.getByText("You have none")).toBeVisible();
  await page.getByLabel("Username to block").fill("pest");
  await player.press("Block", "Unblock pest");
  await expect(page.getByText("Nobody.")).toBeVisible();

  const download = page.waitForEvent("download");
  await player.press("Download my games");
  expect(JSON.parse(await readFile(await (await download).path(), "utf8")).id).toBe(id);
  await player.press("Delete my account");
  await player.dialog.getByLabel("Password").fill("another password");
  await player.press("Delete for good");
  await expect(player.toast).toContainText("deleted");
  await expect(server.call("GET", "users/tidy")).rejects.toThrow("not_found");
});

test("a rated game shows its change, and leads to a profile and the leaderboard", async ({ server, visit }) => {
  const [session, rival] = [await register(server, "climber"), await register(server, "faller")];
  const { id, path } = await begunGame(
    server,
    { ruleset: "barrage", rated: true, clock: { initial_s: 720, delay_s: 4 } },
    [session, rival],
  );
  const player = await visit(path, { session, phone: true });
  const { page } = player;
  await expect(page.getByRole("heading", { level: 1 })).toContainText("12 min + 4 s delay");
  await expect(page.locator(".plate")).toHaveText([/1500\?/, /1500\?/]);
  await server.call("POST", `games/${id}/resign`, { token: rival.access_token });
  await expect(player.dialog).toContainText("Your rating: 1662 (+162)");
  await player.press("See the replay");

  await page.getByRole("link", { name: "faller" }).click();
  await expect(page.getByRole("main")).toContainText("you have won 1, drawn 0 and lost 0");
  await expect(page.getByRole("figure")).toContainText("1338 to 1500");
  const games = page.getByRole("region", { name: "Games" });
  await player.choose("Won");
  await expect(games.getByText("No such public games")).toBeVisible();
  await player.choose("Lost");
  await expect(games.getByRole("link")).toHaveAttribute("href", path);
  await page.getByRole("link", { name: "number 2" }).click();
  await expect(page.getByRole("main")).toContainText("Rated 1662?, you are number 1");
  await expect(page.getByRole("row")).toHaveText([/Rating/, /climber/, /faller/]);
});

test("a profile invites and blocks, and a badge on any page leads to the invitation", async ({ server, visit }) => {
  const [session, other] = [await register(server, "host"), await register(server, "wanted")];
  const host = await visit("/users/wanted", { session });
  await host.press("Invite", "Invite");
  await expect(host.page.getByText("Waiting for wanted to accept")).toBeVisible();
  const wanted = await visit("/how-to-play", { session: other, phone: true });
  await wanted.page.getByRole("link", { name: "1 game waiting for you" }).click();
  await expect(wanted.status).toContainText("You are invited");
  await wanted.page.getByRole("link", { name: "host" }).click();
  await wanted.press("Block", "Block");
  await expect(wanted.toast).toContainText("host is blocked");
});

test("Claim appears when its time has come, and asks the server", async ({ server, visit }) => {
  const { path, blue: session } = await begunGame(server);
  const blue = await visit(path, { session });
  await expect(blue.status).toContainText("Their turn");
  await expect(blue.button("Claim the win")).toHaveCount(0);
  await blue.page.clock.setFixedTime(Date.now() + 8 * 86_400_000);
  await blue.page.reload();
  blue.expectRefusal(409);
  await blue.press("Claim the win");
  // Only the browser's clock has moved on, and the server goes by its own.
  await expect(blue.toast).toContainText("cannot be claimed yet");
});
