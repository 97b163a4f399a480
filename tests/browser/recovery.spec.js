import { expect, test } from "./support/fixtures.js";
import { begunGame, seatedPlayers } from "./support/games.js";

test("a killed server is noticed, and a move made meanwhile can be sent when it is back", async ({ server, visit }) => {
  const { red, blue } = await seatedPlayers(server, visit);
  await red.move("b4", "b5");
  await expect(blue.status).toContainText("Your turn");
  for (const player of [red, blue]) player.tolerated.push(/net::ERR_|WebSocket/);

  await server.stop("SIGKILL");
  try {
    for (const { page } of [red, blue]) await expect(page.getByText("Connection lost")).toBeVisible();
    await blue.square("j7").click();
    await blue.square("j6").click();
  } finally {
    await server.start();
  }
  for (const { page } of [red, blue]) await expect(page.getByText("Connection lost")).toBeHidden();
  await blue.press("Play j7–j6");
  await red.sees("j6", "blue hidden piece");
  await red.move("a4", "a7");
  await expect(blue.dialog).toContainText("You lost");
});

test("a game whose answer was lost is not created twice", async ({ server, visit }) => {
  const player = await visit("/");
  player.tolerated.push(/net::ERR_|WebSocket/);
  await player.page.route("**/api/v1/games", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await player.press("Invite a friend");
  await expect(player.status).toContainText("Place 40 pieces");
  const { items } = await server.call("GET", "me/games", { token: (await player.session()).access_token });
  expect(items).toHaveLength(1);
});

test("a token that is refused or due is renewed, for every tab", async ({ server, visit }) => {
  const { path, red: session } = await begunGame(server);
  const first = await visit(path, { session });
  const second = await visit(path, { beside: first });
  await expect(second.status).toContainText("Your turn");
  for (const tab of [first, second]) tab.expectRefusal(401);
  /** @param {object} change */
  const spoil = async (change) => {
    const spoilt = JSON.stringify({ ...(await first.session()), ...change });
    await first.page.evaluate((text) => localStorage.setItem("stratego.session", text), spoilt);
  };

  await spoil({ access_token: "spent" });
  await first.move("b4", "b5");
  await second.sees("b5", "red marshal");
  const renewed = await second.session();
  expect(renewed.refresh_token).not.toBe(session.refresh_token);

  await spoil({ renew_at: 0 });
  await second.page.reload();
  await second.sees("b5", "red marshal");
  expect((await first.session()).refresh_token).not.toBe(renewed.refresh_token);
});

test("a session that the server has ended leaves a spectator who can log in", async ({ server, visit }) => {
  const { path, red: session } = await begunGame(server);
  await server.call("POST", "auth/logout", { body: { refresh_token: session.refresh_token } });
  const player = await visit("/assets/art/logo.svg", { session: { ...session, access_token: "spent" } });
  player.expectRefusal(401);
  player.expectRefusal(404);
  await player.page.goto(path);
  await expect(player.status).toContainText("You are watching");
  await expect(player.button("Log in")).toBeVisible();
  await expect(player.toast).toContainText("Your session has ended");
});

test("ten tabs follow a game at once, and none of them asks for anything", async ({ server, visit }) => {
  const { id, path, red, blue: session } = await begunGame(server);
  const tabs = [await visit(path, { session })];
  while (tabs.length < 10) tabs.push(await visit(path, { beside: tabs[0] }));
  /** @type {string[]} */
  const asked = [];
  for (const { page } of tabs) {
    await expect(page).toHaveTitle(/Their turn/);
    page.on("request", (request) => request.url().includes("/api/v1/") && asked.push(request.url()));
  }
  await server.call("POST", `games/${id}/moves`, { token: red.access_token, body: { from: "b4", to: "b5" } });
  for (const { page } of tabs) await expect(page).toHaveTitle(/Your turn/);
  expect(asked).toEqual([]);
});

test("a socket that has gone silent is replaced", async ({ server, visit }) => {
  const { id, path, red, blue: session } = await begunGame(server);
  const blue = await visit("/how-to-play", { session });
  await blue.page.clock.install();
  let [sockets, isSilent] = [0, false];
  await blue.page.routeWebSocket(/socket$/, (page) => {
    const isFirst = ++sockets === 1;
    page.connectToServer().onMessage((message) => (isFirst && isSilent) || page.send(message));
  });
  await blue.page.goto(path);
  await expect(blue.page).toHaveTitle(/Their turn/);
  isSilent = true;
  await server.call("POST", `games/${id}/moves`, { token: red.access_token, body: { from: "b4", to: "b5" } });
  await blue.page.clock.runFor(35_000);
  await expect(blue.page).toHaveTitle(/Your turn/);
});

test("a guest whose registration gets no answer is signed in with its games", async ({ visit }) => {
  const player = await visit("/");
  player.tolerated.push(/net::ERR_|WebSocket/);
  await player.press("Invite a friend");
  await expect(player.status).toContainText("Place 40 pieces");
  await player.page.route("**/auth/register", (route) => route.fetch().then(() => route.abort()));
  await player.page.route("**/auth/login", (route) => route.abort(), { times: 1 });
  await player.press("Register");
  await player.submit("Register", "first-name", "a good password");
  await player.press("Later");
  await expect(player.page.getByLabel("Account")).toContainText("first-name");
  await expect(player.status).toContainText("Place 40 pieces");
});

test("three start buttons without a connection start one game", async ({ server, visit }) => {
  const session = await server.call("POST", "auth/guest");
  const player = await visit("/", { session });
  await expect(player.button("Play a bot")).toBeVisible();
  await player.offline(async () => {
    await player.press("Play a bot", "Invite a friend", "Quick pairing");
    await expect(player.toast).toContainText("already on its way");
  });
  await expect(player.status).toContainText("Place 40 pieces");
  expect((await server.call("GET", "me/games", { token: session.access_token })).items).toHaveLength(1);
});

test("logging out without a connection ends the session once there is one", async ({ server, visit }) => {
  const session = await server.call("POST", "auth/register", {
    body: { username: "leaver", password: "a good password" },
  });
  const player = await visit("/", { session });
  await expect(player.button("Play a bot")).toBeVisible();
  const told = player.page.waitForResponse("**/auth/logout");
  await player.offline(async () => {
    await player.press("Log out");
    await expect(player.button("Log in")).toBeVisible();
    await expect(player.toast).toHaveCount(0);
  });
  await told;
  const refreshing = server.call("POST", "auth/refresh", { body: { refresh_token: session.refresh_token } });
  await expect(refreshing).rejects.toThrow("unauthenticated");
});
