import { readFile } from "node:fs/promises";

import { expect, test } from "./support/fixtures.js";

/** @import { Session } from "openapi" */
/** @import { Server } from "./support/server.js" */

const NAME = "<b>Club</b> night";

/** @type {(server: Server, username: string) => Promise<Session>} */
const register = (server, username) =>
  server.call("POST", "auth/register", { body: { username, password: "correct horse" } });

test("an organiser runs a club evening, and a player is taken to each game and back", async ({ server, visit }) => {
  const [host, first, second] = [
    await register(server, "arbiter"),
    await register(server, "first"),
    await register(server, "second"),
  ];
  const organiser = await visit("/", { session: host });
  await organiser.page.getByRole("link", { name: "Tournaments" }).click();
  await organiser.press("New tournament");
  await organiser.dialog.getByRole("textbox", { name: "Name" }).fill(NAME);
  await organiser.choose("Round robin", "Duel");
  await organiser.dialog.getByLabel("Everybody meets twice").check();
  await organiser.dialog.getByLabel("Entry code").fill("tuesday");
  await organiser.press("Create");
  await expect(organiser.page.getByRole("heading", { name: NAME })).toBeVisible();
  const path = new URL(organiser.page.url()).pathname;

  const player = await visit("/tournaments", { session: first, phone: true });
  await player.page.getByRole("link", { name: NAME }).click();
  await player.press("Join");
  await player.dialog.getByLabel("Entry code").fill("tuesday");
  await player.press("Join");
  await expect(player.page.getByText("You are in")).toBeVisible();
  await server.call("POST", `${path.slice(1)}/join`, { token: second.access_token, body: { entry_code: "tuesday" } });
  await expect(organiser.page.getByRole("region", { name: "Standings" })).toContainText("second");

  await organiser.press("Start round 1");
  await expect(player.page).toHaveURL(/\/games\//);
  const game = `games/${player.gameId}`;
  for (const { access_token: token } of [first, second])
    await server.call("PUT", `${game}/setup`, { token, body: { fill: true, ready: true } });
  await expect(player.page.locator(".table")).toHaveAttribute("data-status", "playing");
  await server.call("POST", `${game}/resign`, { token: second.access_token });
  await expect(player.dialog).toContainText("Back to the tournament in");
  await player.press("See the replay");

  await organiser.press("Start round 2");
  await expect(player.page.getByRole("link", { name: "Round 2" })).toBeVisible();
  await organiser.press("Set the result of board 1");
  await organiser.choose("Draw");
  await organiser.dialog.getByLabel("Reason").fill("<i>closing</i> time");
  await organiser.press("Set the result");
  await expect(player.page).toHaveURL(path);
  await expect(player.status).toHaveText("first has won");
  await expect(player.page.getByRole("region", { name: "Pairings" })).toContainText("<i>closing</i> time");
  const winner = player.page.getByRole("region", { name: "Cross table" }).getByRole("row").nth(1);
  await expect(winner.getByRole("cell")).toHaveText(["1", "first", "3", "2+", "2=*"]);
  expect(await player.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await organiser.press("Previous round");
  await expect(organiser.page.getByRole("heading", { name: "Round 1" })).toBeVisible();
  const [download] = await Promise.all([
    organiser.page.waitForEvent("download"),
    organiser.press("Cross table as CSV"),
  ]);
  expect(await readFile(await download.path(), "utf8")).toContain(",first,");
});

test("a tournament counts down to its start, and its organiser changes it, removes a player and ends it", async ({
  server,
  visit,
}) => {
  const [host, pest] = [await register(server, "planner"), await register(server, "unwanted")];
  const starts = new Date(Date.now() + 30 * 60_000).toISOString();
  const body = { name: "Later", system: "swiss", rounds: 3, clock: { initial_s: 77 }, starts_at: starts, pause_s: 0 };
  const { id } = await server.call("POST", "tournaments", { token: host.access_token, body });
  await server.call("POST", `tournaments/${id}/join`, { token: pest.access_token });
  const [organiser, stranger] = [
    await visit(`/tournaments/${id}`, { session: host }),
    await visit(`/tournaments/${id}`),
  ];
  await expect(stranger.page.getByRole("timer")).toHaveText(/^(29:\d\d|30:00)$/);
  await expect(stranger.button("End the tournament")).toHaveCount(0);

  organiser.expectRefusal(409);
  await organiser.press("Start round 1");
  await expect(organiser.toast).toContainText("two players");
  await organiser.press("Change settings");
  await organiser.dialog.getByLabel("Rounds", { exact: true }).fill("7");
  await organiser.press("Save");
  await expect(stranger.page.getByText("Swiss, 7")).toBeVisible();
  const changed = await server.call("GET", `tournaments/${id}`);
  expect(changed).toMatchObject({ clock: { initial_s: 77 }, pause_s: 0, setup_s: 600 });
  expect(Date.parse(changed.starts_at)).toBe(Date.parse(starts));

  await organiser.press("Change unwanted");
  await organiser.choose("Removed");
  await organiser.press("Save");
  await expect(stranger.page.getByText("Nobody has joined yet")).toBeVisible();
  await organiser.press("End the tournament", "End it");
  await expect(stranger.status).toHaveText("Called off");
  await expect(stranger.page.getByRole("timer")).toBeEmpty();
});
