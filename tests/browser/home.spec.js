import { expect, test } from "./support/fixtures.js";
import { begunGame } from "./support/games.js";

const PASSWORD = "correct horse ♞";

/** @type {(player: import("./support/player.js").Player, title: string, name: string, password: string) => Promise<void>} */
async function submit({ dialog }, title, name, password) {
  await dialog.getByLabel("Username").fill(name);
  await dialog.getByLabel("Password").fill(password);
  await dialog.getByRole("button", { name: title }).click();
}

test("a guest is made when first needed, registers, and finds its games on another device", async ({ visit }) => {
  const laptop = await visit("/");
  await expect(laptop.page.getByLabel("My games")).toContainText("will be here");
  expect(await laptop.session()).toBeNull();
  await laptop.press("Invite a friend");
  await expect(laptop.status).toContainText("Place 40 pieces");
  await laptop.press("Register");
  laptop.expectRefusal(422);
  await submit(laptop, "Register", "ada", "short");
  await expect(laptop.dialog.getByRole("alert")).toHaveText(/^Password is 8 to/);
  await submit(laptop, "Register", "ada", PASSWORD);
  await expect(laptop.page.getByLabel("Account")).toContainText("ada");

  const phone = await visit("/", { phone: true });
  const otherTab = await visit("/", { beside: phone });
  phone.expectRefusal(401);
  await phone.press("Log in");
  await submit(phone, "Log in", "ada", "not the password");
  await expect(phone.dialog.getByRole("alert")).toContainText(/password/);
  await submit(phone, "Log in", "ada", PASSWORD);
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
