import { expect, test } from "./support/fixtures.js";
import { begunGame } from "./support/games.js";

const PASSWORD = "correct horse ♞";

test("a guest is made when first needed, registers, and finds its games on another device", async ({ visit }) => {
  const laptop = await visit("/");
  await expect(laptop.page.getByLabel("My games")).toContainText("will be here");
  expect(await laptop.session()).toBeNull();
  await laptop.press("Invite a friend");
  await expect(laptop.status).toContainText("Place 40 pieces");
  await laptop.press("Register");
  laptop.expectRefusal(422);
  await laptop.submit("Register", "ada", "short");
  await expect(laptop.dialog.getByRole("alert")).toHaveText(/^A password has 8 to/);
  await laptop.submit("Register", "ada", PASSWORD);
  await laptop.press("Later");
  await expect(laptop.page.getByLabel("Account")).toContainText("ada");

  const phone = await visit("/", { phone: true });
  const otherTab = await visit("/", { beside: phone });
  phone.expectRefusal(401);
  await phone.press("Log in");
  await phone.submit("Log in", "ada", "not the password");
  await expect(phone.dialog.getByRole("alert")).toContainText(/password/);
  await phone.submit("Log in", "ada", PASSWORD);
  await expect(otherTab.page.getByLabel("My games").getByRole("link")).toHaveAttribute(
    "href",
    `/games/${laptop.gameId}`,
  );
  await otherTab.press("Log out");
  await expect(phone.button("Log in")).toBeVisible();
});

test("quick pairing seats two strangers, and either can call the game off", async ({ visit }) => {
  const [first, second] = [await visit("/"), await visit("/")];
  for (const player of [first, second]) {
    await player.choose("Barrage", "5 min + 3 s");
    await player.press("Quick pairing");
    await expect(player.status).toContainText("Place 8 pieces");
  }
  expect(second.gameId).toBe(first.gameId);
  await expect(first.page.getByText("Be ready by")).toBeVisible();
  await second.press("Call off", "Call off");
  await expect(first.status).toContainText("Called off");
  await expect(second.page.getByRole("radio", { name: "Barrage" })).toBeChecked();
});

test("an invitation's link is copied also where there is no clipboard API, as on plain HTTP", async ({ visit }) => {
  const host = await visit("/");
  await host.page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await host.press("Invite a friend", "Copy");
  await expect(host.toast).toContainText("Link copied");
  await host.press("Register");
  await host.dialog.getByLabel("Username").press("ControlOrMeta+v");
  await expect(host.dialog.getByLabel("Username")).toHaveValue(host.page.url());
});

test("my turn comes first among my games, and others can watch them", async ({ server, visit }) => {
  const older = await begunGame(server);
  const newer = await begunGame(server, {}, [older.blue, older.red]);
  const player = await visit("/", { session: older.red });
  await expect(player.page.getByLabel("My games").getByRole("link")).toHaveText([/Your turn/, /Their turn/]);

  const stranger = await visit("/");
  await stranger.page.getByLabel("Watch or join").locator(`[href="${newer.path}"]`).click();
  await expect(stranger.status).toContainText("You are watching");
  await stranger.page.goBack();
  await expect(stranger.button("Play a bot")).toBeVisible();
});

test("the leaderboard is that of the chosen ruleset", async ({ server, visit }) => {
  const register = (/** @type {string} */ username) =>
    server.call("POST", "auth/register", { body: { username, password: PASSWORD } });
  const users = [await register("loser"), await register("winner")];
  const { id } = await begunGame(server, { rated: true, clock: { initial_s: 600 } }, users);
  await server.call("POST", `games/${id}/resign`, { token: users[0].access_token });
  await expect.poll(async () => (await server.call("GET", "leaderboard?ruleset=duel")).items.length).toBe(2);

  const visitor = await visit("/");
  const board = visitor.page.getByLabel("Leaderboard");
  await expect(board).toContainText("No rated games yet");
  await visitor.choose("Duel");
  await expect(board.getByRole("row")).toHaveText([/Rating/, /winner1662/, /loser1338/]);
});

test("the rules card speaks in the game's theme", async ({ visit }) => {
  const visitor = await visit("/");
  await visitor.choose("Animals");
  await visitor.press("How to play");
  await expect(visitor.dialog).toContainText(/lower number wins.*The mouse\s\(10\) beats the elephant\s\(1\)/);
});

test("the address of no game says so", async ({ visit }) => {
  const visitor = await visit("/");
  visitor.expectRefusal(404);
  await visitor.page.goto("/games/no-such-game");
  await expect(visitor.page.getByRole("main")).toContainText("There is no game at this address");
  await visitor.page.getByRole("link", { name: "Back to the start" }).click();
  await expect(visitor.button("Play a bot")).toBeVisible();
});

test("a friend is invited by name, sees it on a phone without scrolling, and declines", async ({ server, visit }) => {
  const session = await server.call("POST", "auth/register", { body: { username: "invitee", password: PASSWORD } });
  const [host, friend] = [await visit("/"), await visit("/", { session, phone: true })];
  host.expectRefusal(422);
  await host.press("Invite by name");
  await host.dialog.getByLabel("Their username").fill("nobody");
  await host.press("Invite");
  await expect(host.dialog.getByRole("alert")).toContainText("Nobody has this name.");
  await host.dialog.getByLabel("Their username").fill("invitee");
  await host.dialog.getByLabel(/Private/).check();
  await host.press("Invite");
  await expect(host.page.getByText("Waiting for invitee to accept")).toBeVisible();

  await expect(friend.page.getByText(/invites you: Classic · 15 min \+ 5 s · Private/)).toBeInViewport();
  await expect(friend.page).toHaveTitle(/1 game waiting/);
  await friend.page.getByRole("link", { name: "Open" }).click();
  await expect(friend.status).toContainText("You are invited");
  await friend.press("Decline");
  await expect(friend.toast).toContainText("declined");
  await expect(host.status).toContainText("invitee declined");
});

test("leaving quick pairing withdraws the seek, and a reload goes on with its setup", async ({ server, visit }) => {
  const player = await visit("/");
  await player.choose("Duel", "1 day a move");
  await player.press("Quick pairing");
  await expect(player.status).toContainText("Place 10 pieces");
  await player.press("Fill");
  const token = (await player.session()).access_token;
  await expect
    .poll(async () => (await server.call("GET", `games/${player.gameId}`, { token })).pieces)
    .toHaveLength(10);
  await player.button("Shuffle").click({ trial: true });
  await player.page.reload();
  await expect(player.status).toContainText("All placed");
  const path = `games/${player.gameId}`;
  expect((await server.call("GET", path)).status).toBe("waiting");
  await player.page.goBack();
  await expect(player.toast).toContainText("left quick pairing");
  expect((await server.call("GET", path)).result.reason).toBe("aborted");
});

test("games that were called off hide no others", async ({ server, visit }) => {
  const { id, path, red } = await begunGame(server);
  const token = red.access_token;
  await server.call("POST", `games/${id}/resign`, { token });
  for (let count = 0; count < 13; count++) {
    await server.call("POST", `games/${(await server.call("POST", "games", { token })).id}/abort`, { token });
  }
  const player = await visit("/", { session: red });
  await expect(player.page.getByLabel("My games").getByRole("link")).toHaveAttribute("href", path);
});

test("whatever fails to load says so, and can be tried again", async ({ visit }) => {
  const visitor = await visit("/");
  visitor.expectRefusal(500);
  const { page } = visitor;
  for (const [url, place] of /** @type {const} */ ([
    [/leaderboard\?/, page.getByLabel("Leaderboard")],
    [/v1\/games\?/, page.getByLabel("Watch or join")],
    [/rulesets/, page.getByRole("main")],
  ])) {
    await visitor.failing(url, async () => {
      await page.reload();
      await expect(place).toContainText("status 500");
    });
    await place.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByLabel("Leaderboard")).toContainText("No rated games yet");
    await expect(page.getByRole("main")).not.toContainText("status 500");
  }
});

test("Rated with a bot asks first", async ({ server, visit }) => {
  const session = await server.call("POST", "auth/register", { body: { username: "rater", password: PASSWORD } });
  const player = await visit("/", { session });
  await player.choose("5 min + 3 s");
  await player.page.getByLabel("Rated").check();
  await player.press("Play a bot");
  await expect(player.dialog).toContainText("never rated");
  await player.press("Play unrated");
  await expect(player.status).toContainText("Place 40 pieces");
});

test("six bots are offered, each with a line on whom it suits, and the choice is kept", async ({ visit }) => {
  const player = await visit("/", { phone: true });
  const { page } = player;
  const levels = page.getByRole("group", { name: "Bot" }).locator("label");
  await expect(levels).toHaveText(["Random", "Beginner", "Novice", "Amateur", "Expert", "Master"]);
  await player.choose("Beginner");
  await expect(page.getByText("For your first game")).toBeVisible();
  await player.choose("Master");
  await page.reload();
  await expect(page.getByText("For the strongest players")).toBeVisible();
  await player.press("Play a bot");
  await expect(page.getByLabel("Blue player")).toContainText("bot-master");
});

test("guessed addresses get a page", async ({ visit }) => {
  const visitor = await visit("/login");
  await expect(visitor.dialog).toHaveAccessibleName("Log in");
  visitor.expectRefusal(404);
  await visitor.page.goto("/foo");
  await expect(visitor.page.getByRole("main")).toContainText("There is no page at this address");
});

test("with large text nothing is wider than a phone", async ({ visit }) => {
  const { page } = await visit("/", { phone: true });
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await expect(page.getByRole("radio", { name: "Duel" })).toBeAttached();
  const overflowing = await page
    .locator("body *:not(svg *)")
    .evaluateAll((all) => all.filter((it) => it.getBoundingClientRect().right > 360.5).map((it) => it.textContent));
  expect(overflowing).toEqual([]);
});

test("how to play is one page, in the numbering that is chosen", async ({ visit }) => {
  const visitor = await visit("/", { phone: true });
  const { page } = visitor;
  await page.getByRole("link", { name: "Learn the game" }).click();
  await expect(page.getByRole("main")).toContainText("the higher number wins");
  await visitor.press("Settings");
  await visitor.choose("Marshal 1, scout 9");
  await visitor.press("Close");
  await page.reload();
  await expect(page.getByRole("main")).toContainText("the lower number wins");
  await expect(page.getByRole("figure", { name: /The spy beats/ }).locator(".card")).toHaveText(["S", "1"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
