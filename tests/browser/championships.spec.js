import { AxeBuilder } from "@axe-core/playwright";

import { expect, test } from "./support/fixtures.js";

const register = (server, username) =>
  server.call("POST", "auth/register", { body: { username, password: "correct horse" } });

/** A tournament that these accounts have joined. `ask` sends a request about it as its organiser. */
async function open(server, names, settings) {
  const [host, ...players] = await Promise.all(names.map((name) => register(server, name)));
  const body = { name: "Cup", system: "swiss", ruleset: "duel", clock: { initial_s: 600 }, ...settings };
  const path = `tournaments/${(await server.call("POST", "tournaments", { token: host.access_token, body })).id}`;
  for (const { access_token: token } of players) await server.call("POST", `${path}/join`, { token });
  const ask = (method, route, body = {}) => server.call(method, `${path}/${route}`, { token: host.access_token, body });
  return { host, players, address: `/${path}`, ask };
}

async function printed({ page }, action) {
  await page.evaluate(() => (window.print = () => null));
  await action();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printout")).toBeVisible();
  await expect(page.getByRole("main")).toBeHidden();
  const rows = await page.locator(".printout tbody tr").allInnerTexts();
  await page.emulateMedia({ media: "screen" });
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  return rows.map((row) => row.split("\t").join("|"));
}

async function expectAccessible({ page }) {
  await expect(page.locator("[data-settling]")).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
}

test("an arbiter runs a round at tables: pasted names, a swap, printed lists and results by keyboard", async ({
  server,
  visit,
}) => {
  const arbiter = await visit("/tournaments", { session: await register(server, "director") });
  const { page } = arbiter;
  await arbiter.press("New tournament");
  await arbiter.dialog.getByRole("textbox", { name: "Name" }).fill("Winter Open");
  await arbiter.choose("At tables");
  await arbiter.dialog.getByLabel("Rounds", { exact: true }).fill("3");
  await arbiter.press("Create", "Enter players");
  arbiter.expectRefusal(409);
  await arbiter.dialog.getByRole("textbox").fill("Jürgen\tMüller\r\n\nΓιώργος\n<b>Anouk\nPiet\npiet\nAC/DC");
  await arbiter.press("Enter them");
  await expect(arbiter.dialog).toContainText("Entered: 5. piet: A player of that name");
  await expect(arbiter.dialog.getByRole("textbox")).toHaveValue("piet");
  await arbiter.press("Close", "Change AC/DC");
  await arbiter.dialog.getByLabel("Round 1").selectOption("1");
  await expectAccessible(arbiter);
  await arbiter.press("Save", "Start round 1", "Take back round 1", "Take back", "Pair round 1 by hand");
  await arbiter.press("<b>Anouk (0)", "Piet (0)");
  await expectAccessible(arbiter);
  await arbiter.press("Publish the round");

  expect(await printed(arbiter, () => arbiter.press("Print by board"))).toEqual([
    "1|Jürgen Müller|Piet|",
    "2|<b>Anouk|Γιώργος|",
    "|AC/DC|sits out|",
  ]);
  expect((await printed(arbiter, () => arbiter.press("Print by name"))).slice(1, 4)).toEqual([
    "AC/DC|||sits out",
    "Jürgen Müller|1|red|Piet",
    "Piet|1|blue|Jürgen Müller",
  ]);
  await expectAccessible(arbiter);
  await page.getByLabel("Board or name").focus();
  await page.keyboard.type("2\n8\n1-0\nmuller\n1/2\n");
  await expect(arbiter.status).toHaveText("An arbiter will start round 2");
  await expect(page.getByRole("region", { name: "Pairings" }).getByRole("listitem")).toHaveText([/Draw/, /Red won/]);
  expect((await printed(arbiter, () => arbiter.press("Print")))[0]).toBe("1|<b>Anouk|5+|2|0|0|1");
  await page.getByText("What the arbiters have done").click();
  await expect(page.locator(".deeds")).toContainText(
    /board 1: Draw.*paired by hand.*taken back.*sits out round 1 for 1 point/,
  );
});

test("a knock-out is paired by hand, and the page follows to each new round", async ({ server, visit }) => {
  const { host, address, ask } = await open(server, ["knocker"], { system: "manual", venue: "table" });
  for (const name of ["Ann", "Ben", "Cas"]) await ask("POST", "players", { name });
  const [arbiter, watcher] = [await visit(address, { session: host }), await visit(address)];
  for (const round of [1, 2]) {
    await arbiter.press(`Pair round ${round} by hand`, "Ben (0)", `Ann (${2 * round - 2})`, "Publish the round");
    await expect(watcher.page.getByRole("heading", { name: `Round ${round}` })).toBeVisible();
    await arbiter.press("Set the result of board 1");
    await arbiter.choose("Blue won");
    await arbiter.press("Set the result");
  }
  await ask("DELETE", "players/Ann");
  await ask("POST", "end", { reason: "The hall closes" });
  await expect(watcher.page.getByText("An arbiter has ended it: The hall closes")).toBeVisible();
  await expect(watcher.status).toHaveText("Finished");
});

test("two players check in, are taken to their game from any page, and see the ruling on it", async ({
  server,
  visit,
}) => {
  const settings = { rounds: 1, window_s: 14 * 86_400, description: "Agree in the forum" };
  const { host, players, address, ask } = await open(server, ["federation", "early", "tardy"], settings);
  const organiser = await visit(address, { session: host });
  await register(server, "judge");
  await organiser.press("Arbiters");
  await organiser.dialog.getByLabel("Username").fill("judge");
  await organiser.press("Name as arbiter");
  await expect(organiser.button("Dismiss judge")).toBeVisible();
  await ask("POST", "rounds", { round: 1 });

  const [early, tardy] = [
    await visit(address, { session: players[0] }),
    await visit("/leaderboard", { session: players[1], phone: true }),
  ];
  await expect(early.page.getByText(/Agree on a time.*The round closes .*20\d\d/)).toBeVisible();
  await tardy.page.waitForLoadState("networkidle");
  await early.press("Check in");
  await expect(early.page.getByText("You are checked in until")).toBeVisible();
  await early.page.getByRole("link", { name: "tardy" }).first().click();
  await tardy.dialog.getByRole("link", { name: "To the tournament" }).click();
  await tardy.press("Check in");
  for (const player of [early, tardy]) await expect(player.page).toHaveURL(/\/games\//);

  const ready = ({ access_token: token }) =>
    server.call("PUT", `games/${early.gameId}/setup`, { token, body: { fill: true, ready: true } });
  await ready(players[0]);
  await expect(early.status).toContainText(/Just wait: if tardy is not ready by .*, you win/);
  await ready(players[1]);
  await expect(early.status).toContainText("Your turn");
  await ask("PUT", "rounds/1/boards/1", { result: "blue", reason: "Outside help" });
  await expect(early.dialog).toContainText(/Ruling: Blue won.*federation: Outside help/);
  await ask("PUT", "rounds/1/boards/1", { result: "both_lose", reason: "Both had help" });
  await tardy.page.reload();
  await expect(tardy.status).toContainText(/Ruling: Both lose.*Both had help/);
});

test("a stranger sees what to expect before joining, and is offered an account", async ({ server, visit }) => {
  const starts = new Date(Date.now() + 77 * 86_400_000);
  const { address } = await open(server, ["announcer"], {
    rounds: 5,
    starts_at: starts.toISOString(),
    pause_s: 300,
    description: "<i>Bring</i> tea",
  });
  const stranger = await visit(address, { phone: true });
  for (const fact of ["<i>Bring</i> tea", `${starts.getFullYear()}`, "2 for a win", "After a pause of 5 min", "10 min"])
    await expect(stranger.page.locator(".facts")).toContainText(fact);
  await stranger.press("Join", "Register");
  await expect(stranger.dialog.getByLabel("Password")).toBeVisible();
});
