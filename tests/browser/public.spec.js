import { expect, test } from "./support/fixtures.js";
import { begunGame } from "./support/games.js";

const PASSWORD = "correct horse";

const register = (server, username) => server.call("POST", "auth/register", { body: { username, password: PASSWORD } });

async function administrator(server, username) {
  const session = await register(server, username);
  server.run("admin", "grant", username);
  return session;
}

const chatOf = ({ page }) => page.getByRole("log");

test("two players chat in their own languages, and the board keeps its place and its keys", async ({
  server,
  visit,
}) => {
  const game = await begunGame(server, {}, [await register(server, "talker"), await register(server, "zuhoerer")]);
  const red = await visit(game.path, { session: game.red });
  const blue = await visit(game.path, { session: game.blue, phone: true, browser: { locale: "de" } });
  const place = await blue.square("a1").boundingBox();
  await red.press("Good luck!");
  await red.page.getByLabel("Write a line").fill("<b>hi</b>");
  await red.page.keyboard.press("Enter");
  await expect(chatOf(blue)).toHaveText("talker: Viel Glück!talker: <b>hi</b>");
  expect(await blue.square("a1").boundingBox()).toEqual(place);

  await red.square("j4").focus();
  await server.call("POST", `games/${game.id}/chat`, { token: game.blue.access_token, body: { text: "Thanks!" } });
  await expect(chatOf(red)).toContainText("zuhoerer: Thanks!");
  for (const key of ["Enter", "ArrowUp", "Enter"]) await red.page.keyboard.press(key);
  await red.sees("j5", "red general");

  await blue.press("Stumm");
  await expect(blue.button("Wieder zeigen")).toBeVisible();
  await red.press("Hello!");
  await expect(chatOf(red)).toContainText("Hello!");
  await blue.page.reload();
  await expect(chatOf(blue)).toHaveText(/Danke!$/);
  await blue.press("Wieder zeigen");
  await expect(chatOf(blue)).toHaveText(/Hallo!$/);

  await blue.page.setViewportSize({ width: 360, height: 500 });
  await blue.page.evaluate(() => scrollTo(0, 0));
  await expect(chatOf(blue)).not.toBeInViewport();
  await red.press("Thanks!");
  await blue.press("Neue Zeile im Chat");
  await expect(chatOf(blue)).toBeInViewport();
  await expect(blue.button("Neue Zeile im Chat")).toBeHidden();

  await blue.page.getByRole("textbox").fill("gut");
  await red.press("Resign", "Resign", "See the replay");
  await expect(blue.page.locator(".counter")).toBeVisible();
  await expect(blue.dialog).toBeHidden();
  expect((await chatOf(red).boundingBox())?.width).toBeGreaterThan(250);
  await red.page.getByLabel("Write a line").pressSequentially("g g");
  await red.page.keyboard.press("Home");
  await expect(red.page.getByLabel("Write a line")).toHaveValue("g g");
  await expect(red.page.locator(".counter")).toHaveText("1 / 1");
});

test("a guest reports abuse, and an administrator deals with it from the desk", async ({ server, visit }) => {
  const [session, rude] = [await administrator(server, "warden"), await register(server, "shouter")];
  const game = await begunGame(server, {}, [rude]);
  await server.call("POST", `games/${game.id}/chat`, { token: rude.access_token, body: { text: "<i>rude</i>" } });
  const guest = await visit(game.path, { session: game.blue });
  await expect(guest.page.getByRole("region", { name: "Chat" })).toContainText("Register to write here.");
  await guest.press("Report");
  await guest.dialog.getByLabel("What has happened?").fill("See the chat.");
  await guest.press("Send the report");
  await expect(guest.toast).toContainText("An administrator will look at it");
  await guest.page.goto("/admin");
  await expect(guest.page.getByRole("main")).toContainText("This page is for administrators");

  const admin = await visit("/admin", { session });
  const report = admin.page.getByRole("listitem").filter({ hasText: "shouter" });
  await expect(report).toContainText(/Abuse or spam: shouter.*See the chat.*<i>rude<\/i>/);
  await report.getByRole("link", { name: "shouter" }).click();
  await admin.press("Suspend");
  await admin.dialog.getByLabel("Reason").fill("<b>Insults</b>");
  await admin.press("Suspend");
  await expect(admin.page.getByRole("region", { name: "shouter" })).toContainText("Suspended until");
  await admin.page.getByLabel("Note").fill("A week.");
  await admin.press("Close the report");
  await expect(admin.button("Reopen")).toBeVisible();
  await admin.page.getByRole("link", { name: "Log", exact: true }).click();
  await expect(admin.page.getByRole("region", { name: "Log" })).toContainText(
    /warden: closed a report on shouter.*A week.*warden: suspended shouter.*<b>Insults<\/b>/,
  );

  const refused = await visit("/login");
  refused.expectRefusal(403);
  await refused.submit("Log in", "shouter", PASSWORD);
  await expect(refused.dialog).toContainText(/suspended until .* Reason: <b>Insults<\/b>/);
});

test("an administrator takes down an import and a tournament's name, and writes the site's texts", async ({
  server,
  visit,
}) => {
  const [session, { access_token: token }] = [
    await administrator(server, "janitor"),
    await register(server, "spammer"),
  ];
  const game = await begunGame(server);
  await server.call("POST", `games/${game.id}/resign`, { token: game.red.access_token });
  const body = await server.call("GET", `games/${game.id}/export`);
  const { id } = await server.call("POST", "imports?visibility=public", { token, body });
  const settings = { name: "Buy now", system: "manual", venue: "table" };
  const cup = await server.call("POST", "tournaments", { token, body: settings });

  const admin = await visit(`/games/${id}`, { session });
  await expect(admin.page.getByRole("main")).toContainText("Imported by spammer");
  await admin.press("Delete the import");
  await admin.page.keyboard.type("Spam\n");
  await expect(admin.page).toHaveURL("/admin?user=spammer");
  await admin.page.goto(`/tournaments/${cup.id}`);
  await admin.press("Moderate");
  await admin.dialog.getByLabel("Name").fill("Removed");
  await admin.dialog.getByLabel("Reason", { exact: true }).fill("Spam");
  await admin.press("Moderate");
  await expect(admin.page.getByRole("heading", { level: 1 })).toHaveText("Removed");

  await admin.page.goto("/admin?show=site");
  await admin.page.getByLabel("Name").fill("Our club");
  await admin.page.getByLabel("Announcement").last().fill("<b>Saturday</b>");
  await admin.page.getByLabel("Terms of use").fill("Be kind.");
  await admin.press("Save");
  await expect(admin.toast).toHaveText("Done.");
  const visitor = await visit("/");
  await expect(visitor.page.getByRole("banner")).toContainText("Our club");
  await expect(visitor.page.getByRole("complementary")).toHaveText("<b>Saturday</b>");
  await visitor.page.getByRole("link", { name: "About this server" }).click();
  await expect(visitor.page.getByRole("region", { name: "Terms of use" })).toContainText("Be kind.");
  await server.call("PUT", "admin/site", { token: session.access_token, body: {} });
});

test("a stranger replays a sealed game as a spectator, and its player in full", async ({ server, visit }) => {
  const session = await register(server, "secretive");
  const player = await visit("/account", { session });
  await player.page.getByLabel("Seal my setups").check();
  await expect(player.toast).toHaveText("Done.");
  const game = await begunGame(server, {}, [session]);
  const stranger = await visit(game.path);
  await expect(stranger.page.getByRole("heading", { level: 1 })).toContainText("Sealed");
  await server.call("POST", `games/${game.id}/moves`, { token: session.access_token, body: { from: "a4", to: "a7" } });
  await stranger.press("See the replay");
  await expect(stranger.page.getByRole("main")).toContainText("This game is sealed");
  await stranger.page.getByRole("button", { name: "a4×a7" }).click();
  await expect(stranger.square("a1")).not.toHaveAccessibleName(/^a1, red flag/);
  await expect(stranger.button("Download")).toHaveCount(0);
  await player.page.goto(game.path);
  await player.sees("j10", "blue bomb");
});

test("two players agree on a time at their board, and an arbiter reads it", async ({ server, visit }) => {
  const [host, ...players] = await Promise.all(
    ["convenor", "saturday", "sunday"].map((name) => register(server, name)),
  );
  const body = { name: "Cup", system: "swiss", rounds: 1, clock: { initial_s: 600 }, window_s: 6000 };
  const path = `tournaments/${(await server.call("POST", "tournaments", { token: host.access_token, body })).id}`;
  for (const { access_token: token } of players) await server.call("POST", `${path}/join`, { token });
  await server.call("POST", `${path}/rounds`, { token: host.access_token, body: { round: 1 } });
  const [one, other] = [
    await visit(`/${path}`, { session: players[0] }),
    await visit(`/${path}`, { session: players[1] }),
  ];
  await one.page.getByLabel("Write a line").fill("At eight?");
  await one.press("Send");
  await expect(chatOf(other)).toContainText("saturday: At eight?");
  const arbiter = await visit(`/${path}`, { session: host });
  await arbiter.press("Chat of board 1");
  await expect(chatOf(arbiter)).toContainText("At eight?");
});
